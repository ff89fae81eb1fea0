"""Limits that outlast one `Models`: a budget across machines, and calls at once in a worker."""

import asyncio
import json
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from importlib import import_module
from pathlib import Path
from typing import Self

from filelock import FileLock, Timeout

from dramaloom.errors import StoppedError
from dramaloom.files import write_whole
from dramaloom.llm.budget import Budget, used_up
from dramaloom.llm.models import Models
from dramaloom.llm.options import Limit, ModelOptions
from dramaloom.llm.pacing import Gate
from dramaloom.llm.providers import LOCAL

_POLL_SECONDS = 0.2


@dataclass
class _Account:
    spent: float = 0
    # What each holder has set aside for its calls in flight.
    held: dict[str, list[float]] = field(default_factory=dict)


class FolderBudget:
    """A budget for every process that sees the folder.

    Each holder keeps a lock of its own, which the system frees if the process dies. What it had
    set aside then counts as spent, because the provider may have billed those calls.
    """

    def __init__(self, limit: Limit, folder: Path) -> None:
        self.limit, self._folder, self._name = limit, folder, uuid.uuid4().hex
        self.used_up = False
        self._alive = self._lock(self._name)

    def __enter__(self) -> Self:
        self._alive.acquire()
        return self

    def __exit__(self, *_: object) -> None:
        self._alive.release()

    async def reserve(self, least: float, most: float) -> float:
        while True:
            with self._account() as account:
                left = self.limit.amount - account.spent - sum(map(sum, account.held.values()))
                if left < most:
                    for name in [name for name in account.held if not self._is_alive(name)]:
                        account.spent += sum(account.held.pop(name))
                waits = left < most and bool(account.held)
                if not waits and left >= least:
                    account.held.setdefault(self._name, []).append(min(most, left))
                    return min(most, left)
            if not waits:
                self.used_up = True
                raise used_up(self.limit, account.spent)
            await asyncio.sleep(_POLL_SECONDS)

    def settle(self, reserved: float, spent: float) -> None:
        with self._account() as account:
            # It is missing if this holder was cut off from the folder and taken for dead.
            if reserved in (mine := account.held.get(self._name, [])):
                mine.remove(reserved)
                account.spent += spent
            if not mine:
                account.held.pop(self._name, None)

    @contextmanager
    def _account(self) -> Iterator[_Account]:
        path = self._folder / "budget.json"
        try:
            with self._lock("budget").acquire(timeout=60, poll_interval=0.002):
                account = _Account(**json.loads(path.read_bytes())) if path.exists() else _Account()
                before = asdict(account)
                yield account
                if asdict(account) != before:
                    write_whole(path, json.dumps(asdict(account)))
        except (OSError, ValueError, TypeError) as error:
            raise StoppedError(f"cannot keep the budget in {path}: {error}") from error

    def _is_alive(self, name: str) -> bool:
        try:
            with self._lock(name).acquire(timeout=0):
                return False
        except Timeout:
            return True

    def _lock(self, name: str) -> FileLock:
        return FileLock(self._folder / f"{name}.lock", thread_local=False)


class GatedModels(Models):
    """Models that stop and count on their own, but share `gates` on calls at once with others."""

    def __init__(
        self, options: ModelOptions, budget: Budget | None, gates: dict[int, Gate]
    ) -> None:
        super().__init__(options, budget=budget)
        self._run.gate = gates.setdefault(self.concurrency, self._run.gate)
        self.embedded = any(target.provider is LOCAL for target in self._targets.values())


def warm_up() -> None:
    """Import the usual client now. That takes seconds, in which no heartbeat could be sent."""
    for module in ("dramaloom.llm.transport", "pydantic_ai.models.openai", "openai.resources.chat"):
        import_module(module)
