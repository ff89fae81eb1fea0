"""What every baseline is given, so that only its planning and memory differ from ours."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from dramaloom.evaluation.lookup import clipped
from dramaloom.evaluation.parts import span
from dramaloom.llm.prompts import render
from dramaloom.llm.question import A, Answer, Asker, Question, Role, Traits, UnusableError
from dramaloom.planning.guards import require_written
from dramaloom.planning.preface import preface, room
from dramaloom.story.base import Language, Timeline
from dramaloom.story.bible import Bible
from dramaloom.story.lines import lines_of, numbered
from dramaloom.story.script import Episode, Scene
from dramaloom.story.text import length, tokens
from dramaloom.writing.drafting import LINE_LENGTH, write_scenes

_TIMES = {"en": ("DAY", "NIGHT", "DAWN", "DUSK"), "zh": ("日", "夜", "晨", "黄昏")}
_LONGEST_NAME = 12


class PlannedScene(Answer):
    location: str
    setting: Literal["interior", "exterior"]
    time: str
    timeline: Timeline
    beats: list[str]


class Plan(Answer):
    scenes: list[PlannedScene]
    walk_on_names: list[str]

    def __str__(self) -> str:
        return " ".join(beat for scene in self.scenes for beat in scene.beats)


class _Plans(Answer):
    episodes: list[Plan]


@dataclass(frozen=True)
class WritersRoom:
    asker: Asker
    language: Language
    bible: Bible
    episodes: int
    target: int

    @property
    def traits(self) -> Traits:
        return self.asker.traits("writer")

    @property
    def whole_season(self) -> range:
        return range(1, self.episodes + 1)

    @property
    def premise(self) -> str:
        return self.bible.premise.text if self.bible.premise else self.bible.logline

    async def ask(
        self,
        task: str,
        role: Role,
        numbers: range,
        answer: type[A],
        material: dict[str, str],
        values: dict[str, object] | None = None,
        **limits: Any,
    ) -> A:
        """Ask the template `task` about `material`, which is texts by heading."""
        prompt = render(f"evaluation/{task}", **values or {})
        question = Question(task=task, role=role, prompt=prompt, answer=answer, **limits)
        return await self.asker.ask(self._briefed(question, numbers, material))

    async def plan(self, task: str, numbers: range, material: dict[str, str]) -> list[Plan]:
        def accept(plans: _Plans) -> None:
            for scene in (scene for plan in plans.episodes for scene in plan.scenes):
                require_written(self.language, scene.location, *scene.beats)
                if length(scene.location) > _LONGEST_NAME:
                    raise UnusableError("a location is the short name of a place")

        scenes = min(3, 1 + self.target // LINE_LENGTH[self.language] // 12)
        counts = {"episodes": (len(numbers),) * 2, "scenes": (1, scenes), "beats": (2, 6)}
        plans = await self.ask(
            task,
            "planner",
            numbers,
            _Plans,
            material,
            {"numbers": numbers, "total": self.episodes, "scenes": scenes},
            counts=counts | {"walk_on_names": (0, 2)},
            choices={"time": _TIMES[self.language]},
            sentences={"beats": 1},
            accept=accept,
            creative=True,
            expected_tokens=200 * scenes * len(numbers),
        )
        return plans.episodes

    async def write(self, number: int, plan: Plan, material: dict[str, str]) -> Episode:
        """Draft with our own instructions, and with our second try for a wrong length."""
        frames = [Scene(**scene.model_dump(exclude={"beats"})) for scene in plan.scenes]
        walk_ons = [name for name in plan.walk_on_names if 0 < length(name) <= _LONGEST_NAME]
        speakers = [*(one.name for one in self.bible.cast), *walk_ons]
        each = self.traits.context // 8 // len(frames)
        beats = [[clipped(" ".join(scene.beats), each)] for scene in plan.scenes]
        scenes = await write_scenes(
            lambda question: self.asker.ask(self._briefed(question, only(number), material)),
            self.traits,
            self.language,
            speakers,
            list(zip(frames, beats, strict=True)),
            self.target,
        )
        return Episode(number=number, scenes=scenes)

    def _briefed(
        self, question: Question[A], numbers: range, material: dict[str, str]
    ) -> Question[A]:
        traits, about = self.asker.traits(question.role), span(numbers[0], numbers[-1])
        opening = preface(traits, self.language, self.bible)
        head = f"{about.capitalize()}, of {self.episodes}."
        blocks = [f"{heading}\n{text}" for heading, text in material.items() if text]
        blocks = _shared_out(blocks, room(traits, opening, head, question.prompt))
        prompt = "\n\n".join([head, *blocks, question.prompt])
        return replace(question, about=about, shared=[opening], prompt=prompt)


def only(number: int) -> range:
    return range(number, number + 1)


def text_of(episode: Episode) -> str:
    return numbered(lines_of(episode))


def _shared_out(blocks: Sequence[str], budget: int) -> list[str]:
    """Where the context is too small for all the blocks, the longest ones are cut."""
    kept = list(blocks)
    for done, index in enumerate(sorted(range(len(kept)), key=lambda i: tokens(kept[i]))):
        kept[index] = clipped(kept[index], budget // (len(kept) - done) - 1)
        budget -= tokens(kept[index]) + 1
    return kept
