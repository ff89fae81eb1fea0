"""An in-process stand-in for a model, for testing stages."""

import asyncio
from collections.abc import Callable, Mapping
from typing import Any

from benchmarks.filler import Filler, language_asked
from dramaloom.errors import AnswerError
from dramaloom.llm.answers import validated
from dramaloom.llm.asker import TRIES
from dramaloom.llm.question import A, Question, Role, Traits, UnusableError
from dramaloom.llm.schema import schema_of
from dramaloom.story.text import digest, tokens

Handler = Callable[[Question[Any]], Mapping[str, Any]]
ROOMY = Traits(context=16_000)


class ScriptedAsker:
    """Answers a task through its handler, and fills in whatever that leaves out.

    Answers pass the product's own validation and `accept`. A handler is called again for each
    further try, and may raise `AnswerError` or `StoppedError` itself.
    """

    def __init__(
        self,
        handlers: Mapping[str, Handler] | None = None,
        traits: Traits = ROOMY,
        seed: int = 0,
        hostile: bool = False,
    ) -> None:
        self.handlers = dict(handlers or {})
        self.questions: list[Question[Any]] = []
        # The task and the reason, for each answer that was turned down.
        self.rejections: list[tuple[str, str]] = []
        self._traits, self._seed, self._hostile = traits, seed, hostile

    def traits(self, role: Role) -> Traits:
        return self._traits

    def asked(self, task: str) -> list[Question[Any]]:
        return [question for question in self.questions if question.task == task]

    async def ask(self, question: Question[A]) -> A:
        self.questions.append(question)
        text = "\n\n".join((*question.shared, question.prompt))
        assert tokens(text) <= self._traits.context, (
            f"{question.task} has {tokens(text)} tokens, over the {self._traits.context} allowed"
        )
        await asyncio.sleep(0)
        schema, handler = schema_of(question), self.handlers.get(question.task)
        seed = (self._seed, digest(text), question.sample)
        filler = Filler(seed, language_asked(text), self._hostile)
        for _ in range(TRIES["wrong"]):
            value = filler.complete(dict(handler(question)) if handler else {}, schema)
            try:
                return validated(question, schema, value)
            except UnusableError as error:
                reason = str(error)
                self.rejections.append((question.task, reason))
        raise AnswerError(f"{question.task} ({question.about}): no usable answer: {reason}")
