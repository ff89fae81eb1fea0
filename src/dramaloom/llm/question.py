"""What a stage hands to a model, and what it may assume about the model."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, Literal, Protocol, TypeVar

from pydantic import BaseModel, ConfigDict

from dramaloom.story.base import Language

Role = Literal["planner", "writer", "checker", "storyboard", "judge"]
IMAGE_TOKENS = 1600


class Answer(BaseModel):
    """The shape of an answer. A field needs a default only if a question may omit it."""

    model_config = ConfigDict(defer_build=True, coerce_numbers_to_str=True)


A = TypeVar("A", bound=Answer)


class UnusableError(Exception):
    """Raised by `Question.accept`. The model is told the reason and asked again."""


@dataclass(frozen=True, kw_only=True)
class Question(Generic[A]):
    """One narrow question. `counts`, `choices`, `ranges` and `omit` name fields at any depth."""

    task: str
    role: Role
    # What it is about, for errors and progress: "episode 3".
    about: str = ""
    # Text that other questions have too, most widely shared first. It precedes `prompt`.
    shared: Sequence[str] = ()
    prompt: str
    # JPEG pictures that follow the prompt. Each takes about IMAGE_TOKENS of the context.
    images: tuple[bytes, ...] = ()
    answer: type[A]
    # Fewest and most items of a list.
    counts: Mapping[str, tuple[int, int]] = field(default_factory=dict)
    # The values allowed in a string or in a list of strings.
    choices: Mapping[str, Sequence[str]] = field(default_factory=dict)
    # Lowest and highest value of a number.
    ranges: Mapping[str, tuple[int, int]] = field(default_factory=dict)
    # Fields that are not asked for, and keep their defaults.
    omit: Collection[str] = ()
    # Most sentences in a text. Only a small embedded model, which would run on, is held to it.
    sentences: Mapping[str, int] = field(default_factory=dict)
    accept: Callable[[A], object] | None = None
    # Invention is sampled; reading and judging are not.
    creative: bool = False
    # Another number gets another answer to the same question.
    sample: int = 0
    # The usual size of the answer. Its upper limit is derived from this.
    expected_tokens: int = 500


@dataclass(frozen=True)
class Traits:
    # Most tokens, by `story.text.tokens`, in `shared` and `prompt` together.
    context: int
    # A slow, weak model: ask less, in fewer words, and trust only what code can verify.
    small: bool = False
    languages: tuple[Language, ...] = ("en", "zh")
    # It takes seconds over each sentence, so searches are kept narrow.
    slow: bool = False


class Asker(Protocol):
    def traits(self, role: Role) -> Traits: ...

    async def ask(self, question: Question[A]) -> A:
        """Return a valid answer, or raise `AnswerError`, `StoppedError` or `InputError`."""
        ...
