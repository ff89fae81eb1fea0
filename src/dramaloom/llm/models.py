"""The models of a run: one concurrency limit and one budget, for any number of series."""

import asyncio
from collections.abc import Callable
from typing import Self

from dramaloom.errors import InputError, StoppedError
from dramaloom.llm.asker import Locks, StoredAsker
from dramaloom.llm.budget import Budget, ProcessBudget
from dramaloom.llm.endpoint import Endpoint, Run
from dramaloom.llm.options import Limit, ModelOptions, Price
from dramaloom.llm.pacing import Gate
from dramaloom.llm.providers import Speed
from dramaloom.llm.question import Asker, Role, Traits
from dramaloom.llm.store import CallStore
from dramaloom.llm.targets import choose_targets
from dramaloom.llm.usage import Event


class Models:
    """Nothing is started or downloaded until a question misses its store.

    `budget` replaces the one that `options.budget` would make.
    """

    def __init__(
        self,
        options: ModelOptions | None = None,
        on_event: Callable[[Event], object] | None = None,
        budget: Budget | None = None,
    ) -> None:
        options = options or ModelOptions()
        self._targets = choose_targets(options)
        if not budget and options.budget:
            budget = ProcessBudget(Limit.parse(options.budget))
        limits = {
            target: target.provider.calls_at_once(options.concurrency)
            for target in self._targets.values()
        }
        for target in limits:
            if budget and budget.limit.unit == "dollars" and not target.price:
                raise InputError(
                    f"the price of {target.name} is not known, so a budget of {budget.limit} "
                    "cannot be kept. Give --price IN,OUT in dollars per million tokens, "
                    "or a budget in tokens, such as --budget '200k tokens'."
                )
        self.concurrency = max(limits.values())
        self._run = Run(Gate(self.concurrency), budget, options.timeout, on_event or _ignore)
        self.usage = self._run.usage
        self._endpoints = {
            target: Endpoint(target, self._run, limit) for target, limit in limits.items()
        }
        self._locks = Locks()
        self._loop: asyncio.AbstractEventLoop | None = None

    async def __aenter__(self) -> Self:
        self._loop = asyncio.get_running_loop()
        return self

    async def __aexit__(self, *_: object) -> None:
        self._loop = None
        self.stop()
        for endpoint in self._endpoints.values():
            await endpoint.close()

    def asker(self, store: CallStore) -> Asker:
        """A question that failed for good gets fresh tries from the next asker."""
        return StoredAsker(lambda role: self._endpoints[self._targets[role]], store, self._locks)

    def traits(self, role: Role) -> Traits:
        return self._targets[role].traits

    def name(self, role: Role) -> str:
        return self._targets[role].name

    def price(self, role: Role) -> Price | None:
        return self._targets[role].price

    def speed(self, role: Role) -> Speed:
        return self._targets[role].speed

    def stop(self) -> None:
        """Let calls in flight finish, and start no more. Safe from a signal handler or a thread."""
        error = StoppedError("stopped on request. Run the command again to go on.")
        if self._loop:
            self._loop.call_soon_threadsafe(self._run.halt.set, error)
        else:
            self._run.halt.set(error)


def _ignore(event: Event) -> None:
    pass
