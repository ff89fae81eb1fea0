"""`worker`: takes series from Temporal's queue until it is stopped."""

import asyncio
import logging
from collections.abc import Callable
from datetime import timedelta
from pathlib import Path

from temporalio import activity
from temporalio.exceptions import ApplicationError
from temporalio.worker import Worker

from dramaloom.api.slate_runs import SlateRun, Workshop
from dramaloom.errors import StoppedError
from dramaloom.llm.options import ModelOptions
from dramaloom.slate.connection import connect
from dramaloom.slate.workflow import MAKE_SERIES, SlateWorkflow, Ticket
from dramaloom.story.text import one_line

# Attempts after which a series that ends with an error is left as it is.
TRIES = 3


async def work(
    address: str,
    queue: str,
    series: int,
    options: ModelOptions,
    stop: asyncio.Event,
    log: Callable[[str], object],
) -> None:
    """Make up to `series` series at once. After `stop`, they go back to the queue."""
    workshop = Workshop(options, log)

    @activity.defn(name=MAKE_SERIES)
    async def make_series(ticket: Ticket) -> str:
        last_try = activity.info().attempt >= TRIES
        run = SlateRun(Path(ticket.folder), ticket.run)
        try:
            row, again = await workshop.make(run, ticket.place, last_try, activity.heartbeat)
        except Exception as error:
            log(one_line(str(error) if isinstance(error, StoppedError) else repr(error)))
            row, again = None, True
        # Raised out here and without a cause: that may quote the story, and Temporal keeps it.
        if row is None:
            why = "a worker cannot use the slate's folder; each needs it under the same path"
            raise ApplicationError(why, non_retryable=last_try)
        if again:
            raise ApplicationError("not finished; the worker's log says why")
        return row.state

    # Each failure is logged above, without a traceback.
    logging.getLogger("temporalio.activity").setLevel(logging.ERROR)
    worker = Worker(
        await connect(address),
        task_queue=queue,
        workflows=[SlateWorkflow],
        activities=[make_series],
        max_concurrent_activities=series,
        # Else the worker that reads a new slate takes its first series ahead of the others.
        disable_eager_activity_execution=True,
        # A cancellation arrives in the answer to a heartbeat.
        max_heartbeat_throttle_interval=timedelta(seconds=1),
        sticky_queue_schedule_to_start_timeout=timedelta(seconds=2),
    )
    async with worker:
        log(f"Waiting for series on queue {queue} at {address}. Ctrl-C hands them back.")
        await stop.wait()
