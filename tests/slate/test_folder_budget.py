import asyncio
from contextlib import ExitStack

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dramaloom.errors import StoppedError
from dramaloom.llm import sharing
from dramaloom.llm.options import Limit
from dramaloom.llm.sharing import FolderBudget

LIMIT = Limit(100, "tokens")


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    monkeypatch.setattr(sharing, "_POLL_SECONDS", 0.002)


def test_a_holder_waits_for_the_living_and_writes_off_the_dead(tmp_path):
    async def trial():
        with FolderBudget(LIMIT, tmp_path) as mine:
            with FolderBudget(LIMIT, tmp_path) as other:
                await other.reserve(30, 30)
                held = await other.reserve(60, 60)
                waiting = asyncio.create_task(mine.reserve(20, 80))
                other.settle(held, 5)
                await asyncio.sleep(0.02)
                assert not waiting.done()
            assert await asyncio.wait_for(waiting, 5) == 100 - 5 - 30

    asyncio.run(trial())


@settings(max_examples=15)
@given(st.lists(st.tuples(st.integers(1, 40), st.floats(0.3, 1)), min_size=2, max_size=4))
def test_holders_together_stop_within_one_call_of_the_limit(tmp_path_factory, calls):
    folder, spent = tmp_path_factory.mktemp("run"), []

    async def spend(budget, size, share):
        with pytest.raises(StoppedError, match="budget"):
            while True:
                held = await budget.reserve(size + 9, 2 * size + 9)
                await asyncio.sleep(0)
                spent.append(held * share)
                budget.settle(held, held * share)

    async def trial():
        with ExitStack() as stack:
            budgets = [stack.enter_context(FolderBudget(LIMIT, folder)) for _ in calls]
            await asyncio.gather(*(spend(b, *c) for b, c in zip(budgets, calls, strict=True)))

    asyncio.run(trial())
    assert 100 - min(size + 9 for size, _ in calls) < sum(spent) <= 100 + 1e-9
