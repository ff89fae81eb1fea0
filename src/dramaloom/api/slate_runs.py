"""A slate that several machines work on. All that they say of it goes through its own folder."""

import asyncio
import contextlib
import shutil
import uuid
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from pydantic import TypeAdapter, ValidationError

from dramaloom.api.making import IncompleteError
from dramaloom.api.slates import Row, SlateOrder, make_row
from dramaloom.errors import DramaloomError, InputError, StoppedError
from dramaloom.files import write_whole
from dramaloom.llm.options import Limit, ModelOptions
from dramaloom.llm.pacing import Gate
from dramaloom.llm.sharing import FolderBudget, GatedModels, warm_up
from dramaloom.llm.usage import Tally
from dramaloom.series.folder import PRIVATE, Folder

T = TypeVar("T")

REPORT_SECONDS = 1.0


@dataclass(frozen=True)
class Brief:
    slate: SlateOrder
    options: ModelOptions

    def same_as(self, other: "Brief") -> bool:
        return self == other and list(self.slate.ideas) == list(other.slate.ideas)


@dataclass
class Report:
    row: Row
    usage: Tally = field(default_factory=Tally)


_BRIEF, _REPORT = TypeAdapter(Brief), TypeAdapter(Report)


class SlateRun:
    """One run's order, budget and reports. A series is known by its place in the order."""

    def __init__(self, folder: Path, name: str) -> None:
        self.folder, self.name = folder, name
        self.private = folder / PRIVATE / "runs" / name

    @classmethod
    def begin(cls, folder: Path, brief: Brief) -> "SlateRun":
        run = cls(folder.resolve(), uuid.uuid4().hex)
        write_whole(run.private / "order.json", _BRIEF.dump_json(brief))
        write_whole(folder / PRIVATE / ".gitignore", "*\n")
        return run

    @cached_property
    def brief(self) -> Brief:
        if brief := _load(self.private / "order.json", _BRIEF):
            return brief
        raise StoppedError(f"cannot read the slate's order in {self.private}")

    def root_of(self, place: int) -> Path:
        return self.folder / list(self.brief.slate.ideas)[place]

    def report(self, place: int) -> Report | None:
        return _load(self.private / f"{place}.json", _REPORT)

    def post(self, place: int, report: Report) -> None:
        write_whole(self.private / f"{place}.json", _REPORT.dump_json(report))

    def discard(self) -> None:
        shutil.rmtree(self.private, ignore_errors=True)


class Workshop:
    """Makes series for any slate, under one limit on calls at once."""

    def __init__(self, options: ModelOptions, log: Callable[[str], object]) -> None:
        self._options, self._log = options, log
        self._gates: dict[int, Gate] = {}
        # Each series starts the embedded model for itself, and one copy fills a machine.
        self._engine = asyncio.Lock()
        GatedModels(options, None, {})  # Refuses an unknown model before any series is taken.
        warm_up()

    async def make(
        self, run: SlateRun, place: int, last_try: bool, alive: Callable[[], object]
    ) -> tuple[Row, bool]:
        """Return how the series ended, and whether another worker should try it.

        `alive` is called every second. If cancelled, this lets calls in flight finish first.
        """
        root = run.root_of(place)
        self._log(f"{root}: started")
        earlier = run.report(place) or Report(Row(root.name))
        row, usage, stop = Row(root.name, "making"), [earlier.usage], asyncio.Event()
        job = asyncio.create_task(self._make(run, row, usage, stop))
        while not job.done():
            try:
                await asyncio.wait([job], timeout=REPORT_SECONDS)
            except asyncio.CancelledError:
                self._log(f"{root}: handed back once its calls are answered")
                stop.set()
            alive()
            if not (job.done() or stop.is_set()):
                # The disk that is too full for a report stops the series with a better message.
                with contextlib.suppress(StoppedError):
                    run.post(place, Report(replace(row, state="making"), total(usage)))
        if stop.is_set():
            raise asyncio.CancelledError
        again = job.result() and not last_try
        run.post(place, Report(replace(row, state="waiting") if again else row, total(usage)))
        self._log(f"{root}: {row.state} {row.why}".strip())
        return row, again

    async def _make(self, run: SlateRun, row: Row, usage: list[Tally], stop: asyncio.Event) -> bool:
        budget = None
        try:
            async with contextlib.AsyncExitStack() as stack:
                options = self._options_for(run.brief.options)
                if options.budget:
                    budget = FolderBudget(Limit.parse(options.budget), run.private)
                    stack.enter_context(budget)
                models = await stack.enter_async_context(GatedModels(options, budget, self._gates))
                usage.append(models.usage)
                stopping = asyncio.create_task(stop.wait())
                stopping.add_done_callback(lambda _: models.stop())
                stack.callback(stopping.cancel)
                if models.embedded:
                    await stack.enter_async_context(self._engine)
                await _until_free(run.folder / row.name, row, stop)
                error = await make_row(models, run.folder, run.brief.slate, row)
        except (DramaloomError, OSError) as refusal:
            row.fail(error := refusal)
        # Another worker may have the key or reach the model, but none has more budget.
        settled = not error or isinstance(error, IncompleteError) or (budget and budget.used_up)
        return not settled

    def _options_for(self, asked: ModelOptions) -> ModelOptions:
        """A worker that was given a model keeps it, so its key goes to no other address."""
        own = self._options
        if own.model and asked.model and own.model != asked.model:
            raise InputError(f"the slate asks for {asked.model}, and a worker serves {own.model}")
        return replace(
            asked,
            model=own.model or asked.model,
            base_url=own.base_url if own.model else asked.base_url,
            concurrency=own.concurrency or asked.concurrency,
            timeout=own.timeout or asked.timeout,
            context=asked.context or own.context,
            price=own.price or asked.price,
        )


def total(tallies: list[Tally]) -> Tally:
    counts = ("calls", "reused", "prompt_tokens", "cached_tokens", "output_tokens")
    costs = [tally.cost for tally in tallies]
    return Tally(
        **{name: sum(getattr(tally, name) for tally in tallies) for name in counts},
        cost=None if None in costs else sum(filter(None, costs)),
    )


async def _until_free(root: Path, row: Row, stop: asyncio.Event) -> None:
    """A worker that lost the series may still be storing its last answers."""
    while not stop.is_set():
        folder = Folder(root)
        with contextlib.suppress(InputError), folder.exclusive():
            return
        row.step = "waiting for another run to let go"
        await asyncio.sleep(REPORT_SECONDS)


def _load(path: Path, kind: TypeAdapter[T]) -> T | None:
    try:
        return kind.validate_json(path.read_bytes())
    except (OSError, ValidationError):
        return None
