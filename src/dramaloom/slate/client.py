"""Handing a slate to Temporal, and following it."""

import asyncio
import contextlib
import time

from temporalio.client import Client, WorkflowFailureError, WorkflowHandle
from temporalio.exceptions import WorkflowAlreadyStartedError
from temporalio.service import RPCError

from dramaloom.api.looping import run_to_end
from dramaloom.api.slate_runs import Brief, SlateRun, total
from dramaloom.api.slates import Slate, SlateOrder, SlateWatcher, finished
from dramaloom.errors import InputError, StoppedError
from dramaloom.llm.models import Models
from dramaloom.llm.options import ModelOptions
from dramaloom.llm.usage import Tally
from dramaloom.slate.connection import QUEUE, connect
from dramaloom.slate.workflow import SlateWorkflow, Tickets
from dramaloom.story.text import digest

SILENCE_SECONDS = 15.0
_POLL_SECONDS, _CANCEL_SECONDS, _LONELY_SECONDS = 0.5, 5, 10

Handle = WorkflowHandle[SlateWorkflow, dict[str, str]]


def make_on_workers(
    slate: Slate,
    order: SlateOrder,
    options: ModelOptions,
    address: str,
    queue: str = QUEUE,
    watcher: SlateWatcher | None = None,
) -> Slate:
    """Have workers make what `api.slates.open_slate` listed. An interrupt cancels the slate."""
    seen_by, started = watcher or SlateWatcher(), time.monotonic()
    if options.model:
        Models(options)  # Refuses here what every worker would.

    async def job() -> None:
        client = await connect(address)
        run, handle = await _start(client, queue, slate, Brief(order, options), seen_by)
        try:
            await _follow(run, handle, slate, seen_by)
        except asyncio.CancelledError:
            await _cancel(handle)
            raise

    seen_by.listed(slate)
    try:
        if order.ideas:
            run_to_end(job())
    except RPCError as error:
        raise StoppedError(
            f"Temporal at {address}: {error.message}. Run the command again to go on."
        ) from None
    return finished(slate, started)


def workflow_id(slate: Slate) -> str:
    return f"slate-{digest(str(slate.folder.resolve()))}"


async def _start(
    client: Client, queue: str, slate: Slate, brief: Brief, watcher: SlateWatcher
) -> tuple[SlateRun, Handle]:
    run, name = SlateRun.begin(slate.folder, brief), workflow_id(slate)
    tickets = Tickets(str(run.folder), run.name, len(brief.slate.ideas), SILENCE_SECONDS)
    try:
        return run, await client.start_workflow(
            SlateWorkflow.run, tickets, id=name, task_queue=queue, memo={"run": run.name}
        )
    except WorkflowAlreadyStartedError:
        run.discard()
    handle = client.get_workflow_handle_for(SlateWorkflow.run, name)
    running = SlateRun(run.folder, await (await handle.describe()).memo_value("run", type_hint=str))
    if not running.private.exists() or not running.brief.same_as(brief):
        raise InputError(
            f"Workers are on another slate in {slate.folder}, with other ideas or options. "
            f"Wait for it, or end it with `temporal workflow cancel --workflow-id {name}`."
        )
    watcher.note("This slate is running already, so it is followed, with its budget as it stands.")
    return running, handle


async def _follow(run: SlateRun, handle: Handle, slate: Slate, watcher: SlateWatcher) -> None:
    rows = [row for row in slate.rows if not row.ended]
    usage = [Tally() for _ in rows]
    result = asyncio.create_task(handle.result())
    lonely_at: float | None = time.monotonic() + _LONELY_SECONDS
    over = False
    while not over:
        over = bool((await asyncio.wait([result], timeout=_POLL_SECONDS))[0])
        for place, row in enumerate(rows):
            if not row.ended and (report := run.report(place)):
                vars(row).update(vars(report.row))
                usage[place], lonely_at = report.usage, None
                if row.ended:
                    watcher.ended(row)
        slate.usage = total(usage)
        if lonely_at and time.monotonic() > lonely_at:
            lonely_at = None
            watcher.note("No worker has taken a series yet. `dramaloom worker` starts one.")
    try:
        given_up, otherwise = result.result(), "a worker left no report in the slate's folder"
    except WorkflowFailureError:
        given_up, otherwise = {}, "the slate was ended in Temporal. Run the command again to go on."
    for place, row in enumerate(rows):
        if not row.ended:
            row.fail(StoppedError(given_up.get(str(place), otherwise)))
            watcher.ended(row)


async def _cancel(handle: Handle) -> None:
    await handle.cancel()
    try:
        with contextlib.suppress(WorkflowFailureError):
            await asyncio.wait_for(handle.result(), _CANCEL_SECONDS)
    except TimeoutError:
        # It takes a worker to carry out a cancellation.
        await handle.terminate(reason="interrupted")
