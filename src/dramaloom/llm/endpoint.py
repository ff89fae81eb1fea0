"""Getting a reply out of one model's server, within the run's limits and despite its faults."""

import asyncio
import contextlib
import random
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass, field, replace

from dramaloom.errors import AnswerError, DramaloomError, InputError, StoppedError
from dramaloom.llm.budget import Budget
from dramaloom.llm.calls import CallError, Reply, Request, Tokens, Transport
from dramaloom.llm.pacing import Gate, Halt, Prefixes
from dramaloom.llm.providers import LOCAL
from dramaloom.llm.question import IMAGE_TOKENS
from dramaloom.llm.schema import compact
from dramaloom.llm.targets import Target
from dramaloom.llm.usage import Event, Usage

FIRST_BACKOFF_SECONDS = 0.25
LONGEST_WAIT_SECONDS = 3600
LONGEST_PREFIX_WAIT_SECONDS = 5.0
# Attempts at one call, by what went wrong.
ATTEMPTS = {"failed": 6, "unreachable": 4, "timeout": 2}
# A server that has worked is given half a minute to recover from errors.
ATTEMPTS_ONCE_ANSWERED = ATTEMPTS | {"failed": 8}
# Rate limits in a row, with no other call in flight, after which waiting seems useless.
LONE_RATE_LIMITS = 10
# A call that breaks off later than this has probably been billed.
BILLED_AFTER_SECONDS = 2.0


@dataclass
class Run:
    """What all endpoints of a run share."""

    gate: Gate
    budget: Budget | None
    timeout: float | None
    tell: Callable[[Event], object]
    usage: Usage = field(default_factory=Usage)
    halt: Halt = field(default_factory=Halt)


