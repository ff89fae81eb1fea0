"""The options of every command that asks a model."""

import math
import re
from dataclasses import dataclass
from typing import Literal
from urllib.parse import urlsplit

from dramaloom.errors import InputError

LEAST_CONTEXT, MOST_CONTEXT = 1000, 2_000_000
MOST_CONCURRENCY = 1000

_NUMBER = r"\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d+\.?\d*|\.\d+"
_MONEY = re.compile(rf"\$?\s*({_NUMBER})\s*(?:\$|usd|dollars?)?")
_TOKENS = re.compile(rf"({_NUMBER})\s*([km]?)\s*tokens?")


@dataclass(frozen=True)
class Price:
    """Dollars per million tokens."""

    input: float
    output: float
    cached: float
    # Some providers charge more for text that they put into their cache.
    cache_write: float

    @classmethod
    def parse(cls, text: str) -> "Price":
        try:
            rates = [float(part.strip().removeprefix("$")) for part in text.split(",")]
        except ValueError:
            rates = []
        if len(rates) not in (2, 3) or not all(0 <= rate < math.inf for rate in rates):
            raise InputError(
                f"--price {text!r} is not IN,OUT or IN,OUT,CACHED in dollars per million tokens, "
                "such as 3,15,0.3"
            )
        return cls(rates[0], rates[1], rates[2] if len(rates) == 3 else rates[0], rates[0])

    def cost(self, prompt: float, output: float, cached: float = 0, written: float = 0) -> float:
        """Return dollars. `cached` and `written` are parts of `prompt`."""
        plain = (prompt - cached - written) * self.input
        rest = cached * self.cached + written * self.cache_write + output * self.output
        return (plain + rest) / 1e6


@dataclass(frozen=True)
class Limit:
    """What `--budget` says."""

    amount: float
    unit: Literal["dollars", "tokens"]

    @classmethod
    def parse(cls, text: str) -> "Limit":
        plain = text.strip().lower()
        if found := _TOKENS.fullmatch(plain):
            scale = {"": 1, "k": 1e3, "m": 1e6}[found[2]]
            return cls(float(found[1].replace(",", "")) * scale, "tokens")
        if found := _MONEY.fullmatch(plain):
            return cls(float(found[1].replace(",", "")), "dollars")
        raise InputError(
            f"--budget {text!r} is neither dollars, such as 5, nor tokens, such as '200k tokens'"
        )

    def __str__(self) -> str:
        return f"${self.amount:g}" if self.unit == "dollars" else f"{self.amount:,.0f} tokens"


@dataclass(frozen=True)
class ModelOptions:
    """None leaves the choice to the user's config, or else to what suits the model."""

    model: str | None = None
    base_url: str | None = None
    concurrency: int | None = None
    budget: str | None = None
    timeout: float | None = None
    context: int | None = None
    price: str | None = None

    def __post_init__(self) -> None:
        if self.model is not None and not (self.model.strip() and self.model.isprintable()):
            raise InputError(f"--model {self.model!r} is not a model's name")
        if self.base_url is not None:
            check_url(self.base_url, "--base-url")
            if self.model is None:
                raise InputError("--base-url needs --model, the name that the server knows")
        if self.concurrency is not None and not 1 <= self.concurrency <= MOST_CONCURRENCY:
            raise InputError(f"--concurrency must be from 1 to {MOST_CONCURRENCY:,}")
        if self.timeout is not None and not 0 < self.timeout < math.inf:
            raise InputError("--timeout must be a number of seconds above 0")
        if self.context is not None and not LEAST_CONTEXT <= self.context <= MOST_CONTEXT:
            raise InputError(f"--context must be from {LEAST_CONTEXT:,} to {MOST_CONTEXT:,} tokens")
        if self.budget is not None:
            Limit.parse(self.budget)
        if self.price is not None:
            Price.parse(self.price)


def check_url(url: str, place: str) -> None:
    # The address is not repeated in a message: it may hold a key.
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable or not url.isprintable() or " " in url:
        raise InputError(f"{place} must be an address such as http://localhost:8000/v1")
    if parts.username or parts.password or parts.query or parts.fragment:
        raise InputError(
            f"{place} must hold no password and no '?' or '#' part. Put a key in DRAMALOOM_API_KEY."
        )
