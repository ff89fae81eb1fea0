"""The four-stage outline and its anchors."""

import math
from itertools import pairwise

from pydantic import Field

from dramaloom.llm.prompts import render
from dramaloom.llm.question import Answer, Asker, Question
from dramaloom.memory.season import Season
from dramaloom.planning.guards import flaw_in, require_written
from dramaloom.planning.preface import is_brief, preface, season_arc
from dramaloom.story.outline import Anchor, Outline, Setup
from dramaloom.story.pattern import Method
from dramaloom.story.presets import Presets
from dramaloom.story.text import fitting, sentences

EPISODES_PER_SPAN = 5
ANCHORS_PER_CALL = 12


class _Stages(Answer):
    opening: str
    rise: str
    crisis: str
    resolution: str
    ending: str
    unsuited: list[Method] = Field(default_factory=list)


class _Anchor(Answer):
    event: str
    cliffhanger: str = ""
    true_after: str = ""
    still_hidden: str = ""


class _Setup(Answer):
    plant: str
    planted_in: int
    payoff: str
    paid_in: int


class _Anchors(Answer):
    anchors: list[_Anchor]
    setups: list[_Setup] = Field(default_factory=list)


def spans(first: int, last: int) -> list[tuple[int, int]]:
    """Split episodes into runs of about five, each of which ends on an anchor."""
    count = math.ceil((last - first + 1) / EPISODES_PER_SPAN)
    ends = [first - 1 + round((last - first + 1) * index / count) for index in range(count + 1)]
    return [(before + 1, end) for before, end in pairwise(ends)]


async def plan_outline(asker: Asker, season: Season, episodes: int, presets: Presets) -> Outline:
    """Plan a season, or carry the one that is planned on to `episodes`."""
    traits = asker.traits("planner")
    so_far = season.outline or Outline(stages=[], ending="")
    premise = season.bible.premise.core_plot if season.bible.premise else ""
    answer = await asker.ask(
        Question(
            task="stages",
            role="planner",
            shared=[preface(traits, season.language, season.bible)],
            prompt=render(
                "planning/stages",
                premise=fitting(sentences(premise), traits.context // 3),
                episodes=episodes,
                so_far=so_far,
                brief=is_brief(traits),
            ),
            answer=_Stages,
            sentences=dict.fromkeys(("opening", "rise", "crisis", "resolution", "ending"), 1),
            counts={"unsuited": (0, 6)},
            omit={"unsuited"} if is_brief(traits) else (),
            accept=lambda a: require_written(
                season.language, a.opening, a.rise, a.crisis, a.resolution, a.ending
            ),
            creative=True,
            expected_tokens=700,
        )
    )
    outline = Outline(
        stages=[*so_far.stages, answer.opening, answer.rise, answer.crisis, answer.resolution],
        ending=answer.ending,
        unsuited=sorted(set(answer.unsuited)),
        anchors=list(so_far.anchors),
        setups=list(so_far.setups),
    )
    start = so_far.episodes
    slots = [
        Anchor(
            first_episode=first,
            episode=last,
            stage=len(so_far.stages) + math.ceil(4 * (last - start) / (episodes - start)),
            event="",
        )
        for first, last in spans(start + 1, episodes)
    ]
    step = 4 if is_brief(traits) else ANCHORS_PER_CALL
    for index in range(0, len(slots), step):
        await _add_anchors(asker, season, outline, slots[index : index + step], episodes, presets)
    return outline


async def _add_anchors(
    asker: Asker,
    season: Season,
    outline: Outline,
    slots: list[Anchor],
    episodes: int,
    presets: Presets,
) -> None:
    traits = asker.traits("planner")
    first, last = slots[0].first_episode, slots[-1].episode
    setups = max(1, (last - first + 1) // 6)
    counts = {"anchors": (len(slots), len(slots)), "setups": (setups, setups + (not traits.small))}
    omit = {"cliffhanger", "true_after", "still_hidden"} if traits.small else set()
    if first == episodes:
        omit.add("setups")
    answer = await asker.ask(
        Question(
            task="anchors",
            role="planner",
            about=f"episodes {first} to {last}",
            shared=[
                preface(traits, season.language, season.bible),
                season_arc(traits, outline, first),
            ],
            prompt=render(
                "planning/anchors",
                slots=slots,
                previous=outline.anchors[-1] if outline.anchors else None,
                episodes=episodes,
                paywalls=presets.paywalls,
                counts=counts,
                omit=omit,
            ),
            answer=_Anchors,
            sentences={"event": 2, "plant": 1, "payoff": 1},
            counts=counts,
            ranges={
                "planted_in": (first, max(first, min(last, episodes - 1))),
                "paid_in": (min(first + 1, episodes), episodes),
            },
            omit=omit,
            accept=lambda a: require_written(season.language, *(one.event for one in a.anchors)),
            creative=True,
            expected_tokens=220 * len(slots) + 100 * setups,
        )
    )
    outline.anchors += [
        slot.model_copy(update=anchor.model_dump())
        for slot, anchor in zip(slots, answer.anchors, strict=True)
    ]
    outline.setups += [
        Setup(**setup.model_dump() | {"paid_in": max(setup.paid_in, setup.planted_in + 1)})
        for setup in answer.setups
        if not flaw_in(setup.plant, season.language) and not flaw_in(setup.payoff, season.language)
    ]
