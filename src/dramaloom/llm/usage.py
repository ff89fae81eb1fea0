"""What a front can show while models work."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Literal

from dramaloom.llm.calls import Tokens
from dramaloom.llm.options import Price


@dataclass
class Tally:
    calls: int = 0
    reused: int = 0
    prompt_tokens: int = 0
    # The part of `prompt_tokens` that came from the provider's cache.
    cached_tokens: int = 0
    output_tokens: int = 0
    # Dollars, or None once a call had no known price.
    cost: float | None = 0.0

    @property
    def tokens(self) -> int:
        return self.prompt_tokens + self.output_tokens

    def add(self, used: Tokens, price: Price | None) -> None:
        self.calls += 1
        self.prompt_tokens += used.prompt
        self.cached_tokens += used.cached
        self.output_tokens += used.output
        if price is None or self.cost is None:
            self.cost = None
        else:
            self.cost += price.cost(used.prompt, used.output, used.cached, used.written)


@dataclass
class Usage(Tally):
    """The totals, and the same figures by task."""

    tasks: dict[str, Tally] = field(default_factory=lambda: defaultdict(Tally))

    def paid(self, task: str, used: Tokens, price: Price | None) -> None:
        self.add(used, price)
        self.tasks[task].add(used, price)

    def reuse(self, task: str) -> None:
        self.reused += 1
        self.tasks[task].reused += 1


@dataclass(frozen=True)
class Event:
    """Each "started" is followed by a "finished", whether or not the call went well.

    "waiting" says why in `message`. "loading" is the embedded model being downloaded, converted
    or started, with `done` of `total` bytes where those are known.
    """

    kind: Literal["started", "finished", "reused", "waiting", "loading", "loaded"]
    task: str = ""
    about: str = ""
    message: str = ""
    seconds: float = 0
    done: int = 0
    total: int = 0
