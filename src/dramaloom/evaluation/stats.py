"""The statistics that the reports use."""

import math
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from itertools import combinations
from statistics import NormalDist, fmean, stdev

from dramaloom.story.base import Data

GROUPS = 3
_MOST_EXACT = 60


class Spread(Data):
    mean: float
    # The sample standard deviation of the group means. One group has none.
    deviation: float | None
    groups: int


def spread(values: Sequence[float]) -> Spread:
    """Deal the values into three groups in turn, and compare the groups' means."""
    means = [fmean(values[start::GROUPS]) for start in range(min(GROUPS, len(values)))]
    deviation = stdev(means) if len(means) > 1 else None
    return Spread(mean=fmean(values), deviation=deviation, groups=len(means))


def mean_of(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return fmean(known) if known else None


def entropy(counts: Iterable[float]) -> float:
    """In bits."""
    weights = [count for count in counts if count]
    total = sum(weights)
    return sum(weight / total * math.log2(total / weight) for weight in weights)


def jensen_shannon(ours: Sequence[Hashable], theirs: Sequence[Hashable]) -> float | None:
    """The divergence, from 0 to 1, between how often two lists use each value."""
    if not ours or not theirs:
        return None
    p, q = ({k: n / len(one) for k, n in Counter(one).items()} for one in (ours, theirs))
    middle = entropy(p.get(key, 0) + q.get(key, 0) for key in p | q)
    return max(0.0, middle - (entropy(p.values()) + entropy(q.values())) / 2)


def kendall_tau(order: Sequence[int]) -> float | None:
    """Tau-b between the values and their positions. Values that are all equal have none."""
    signs = [(b > a) - (b < a) for a, b in combinations(order, 2)]
    untied = sum(map(abs, signs))
    return sum(signs) / math.sqrt(len(signs) * untied) if untied else None


def wilcoxon(differences: Sequence[float]) -> float:
    """The two-sided p of the signed-rank test. Zeros are dropped, and ties share a rank."""
    kept = [difference for difference in differences if difference]
    # Ranks are doubled, so that shared ones stay whole numbers.
    rank, below = {}, 0
    for size, count in sorted(Counter(map(abs, kept)).items()):
        rank[size], below = 2 * below + count + 1, below + count
    ranks = [rank[abs(difference)] for difference in kept]
    positive = sum(rank[difference] for difference in kept if difference > 0)
    smaller = min(positive, sum(ranks) - positive)
    if len(kept) > _MOST_EXACT:
        chance = NormalDist(sum(ranks) / 2, math.sqrt(sum(r * r for r in ranks)) / 2)
        return min(1.0, 2 * chance.cdf(smaller))
    ways = Counter({0: 1})
    for step in ranks:
        ways.update({total + step: count for total, count in ways.items()})
    as_extreme = sum(count for total, count in ways.items() if total <= smaller)
    return min(1.0, math.ldexp(as_extreme, 1 - len(kept)))


def holm(p_values: Sequence[float]) -> list[float]:
    """Correct a family of p-values, and return them in the order given."""
    corrected, highest = list(p_values), 0.0
    for done, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        highest = max(highest, min(1.0, (len(p_values) - done) * p_values[index]))
        corrected[index] = highest
    return corrected
