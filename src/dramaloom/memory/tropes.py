"""Trope memory: the causal patterns that a season has used."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import get_args

from dramaloom.story.pattern import Method, Pattern

METHODS: tuple[Method, ...] = get_args(Method)


class TropeMemory:
    def __init__(self, patterns: Iterable[Pattern] = ()) -> None:
        self._uses: Counter[tuple[str, ...]] = Counter()
        self.add(patterns)

    def add(self, patterns: Iterable[Pattern]) -> None:
        for pattern in patterns:
            for size in range(1, 5):
                self._uses.update(combinations(pattern.slots, size))

    def plus(self, patterns: Iterable[Pattern]) -> "TropeMemory":
        extended = TropeMemory(patterns)
        extended._uses.update(self._uses)
        return extended

    def novelty(self, pattern: Pattern) -> float:
        """1 if no part was used, 0 if all of it was. Longer shared parts cost more."""
        if self._uses[pattern.slots]:
            return 0
        worn = 0.0
        for size, weight in ((1, 0.2), (2, 0.3), (3, 0.5)):
            uses = [self._uses[part] for part in combinations(pattern.slots, size)]
            shares = [count / (count + 1) for count in uses]
            worn += weight * (max(shares) + sum(shares) / len(shares)) / 2
        return 1 - worn

    def least_used(self, methods: Sequence[Method], rng: random.Random) -> list[Method]:
        """Order methods by use, with ties broken by the seed."""
        return sorted(rng.sample(methods, len(methods)), key=lambda method: self._uses[method,])
