"""Choosing what a check is shown of the rest of the season."""

from collections.abc import Sequence
from itertools import islice

from dramaloom.memory.ledger import Moment
from dramaloom.memory.season import Season
from dramaloom.story.fact import Attribute, Fact
from dramaloom.story.lines import Line, Position, numbered
from dramaloom.story.text import terms, tokens

# How readily a later line breaks each kind of fact without sharing a word with it.
_FRAGILITY: dict[Attribute, float] = {
    "life": 3,
    "ability": 3,
    "rule": 3,
    "identity": 2.5,
    "knows": 2,
    "holder": 2,
    "schedule": 2,
    "amount": 2,
    "injury": 2,
    "whereabouts": 1.5,
    "bond": 1.5,
    "condition": 1.5,
    "setup": 1,
    "event": 1,
}
_PER_SOURCE = 150
_COMMON_TERM = 200
_BLOCK = 4


def bearing_on(season: Season, lines: Sequence[Line], before: Position) -> list[Fact]:
    """Rank the facts set before `before` by how likely `lines` are to depend on them."""
    ledger, first = season.ledger, lines[0]
    text = "\n".join([*dict.fromkeys(line.heading for line in lines), *map(str, lines)])
    present = season.names.mentioned(text)
    scored = {id(fact): (fact, min(weight, 3)) for fact, weight in ledger.similar(text, before)}
    sources = [ledger.about(subject, before) for subject in sorted(present)]
    sources += [ledger.with_attribute(attribute, before) for attribute in ("rule", "schedule")]
    sources.append(islice(ledger.with_attribute("new_day", before), 3))
    for source in sources:
        for fact in islice(source, _PER_SOURCE):
            scored.setdefault(id(fact), (fact, 0))
    now = Moment(first.episode, first.scene, first.number)

    def rank(found: tuple[Fact, float]) -> tuple[float, Position]:
        fact, score = found
        standing = fact.attribute == "event" or fact.timeline != "main" or ledger.holds(fact, now)
        score += _FRAGILITY.get(fact.attribute, 0.5) + (fact.subject in present) + 3 * standing
        return score + 1 / (1 + first.episode - fact.source.episode), fact.position

    return [fact for fact, _ in sorted(scored.values(), key=rank, reverse=True)]


def window(season: Season, number: int, budget: int) -> list[int]:
    """Return the run of whole episodes around `number` that fits, or none.

    Neighbours get the same run, so that a provider can cache it for all of them.
    """
    start = (number - 1) // _BLOCK * _BLOCK + 1
    for first, last in ((start, start + _BLOCK - 1), (number, number)):
        run = [n for n in range(first, last + 1) if n in season.lines]
        left = budget - sum(_size(season, n) for n in run)
        # A block is only worth sharing if the episode that leads into it fits too.
        if left < (_size(season, first - 1) if first < last else 0):
            continue
        while first - 1 in season.lines and (left := left - _size(season, first - 1)) >= 0:
            first -= 1
        while last + 1 in season.lines and (left := left - _size(season, last + 1)) >= 0:
            last += 1
        return [n for n in range(first, last + 1) if n in season.lines]
    return []


def _size(season: Season, number: int) -> int:
    return tokens(numbered(season.lines[number])) + 1 if number in season.lines else 0


def lines_like(season: Season, text: str, after: Position, before: Position) -> list[Line]:
    """Return the lines between two positions that share the most rare words with `text`."""
    scored: dict[Position, tuple[float, Line]] = {}
    for term in dict.fromkeys(terms(text)):
        lines = season.lines_with(term)
        for line in lines if len(lines) <= _COMMON_TERM else []:
            if after < line.position < before:
                weight = scored.get(line.position, (0, line))[0]
                scored[line.position] = weight + len(lines) ** -0.5, line
    ranked = sorted(scored.values(), key=lambda one: (-one[0], one[1].position))
    return [line for _, line in ranked[:_PER_SOURCE]]
