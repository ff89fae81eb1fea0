"""`slate`: many series at once, under one concurrency limit and one budget."""

import asyncio
import time
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal, Unpack

from dramaloom.api.making import IncompleteError, estimate, make_with
from dramaloom.api.session import ModelArguments, Watcher, with_models
from dramaloom.errors import DramaloomError, InputError, StoppedError
from dramaloom.files import StrPath
from dramaloom.formats.ideas import read_ideas
from dramaloom.llm.models import Models
from dramaloom.llm.usage import Tally
from dramaloom.series.creating import Order, is_series, settings_for
from dramaloom.series.estimate import Estimate
from dramaloom.series.status import Status, Until
from dramaloom.story.idea import Idea
from dramaloom.story.text import one_line

MOST_SERIES = 2000
# Each open series is held in memory, and this many keep any usual limit on calls busy.
MOST_OPEN = 32
_MOST_NAMED = 20


@dataclass
class Row:
    """How one series stands. A rerun goes on with one that "stopped", but not one "refused"."""

    name: str
    state: Literal["waiting", "making", "done", "stopped", "refused"] = "waiting"
    # The stage at work, with how many of its parts are done.
    step: str = ""
    scripts: int = 0
    shot_lists: int = 0
    errors: int = 0
    why: str = ""

    @property
    def ended(self) -> bool:
        return self.state not in ("waiting", "making")

    def fail(self, error: Exception) -> None:
        self.state = "refused" if isinstance(error, InputError) else "stopped"
        known = isinstance(error, DramaloomError | OSError)
        self.why = one_line(str(error) if known else repr(error))


@dataclass
class Slate:
    folder: Path
    rows: list[Row]
    usage: Tally = field(default_factory=Tally)
    seconds: float = 0


@dataclass(frozen=True)
class SlateOrder:
    """The usable ideas by name, and the options of `make` that they share."""

    ideas: dict[str, Idea]
    order: Order
    until: Until
    through: int | None


class SlateWatcher(Watcher):
    def listed(self, slate: Slate) -> None:
        """`slate` stays up to date until the run ends."""

    def ended(self, row: Row) -> None:
        """A series is done, or will get no further in this run."""

    def note(self, text: str) -> None:
        """Something that explains a wait."""


class IncompleteSlateError(DramaloomError):
    """Some series are not done. The others are saved, and `slate` describes them all."""

    def __init__(self, slate: Slate) -> None:
        left = [row for row in slate.rows if row.state != "done"]
        resumable = any(row.state != "refused" for row in left)
        by_cause: dict[str, list[str]] = {}
        for row in left:
            by_cause.setdefault(row.why, []).append(row.name)
        causes = [f"{_first_of(names)}: {why}" for why, names in by_cause.items()]
        headline = f"{len(left):,} of {len(slate.rows):,} series not finished:"
        more = [f"and {len(causes) - _MOST_NAMED:,} more"] * (len(causes) > _MOST_NAMED)
        super().__init__("\n  ".join([headline, *causes[:_MOST_NAMED], *more]))
        self.slate = slate
        self.exit_status = (StoppedError if resumable else InputError).exit_status


def make_slate(
    ideas: StrPath,
    into: StrPath,
    *,
    episodes: int | None = None,
    length: int | None = None,
    until: Until = "shots",
    through: int | None = None,
    in_order: bool = False,
    watcher: SlateWatcher | None = None,
    **model: Unpack[ModelArguments],
) -> Slate:
    """Make a series in `into` for each idea in a folder or a JSON Lines file, on this machine."""
    seen_by, started = watcher or SlateWatcher(), time.monotonic()
    slate, order = open_slate(ideas, into, Order(None, episodes, length, in_order), until, through)

    async def job(models: Models) -> None:
        slate.usage = models.usage
        seen_by.listed(slate)
        waiting = (row for row in slate.rows if not row.ended)

        async def work() -> None:
            for row in waiting:
                await make_row(models, slate.folder, order, row)
                seen_by.ended(row)

        await asyncio.gather(*(work() for _ in range(min(models.concurrency, MOST_OPEN))))

    with_models(job, model, seen_by)
    return finished(slate, started)


def open_slate(
    ideas: StrPath, into: StrPath, order: Order, until: Until, through: int | None
) -> tuple[Slate, SlateOrder]:
    """Read the ideas, and refuse those that `make` would. Nothing is written."""
    slate, usable = Slate(Path(into), []), {}
    if slate.folder.is_file() or is_series(slate.folder):
        raise InputError(f"{into} is a file or a series. --into names the folder to put series in.")
    listed = read_ideas(Path(ideas))
    if len(listed) > MOST_SERIES:
        raise InputError(f"{ideas}: {len(listed):,} ideas. A slate takes {MOST_SERIES:,} at most.")
    for name, idea in listed:
        slate.rows.append(row := Row(name))
        try:
            if isinstance(idea, InputError):
                raise idea
            settings_for(slate.folder / name, replace(order, idea=idea))
            usable[name] = idea
        except (DramaloomError, OSError) as error:
            row.fail(error)
    return slate, SlateOrder(usable, order, until, through)


def estimate_slate(
    slate: Slate, order: SlateOrder, **model: Unpack[ModelArguments]
) -> dict[str, Estimate]:
    """Predict what each usable idea would use. No model is asked and nothing is written."""
    return {
        name: estimate(
            slate.folder / name,
            idea,
            episodes=order.order.episodes,
            length=order.order.length,
            until=order.until,
            through=order.through,
            in_order=order.order.in_order,
            **model,
        )
        for name, idea in order.ideas.items()
    }


async def make_row(models: Models, folder: Path, slate: SlateOrder, row: Row) -> Exception | None:
    """Make one series, and keep its row up to date. Whatever ends it early is returned."""
    row.state, row.why = "making", ""
    order = replace(slate.order, idea=slate.ideas[row.name])
    try:
        outcome = await make_with(
            models, folder / row.name, order, slate.until, slate.through, _Steps(row)
        )
    except Exception as error:  # Even a fault of our own must not stop the other series.
        if isinstance(error, IncompleteError):
            _count(row, error.outcome.status)
        row.fail(error)
        return error
    _count(row, outcome.status)
    row.state, row.step = "done", ""
    return None


def finished(slate: Slate, started: float) -> Slate:
    slate.seconds = time.monotonic() - started
    if any(row.state != "done" for row in slate.rows):
        raise IncompleteSlateError(slate)
    return slate


class _Steps(Watcher):
    def __init__(self, row: Row) -> None:
        self._row = row

    def step(self, stage: str, done: int, total: int) -> None:
        self._row.step = f"{stage} {done}/{total}" if total else stage


def _count(row: Row, status: Status) -> None:
    row.scripts, row.shot_lists, row.errors = status.scripts, status.shot_lists, status.errors


def _first_of(names: list[str]) -> str:
    return ", ".join(names[:3]) + (f" and {len(names) - 3:,} more" if len(names) > 3 else "")
