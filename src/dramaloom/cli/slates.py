"""`slate` and `worker`."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

import dramaloom
from dramaloom.cli.making import Episodes, InOrder, Length, Through, Until

Queue = Annotated[str, Option(help="Temporal's task queue, to keep pools of workers apart.")]
WORKER_HELPS = {
    "model": "The only model to use. Else each slate's, or else that of this machine's config.",
    "concurrency": "Most calls at once, over all of this worker's series.",
    "budget": None,
}


def slate(
    ideas: Annotated[Path, Argument(help="A folder of idea files, or a JSON Lines file.")],
    into: Annotated[Path, Option(metavar="DIR", help="Each series gets a folder in here.")],
    episodes: Episodes = None,
    length: Length = None,
    until: Until = "shots",
    through: Through = None,
    in_order: InOrder = False,
    estimate: Annotated[
        bool, Option("--estimate", help="Only predict calls, tokens, cost and time.")
    ] = False,
    temporal: Annotated[
        str | None, Option(metavar="HOST:PORT", help="Have workers make it, through Temporal.")
    ] = None,
    queue: Queue = "dramaloom",
    **model: Any,
) -> None:
    """Make a series from each idea, under one concurrency limit and one budget."""
    from dramaloom.api.slates import estimate_slate, open_slate
    from dramaloom.cli.slate_table import SlateTable, print_estimates, print_slate
    from dramaloom.llm.options import ModelOptions
    from dramaloom.series.creating import Order
    from dramaloom.slate import require_temporal

    asked = ideas, into, Order(None, episodes, length, in_order), until, through
    if estimate:
        listed, order = open_slate(*asked)
        print_estimates(estimate_slate(listed, order, **model))
        if any(row.ended for row in listed.rows):
            listed.rows = [row for row in listed.rows if row.ended]
            raise dramaloom.IncompleteSlateError(listed)
        return
    try:
        with SlateTable() as table:
            if temporal is None:
                made = dramaloom.make_slate(
                    ideas,
                    into,
                    episodes=episodes,
                    length=length,
                    until=until,
                    through=through,
                    in_order=in_order,
                    watcher=table,
                    **model,
                )
            else:
                require_temporal()
                from dramaloom.slate.client import make_on_workers

                options = ModelOptions(**model)
                made = make_on_workers(*open_slate(*asked), options, temporal, queue, table)
    except dramaloom.IncompleteSlateError as error:
        print_slate(error.slate)
        raise
    print_slate(made)


def worker(
    temporal: Annotated[str, Option(metavar="HOST:PORT", help="Temporal's address.")],
    series: Annotated[int, Option(min=1, max=100, help="Most series at once.")] = 4,
    queue: Queue = "dramaloom",
    **model: Any,
) -> None:
    """Make series for slates on Temporal, with this machine's keys, until stopped."""
    import asyncio
    import signal
    import sys

    from dramaloom.llm.options import ModelOptions
    from dramaloom.slate import require_temporal

    require_temporal()
    from dramaloom.slate.worker import work

    async def serve() -> None:
        stop, loop = asyncio.Event(), asyncio.get_running_loop()

        def asked_to_stop(number: int, _: object) -> None:
            # A second signal does not wait for calls in flight.
            signal.signal(number, signal.SIG_DFL)
            loop.call_soon_threadsafe(stop.set)

        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, asked_to_stop)
        options = ModelOptions(**model)
        await work(temporal, queue, series, options, stop, lambda s: print(s, file=sys.stderr))

    asyncio.run(serve())
