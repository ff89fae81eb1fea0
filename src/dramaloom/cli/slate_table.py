"""A slate's progress on standard error, and its result on standard output."""

import time
from collections import Counter
from collections.abc import Sequence
from typing import Self

from rich.console import Console, Group, RenderableType
from rich.live import Live
from rich.table import Table
from rich.text import Text

from dramaloom.api.slates import Row, Slate, SlateWatcher
from dramaloom.cli.printing import clock, counted, money, say, spent
from dramaloom.llm.usage import Event
from dramaloom.series.estimate import Estimate

# In the order in which rows are shown when they do not all fit.
_STYLES = {
    "making": "cyan",
    "refused": "red",
    "stopped": "yellow",
    "waiting": "dim",
    "done": "green",
}


class SlateTable(SlateWatcher):
    """A live table in a terminal, and elsewhere a line as each series ends."""

    def __init__(self) -> None:
        self._console = Console(stderr=True, markup=False, highlight=False, emoji=False)
        self._slate: Slate | None = None
        self._doing, self._started = "", time.monotonic()
        self._live = Live(
            console=self._console, get_renderable=self._view, refresh_per_second=2, transient=True
        )

    def __enter__(self) -> Self:
        if self._console.is_terminal:
            self._live.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._live.stop()

    def listed(self, slate: Slate) -> None:
        self._slate = slate

    def ended(self, row: Row) -> None:
        if self._slate and not self._console.is_terminal:
            self.note(f"{row.name}: {row.state} ({_counts(self._slate.rows)})")

    def note(self, text: str) -> None:
        self._console.print(text, soft_wrap=True)

    def event(self, event: Event) -> None:
        if event.kind in ("loading", "loaded", "waiting", "finished"):
            self._doing = event.message

    def _view(self) -> RenderableType:
        if not (slate := self._slate):
            return ""
        rows, room = slate.rows, max(self._console.height - 5, 1)
        if len(rows) > room:
            rows = sorted(rows, key=lambda row: list(_STYLES).index(row.state))[:room]
        table = Table(box=None, pad_edge=False)
        for heading in ("Series", "State", ""):
            table.add_column(heading, no_wrap=True)
        width = self._console.width
        for row in rows:
            cells = Text(row.name), Text(row.state, _STYLES[row.state]), Text(_detail(row))
            cells[0].truncate(width // 3, overflow="ellipsis")
            cells[2].truncate(width * 2 // 3 - 12, overflow="ellipsis")
            table.add_row(*cells)
        gone = clock(time.monotonic() - self._started)
        totals = f"{_counts(slate.rows)}. {spent(slate.usage)}, {gone} gone"
        return Group(table, Text(self._doing, "dim", no_wrap=True), Text(totals))


def print_slate(slate: Slate) -> None:
    say(f"{slate.folder}: {len(slate.rows):,} series, {_counts(slate.rows)}.", "bold")
    for row in slate.rows:
        detail = f", {_detail(row)}" if row.state == "done" else ""
        say(f"{row.name}: {row.state}{detail}", _STYLES[row.state], indent=2)
    say(f"Used: {spent(slate.usage)}, {clock(slate.seconds)}.")


def print_estimates(estimates: dict[str, Estimate]) -> None:
    for name, one in estimates.items():
        calls, tokens = counted(one.calls, "call"), one.prompt_tokens + one.output_tokens
        say(f"{name}: {calls}, {tokens:,} tokens, {money(one.cost)}, {clock(one.seconds)}")
    costs = [one.cost for one in estimates.values()]
    calls = counted(sum(one.calls for one in estimates.values()), "call")
    cost = money(None if None in costs else sum(filter(None, costs)))
    say(f"{len(estimates):,} series: {calls}, {cost}. Each time is for that series alone.", "bold")


def _detail(row: Row) -> str:
    if row.state != "done":
        return row.why or row.step
    made = [(row.scripts, "script"), (row.shot_lists, "shot list"), (row.errors, "open error")]
    return ", ".join(counted(*one) for one in made)


def _counts(rows: Sequence[Row]) -> str:
    states = Counter(row.state for row in rows)
    return ", ".join(f"{count:,} {state}" for state, count in sorted(states.items()))
