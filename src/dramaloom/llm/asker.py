"""Asking one question until its answer is usable, and paying for each reply once."""

import asyncio
import hashlib
from collections import Counter
from collections.abc import Callable
from typing import Any
from weakref import WeakValueDictionary

from dramaloom.errors import AnswerError, StoppedError
from dramaloom.llm.answers import GarbledError, find_json, validated
from dramaloom.llm.calls import Reply, Request
from dramaloom.llm.endpoint import Endpoint
from dramaloom.llm.question import A, Question, Role, Traits, UnusableError
from dramaloom.llm.schema import Schema, compact, in_words, schema_of
from dramaloom.llm.store import CallStore
from dramaloom.llm.targets import Target
from dramaloom.llm.usage import Event
from dramaloom.story.text import one_line, tokens

# Replies of each sort after which a run gives a question up.
TRIES = {"wrong": 3, "garbled": 6, "refused": 2}
SMALL_TRIES = TRIES | {"garbled": 3}
# Roles and separators around the text of a prompt.
_FRAME_TOKENS = 16
_LONGEST_OUTPUT = 32_000

Locks = WeakValueDictionary[object, asyncio.Lock]


class _Tries:
    """The unusable replies to a question so far."""

    def __init__(self, limits: dict[str, int]) -> None:
        self._limits = limits
        self._round: Counter[str] = Counter()
        self.count = self.cuts = 0
        self.reason = self.wrong_answer = ""
        self.exhausted = False

    def read(self, question: Question[A], schema: Schema, reply: Reply) -> A | None:
        self.wrong_answer = ""
        if reply.refused:
            sort, self.reason = "refused", f"the model refused the content {reply.text[:200]}"
        elif reply.cut:
            sort, self.reason = "garbled", "the answer ran too long and was cut off"
        else:
            try:
                value = find_json(reply.text, schema)
                self.wrong_answer = compact(value)
                return validated(question, schema, value)
            except UnusableError as error:
                sort = "garbled" if isinstance(error, GarbledError) else "wrong"
                self.reason = str(error)
        self.reason = one_line(self.reason).rstrip(".")
        self.count += 1
        self.cuts += reply.cut
        self._round[sort] += 1
        self.exhausted = self._round[sort] >= self._limits[sort]
        if self.exhausted:
            # Whatever is stored after this reply belongs to a later run.
            self._round.clear()
        return None


class StoredAsker:
    def __init__(self, endpoint: Callable[[Role], Endpoint], store: CallStore, locks: Locks):
        self._endpoint, self._store, self._locks = endpoint, store, locks
        self._given_up: set[str] = set()

    def traits(self, role: Role) -> Traits:
        return self._endpoint(role).target.traits

    async def ask(self, question: Question[A]) -> A:
        endpoint, schema = self._endpoint(question.role), schema_of(question)
        shared = tuple(block for block in question.shared if block.strip())
        asked = [endpoint.target.name, shared, question.prompt, schema]
        asked += [hashlib.sha256(image).hexdigest() for image in question.images]
        text = compact([*asked, question.creative, question.sample])
        key = hashlib.sha256(text.encode(errors="replace")).hexdigest()[:32]
        try:
            # A second asker of the same question waits here, then finds the reply stored.
            async with self._locks.setdefault(self._store.path(key), asyncio.Lock()):
                return await self._answer(question, schema, shared, key, endpoint)
        except AnswerError as error:
            raise AnswerError(f"{_label(question)}: {error}") from None

    async def _answer(
        self,
        question: Question[A],
        schema: Schema,
        shared: tuple[str, ...],
        key: str,
        endpoint: Endpoint,
    ) -> A:
        run, target = endpoint.run, endpoint.target
        tries = _Tries(SMALL_TRIES if target.small else TRIES)
        replies = self._store.read(key)
        for reply in replies:
            if (answer := tries.read(question, schema, reply)) is not None:
                run.usage.reuse(question.task)
                run.tell(Event("reused", question.task, question.about))
                return answer
        while key not in self._given_up:
            request = _request(question, schema, shared, key, target, tries)
            replies.append(await endpoint.call(request, urgent=bool(replies)))
            try:
                self._store.write(key, replies, _label(question))
            except StoppedError as error:
                run.halt.set(error)
                raise
            if (answer := tries.read(question, schema, replies[-1])) is not None:
                return answer
            if tries.exhausted:
                self._given_up.add(key)
        raise AnswerError(f"no usable answer from {target.name}: {tries.reason}")


def _label(question: Question[Any]) -> str:
    return f"{question.task} ({question.about})" if question.about else question.task


def _request(
    question: Question[Any],
    schema: Schema,
    shared: tuple[str, ...],
    key: str,
    target: Target,
    tries: _Tries,
) -> Request:
    size = tokens("\n\n".join((*shared, question.prompt))) + _FRAME_TOKENS
    if size > target.context:
        raise AnswerError(
            f"context overflow: the prompt has about {size:,} tokens, "
            f"and --context allows {target.context:,}"
        )
    room = target.context - size
    turns: tuple[str, ...] = (question.prompt,)
    if tries.count:
        described = target.provider.enforces == "json"
        spare = room - (tokens(in_words(schema, room - 40)) + 1 if described else 0)
        turns = _second_try(question.prompt, tries, spare, quote=not target.small)
        room -= sum(map(tokens, turns)) - tokens(question.prompt) + 4 * len(turns)
    least = 2 * question.expected_tokens + 200
    most = 2 * least + target.provider.thinking_room
    varied = question.sample or tries.count
    return Request(
        task=question.task,
        about=question.about,
        shared=shared,
        turns=turns,
        images=question.images,
        schema=schema,
        sentences=question.sentences,
        room=room,
        creative=question.creative,
        temperature=0.8 if question.creative else 0.5 if varied else 0.0,
        seed=(int(key[:8], 16) + tries.count) % 2**31,
        expected_output=question.expected_tokens,
        least_output=least,
        most_output=max(most, min(most * 2 ** min(tries.cuts, 2), _LONGEST_OUTPUT)),
    )


def _second_try(prompt: str, tries: _Tries, room: int, quote: bool) -> tuple[str, ...]:
    """Add the reason, and the wrong answer if it fits. A small model would only copy that."""
    reason = tries.reason[:2000]
    while reason:
        note = f"Your last answer could not be used: {reason}. Answer again, in full, as JSON."
        if quote and tries.wrong_answer and tokens(tries.wrong_answer + note) + 16 <= room:
            return prompt, tries.wrong_answer, note
        if tokens(note) + 6 <= room:
            return (f"{prompt}\n\n{note}",)
        reason = reason[: len(reason) * 7 // 8]
    return (prompt,)
