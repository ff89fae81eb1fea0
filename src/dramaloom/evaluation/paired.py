"""The double-blind judge of a shot's prompt before and after its repair."""

import random
from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean

from dramaloom.evaluation.lookup import Lookup, clipped
from dramaloom.evaluation.parts import opening
from dramaloom.evaluation.repair_measures import Pairs
from dramaloom.evaluation.stats import holm, wilcoxon
from dramaloom.llm.prompts import render
from dramaloom.llm.question import Answer, Asker, Question
from dramaloom.llm.together import together
from dramaloom.planning.preface import is_brief, room
from dramaloom.story.base import Data
from dramaloom.story.lines import Line, lines_of, numbered
from dramaloom.story.script import Script
from dramaloom.story.shot import Shot
from dramaloom.story.text import batches, digest, fitting, tokens

_MOST_PAIRS = 12


class Marked(Data):
    episode: int
    shot: int
    before: dict[str, int]
    after: dict[str, int]


class Gain(Data):
    before: float
    after: float
    # Wilcoxon's signed-rank test, with Holm's correction over the dimensions.
    p: float


class _Marks(Answer):
    character_state: int
    scene: int
    props: int
    generatability: int
    intent: int


class _Pair(Answer):
    a: _Marks
    b: _Marks


class _Pairs(Answer):
    shots: list[_Pair]


def is_swapped(*texts: str) -> bool:
    """Toss a coin for a pair. The same pair gets the same toss, so its stored call is reused."""
    return random.Random(digest(*texts)).random() < 0.5


def gains(marked: Sequence[Marked]) -> dict[str, Gain]:
    dimensions = list(marked[0].before) if marked else []
    tests = holm([wilcoxon([one.after[d] - one.before[d] for one in marked]) for d in dimensions])
    return {
        d: Gain(
            before=fmean(one.before[d] for one in marked),
            after=fmean(one.after[d] for one in marked),
            p=p,
        )
        for d, p in zip(dimensions, tests, strict=True)
    }


async def judge_prompts(asker: Asker, script: Script, pairs: Pairs) -> list[Marked]:
    """Only the shots that changed are judged: the others would tie."""
    judge = _Judge(asker, script)
    by_episode: defaultdict[int, list[tuple[Shot, Shot]]] = defaultdict(list)
    for old, new in pairs:
        if old.description != new.description:
            by_episode[old.episode].append((old, new))
    runs = [
        run[start : start + _MOST_PAIRS]
        for changed in by_episode.values()
        for run in batches(changed, judge.budget, judge.case)
        for start in range(0, len(run), _MOST_PAIRS)
    ]
    return [one for marked in await together(map(judge.mark, runs)) for one in marked]


class Evidence:
    """What a judge of shots is shown of their script."""

    def __init__(self, script: Script) -> None:
        self._lines = [line for episode in script.episodes for line in lines_of(episode)]
        self._by_id = {(line.episode, line.id): line for line in self._lines}
        self._lookup = Lookup([line.spoken for line in self._lines])

    def covered(self, shot: Shot) -> list[Line]:
        return [line for key in shot.lines if (line := self._by_id.get((shot.episode, key)))]

    def for_shots(self, shots: Sequence[Shot], budget: int) -> str:
        """The script so far. If it is too long: the shots' lines, their episode, the most alike."""
        number = shots[0].episode
        so_far = numbered(line for line in self._lines if line.episode <= number)
        if tokens(so_far) <= budget:
            return so_far
        query = " ".join(shot.description for shot in shots)
        alike = [self._lines[index] for index in self._lookup.ranked(query)]
        wanted = [line for shot in shots for line in self.covered(shot)]
        wanted += fitting((line for line in alike if line.episode == number), budget // 3)
        wanted += (line for line in alike if line.episode <= number)
        distinct = {line.position: line for line in wanted}.values()
        shown = fitting(distinct, budget, lambda line: numbered([line]))
        return numbered(sorted(shown, key=lambda line: line.position))


class _Judge:
    def __init__(self, asker: Asker, script: Script) -> None:
        self._asker, self._traits = asker, asker.traits("judge")
        self._opening = opening(self._traits, script.language)
        self._evidence = Evidence(script)
        self.budget = self._traits.context // 3

    def case(self, pair: tuple[Shot, Shot]) -> str:
        texts = [clipped(shot.description, self.budget // 2 - 20) for shot in pair]
        a, b = texts[::-1] if self._is_swapped(pair) else texts
        labels = ", ".join(line.label for line in self._evidence.covered(pair[0])[:4])
        return f"Shot {pair[0].number} ({pair[0].size[:20]}; lines {labels})\na: {a}\nb: {b}"

    async def mark(self, run: Pairs) -> list[Marked]:
        number, cases = run[0][0].episode, [self.case(pair) for pair in run]
        prompt = render(
            "evaluation/paired", number=number, cases=cases, brief=is_brief(self._traits)
        )
        evidence = self._evidence.for_shots(
            [shot for pair in run for shot in pair], room(self._traits, self._opening, prompt)
        )
        answer = await self._asker.ask(
            Question(
                task="judge_prompts",
                role="judge",
                about=f"episode {number}",
                shared=[self._opening, evidence],
                prompt=prompt,
                answer=_Pairs,
                counts={"shots": (len(run), len(run))},
                ranges=dict.fromkeys(_Marks.model_fields, (0, 100)),
                expected_tokens=90 * len(run),
            )
        )
        marked = []
        for pair, one in zip(run, answer.shots, strict=True):
            before, after = (one.b, one.a) if self._is_swapped(pair) else (one.a, one.b)
            marked.append(
                Marked(episode=number, shot=pair[0].number, before=dict(before), after=dict(after))
            )
        return marked

    def _is_swapped(self, pair: tuple[Shot, Shot]) -> bool:
        return is_swapped(*(shot.description for shot in pair))
