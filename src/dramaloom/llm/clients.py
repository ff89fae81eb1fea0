"""Providers' clients, tied to one address and one key whatever the environment says."""

from urllib.parse import urlsplit

import httpx2
from pydantic_ai.models import Model

from dramaloom.llm.targets import Target

CONNECT_SECONDS = 4
_KEY_HEADERS = {"anthropic": "x-api-key", "gemini": "x-goog-api-key"}
_HEADERS = {
    *("host", "accept", "accept-encoding", "connection", "content-type", "content-length"),
    *("user-agent", "anthropic-version", "anthropic-beta"),
}
# The clients insist on a key. The real one is put in as the request leaves.
_NO_KEY = "unset"


def http_client(target: Target, key: str | None, timeout: float) -> httpx2.AsyncClient:
    async def sign(request: httpx2.Request) -> None:
        # The SDKs add account ids and headers from variables that are meant for other hosts.
        for name in set(request.headers) - _HEADERS:
            del request.headers[name]
        if key and (header := _KEY_HEADERS.get(target.provider.name)):
            request.headers[header] = key
        elif key:
            request.headers["authorization"] = f"Bearer {key}"

    url = urlsplit(target.url)
    return httpx2.AsyncClient(
        timeout=httpx2.Timeout(timeout, connect=min(timeout, CONNECT_SECONDS)),
        limits=httpx2.Limits(max_connections=None, max_keepalive_connections=32),
        # A proxy may tunnel TLS, but must not be handed a script in the clear.
        trust_env=url.scheme == "https",
        follow_redirects=False,
        event_hooks={"request": [sign]},
    )


def connect(target: Target, key: str | None, timeout: float) -> tuple[Model, httpx2.AsyncClient]:
    client = http_client(target, key, timeout)
    make = {"anthropic": _anthropic, "gemini": _gemini}.get(target.provider.name, _chat_completions)
    return make(target, client), client


def _anthropic(target: Target, client: httpx2.AsyncClient) -> Model:
    from anthropic import AsyncAnthropic
    from pydantic_ai.models.anthropic import AnthropicModel
    from pydantic_ai.providers.anthropic import AnthropicProvider

    sdk = AsyncAnthropic(
        api_key=_NO_KEY,
        base_url=target.url,
        http_client=client,
        timeout=client.timeout,
        max_retries=0,
    )
    return AnthropicModel(target.model, provider=AnthropicProvider(anthropic_client=sdk))


def _gemini(target: Target, client: httpx2.AsyncClient) -> Model:
    from pydantic_ai.models.google import GoogleModel
    from pydantic_ai.providers.google import GoogleProvider

    provider = GoogleProvider(api_key=_NO_KEY, base_url=target.url, http_client=client)
    return GoogleModel(target.model, provider=provider)


def _chat_completions(target: Target, client: httpx2.AsyncClient) -> Model:
    from openai import AsyncOpenAI
    from pydantic_ai.models.openai import OpenAIChatModel
    from pydantic_ai.providers.openai_compatible import OpenAICompatibleProvider

    sdk = AsyncOpenAI(
        api_key=_NO_KEY,
        base_url=target.url,
        http_client=client,
        timeout=client.timeout,
        max_retries=0,
    )
    # Under its usual name, a provider's own error codes are recognised.
    name = target.provider.known_as or target.provider.name
    provider = OpenAICompatibleProvider(name, openai_client=sdk)
    return OpenAIChatModel(target.model, provider=provider)