class Endpoint:
    def __init__(self, target: Target, run: Run, concurrency: int) -> None:
        self.target, self.run = target, run
        self._gate, self._prefixes = Gate(concurrency), Prefixes()
        self._opening: asyncio.Task[Transport] | None = None
        self._answers = self._lone_rate_limits = 0
        self._paused_until = 0.0
        # The time that calls take, relative to the target's rough speed.
        self._slowness = 1.0

    async def call(self, request: Request, urgent: bool) -> Reply:
        try:
            transport = await self._transport()
            async with self._prefixes.turn(request.shared, self._reading_time) as sending:
                return await self._persist(transport, request, urgent, sending)
        except (StoppedError, InputError) as error:
            self.run.halt.set(error)
            raise

    async def close(self) -> None:
        if opening := self._opening:
            self._opening = None
            opening.cancel()
            await asyncio.wait([opening])
            if not opening.cancelled() and not opening.exception():
                await opening.result().close()

    async def _transport(self) -> Transport:
        self.run.halt.check()
        opening = self._opening = self._opening or asyncio.create_task(self._open())
        if not opening.done():
            # A stop does not wait for a download.
            halted = asyncio.create_task(self.run.halt.wait())
            try:
                await asyncio.wait([opening, halted], return_when=asyncio.FIRST_COMPLETED)
            finally:
                halted.cancel()
            self.run.halt.check()
        return opening.result()

    async def _open(self) -> Transport:
        if self.target.provider is LOCAL:
            from dramaloom.llm.local.engine import Engine

            return await Engine.start(self.target, self._gate.most, self.run.timeout, self.run.tell)
        from dramaloom.llm.transport import Http

        return Http(self.target, self.target.provider.key(), self.run.timeout)

    def _reading_time(self, tokens: int) -> float:
        guess = 1.25 * self._slowness * self.target.speed.seconds(tokens, 0)
        return min(guess, LONGEST_PREFIX_WAIT_SECONDS)

    async def _persist(
        self, transport: Transport, request: Request, urgent: bool, sending: Callable[[], object]
    ) -> Reply:
        faults: Counter[str] = Counter()
        answers_at_first_fault = 0
        while True:
            async with self._gate.slot(urgent or bool(faults)), self.run.gate.slot():
                while (pause := self._paused_until - time.monotonic()) > 0:
                    await self.run.halt.sleep(pause)
                try:
                    return await self._attempt(transport, request, sending)
                except CallError as error:
                    fault = error
                if not faults:
                    answers_at_first_fault = self._answers
                faults[fault.kind] += 1
                if fault.kind == "overflow" and request.most_output > request.least_output:
                    # Some servers count the room for the answer as used.
                    request = replace(request, most_output=request.least_output)
                    continue
                try:
                    alive = self._answers > answers_at_first_fault
                    wait = self._wait_after(fault, faults[fault.kind], alive)
                except (StoppedError, InputError) as error:
                    # Before the slot is free, so that no other call takes it.
                    raise self.run.halt.set(error) from None
            why = f"{self.target.name}: {fault}"
            self.run.tell(Event("waiting", request.task, request.about, why, wait))
            await self.run.halt.sleep(wait)

    async def _attempt(
        self, transport: Transport, request: Request, sending: Callable[[], object]
    ) -> Reply:
        run = self.run
        run.halt.check()
        async with self._afforded(request) as (request, bill):
            run.halt.check()
            sending()
            run.tell(Event("started", request.task, request.about))
            began = time.monotonic()
            try:
                reply, used = await transport.send(request)
            except BaseException as error:
                kind = error.kind if isinstance(error, CallError) else "timeout"
                late = time.monotonic() - began > BILLED_AFTER_SECONDS
                if kind == "timeout" or (kind == "failed" and late):
                    bill(None)
                raise
            else:
                bill(used)
                run.usage.paid(request.task, used, self.target.price)
                self._answered(used, time.monotonic() - began)
                return reply
            finally:
                seconds = time.monotonic() - began
                run.tell(Event("finished", request.task, request.about, seconds=seconds))

    @contextlib.asynccontextmanager
    async def _afforded(
        self, request: Request
    ) -> AsyncIterator[tuple[Request, Callable[[Tokens | None], object]]]:
        """Yield the request, cut to the budget, and a function that takes what it used.

        None stands for a use that is not known, and counts as the most that was possible.
        """
        budget = self.run.budget
        if not budget:
            yield request, lambda _: None
            return
        price = self.target.price if budget.limit.unit == "dollars" else None

        def amount(used: Tokens) -> float:
            if price:
                return price.cost(used.prompt, used.output, used.cached, used.written)
            return used.prompt + used.output

        def worst(output: int) -> float:
            return max(amount(Tokens(prompt, output, written=part)) for part in (0, prompt))

        # The provider's count is not known beforehand. Text takes 3 to 4 bytes a token.
        text = "".join((*request.shared, *request.turns, compact(request.schema)))
        prompt = len(text.encode(errors="replace")) // 2 + 200 + IMAGE_TOKENS * len(request.images)
        most = worst(request.most_output)
        reserved = await budget.reserve(worst(request.least_output), most)
        if reserved < most:
            affordable = int((reserved - worst(0)) / amount(Tokens(0, 1)))
            request = replace(request, most_output=affordable)
        spent: list[float] = []
        try:
            yield request, lambda used: spent.append(amount(used) if used else reserved)
        finally:
            budget.settle(reserved, sum(spent))

    def _answered(self, used: Tokens, seconds: float) -> None:
        self._answers += 1
        self._lone_rate_limits = 0
        self._gate.answered()
        slowness = seconds / self.target.speed.seconds(used.prompt - used.cached, used.output)
        self._slowness += (slowness - self._slowness) / min(self._answers, 8)

    def _wait_after(self, fault: CallError, count: int, alive: bool) -> float:
        """Return the seconds until the next attempt, or raise if there is to be none."""
        asked = fault.retry_after or 0
        if asked > LONGEST_WAIT_SECONDS:
            raise StoppedError(
                f"{self.target.name} asks for a wait of {asked / 60:.0f} minutes: {fault}"
            )
        alone = fault.kind == "busy" and self._gate.active == 1
        if fault.kind == "busy":
            self._gate.slow_down()
            self._lone_rate_limits += alone
            if self._lone_rate_limits >= LONE_RATE_LIMITS:
                raise StoppedError(f"{self.target.name} keeps turning calls away: {fault}")
            count = self._lone_rate_limits if alone else min(count, 5)
        elif count >= (ATTEMPTS_ONCE_ANSWERED if self._answers else ATTEMPTS).get(fault.kind, 0):
            raise self._verdict(fault, alive)
        wait = max(asked, FIRST_BACKOFF_SECONDS * 2 ** (count - 1) * random.uniform(0.75, 1.25))
        if alone or asked > 1:
            self._paused_until = max(self._paused_until, time.monotonic() + wait)
        return wait

    def _verdict(self, fault: CallError, alive: bool) -> DramaloomError:
        target = self.target
        name = f"{target.name} at {target.url}" if target.url else target.name
        keys = " or ".join(target.provider.keys)
        match fault.kind:
            case "key":
                advice = f". Check {keys}." if keys else ""
                return InputError(f"{name} did not accept the key: {fault}{advice}")
            case "model":
                return InputError(f"{name} was not found: {fault}. Check the name and address.")
            case "quota":
                return StoppedError(f"{name} has no quota or credit left: {fault}")
            case "overflow":
                return AnswerError(f"context overflow in {name}: {fault}. Lower --context.")
            case "refused":
                return AnswerError(f"{name} refused the content: {fault}")
            case "rejected":
                return AnswerError(f"{name} rejected the request: {fault}")
            case "unreachable":
                return StoppedError(f"cannot reach {name}: {fault}")
        # While other calls get answers, the fault lies with this question.
        return (AnswerError if alive else StoppedError)(f"{name} keeps failing: {fault}")
