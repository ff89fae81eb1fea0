"""From an episode's outline and its retrieved memory to a scene plan and a draft."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Literal

from pydantic import Field

from dramaloom.errors import AnswerError
from dramaloom.llm.prompts import render
from dramaloom.llm.question import Answer, Asker, Question, Traits, UnusableError
from dramaloom.llm.together import attempt
from dramaloom.memory.recall import Recalled, recall
from dramaloom.memory.season import Season
from dramaloom.planning.guards import flaw_in, require_written
from dramaloom.planning.preface import is_brief, preface, room, season_arc
from dramaloom.story.base import Data, Language, Timeline
from dramaloom.story.lines import episode_length
from dramaloom.story.presets import Presets
from dramaloom.story.script import Element, Episode, Scene, Voice
from dramaloom.story.text import fitting, length

ACTION = "ACTION"
LINE_LENGTH: dict[Language, int] = {"en": 13, "zh": 18}
# Outside this share of the length asked for, a draft is tried once more and then noted.
LENGTH_TOLERANCE = 0.25
_MEMORY_TOKENS = 2500
_TIMES = {
    "en": {"day": "DAY", "night": "NIGHT", "dawn": "DAWN", "dusk": "DUSK"},
    "zh": {"day": "日", "night": "夜", "dawn": "晨", "dusk": "黄昏"},
}
_MANNERS = {"en": {"low": "low", "shouting": "shouting"}, "zh": {"low": "低声", "shouting": "喊"}}
_VOICES: dict[str, Voice] = {
    "off_screen": "off_screen",
    "voice_over": "voice_over",
    "inner": "inner",
}
_QUOTED = re.compile(r'^["“]([^"“”]*)["”]$')


class ScenePlan(Answer):
    location: str
    setting: Literal["interior", "exterior"]
    time: Literal["day", "night", "dawn", "dusk"]
    timeline: Timeline = "main"
    beats: list[str]


class _Plan(Answer):
    scenes: list[ScenePlan]
    walk_on_names: list[str] = Field(default_factory=list)


class DraftLine(Answer):
    who: str
    how: Literal["plain", "low", "shouting", "off_screen", "voice_over", "inner"] = "plain"
    text: str


class DraftScene(Answer):
    # A weak model writes no action unless it has fields of its own.
    opening: str = ""
    lines: list[DraftLine]
    closing: str = ""


class Draft(Answer):
    scenes: list[DraftScene]


class Workings(Data):
    """What an episode was written from, kept so that it can be shown."""

    recalled: Recalled
    scenes: list[ScenePlan]


async def draft_episode(
    asker: Asker, season: Season, number: int, target: int, presets: Presets
) -> tuple[Episode, Workings]:
    traits, outline = asker.traits("writer"), season.outlines[number]
    shared, recalled = _briefing(traits, season, number, presets)
    plan = await _plan_scenes(asker, season, number, target, shared)
    walk_ons = [name for name in plan.walk_on_names if 0 < length(name) <= 6]
    everyone = [one.name for one in season.bible.cast]
    speakers = list(dict.fromkeys([*everyone, *outline.cast, *walk_ons]))
    if traits.small:
        # It keeps two voices apart at best, and needs both even if the outline names one.
        speakers = list(dict.fromkeys([*outline.cast, *everyone]))[:2]
    frames = [
        Scene(
            location=season.names.canonical(scene.location),
            setting=scene.setting,
            time=_TIMES[season.language][scene.time],
            timeline=scene.timeline,
        )
        for scene in plan.scenes
    ]

    scenes = await write_scenes(
        lambda question: asker.ask(replace(question, about=f"episode {number}", shared=shared)),
        traits,
        season.language,
        speakers,
        [(frame, scene.beats) for frame, scene in zip(frames, plan.scenes, strict=True)],
        target,
    )
    episode = Episode(number=number, title=outline.title, scenes=scenes)
    return episode, Workings(recalled=recalled, scenes=plan.scenes)


async def write_scenes(
    ask: Callable[[Question[Draft]], Awaitable[Draft]],
    traits: Traits,
    language: Language,
    speakers: list[str],
    planned: list[tuple[Scene, list[str]]],
    target: int,
) -> list[Scene]:
    """Fill empty scenes from their beats, with a second try if the length is wrong."""

    def written(draft: Draft) -> list[Scene]:
        scenes = filled([frame for frame, _ in planned], draft, language)
        if _length(scenes) < target / 3:
            raise UnusableError(f"its length is {_length(scenes)}, far short of {target}")
        return scenes

    def miss(scenes: list[Scene]) -> tuple[bool, float]:
        """A small model may give one speaker every line. That is worse than any length."""
        monologue = traits.small and all(len(scene.cast) < 2 for scene in scenes)
        return monologue, abs(_length(scenes) - target) / target

    shape = script_question(traits, language, speakers, len(planned), target)
    prompt = render(
        "writing/draft",
        language=language,
        small=traits.small,
        brief=is_brief(traits),
        scenes=planned,
        speakers=speakers,
        target=target,
        lines=shape.counts["lines"],
    )
    first = written(await ask(replace(shape, prompt=prompt, accept=written)))
    # For a small model a second try is slow, and no nearer unless the first was far off.
    if miss(first) <= (False, LENGTH_TOLERANCE * (2 if traits.small else 1)):
        return first
    advice = render(
        "writing/retry", written=_length(first), target=target, monologue=miss(first)[0]
    )
    second = await attempt(ask(replace(shape, prompt=f"{prompt}\n{advice}", accept=written)))
    return first if isinstance(second, AnswerError) else min(first, written(second), key=miss)


def _length(scenes: list[Scene]) -> int:
    return episode_length(Episode(number=0, scenes=scenes))


def script_question(
    traits: Traits, language: Language, speakers: list[str], scenes: int, target: int
) -> Question[Draft]:
    """The shape of an answer that is script: so many scenes, of about `target` in all."""
    usual = max(2, round(target / LINE_LENGTH[language] / scenes) - 3 * traits.small)
    play = 0 if traits.small else usual * 2 // 3
    return Question(
        task="draft",
        role="writer",
        prompt="",
        answer=Draft,
        sentences={"opening": 1, "text": 2, "closing": 1},
        counts={"scenes": (scenes, scenes), "lines": (usual - play, usual + play)},
        choices={"who": speakers if traits.small else [ACTION, *speakers]},
        omit={"how"} if traits.small else {"opening", "closing"},
        creative=True,
        expected_tokens=target * 4,
    )


def filled(frames: list[Scene], draft: Draft, language: Language) -> list[Scene]:
    """Put a draft's lines under their headings, or raise `UnusableError`."""
    scenes = []
    said: set[str] = set()
    for frame, scene in zip(frames, draft.scenes, strict=True):
        opening, closing = (DraftLine(who=ACTION, text=t) for t in (scene.opening, scene.closing))
        elements = []
        for line in [opening, *scene.lines, closing]:
            element = _element(line, language)
            # A model that loops says a whole line again.
            if length(element.text) and (element.text not in said or length(element.text) < 6):
                require_written(language, element.text)
                said.add(element.text)
                elements.append(element)
        if not elements:
            raise UnusableError("a scene has no lines of its own")
        cast = list(dict.fromkeys(filter(None, (element.speaker for element in elements))))
        scenes.append(frame.model_copy(update={"elements": elements, "cast": cast}))
    return scenes


