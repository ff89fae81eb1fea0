"""One call to a model: what goes out, what comes back and what can go wrong."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, Protocol

from dramaloom.llm.schema import Schema


@dataclass(frozen=True, kw_only=True)
class Request:
    task: str
    about: str
    shared: tuple[str, ...]
    # The prompt, and on a second try perhaps the model's answer and the reason against it.
    turns: tuple[str, ...]
    images: tuple[bytes, ...] = ()
    schema: Schema
    sentences: Mapping[str, int]
    # Tokens of the context that are left for describing the schema.
    room: int
    creative: bool
    temperature: float
    seed: int
    # Output tokens: the usual size, what the answer needs, and what it may take with reasoning.
    expected_output: int
    least_output: int
    most_output: int


@dataclass(frozen=True)
class Reply:
    text: str
    # It ended at the limit of output tokens.
    cut: bool = False
    refused: bool = False


@dataclass(frozen=True)
class Tokens:
    prompt: int
    output: int
    # The parts of the prompt that were read from, and written to, the provider's cache.
    cached: int = 0
    written: int = 0


FaultKind = Literal[
    "busy",  # a rate limit
    "failed",  # a server error or a broken connection
    "unreachable",
    "timeout",
    "overflow",
    "refused",  # by a content filter
    "rejected",  # this request, for another reason
    "quota",
    "key",
    "model",
]


class CallError(Exception):
    def __init__(self, kind: FaultKind, detail: str, retry_after: float | None = None) -> None:
        super().__init__(detail)
        self.kind, self.retry_after = kind, retry_after


class Transport(Protocol):
    async def send(self, request: Request) -> tuple[Reply, Tokens]:
        """Make one attempt, or raise `CallError`."""
        ...

    async def close(self) -> None: ...
