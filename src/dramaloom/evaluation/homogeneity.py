"""How much a season repeats its own causal patterns."""

import math
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from statistics import fmean
from typing import get_args

from dramaloom.evaluation.stats import entropy
from dramaloom.story.pattern import Method, Outcome, Pattern, Response

HOMOGENEITY = {
    "4G": "four-slot reuse, %",
    "3G": "three-slot reuse, %",
    "H": "conditional entropy",
}


def homogeneity(patterns: Sequence[Pattern]) -> dict[str, float]:
    slots = [pattern.slots for pattern in patterns]
    entropies = [
        conditional_entropy((one[given : given + 2] for one in slots), len(get_args(following)))
        for given, following in enumerate((Method, Outcome, Response))
    ]
    return {
        "4G": reuse(slots),
        "3G": fmean([reuse([one[:3] for one in slots]), reuse([one[1:] for one in slots])]),
        "H": fmean(entropies),
    }


def reuse(items: Sequence[Hashable]) -> float:
    """The percentage of items that an earlier item equals."""
    return 100 * (len(items) - len(set(items))) / len(items)


def conditional_entropy(pairs: Iterable[Sequence[str]], vocabulary: int) -> float:
    """H(second | first), as a share of the most that so few events could reach."""
    following: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for first, second in pairs:
        following[first][second] += 1
    found = sum(seen.total() * entropy(seen.values()) for seen in following.values())
    most = sum(
        seen.total() * math.log2(min(seen.total(), vocabulary)) for seen in following.values()
    )
    # Where no first value comes twice, nothing could have been repeated.
    return min(1.0, found / most) if most else 1.0
