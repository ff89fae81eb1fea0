"""The checks that only make sense of a whole season: loose ends and recurring mechanisms."""

import random
from typing import Literal

from dramaloom.llm.prompts import render
from dramaloom.llm.question import Answer, Asker, Question
from dramaloom.llm.together import together
from dramaloom.memory.evidence import lines_like
from dramaloom.memory.season import Season
from dramaloom.memory.tropes import METHODS, TropeMemory
from dramaloom.planning.preface import preface, room
from dramaloom.story.fact import Fact
from dramaloom.story.finding import Finding
from dramaloom.story.lines import Line
from dramaloom.story.text import batches, digest, fitting
from dramaloom.writing.notes import finding_at

_CASE_TOKENS = 400
_CASES_TOKENS = 1500
# A mechanism used this often within so many episodes has become a habit.
_HABIT, _HABIT_SPAN = 3, 6


class _Ruling(Answer):
    reason: str
    ruling: Literal["paid", "minor", "story_goes_on", "abandoned"]


class _Rulings(Answer):
    rulings: list[_Ruling]


class _Beats(Answer):
    advice: list[str]


def overview_basis(season: Season) -> str:
    """Return what changes when `overview` would have something new to say."""
    setups = (fact.statement for fact in _open_setups(season))
    turns = (f"{n} {reading.pattern}" for n, reading in sorted(season.readings.items()))
    return digest(*setups, *turns)


async def overview(asker: Asker, season: Season, complete: bool) -> list[Finding]:
    """`complete` is false while episodes are still to be written, which may pay any setup."""
    if asker.traits("checker").small:
        return []
    jobs = [_recurring(asker, season), *([_loose_ends(asker, season)] if complete else [])]
    return [finding for found in await together(jobs) for finding in found]


def _open_setups(season: Season) -> list[Fact]:
    # A setup in the last two episodes is a hook for what comes after them.
    before = (max(season.lines, default=0) - 1, 0)
    setups = reversed(list(season.ledger.with_attribute("setup", before)))
    return list({f.position: f for f in setups if not season.ledger.ended_by(f)}.values())


async def _loose_ends(asker: Asker, season: Season) -> list[Finding]:
    if not (setups := _open_setups(season)):
        return []
    traits, last = asker.traits("checker"), max(season.lines)
    ending = fitting(map(str, reversed(season.lines[last])), traits.context // 8)[::-1]
    shared = [
        preface(traits, season.language, season.bible),
        render("writing/loose_ends", ending=ending),
    ]
    budget = min(room(traits, *shared) - 40, _CASES_TOKENS)

    def case(fact: Fact) -> str:
        topic = f"{fact.subject} {fact.aspect} {fact.value} {fact.source.quote}"
        later = lines_like(season, topic, fact.position, (last + 1, 0))
        head = f'SETUP {fact} <- "{fact.source.quote}"'
        shown = fitting([head, *later], min(budget, _CASE_TOKENS))[1:]
        return "\n".join([head, *(str(line) for line in later if line in shown)])

    runs = batches(((fact, case(fact)) for fact in setups), budget, lambda one: one[1] + "\n")
    answers = await together(
        asker.ask(
            Question(
                task="loose_ends",
                role="checker",
                about="the season's setups",
                shared=shared,
                prompt="\n\n".join([*(text for _, text in run), f"Give {len(run)} `rulings`."]),
                answer=_Rulings,
                counts={"rulings": (len(run), len(run))},
                expected_tokens=70 * len(run),
            )
        )
        for run in runs
    )
    return [
        finding_at(line, "setup_payoff", ruling.reason or fact.statement, error=True)
        for run, answer in zip(runs, answers, strict=True)
        for (fact, _), ruling in zip(run, answer.rulings, strict=True)
        if ruling.ruling == "abandoned" and (line := season.cited(fact.source))
    ]


def _repeated_turns(season: Season) -> list[tuple[Line, Line]]:
    """Pair each turn with an earlier one that has nearly its pattern, or made it a habit."""
    turns = [
        (line, reading.pattern)
        for number, reading in sorted(season.readings.items())
        if reading.pattern and (line := season.line(number, reading.turn))
    ]
    pairs = []
    for index, (line, pattern) in enumerate(turns):
        same = [(old, other) for old, other in turns[:index] if other.method == pattern.method]
        alike = [old for old, other in same if len(set(other.slots) & set(pattern.slots)) >= 3]
        recent = [old for old, _ in same if line.episode - old.episode < _HABIT_SPAN]
        if alike or len(recent) + 1 >= _HABIT:
            pairs.append((line, (alike or recent)[-1]))
    return pairs


async def _recurring(asker: Asker, season: Season) -> list[Finding]:
    traits = asker.traits("checker")
    tropes = TropeMemory(filter(None, (reading.pattern for reading in season.readings.values())))
    fresh = tropes.least_used(METHODS, random.Random(0))
    cases = [
        (
            pair,
            render(
                "writing/recurring_case",
                episodes=[(line.episode, season.readings[line.episode]) for line in pair],
                methods=[fresh[(index * 3 + card) % 12] for card in range(3)],
            ),
        )
        for index, pair in enumerate(_repeated_turns(season))
    ]
    shared = [preface(traits, season.language, season.bible), render("writing/recurring")]
    runs = batches(cases, min(room(traits, *shared) - 40, _CASES_TOKENS), lambda one: one[1] + "\n")
    answers = await together(
        asker.ask(
            Question(
                task="replacement_beats",
                role="checker",
                about="the season's recurring mechanisms",
                shared=shared,
                prompt="\n\n".join([*(text for _, text in run), f"Give {len(run)} in `advice`."]),
                answer=_Beats,
                counts={"advice": (len(run), len(run))},
                creative=True,
                expected_tokens=120 * len(run),
            )
        )
        for run in runs
    )
    return [
        finding_at(line, "recurring_mechanism", advice, earlier)
        for run, answer in zip(runs, answers, strict=True)
        for ((line, earlier), _), advice in zip(run, answer.advice, strict=True)
        if advice
    ]
