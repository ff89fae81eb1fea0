"""Progress on standard error: live bars in a terminal, and a line now and then elsewhere."""

import time
from typing import Self

from rich.console import Console, Group, RenderableType
from rich.live import Live
from rich.progress_bar import ProgressBar
from rich.table import Table
from rich.text import Text

from dramaloom.api.session import Watcher
from dramaloom.cli.printing import clock, spent
from dramaloom.llm.models import Models
from dramaloom.llm.usage import Event, Usage

_LINE_EVERY_SECONDS = 15


class Bars(Watcher):
    def __init__(self) -> None:
        self._console = Console(stderr=True, markup=False, highlight=False, emoji=False)
        self._usage = Usage()
        self._stages: dict[str, tuple[int, int]] = {}
        self._doing = ""
        self._expected = 0
        self._started = self._printed = time.monotonic()
        self._live = Live(
            console=self._console, get_renderable=self._view, refresh_per_second=2, transient=True
        )

    def __enter__(self) -> Self:
        if self._console.is_terminal:
            self._live.start()
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        self._live.stop()
        if kind and self._usage.calls:
            self._console.print(f"Used so far: {spent(self._usage)}.", soft_wrap=True)

    def opened(self, models: Models) -> None:
        self._usage = models.usage

    def expected(self, output_tokens: int) -> None:
        self._expected = output_tokens

    def step(self, stage: str, done: int, total: int) -> None:
        self._stages[stage] = done, total

    def event(self, event: Event) -> None:
        if event.kind == "loading":
            self._doing = event.message
            self._stages["model"] = event.done >> 20, event.total >> 20
        elif event.kind == "loaded":
            self._stages.pop("model", None)
            self._started = time.monotonic()
        elif event.kind == "waiting":
            self._doing = f"waiting {event.seconds:.0f} s: {event.message}"
        elif event.kind == "started":
            self._doing = f"{event.task.replace('_', ' ')} {event.about}".strip()
        long_wait = event.kind == "waiting" and event.seconds > _LINE_EVERY_SECONDS
        due = long_wait or time.monotonic() - self._printed > _LINE_EVERY_SECONDS
        if due and not self._console.is_terminal:
            self._printed = time.monotonic()
            stages = [f"{stage} {a}/{b}" for stage, (a, b) in self._stages.items() if b][-1:]
            parts = [*stages, self._doing, spent(self._usage), self._times()]
            self._console.print(" | ".join(parts), soft_wrap=True)

    @property
    def _share(self) -> float:
        """How much of the run is done, judged by what the models have written."""
        return min(self._usage.output_tokens / self._expected, 0.97) if self._expected else 0

    def _times(self) -> str:
        share, elapsed = self._share, time.monotonic() - self._started
        left = f", about {clock(elapsed * (1 - share) / share)} left" if share > 0.03 else ""
        return f"{clock(elapsed)} gone{left}"

    def _view(self) -> RenderableType:
        bars = Table.grid(padding=(0, 1))
        for stage, (done, total) in list(self._stages.items()):
            count = f"{done}/{total}{' MB' if stage == 'model' else ''}" if total else ""
            bars.add_row(stage, ProgressBar(total or None, done, width=30), count)
        if self._expected:
            # A wave's episodes finish together, so their own bar stands still for long.
            bars.add_row("in all", ProgressBar(1, self._share, width=30), f"{self._share:.0%}")
        return Group(bars, Text(self._doing, "dim"), Text(spent(self._usage)), Text(self._times()))
