"""Results, as a person reads them in a terminal."""

import json
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from rich.console import Console
from rich.text import Text

from dramaloom.story.text import one_line

if TYPE_CHECKING:
    from dramaloom.api.checking import Checked
    from dramaloom.api.exchange import Imported
    from dramaloom.api.making import Outcome
    from dramaloom.api.repairing import Repaired
    from dramaloom.llm.usage import Tally
    from dramaloom.series.estimate import Estimate
    from dramaloom.series.status import Status
    from dramaloom.story.finding import Finding

_MOST_LISTED = 8
_console = Console(soft_wrap=True)


def say(text: str = "", style: str = "", indent: int = 0) -> None:
    """Print one line. Scripts' and models' words are never markup or terminal codes."""
    _console.print(Text(" " * indent + one_line(text), style))


def clock(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    if minutes >= 60:
        return f"{minutes // 60} h {minutes % 60} min"
    return f"{minutes} min {rest} s" if minutes else f"{rest} s"


def money(cost: float | None) -> str:
    if cost is None:
        return "cost unknown"
    return f"${cost:.4f}" if 0 < cost < 0.01 else f"${cost:,.2f}"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def spent(usage: "Tally") -> str:
    reused = f" ({usage.reused:,} more were stored)" if usage.reused else ""
    if not usage.calls:
        return f"0 calls{reused}"
    return (
        f"{counted(usage.calls, 'call')}{reused}, {usage.prompt_tokens:,} prompt tokens "
        f"({usage.cached_tokens:,} cached), {usage.output_tokens:,} output tokens, "
        f"{money(usage.cost)}"
    )


def print_estimate(estimate: "Estimate") -> None:
    say(f"Calls: {estimate.calls:,}")
    say(f"Prompt tokens: {estimate.prompt_tokens:,} ({estimate.cached_tokens:,} cached)")
    say(f"Output tokens: {estimate.output_tokens:,}")
    say(f"Cost: {'unknown (give --price)' if estimate.cost is None else money(estimate.cost)}")
    longer = f" ({clock(estimate.seconds)})" if estimate.seconds >= 60 else ""
    say(f"Time: {estimate.seconds:,} s{longer}")


def print_status(status: "Status") -> None:
    _headline(status)
    for one in status.episodes:
        cells = [
            f"script {one.script}" if one.outlined or one.script != "missing" else "not planned",
            "empty" if one.empty else "",
            counted(one.shots, "shot") if one.shots else "",
            counted(one.errors, "error") if one.errors else "",
            counted(one.notes, "note") if one.notes else "",
            counted(one.proposals, "proposed shot repair") if one.proposals else "",
            "locked" if one.locked else "",
        ]
        title = f"{one.title}: " if one.title else ""
        say(f"{one.number}. {title}{', '.join(filter(None, cells))}", indent=2)
        _listed([f"stale: {stale.why}" for stale in one.stale], "yellow", 6)
    _listed([f"stale: {stale.why}" for stale in status.stale], "yellow", 0)


def print_outcome(outcome: "Outcome") -> None:
    status, root = outcome.status, Path(outcome.status.folder)
    typed = f'"{root}"' if " " in str(root) else root
    _headline(status)
    say(f"Plan: {root / 'bible.yaml'} and the files beside it")
    say(f"Episodes: {root / 'episodes'}")
    if outcome.followed:
        say("Looked at again after an edit:")
        _listed(outcome.followed)
    errors = [finding for finding in outcome.findings if finding.severity == "error"]
    if outcome.findings:
        say(f"Still open (`dramaloom check {typed}` shows each):")
        _listed([f"episode {f.episode}, {f.category}: {f.message}" for f in errors], "red")
        _listed([counted(status.notes, "note")] if status.notes else [])
    if proposed := [one for one in status.episodes if one.proposals]:
        say(f"Proposed shot repairs (`dramaloom review {typed}` or the studio shows each):")
        _listed([f"episode {one.number}: {one.proposals}" for one in proposed])
    left = [(e.number, s) for e in status.episodes for s in e.stale if s.settled_by == "person"]
    _listed([f"episode {number}: {stale.why}" for number, stale in left], "yellow", 0)
    say(f"Used: {spent(outcome.usage)}, {clock(outcome.seconds)}.")


def print_checked(checked: "Checked", as_json: bool) -> None:
    warn(checked.warnings)
    if as_json:
        result = {
            "findings": [{"id": f.id, **f.model_dump()} for f in checked.findings],
            "skipped": checked.skipped,
            "unchecked_episodes": sorted(checked.failed),
            "mends": [mend.model_dump() for mend in checked.mends],
            "fixed": checked.fixed and str(checked.fixed),
            "report": str(checked.report),
        }
        print(json.dumps(result, ensure_ascii=False, indent=2))
        return
    for mend in checked.mends:
        _finding(mend.finding, "mended", "green")
    for finding in checked.findings:
        _finding(finding, finding.severity, "red" if finding.severity == "error" else "yellow")
    errors = len(checked.errors)
    mended = f", {len(checked.mends)} mended" if checked.mends else ""
    say(
        f"{counted(errors, 'error')}, {counted(len(checked.findings) - errors, 'note')}{mended}.",
        "bold",
    )
    if checked.skipped:
        say(f"Skipped: {', '.join(checked.skipped)}.")
    if checked.fixed:
        say(f"Mended copy: {checked.fixed}")
    say(f"Report: {checked.report}")
    say(f"Used: {spent(checked.usage)}.")


def print_repaired(repaired: "Repaired") -> None:
    warn(repaired.warnings)
    for shot in repaired.shots:
        for repair in shot.repairs:
            say(f"episode {shot.episode}, shot {shot.number}, {repair.status}: {repair.state}")
    statuses = [{repair.status for repair in shot.repairs} for shot in repaired.shots]
    mended, suggested = (sum(kind in s for s in statuses) for kind in ("applied", "suggested"))
    say(f"{counted(len(statuses), 'shot')}: {mended} mended, {suggested} with suggestions.", "bold")
    say(f"Shot list: {repaired.out}")
    say(f"Change list: {repaired.changes}")
    say(f"Used: {spent(repaired.usage)}.")


def print_imported(imported: "Imported") -> None:
    found = [(imported.episodes, "episode"), (imported.scenes, "scene"), (imported.shots, "shot")]
    say(f"Imported {', '.join(counted(*one) for one in found if one[0])} into {imported.folder}")
    speakers = ", ".join(f"{name} ({lines})" for name, lines in imported.speakers.items())
    say(f"{counted(len(imported.speakers), 'speaker')}: {speakers}")
    for warning in imported.warnings:
        say(warning, "yellow")


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        print(f"note: {one_line(warning)}", file=sys.stderr)


def _headline(status: "Status") -> None:
    say(
        f"{status.title or status.folder}: {counted(len(status.episodes), 'episode')}"
        f"{' planned' if status.planned else ''}, {counted(status.scripts, 'script')}, "
        f"{counted(status.shot_lists, 'shot list')}, {counted(status.errors, 'open error')}.",
        "bold",
    )


def _finding(finding: "Finding", label: str, colour: str) -> None:
    say(f"episode {finding.episode}, {label}: {finding.category} [{finding.id}]", f"bold {colour}")
    say(finding.message, indent=2)
    say(f"here: {finding.quote}", indent=4)
    if other := finding.conflicts_with:
        say(f"episode {other.episode}: {other.quote}", indent=4)
    if finding.fix:
        say(f"fix: {finding.fix}", "green", indent=4)
    say()


def _listed(items: Sequence[str], style: str = "", indent: int = 2) -> None:
    for item in items[:_MOST_LISTED]:
        say(item, style, indent)
    if len(items) > _MOST_LISTED:
        say(f"and {len(items) - _MOST_LISTED} more", style, indent)