def _element(line: DraftLine, language: Language) -> Element:
    if line.who == ACTION:
        return Element(kind="action", text=line.text)
    text = re.sub(f"^{re.escape(line.who)}[:：]\\s*", "", line.text, flags=re.IGNORECASE)
    return Element(
        kind="dialogue",
        speaker=line.who,
        text=_QUOTED.sub(r"\1", text).strip(),
        manner=_MANNERS[language].get(line.how, ""),
        voice=_VOICES.get(line.how, "on_screen"),
    )


def _briefing(
    traits: Traits, season: Season, number: int, presets: Presets
) -> tuple[list[str], Recalled]:
    shared = [preface(traits, season.language, season.bible)]
    if season.outline and not is_brief(traits):
        shared.append(season_arc(traits, season.outline, number))
    last_lines = reversed(season.lines.get(number - 1, [])[-(2 if is_brief(traits) else 12) :])
    anchor = season.outline.anchor_before(number) if season.outline else None
    values = {
        "outline": season.outlines[number],
        "anchor": None if is_brief(traits) else anchor,
        "before": [
            season.outlines[n]
            for n in range(number - (1 if is_brief(traits) else 3), number)
            if n in season.outlines
        ],
        "last_lines": fitting((line.spoken for line in last_lines), traits.context // 16)[::-1],
        "after": None if traits.small else season.outlines.get(number + 1),
        "brief": is_brief(traits),
    }
    bare = render("writing/briefing", recalled=Recalled(), **values)
    # The scene plan and the instructions follow.
    left = room(traits, *shared, bare) - min(traits.context // 3, 1500)
    budget = min(left, 150 if traits.small else _MEMORY_TOKENS)
    recalled = recall(season, season.outlines[number], budget, presets.goal_retrieval)
    return [*shared, render("writing/briefing", recalled=recalled, **values)], recalled


async def _plan_scenes(
    asker: Asker, season: Season, number: int, target: int, shared: list[str]
) -> _Plan:
    traits, outline = asker.traits("writer"), season.outlines[number]
    lines = target // LINE_LENGTH[season.language]
    most = min(3, max(1 + lines // 12, len(outline.places)))
    counts = {
        "scenes": (most, most) if traits.small else (1, most),
        "beats": (2, 2) if traits.small else (2, 6),
        "walk_on_names": (0, 2),
    }

    def accept(plan: _Plan) -> None:
        for scene in plan.scenes:
            require_written(season.language, *scene.beats)
            if flaw_in(scene.location, season.language) or length(scene.location) > 12:
                raise UnusableError("a location is the short name of a place")

    return await asker.ask(
        Question(
            task="scene_plan",
            role="writer",
            about=f"episode {number}",
            shared=shared,
            prompt=render("writing/scene_plan", counts=counts, small=traits.small),
            answer=_Plan,
            sentences={"beats": 1},
            counts=counts,
            choices={"location": outline.places} if traits.small and outline.places else {},
            omit={"timeline", "walk_on_names"} if traits.small else (),
            accept=accept,
            creative=True,
            expected_tokens=200 * most,
        )
    )
