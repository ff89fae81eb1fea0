"""A limit on spending that calls in flight cannot break."""

import asyncio
from typing import Protocol

from dramaloom.errors import StoppedError
from dramaloom.llm.options import Limit


class Budget(Protocol):
    """Amounts are in the unit of `limit`."""

    limit: Limit

    async def reserve(self, least: float, most: float) -> float:
        """Set aside `most`, or no less than `least`, and return how much.

        Wait for calls in flight to settle before raising `StoppedError`.
        """
        ...

    def settle(self, reserved: float, spent: float) -> None: ...


class ProcessBudget:
    def __init__(self, limit: Limit) -> None:
        self.limit = limit
        self.spent = 0.0
        self._reserved: list[float] = []
        self._settled = asyncio.Event()

    async def reserve(self, least: float, most: float) -> float:
        while self._reserved and self._left() < most:
            self._settled.clear()
            await self._settled.wait()
        if self._left() < least:
            raise used_up(self.limit, self.spent)
        self._reserved.append(min(most, self._left()))
        return self._reserved[-1]

    def settle(self, reserved: float, spent: float) -> None:
        self._reserved.remove(reserved)
        self.spent += spent
        self._settled.set()

    def _left(self) -> float:
        return self.limit.amount - self.spent - sum(self._reserved)


def used_up(limit: Limit, spent: float) -> StoppedError:
    return StoppedError(
        f"the budget of {limit} does not cover the next call ({Limit(round(spent, 4), limit.unit)} "
        "spent). Run the command again to go on with a new budget."
    )
