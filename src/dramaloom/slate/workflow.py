"""A slate as Temporal sees it: a folder, a run's name and numbers. No story is in its history."""

import asyncio
from dataclasses import dataclass
from datetime import timedelta

from temporalio import workflow
from temporalio.common import RetryPolicy
from temporalio.exceptions import ActivityError

MAKE_SERIES = "make_series"
# Workers that are killed or shut down use these up too.
MOST_ATTEMPTS = 10


@dataclass(frozen=True)
class Ticket:
    folder: str
    run: str
    place: int


@dataclass(frozen=True)
class Tickets:
    folder: str
    run: str
    count: int
    # A worker that is silent for this long loses its series.
    silence_seconds: float


@workflow.defn(name="slate")
class SlateWorkflow:
    @workflow.run
    async def run(self, tickets: Tickets) -> dict[str, str]:
        """Return, by place, why Temporal gave a series up."""
        given_up: dict[str, str] = {}

        async def make(place: int) -> None:
            try:
                await workflow.execute_activity(
                    MAKE_SERIES,
                    Ticket(tickets.folder, tickets.run, place),
                    start_to_close_timeout=timedelta(days=30),
                    heartbeat_timeout=timedelta(seconds=tickets.silence_seconds),
                    retry_policy=RetryPolicy(
                        maximum_attempts=MOST_ATTEMPTS, maximum_interval=timedelta(seconds=10)
                    ),
                )
            except ActivityError as error:
                given_up[str(place)] = str(error.cause)

        await asyncio.gather(*map(make, range(tickets.count)))
        return given_up
