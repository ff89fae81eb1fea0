"""From source stories to a balanced set of four-field ideas."""

import random
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, zip_longest
from zlib import crc32

import numpy as np

from dramaloom.errors import AnswerError
from dramaloom.evaluation.lookup import clipped
from dramaloom.evaluation.text_models import TextModels, Vectors, unit
from dramaloom.llm.prompts import render
from dramaloom.llm.question import Answer, Asker, Question
from dramaloom.llm.together import attempt, together
from dramaloom.planning.premise import develop_idea
from dramaloom.story.idea import Idea
from dramaloom.story.text import language_of, length, terms, units

PASS_MARK = 3
_SHINGLE, _SKETCH = 5, 200
_SAME_TEXT, _SAME_GENRE = 0.5, 0.6
_BANDS = ("short", "medium", "long")


@dataclass
class Built:
    ideas: dict[str, Idea] = field(default_factory=dict)
    # How many sources were left after each step.
    funnel: dict[str, int] = field(default_factory=dict)
    # Why each of the others was left out.
    dropped: dict[str, str] = field(default_factory=dict)
    # The length band and genre cluster of each idea.
    groups: dict[str, tuple[str, int]] = field(default_factory=dict)
    failed: dict[str, str] = field(default_factory=dict)


class _Mark(Answer):
    reason: str
    mark: int


async def build_ideas(
    asker: Asker,
    sources: Mapping[str, str],
    count: int,
    lengths: tuple[int, int],
    models: TextModels | None = None,
) -> Built:
    built, left = Built(), dict(sources)

    def step(name: str, reasons: Mapping[str, str]) -> None:
        built.dropped |= reasons
        for source in reasons:
            del left[source]
        built.funnel[name] = len(left)

    async def failing(task: str, texts: Mapping[str, str]) -> dict[str, str]:
        marks = await together(attempt(_mark(asker, task, *one)) for one in texts.items())
        pairs = list(zip(texts, marks, strict=True))
        failed = {name: str(mark) for name, mark in pairs if isinstance(mark, AnswerError)}
        built.failed |= failed
        low = {n: m.reason for n, m in pairs if isinstance(m, _Mark) and m.mark < PASS_MARK}
        return low | failed

    step("read", {})
    sizes = {name: length(text) for name, text in left.items()}
    outside = (name for name, size in sizes.items() if not lengths[0] <= size <= lengths[1])
    step("length", {name: f"its length is {sizes[name]:,}" for name in outside})
    step("distinct", {name: f"much the same as {first}" for name, first in copies(left).items()})
    step("dramatic", await failing("screen", left))
    made = await together(attempt(_extract(asker, text)) for text in left.values())
    ideas = {name: idea for name, idea in zip(left, made, strict=True) if isinstance(idea, Idea)}
    failed = {name: str(error) for name, error in zip(left, made, strict=True) if name not in ideas}
    built.failed |= failed
    step("extracted", failed)
    step("reviewed", await failing("review", {name: ideas[name].text for name in left}))
    genres = [ideas[name].genre for name in left]
    clusters = clustered(models.embed(genres) if models else _by_words(genres)) if left else []
    by_size = {name: rank for rank, name in enumerate(sorted(left, key=sizes.__getitem__))}
    built.groups = {
        name: (_BANDS[by_size[name] * len(_BANDS) // len(left)], cluster)
        for name, cluster in zip(left, clusters, strict=True)
    }
    built.ideas = {name: ideas[name] for name in sampled(built.groups, count)}
    step("sampled", {name: "not sampled" for name in left if name not in built.ideas})
    return built


def copies(texts: Mapping[str, str]) -> dict[str, str]:
    """Map each text that shares half its five-word runs with an earlier one to that one."""
    found: dict[str, str] = {}
    owners: defaultdict[int, list[str]] = defaultdict(list)
    for name, text in texts.items():
        words = units(text.casefold())
        runs = (" ".join(words[at : at + _SHINGLE]) for at in range(len(words) - _SHINGLE + 1 or 1))
        # The smallest hashes are a fair sample of the runs, and the same sample in every text.
        sketch = sorted({crc32(run.encode()) for run in runs})[:_SKETCH]
        shared = Counter(other for value in sketch for other in owners.get(value, []))
        for other, count in shared.most_common(1):
            if count >= _SAME_TEXT * len(sketch):
                found[name] = other
        for value in sketch if name not in found else ():
            owners[value].append(name)
    return found


def clustered(vectors: Vectors) -> list[int]:
    """Put each row in the cluster whose centre is nearest, or in a new one if none is near."""
    sums: list[Vectors] = []
    clusters = []
    for vector in vectors:
        alike = unit(sums) @ vector if sums else np.zeros(1)
        if alike.max() < _SAME_GENRE:
            clusters.append(len(sums))
            sums.append(vector.copy())
        else:
            clusters.append(int(alike.argmax()))
            sums[clusters[-1]] += vector
    return clusters


def sampled(groups: Mapping[str, tuple[str, int]], count: int) -> list[str]:
    """Take one from each group in turn, so that rare lengths and genres are kept."""
    dice, members = random.Random(0), defaultdict(list)
    for name in dice.sample(list(groups), len(groups)):
        members[groups[name]].append(name)
    in_turn = filter(None, chain.from_iterable(zip_longest(*members.values())))
    return sorted(list(in_turn)[:count])


def _by_words(genres: Sequence[str]) -> Vectors:
    words = [set(terms(genre)) for genre in genres]
    vocabulary = sorted(set().union(*words))
    return unit([[word in one for word in vocabulary] for one in words])


async def _extract(asker: Asker, text: str) -> Idea:
    idea = await develop_idea(asker, language_of(text), Idea(core_plot=text))
    # A source that is short enough is kept in front of its plot, which a benchmark must not do.
    return idea.model_copy(update={"core_plot": idea.core_plot.removeprefix(text).strip()})


async def _mark(asker: Asker, task: str, name: str, text: str) -> _Mark:
    budget = asker.traits("judge").context - 300
    if (head := clipped(text, budget)) != text:
        head = f"{clipped(text, budget // 2)}\n[...]\n{clipped(text[::-1], budget // 2)[::-1]}"
    return await asker.ask(
        Question(
            task=f"{task}_source",
            role="judge",
            about=name,
            prompt=render(f"evaluation/{task}_source", text=head),
            answer=_Mark,
            ranges={"mark": (1, 5)},
            expected_tokens=80,
        )
    )
