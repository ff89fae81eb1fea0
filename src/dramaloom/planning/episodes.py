"""Episode outlines, and the review of their logic and pacing."""

from collections.abc import Mapping, Sequence
from typing import Literal

from pydantic import Field

from dramaloom.llm.prompts import render
from dramaloom.llm.question import Answer, Asker, Question
from dramaloom.llm.together import together
from dramaloom.memory.season import Season
from dramaloom.planning.guards import require_written
from dramaloom.planning.preface import is_brief, preface, room, season_arc
from dramaloom.story.outline import Anchor, EpisodeOutline, Outline, SpanSearch
from dramaloom.story.presets import Presets
from dramaloom.story.text import fitting, length

REVIEWED_TOGETHER = 10


class _Episode(Answer):
    title: str
    hook: str
    story: str
    turn: str = ""
    cliffhanger: str
    cast: list[str]
    places: list[str]
    changes: list[str] = Field(default_factory=list)


class _Episodes(Answer):
    episodes: list[_Episode]


class _Problem(Answer):
    episode: int
    kind: Literal["logic", "repetition", "hook", "escalation", "cliffhanger", "paywall"]
    problem: str


class _Review(Answer):
    problems: list[_Problem]


class OutlineWriter:
    """Fills in the outlines that a season lacks. Those that it has are left alone."""

    def __init__(
        self, asker: Asker, season: Season, outline: Outline, presets: Presets, length: int
    ) -> None:
        self._asker, self._season, self._outline, self._presets = asker, season, outline, presets
        self._length = length
        self._traits = asker.traits("planner")
        self._known = dict(season.outlines)

    async def write(self, searches: Sequence[SpanSearch]) -> list[EpisodeOutline]:
        chains = {search.last_episode: search.chain for search in searches}
        await together(
            self._write_span(anchor, [step.event for step in chains.get(anchor.episode, [])])
            for anchor in self._outline.anchors
        )
        new = sorted(self._known.keys() - self._season.outlines.keys())
        step = 3 if is_brief(self._traits) else REVIEWED_TOGETHER
        reviews = (self._review(new[index : index + step]) for index in range(0, len(new), step))
        revised = {one.number: one for batch in await together(reviews) for one in batch}
        return [revised.get(number, self._known[number]) for number in new]

    async def _write_span(self, anchor: Anchor, events: list[str]) -> None:
        numbers = range(anchor.first_episode, anchor.episode + 1)
        duties: dict[int, list[str]] = {number: [] for number in numbers}
        lead_in = numbers[:-1] or numbers
        for index, event in enumerate(events):
            duties[lead_in[index * len(lead_in) // len(events)]].append(event)
        duties[anchor.episode].append(f"{anchor.event} {anchor.cliffhanger}".strip())
        missing = [number for number in numbers if number not in self._known]
        # Other spans are being written now, so only what was there before is shown of them.
        visible = dict(self._season.outlines)
        step = 1 if is_brief(self._traits) else len(numbers)
        for index in range(0, len(missing), step):
            batch = {number: duties[number] for number in missing[index : index + step]}
            visible |= {one.number: one for one in await self._ask("outlines", batch, visible)}
        self._known |= visible

    async def _review(self, numbers: list[int]) -> list[EpisodeOutline]:
        batch = [self._known[number] for number in numbers]
        shared = self._shared(numbers[0])
        values = {
            "batch": batch,
            "before": self._known.get(numbers[0] - 1),
            "brief": is_brief(self._traits),
            "most": 1 if self._traits.small else 4,
        }
        left = room(self._traits, *shared, render("planning/review", earlier=[], **values))
        nearest = (self._known[n] for n in range(numbers[0] - 2, 0, -1) if n in self._known)
        earlier = fitting((f"{one.number}. {one.story}" for one in nearest), min(left - 20, 3000))
        review = await self._asker.ask(
            Question(
                task="review",
                role="planner",
                about=f"episodes {numbers[0]} to {numbers[-1]}",
                shared=shared,
                prompt=render("planning/review", earlier=earlier[::-1], **values),
                answer=_Review,
                sentences={"problem": 2},
                counts={"problems": (0, 1 if self._traits.small else 4)},
                ranges={"episode": (numbers[0], numbers[-1])},
                expected_tokens=400,
            )
        )
        notes: dict[int, list[str]] = {}
        for problem in sorted(review.problems, key=lambda problem: problem.episode):
            if problem.episode in numbers and length(problem.problem):
                notes.setdefault(problem.episode, []).append(f"{problem.kind}: {problem.problem}")
        return await self._ask("revise_outlines", notes, self._known) if notes else []

    async def _ask(
        self, task: str, briefs: Mapping[int, list[str]], visible: Mapping[int, EpisodeOutline]
    ) -> list[EpisodeOutline]:
        """Outline each episode in `briefs`, from its events or from the review's notes."""
        season, revising = self._season, task == "revise_outlines"
        blanks = [self._blank(number) for number in briefs]
        first = blanks[0].number
        near = sorted({n + step for n in briefs for step in (-1, 0, 1)} & visible.keys())
        anchor = next(a for a in self._outline.anchors if a.episode >= first)
        previous = self._outline.anchor_before(first)
        span = render("planning/span", anchor=anchor, previous=previous, past=[])
        # Shown the arrival, a weak model writes it into every episode.
        framed = not revising and not self._traits.small
        answer = await self._asker.ask(
            Question(
                task=task,
                role="planner",
                about=f"episode {', '.join(map(str, briefs))}",
                shared=[*self._shared(first), *([span] if framed else [])],
                prompt=render(
                    "planning/outlines",
                    blanks=blanks,
                    briefs=briefs,
                    near=[visible[number] for number in near],
                    revising=revising,
                    length=self._length,
                    language=season.language,
                    last=self._outline.episodes,
                    paywalls=self._presets.paywalls,
                    small=self._traits.small,
                    brief=is_brief(self._traits),
                ),
                answer=_Episodes,
                sentences={"hook": 1, "story": 3, "cliffhanger": 1},
                counts={
                    "episodes": (len(blanks), len(blanks)),
                    "cast": (2, 3) if self._traits.small else (1, 6),
                    "places": (1, 1 if self._traits.small else 3),
                    "changes": (1, 6),
                },
                choices={
                    "cast": [character.name for character in season.bible.cast],
                    "places": [place.name for place in season.bible.locations],
                },
                omit={"turn", "changes"} if self._traits.small else (),
                accept=lambda a: require_written(
                    season.language,
                    *(text for e in a.episodes for text in (e.hook, e.story, e.cliffhanger)),
                ),
                creative=True,
                expected_tokens=450 * len(blanks),
            )
        )
        return [
            blank.model_copy(
                update=episode.model_dump()
                | {
                    "cast": list(dict.fromkeys(episode.cast)),
                    "places": list(dict.fromkeys(episode.places)),
                    "revised_for": briefs[blank.number] if revising else [],
                }
            )
            for blank, episode in zip(blanks, answer.episodes, strict=True)
        ]

    def _blank(self, number: int) -> EpisodeOutline:
        """What code decides about an episode."""
        setups = self._outline.setups
        return EpisodeOutline(
            number=number,
            hook="",
            story="",
            cliffhanger="",
            plants=[setup.plant for setup in setups if setup.planted_in == number],
            pays=[f"{s.plant} -> {s.payoff}" for s in setups if s.paid_in == number],
            paywall=number in self._presets.paywalls and number < self._outline.episodes,
        )

    def _shared(self, episode: int) -> list[str]:
        opening = preface(self._traits, self._season.language, self._season.bible)
        if self._traits.small:
            return [opening]
        return [opening, season_arc(self._traits, self._outline, episode)]
