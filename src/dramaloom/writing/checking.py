"""Checking a script's logic against the script's own earlier lines."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from dramaloom.llm.prompts import render
from dramaloom.llm.question import Answer, Asker, Question, Traits
from dramaloom.llm.together import together
from dramaloom.memory.evidence import bearing_on, window
from dramaloom.memory.season import Season
from dramaloom.planning.guards import flaw_in
from dramaloom.planning.preface import is_brief, preface, room
from dramaloom.story.fact import Fact
from dramaloom.story.finding import Finding, Logic
from dramaloom.story.lines import Line, numbered
from dramaloom.story.text import batches, fitting, length, tokens
from dramaloom.writing.doubting import confirmed
from dramaloom.writing.reading import passages

MOST_FAULTS = 8
# Of the room in a prompt, the share for whole neighbouring episodes.
_WINDOW_SHARE = 0.8
_POINTED_TOKENS = 3000
_MOST_PAGES = 3
_TASK_TOKENS = 130


class _Fault(Answer):
    line: str
    other_line: str
    why: str
    category: Logic
    words: str = ""
    fix: str = ""


class _Faults(Answer):
    faults: list[_Fault]


@dataclass(frozen=True)
class _View:
    """One prompt's worth of the season."""

    lines: list[Line]
    # Whole episodes, shared with the checks of its neighbours.
    episodes: list[int]
    evidence: list[str]


async def check_episode(
    asker: Asker,
    season: Season,
    number: int,
    only: Collection[str] | None = None,
    news: Sequence[str] = (),
) -> list[Finding]:
    """Find the logic faults of an episode, or of its lines with the ids in `only`.

    `news` says what has changed since the last check.
    """
    traits = asker.traits("checker")
    shared = [
        preface(traits, season.language, season.bible),
        render("writing/check_rules", brief=is_brief(traits), small=traits.small),
    ]
    if told := fitting(news, traits.context // 12):
        shared.append(render("writing/news", news=told))
    views = _views(traits, season, number, room(traits, *shared) - _TASK_TOKENS, only is None)
    found = await together(
        _ask(asker, season, shared, view, suspects)
        for view in views
        if (suspects := [line for line in view.lines if only is None or line.id in only])
    )
    findings = list({f.id: f for batch in reversed(found) for f in batch}.values())
    seen = {n for view in views for n in view.episodes}
    saw_all = all(n in seen for n in season.lines if n < number) and number in seen

    def is_sure(finding: Finding) -> bool:
        """Whether no line that could explain it was out of sight."""
        other = finding.conflicts_with
        return not traits.small and (saw_all or (other is not None and other.episode in seen))

    doubtful = [finding for finding in findings if not is_sure(finding)]
    findings = [*filter(is_sure, findings), *await confirmed(asker, season, doubtful)]
    order = {line.id: line.number for line in season.lines[number]}
    return sorted(findings, key=lambda finding: order[finding.line])


def _views(traits: Traits, season: Season, number: int, budget: int, wide: bool) -> list[_View]:
    lines = season.lines[number]
    if not lines:
        return []
    roomy = wide and not is_brief(traits)
    if roomy and (episodes := window(season, number, int(budget * _WINDOW_SHARE))):
        left = budget - tokens(_text(season, episodes))
        facts = bearing_on(season, lines, (episodes[0], 0))
        pointed = fitting(facts, min(left, _POINTED_TOKENS), _quoted)
        return [_View(lines, episodes, [_quoted(fact) for fact in _in_order(pointed)])]
    views = []
    for run in passages(lines, budget * 3 // 5):
        left = min(budget - tokens(numbered(run)), 200 if traits.small else _POINTED_TOKENS)
        earlier = [*season.lines.get(number - 1, []), *lines[: run[0].number - 1]]
        join = fitting(map(str, reversed(earlier[-8:])), left // 6)[::-1]
        left -= tokens("\n".join(join))
        facts = bearing_on(season, run, run[0].position)
        pages = _pages(facts, left, _MOST_PAGES if wide and not traits.small else 1)
        views += [_View(run, [], [*page, *join]) for page in pages]
    return views


def _pages(facts: list[Fact], budget: int, most: int) -> list[list[str]]:
    """Show facts with their lines if all fit. Otherwise drop the lines, then take more calls."""
    if fitting(facts, budget, _quoted) == facts:
        return [[_quoted(fact) for fact in _in_order(facts)]]
    chosen = fitting(facts, int(budget * (most - 0.1)))
    # A subject's history stays together, so that a change of state is seen with the state.
    by_subject = sorted(chosen, key=lambda fact: (fact.subject, fact.position))
    return [list(map(str, _in_order(page))) for page in batches(by_subject, budget)] or [[]]


def _in_order(facts: Sequence[Fact]) -> list[Fact]:
    return sorted(facts, key=lambda fact: fact.position)


def _quoted(fact: Fact) -> str:
    return f'{fact} <- "{fact.source.quote}"'


def _text(season: Season, episodes: Sequence[int]) -> str:
    return numbered(line for number in episodes for line in season.lines[number])


async def _ask(
    asker: Asker, season: Season, shared: list[str], view: _View, suspects: list[Line]
) -> list[Finding]:
    small, number = asker.traits("checker").small, suspects[0].episode
    most = 1 if small else min(MOST_FAULTS, len(suspects))
    partly = len(suspects) < len(view.lines)
    answer = await asker.ask(
        Question(
            task="recheck" if partly else "check",
            role="checker",
            about=f"episode {number}",
            shared=[*shared, _text(season, view.episodes)] if view.episodes else shared,
            prompt=render(
                "writing/check",
                number=number,
                evidence=view.evidence,
                script="" if view.episodes else numbered(view.lines),
                only=_ranges(suspects) if partly else [],
                most=most,
            ),
            answer=_Faults,
            sentences={"why": 1, "fix": 2},
            counts={"faults": (0, most)},
            choices={"line": [line.label for line in suspects]},
            omit={"words"} if small else (),
            expected_tokens=150 * most,
        )
    )
    return [finding for fault in answer.faults if (finding := _finding(season, fault))]


def _ranges(lines: list[Line]) -> list[str]:
    runs: list[list[Line]] = []
    for line in lines:
        if not runs or runs[-1][-1].number + 1 != line.number:
            runs.append([])
        runs[-1].append(line)
    return [" to ".join(dict.fromkeys([run[0].label, run[-1].label])) for run in runs]


def _finding(season: Season, fault: _Fault) -> Finding | None:
    """Code supplies both quotes, so neither can be invented."""
    line, other = season.labelled(fault.line), season.labelled(fault.other_line)
    if line is None or not length(fault.why):
        return None
    # A clash with a later episode is that episode's fault, and its own check reports it.
    if other and other.episode > line.episode:
        return None
    fix = fault.fix.removeprefix(f"[{line.label}]").strip()
    fix = fix.removeprefix(line.spoken.removesuffix(line.text).strip()).strip()
    usable = fix != line.text and not flaw_in(fix, season.language)
    return Finding(
        category=fault.category,
        severity="error",
        episode=line.episode,
        line=line.id,
        quote=line.cite(fault.words).quote,
        conflicts_with=other.cite() if other and other != line else None,
        message=fault.why,
        fix=fix if usable else "",
    )
