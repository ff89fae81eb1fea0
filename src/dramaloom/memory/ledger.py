"""Every fact of a season, and which of them hold at a given line. Nothing is evicted."""

import math
from bisect import bisect_left, bisect_right, insort
from collections import defaultdict
from collections.abc import Iterable, Iterator
from operator import attrgetter
from typing import NamedTuple

from dramaloom.story.base import Timeline
from dramaloom.story.fact import Attribute, Fact
from dramaloom.story.lines import Line, Position
from dramaloom.story.text import terms

# A subject has one of each of these, however the fact's aspect is worded.
_SINGLE: set[Attribute] = {"life", "whereabouts", "hair", "holder"}
# A later one adds to these and does not replace them.
_CUMULATIVE: set[Attribute] = {"knows", "event", "rule", "payoff", "new_day"}
# A word in more facts than this says little about any of them.
_COMMON_TERM = 60
_position = attrgetter("position")


class Moment(NamedTuple):
    """Just before a line."""

    episode: int
    scene: int = 0
    line_number: int = 0
    timeline: Timeline = "main"

    @classmethod
    def before(cls, line: Line) -> "Moment":
        return cls(line.episode, line.scene, line.number, line.timeline)

    @property
    def position(self) -> Position:
        return self.episode, self.line_number


class Ledger:
    def __init__(self) -> None:
        self._episodes: dict[int, list[Fact]] = {}
        self._index: defaultdict[tuple[str, ...], list[Fact]] = defaultdict(list)

    def put(self, episode: int, facts: Iterable[Fact]) -> None:
        """Replace an episode's facts."""
        for key in {key for fact in self._episodes.get(episode, []) for key in _keys(fact)}:
            listed = self._index[key]
            start, end = (
                bisect_left(listed, (n, 0), key=_position) for n in (episode, episode + 1)
            )
            del listed[start:end]
        self._episodes[episode] = list(facts)
        for fact in self._episodes[episode]:
            for key in _keys(fact):
                insort(self._index[key], fact, key=_position)

    def of_episode(self, episode: int) -> list[Fact]:
        return self._episodes.get(episode, [])

    def about(self, subject: str, before: Position) -> Iterator[Fact]:
        """Yield a subject's facts, latest first."""
        return self._earlier(("subject", subject.casefold()), before)

    def with_attribute(self, attribute: Attribute, before: Position) -> Iterator[Fact]:
        return self._earlier(("attribute", attribute), before)

    def for_goal(self, goal: str, before: Position) -> Iterator[Fact]:
        return self._earlier(("goal", goal), before)

    def similar(self, text: str, before: Position) -> list[tuple[Fact, float]]:
        """Return earlier facts that share rare words with `text`, weighted by their rarity."""
        found: dict[int, tuple[Fact, float]] = {}
        for term in dict.fromkeys(terms(text)):
            listed = self._index.get(("term", term), [])
            count = bisect_left(listed, before, key=_position)
            for fact in listed[:count] if count <= _COMMON_TERM else []:
                weight = found.get(id(fact), (fact, 0.0))[1]
                found[id(fact)] = fact, weight + 1 / math.sqrt(count)
        return list(found.values())

    def ended_by(self, fact: Fact) -> Fact | None:
        """Return the next fact that replaces this one, pays it off or ends its day."""
        ends = [self._next(("attribute", "new_day"), fact)] if fact.lasts == "day" else []
        if fact.attribute == "setup":
            ends.append(self._next(("state", fact.subject.casefold(), "payoff", ""), fact))
        elif fact.attribute not in _CUMULATIVE:
            ends.append(self._next(_state(fact), fact))
        return min(filter(None, ends), key=_position, default=None)

    def holds(self, fact: Fact, at: Moment) -> bool:
        """Whether the fact was set earlier, on this timeline, and has not ended."""
        if fact.position >= at.position or fact.timeline != at.timeline or fact.lasts == "moment":
            return False
        same_episode = fact.source.episode == at.episode
        if fact.lasts == "scene" and not (same_episode and fact.scene == at.scene):
            return False
        # Two flashbacks or dreams are two different times.
        if fact.timeline in ("flashback", "dream") and not same_episode:
            return False
        end = self.ended_by(fact)
        return end is None or end.position >= at.position

    def state(self, subject: str, at: Moment) -> Iterator[Fact]:
        """Yield what holds of a subject, latest first."""
        return (fact for fact in self.about(subject, at.position) if self.holds(fact, at))

    def _earlier(self, key: tuple[str, ...], before: Position) -> Iterator[Fact]:
        listed = self._index.get(key, [])
        count = bisect_left(listed, before, key=_position)
        return (listed[index] for index in reversed(range(count)))

    def _next(self, key: tuple[str, ...], fact: Fact) -> Fact | None:
        listed = self._index.get(key, [])
        for index in range(bisect_right(listed, fact.position, key=_position), len(listed)):
            later = listed[index]
            # A claim may be a lie, so it ends nothing that was shown.
            if later.timeline == fact.timeline and (fact.claimed or not later.claimed):
                return later
        return None


def _state(fact: Fact) -> tuple[str, ...]:
    whole = fact.attribute in _SINGLE or fact.attribute == "payoff"
    return "state", fact.subject.casefold(), fact.attribute, "" if whole else fact.aspect.casefold()


def _keys(fact: Fact) -> set[tuple[str, ...]]:
    words = terms(f"{fact.subject} {fact.aspect} {fact.value} {fact.source.quote}")
    return {
        _state(fact),
        ("subject", fact.subject.casefold()),
        ("attribute", fact.attribute),
        *(("goal", goal) for goal in fact.goals),
        *(("term", word) for word in words),
    }
