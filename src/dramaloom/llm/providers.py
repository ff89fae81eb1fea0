"""How the providers differ."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from dramaloom.llm.options import MOST_CONCURRENCY


@dataclass(frozen=True)
class Speed:
    """A rough pace, for estimates."""

    first_token_seconds: float = 1.0
    prompt_tokens_per_second: float = 5000
    output_tokens_per_second: float = 60

    def seconds(self, uncached_prompt: float, output: float) -> float:
        reading = uncached_prompt / self.prompt_tokens_per_second
        return self.first_token_seconds + reading + output / self.output_tokens_per_second


@dataclass(frozen=True, kw_only=True)
class Provider:
    name: str
    url: str = ""
    # The environment variables that may hold its key.
    keys: tuple[str, ...] = ()
    key_optional: bool = False
    # Its id in genai-prices and pydantic-ai.
    known_as: str | None = None
    # What it enforces: a schema, a schema without counts and ranges, or only JSON.
    enforces: Literal["schema", "shape", "json"] = "schema"
    # It refuses a schema with long or unusual enums.
    plain_enums: bool = False
    # Reasoning models refuse a temperature, or do worse with one.
    takes_temperature: bool = False
    takes_seed: bool = False
    # Output tokens to allow for reasoning, beyond the answer itself.
    thinking_room: int = 8000
    concurrency: int = 16
    most_concurrency: int = MOST_CONCURRENCY
    # Error codes that elsewhere mean an empty account, and here a limit per minute.
    rate_limit_codes: tuple[str, ...] = ()
    extra_body: Mapping[str, object] = field(default_factory=dict)

    def calls_at_once(self, wanted: int | None) -> int:
        return min(wanted or self.concurrency, self.most_concurrency)

    def key(self) -> str | None:
        return next(filter(None, (os.environ.get(name, "").strip() for name in self.keys)), None)


# Any Chat Completions server, at an address that the user gave.
COMPATIBLE = Provider(
    name="server",
    keys=("DRAMALOOM_API_KEY",),
    key_optional=True,
    takes_temperature=True,
    takes_seed=True,
    thinking_room=3000,
)

LOCAL = Provider(
    name="local",
    key_optional=True,
    takes_temperature=True,
    takes_seed=True,
    thinking_room=0,
    concurrency=1,
    # Each call at once takes a context's worth of memory.
    most_concurrency=4,
)

_NAMED = (
    Provider(
        name="openai",
        url="https://api.openai.com/v1",
        keys=("OPENAI_API_KEY",),
        known_as="openai",
        plain_enums=True,
    ),
    Provider(
        name="anthropic",
        url="https://api.anthropic.com",
        keys=("ANTHROPIC_API_KEY",),
        known_as="anthropic",
        enforces="shape",
        plain_enums=True,
    ),
    Provider(
        name="gemini",
        url="https://generativelanguage.googleapis.com",
        keys=("GEMINI_API_KEY", "GOOGLE_API_KEY"),
        known_as="google",
        plain_enums=True,
    ),
    Provider(
        name="deepseek",
        url="https://api.deepseek.com",
        keys=("DEEPSEEK_API_KEY",),
        known_as="deepseek",
        enforces="json",
        takes_temperature=True,
    ),
    Provider(
        name="glm",
        url="https://api.z.ai/api/paas/v4",
        keys=("ZAI_API_KEY",),
        known_as="zai",
        enforces="json",
        takes_temperature=True,
    ),
    Provider(
        name="qwen",
        url="https://dashscope-intl.aliyuncs.com/compatible-mode/v1",
        keys=("DASHSCOPE_API_KEY",),
        enforces="json",
        takes_temperature=True,
        takes_seed=True,
        thinking_room=0,
        rate_limit_codes=("insufficient_quota",),
        # JSON mode and unstreamed calls both need thinking off.
        extra_body={"enable_thinking": False},
    ),
    Provider(
        name="kimi",
        url="https://api.moonshot.ai/v1",
        keys=("MOONSHOT_API_KEY",),
        known_as="moonshotai",
        enforces="shape",
        thinking_room=16_000,
    ),
    Provider(
        name="ollama",
        url="http://127.0.0.1:11434/v1",
        key_optional=True,
        takes_temperature=True,
        takes_seed=True,
        thinking_room=3000,
        concurrency=2,
    ),
)
PROVIDERS = {provider.name: provider for provider in _NAMED}
