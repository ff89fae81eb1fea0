"""An image model, under the same limits, retries and budget as any other."""

import base64
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from dramaloom.errors import AnswerError, InputError, StoppedError
from dramaloom.llm.budget import ProcessBudget
from dramaloom.llm.calls import Request, Transport
from dramaloom.llm.config import config_path, read_config
from dramaloom.llm.endpoint import Endpoint
from dramaloom.llm.models import Models
from dramaloom.llm.options import Limit, ModelOptions, Price
from dramaloom.llm.providers import COMPATIBLE
from dramaloom.llm.targets import Target
from dramaloom.llm.usage import Event

USUAL_CONCURRENCY = 4
# What is set aside from a budget while a picture is drawn. One takes 1,100 to 1,600 tokens.
PICTURE_TOKENS, REFERENCE_TOKENS = 4000, 2000
# Answers without a picture may be billed, so a server that gives nothing else is not kept up.
MOST_EMPTY_ANSWERS = 8
_DRAWING_PROVIDERS = ("openai", "gemini", COMPATIBLE.name)


@dataclass(frozen=True, kw_only=True)
class PictureRequest(Request):
    # JPEG files.
    references: Sequence[bytes]


@dataclass(frozen=True)
class _PerPicture(Price):
    def cost(self, prompt: float, output: float, cached: float = 0, written: float = 0) -> float:
        return self.output


class _ImageTarget(Target):
    @cached_property
    def price(self) -> Price | None:
        if self.stated_price:
            return _stated_price(self.stated_price)
        provider = self.provider.known_as
        return _listed_price(provider, self.model) if provider else None


class _ImageEndpoint(Endpoint):
    async def _open(self) -> Transport:
        from dramaloom.llm.images_transport import Pictures

        return Pictures(self.target, self.target.provider.key(), self.run.timeout)


class ImageModel(Models):
    """There is no default: shot descriptions go only to an image model that the user named."""

    def __init__(
        self, options: ModelOptions, price: str | None, on_event: Callable[[Event], object]
    ) -> None:
        if not options.model:
            if not (choice := read_config().images):
                raise InputError(
                    "No image model is named. Give --model openai:NAME, --model gemini:NAME or "
                    f"--model NAME --base-url URL, or set `images` in {config_path()}."
                )
            options = replace(options, model=choice.model, base_url=choice.base_url)
            price = price or choice.price
        concurrency = options.concurrency or USUAL_CONCURRENCY
        super().__init__(replace(options, budget=None, concurrency=concurrency), on_event)
        named = replace(self._targets["storyboard"], stated_price=price)
        if named.provider.name not in _DRAWING_PROVIDERS:
            raise InputError(
                f"{named.name} cannot draw. Use openai:NAME, gemini:NAME or NAME with --base-url."
            )
        target = _ImageTarget(**vars(named))
        limit = Limit.parse(options.budget) if options.budget else None
        if not target.price and limit and limit.unit == "dollars":
            raise InputError(
                f"the price of {target.name} is not known, so a budget of {limit} cannot be kept. "
                "Give --price in dollars a picture, or a budget in tokens."
            )
        self._run.budget = ProcessBudget(limit) if limit else None
        self._endpoint = _ImageEndpoint(target, self._run, concurrency)
        self._targets = dict.fromkeys(self._targets, target)
        self._endpoints = {target: self._endpoint}
        self._empty = 0

    async def draw(self, prompt: str, references: Sequence[bytes], about: str) -> bytes:
        """Return a vertical picture, or raise `AnswerError`, `StoppedError` or `InputError`."""
        most = PICTURE_TOKENS + REFERENCE_TOKENS * len(references)
        request = PictureRequest(
            task="keyframe",
            about=about,
            shared=(),
            turns=(prompt,),
            references=references,
            schema={},
            sentences={},
            room=0,
            creative=True,
            temperature=1,
            seed=0,
            expected_output=most,
            least_output=most,
            most_output=most,
        )
        reply = await self._endpoint.call(request, urgent=False)
        self._empty = self._empty + 1 if reply.refused else 0
        why = f"{self.name('storyboard')} gave no picture: {reply.text}"
        if self._empty >= MOST_EMPTY_ANSWERS:
            raise self._run.halt.set(StoppedError(f"{why}, {self._empty} times in a row."))
        if reply.refused:
            raise AnswerError(why)
        return base64.b64decode(reply.text)


def _stated_price(text: str) -> Price:
    try:
        each = float(text.strip().removeprefix("$"))
    except ValueError:
        return Price.parse(text)
    if not 0 <= each < math.inf:
        raise InputError(f"--price {text!r} is not a price in dollars a picture, such as 0.04")
    return _PerPicture(0, each, 0, 0)


def _listed_price(provider: str, model: str) -> Price | None:
    """Count every token at the rate for images, which is never below that for text."""
    from genai_prices import Usage, calc_price

    def rate(**usage: int) -> float:
        return float(calc_price(Usage(**usage), model, provider_id=provider).total_price * 1000)

    try:
        read = rate(input_tokens=1000, input_image_tokens=1000)
        drawn = rate(output_tokens=1000, output_image_tokens=1000)
    except LookupError:
        return None
    return Price(read, drawn, read, read) if drawn else None
