"""Which model answers for each role, and what is known of it before it is asked."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import get_args

from dramaloom.errors import InputError
from dramaloom.llm.config import Choice, Config, config_path, read_config
from dramaloom.llm.local.catalog import describe, is_small
from dramaloom.llm.options import ModelOptions, Price, check_url
from dramaloom.llm.providers import COMPATIBLE, LOCAL, PROVIDERS, Provider, Speed
from dramaloom.llm.question import Role, Traits
from dramaloom.story.base import Language

DEFAULT_CONTEXT = 16_000
# Kept back from stages, for the reason that a second try is given.
REASON_ROOM = 80
_SLOW_TOKENS_PER_SECOND = 15


@dataclass(frozen=True, kw_only=True)
class Target:
    # As the user wrote it, and as its server knows it.
    name: str
    model: str
    provider: Provider = field(hash=False)
    url: str = ""
    context: int
    small: bool = False
    languages: tuple[Language, ...] = ("en", "zh")
    speed: Speed = field(default_factory=Speed)
    stated_price: str | None = None

    @cached_property
    def traits(self) -> Traits:
        schema_room = min(1500, self.context // 4) if self.provider.enforces == "json" else 0
        slow = self.speed.output_tokens_per_second < _SLOW_TOKENS_PER_SECOND
        return Traits(self.context - REASON_ROOM - schema_room, self.small, self.languages, slow)

    @cached_property
    def price(self) -> Price | None:
        if self.stated_price:
            return Price.parse(self.stated_price)
        provider = self.provider.known_as
        return _listed_price(provider, self.model) if provider else None


def choose_targets(options: ModelOptions) -> dict[Role, Target]:
    config = read_config()
    _check(config)
    targets: dict[Role, Target] = {}
    same: dict[Target, Target] = {}
    for role in get_args(Role):
        choice = config.roles.get(role, config)
        if options.model:
            choice = Choice(model=options.model.strip(), base_url=options.base_url)
        target = _target(
            choice, config, options.context or choice.context, options.price or choice.price
        )
        targets[role] = same.setdefault(target, target)
    return targets


def _check(config: Config) -> None:
    try:
        for choice in (config, *config.roles.values()):
            ModelOptions(choice.model, choice.base_url, context=choice.context, price=choice.price)
        for name, url in config.providers.items():
            if name not in PROVIDERS:
                raise InputError(f"providers.{name} is not one of {', '.join(PROVIDERS)}")
            check_url(url, f"providers.{name}")
    except InputError as error:
        raise InputError(f"{config_path()}: {error}") from None


def _target(choice: Choice, config: Config, context: int | None, price: str | None) -> Target:
    name = choice.model
    prefix, _, model = name.partition(":")
    if choice.base_url:
        provider, model = COMPATIBLE, name
        url = choice.base_url.rstrip("/").removesuffix("/chat/completions")
    elif prefix.lower() == "local":
        local = describe(model)
        return Target(
            name=name,
            model=local.source,
            provider=LOCAL,
            context=min(context or local.context, local.most_context),
            small=local.small,
            languages=local.languages,
            speed=local.speed,
            stated_price=price,
        )
    elif prefix.lower() in PROVIDERS and model:
        provider = PROVIDERS[prefix.lower()]
        url = config.providers.get(provider.name, provider.url)
        if provider.name == "ollama" and model.endswith((":cloud", "-cloud")):
            # Its cloud models ignore a schema, so they must be told it in the prompt.
            provider = replace(provider, enforces="json")
    else:
        raise InputError(
            f"unknown model {name!r}. Use local, local:tiny, a name with --base-url, "
            f"or PROVIDER:NAME with one of {', '.join(PROVIDERS)}."
        )
    small = provider.key_optional and is_small(model)
    # Ollama drops the start of a prompt that overflows its window, which is 4,096 by default.
    usual = 2800 if provider.name == "ollama" else DEFAULT_CONTEXT
    return Target(
        name=name,
        model=model,
        provider=provider,
        url=url,
        context=context or usual,
        small=small,
        stated_price=price,
    )


def _listed_price(provider: str, model: str) -> Price | None:
    from genai_prices import Usage, calc_price

    def rate(**usage: int) -> float:
        # Few tokens, so that the rate is not that of a very long prompt.
        cost = calc_price(Usage(**usage), model, provider_id=provider).total_price
        return float(cost * 1000)

    try:
        price = Price(
            input=rate(input_tokens=1000),
            output=rate(output_tokens=1000),
            cached=rate(input_tokens=1000, cache_read_tokens=1000),
            cache_write=rate(input_tokens=1000, cache_write_tokens=1000),
        )
    except LookupError:
        return None
    return price if price.input or price.output else None
