"""Choosing and cutting text so that it fits a prompt."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence

from dramaloom.story.text import terms, tokens


class Lookup:
    """Finds texts by the rare words that they share with a query."""

    def __init__(self, texts: Sequence[str]) -> None:
        self._size = len(texts)
        self._having: defaultdict[str, list[int]] = defaultdict(list)
        for index, text in enumerate(texts):
            for term in set(terms(text)):
                self._having[term].append(index)

    def ranked(self, query: str) -> list[int]:
        """Return every index, the most alike first, and the later of two equals first."""
        scores: dict[int, float] = defaultdict(float)
        for term in Counter(terms(query)):
            having = self._having.get(term, [])
            for index in having:
                scores[index] += math.log(self._size / len(having)) ** 2
        return sorted(range(self._size), key=lambda index: (-scores[index], -index))


def clipped(text: str, budget: int) -> str:
    while text and tokens(text) > budget:
        text = text[: len(text) * max(budget, 0) // tokens(text)]
    return text
