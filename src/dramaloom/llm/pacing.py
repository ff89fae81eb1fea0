"""When a call may go out."""

import asyncio
import contextlib
import time
from collections import deque
from collections.abc import AsyncIterator, Callable, Sequence
from dataclasses import dataclass, field

from dramaloom.errors import DramaloomError
from dramaloom.story.text import tokens

# A shorter prefix is not worth a wait, and most providers would not cache it.
LARGE_PREFIX = 1500
CACHE_LIFE_SECONDS = 300
_ANSWERS_PER_STEP_UP = 10


class Halt:
    """The first error that ends the run. Later calls fail with it at once."""

    def __init__(self) -> None:
        self._error: DramaloomError | None = None
        self._halted = asyncio.Event()

    def set(self, error: DramaloomError) -> DramaloomError:
        self._error = self._error or error
        self._halted.set()
        return error

    def check(self) -> None:
        if self._error:
            raise type(self._error)(*self._error.args)

    async def wait(self) -> None:
        await self._halted.wait()

    async def sleep(self, seconds: float) -> None:
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self.wait()
        self.check()


class Gate:
    """A limit on calls at once, which sinks at each rate limit and rises again with answers."""

    def __init__(self, most: int) -> None:
        self.most = self.limit = most
        self.active = 0
        self._answers = 0
        self._queue: deque[asyncio.Future[None]] = deque()

    @contextlib.asynccontextmanager
    async def slot(self, urgent: bool = False) -> AsyncIterator[None]:
        turn = asyncio.get_running_loop().create_future()
        (self._queue.appendleft if urgent else self._queue.append)(turn)
        self._admit()
        try:
            await turn
            yield
        finally:
            self.active -= turn.done() and not turn.cancelled()
            self._admit()

    def slow_down(self) -> None:
        self.limit = max(1, self.limit - 1)

    def answered(self) -> None:
        self._answers += 1
        if self._answers >= min(_ANSWERS_PER_STEP_UP, 2 * self.limit):
            self._answers, self.limit = 0, min(self.most, self.limit + 1)

    def _admit(self) -> None:
        while self._queue and self.active < self.limit:
            if not (turn := self._queue.popleft()).done():
                self.active += 1
                turn.set_result(None)


@dataclass
class _Prefix:
    tokens: int
    # Set once the provider has probably read it.
    read: asyncio.Event
    used: float = field(default_factory=time.monotonic)


class Prefixes:
    """Lets one call carry a long new prefix to the provider's cache before the others follow."""

    def __init__(self) -> None:
        self._known: dict[int, _Prefix] = {}

    @contextlib.asynccontextmanager
    async def turn(
        self, shared: Sequence[str], reading_time: Callable[[int], float]
    ) -> AsyncIterator[Callable[[], object]]:
        """Wait for the leader, if there is one. Yield a function to call on sending."""
        mine = asyncio.Event()
        leader, key, size, cached = None, 0, 0, 0
        for block in shared:
            key, size = hash((key, block)), size + tokens(block)
            prefix = self._touch(key, size, mine)
            if prefix.read.is_set():
                cached = size
            elif prefix.read is not mine:
                leader = prefix
        try:
            if leader and leader.tokens - cached >= LARGE_PREFIX:
                await leader.read.wait()
                cached = leader.tokens
            loop = asyncio.get_running_loop()
            yield lambda: loop.call_later(reading_time(size - cached), mine.set)
        finally:
            mine.set()

    def _touch(self, key: int, size: int, mine: asyncio.Event) -> _Prefix:
        now = time.monotonic()
        while self._known:
            oldest = next(iter(self._known))
            if now - self._known[oldest].used < CACHE_LIFE_SECONDS:
                break
            del self._known[oldest]
        prefix = self._known.pop(key, None) or _Prefix(size, mine)
        prefix.used, self._known[key] = now, prefix
        return prefix
