"""A second look at findings that were made without the whole story in view."""

from collections.abc import Sequence

from dramaloom.llm.prompts import render
from dramaloom.llm.question import Answer, Asker, Question
from dramaloom.llm.together import together
from dramaloom.memory.evidence import lines_like
from dramaloom.memory.season import Season
from dramaloom.planning.preface import preface, room
from dramaloom.story.finding import Finding
from dramaloom.story.lines import numbered
from dramaloom.story.text import batches, fitting, terms, tokens

_CASE_TOKENS = 1000


class _Verdict(Answer):
    reason: str
    is_fault: bool


class _Verdicts(Answer):
    verdicts: list[_Verdict]


async def confirmed(asker: Asker, season: Season, findings: Sequence[Finding]) -> list[Finding]:
    """Keep the findings that no other line of the script explains."""
    traits = asker.traits("checker")
    if traits.small:
        findings = [finding for finding in findings if _is_anchored(finding)]
    opening = preface(traits, season.language, season.bible)
    budget = room(traits, opening, render("writing/doubt", cases=[], number=0)) - 20
    size = min(budget, 200 if traits.small else _CASE_TOKENS)
    runs = batches(((f, _case(season, f, size)) for f in findings), budget, lambda one: one[1])
    answers = await together(
        asker.ask(
            Question(
                task="second_look",
                role="checker",
                about=f"episode {run[0][0].episode}",
                shared=[opening],
                prompt=render(
                    "writing/doubt", cases=[case for _, case in run], number=run[0][0].episode
                ),
                answer=_Verdicts,
                sentences={"reason": 1},
                counts={"verdicts": (len(run), len(run))},
                expected_tokens=80 * len(run),
            )
        )
        for run in runs
    )
    return [
        finding
        for run, answer in zip(runs, answers, strict=True)
        for (finding, _), verdict in zip(run, answer.verdicts, strict=True)
        if verdict.is_fault
    ]


def _is_anchored(finding: Finding) -> bool:
    other = finding.conflicts_with
    return other is not None and len(set(terms(finding.quote)) & set(terms(other.quote))) > 1


def _case(season: Season, finding: Finding, budget: int) -> str:
    """Show both lines, their neighbours, and the lines that speak of the same things."""
    line = season.line(finding.episode, finding.line)
    assert line is not None
    other = season.cited(finding.conflicts_with) if finding.conflicts_with else None
    pair = [line, other] if other else [line]
    charge = f"Suspect line {line.label}{f', against {other.label}' if other else ''}: "
    charge += finding.message
    around = [
        near
        for one in pair
        for near in season.lines[one.episode][max(0, one.number - 2) : one.number + 1]
    ]
    topic = " ".join([finding.message, *(one.text for one in pair)])
    alike = lines_like(season, topic, (0, 0), (line.episode + 1, 0))
    ranked = {one.position: one for one in [*pair, *around, *alike]}.values()
    shown = fitting(ranked, budget - tokens(charge), lambda one: numbered([one]))
    lines = sorted(shown, key=lambda one: one.position)
    return f"{numbered(lines)}\n{charge}"
