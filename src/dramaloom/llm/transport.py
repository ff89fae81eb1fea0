"""One attempt at a call, through pydantic-ai. Importing this takes over a second."""

import asyncio
import json
import re
from typing import Any, cast

from pydantic_ai import exceptions as errors
from pydantic_ai.direct import model_request
from pydantic_ai.messages import (
    BinaryContent,
    CachePoint,
    ModelMessage,
    ModelRequest,
    ModelRequestPart,
    ModelResponse,
    SystemPromptPart,
    TextPart,
    UserContent,
    UserPromptPart,
)
from pydantic_ai.models import ModelRequestParameters
from pydantic_ai.output import OutputObjectDefinition
from pydantic_ai.settings import ModelSettings

from dramaloom.errors import InputError
from dramaloom.llm.calls import CallError, Reply, Request, Tokens
from dramaloom.llm.clients import connect
from dramaloom.llm.faults import classify
from dramaloom.llm.schema import for_provider, in_words
from dramaloom.llm.targets import Target
from dramaloom.story.text import tokens

DEFAULT_TIMEOUT_SECONDS = 1200
# What a server may turn out not to take, and how its complaint reads.
_FEATURES = {
    "temperature": re.compile(r"\btemperature\b"),
    "seed": re.compile(r"\bseed\b"),
    "max_tokens": re.compile(r"[Uu]se .?max_completion_tokens"),
    # Gemini says no more than "invalid argument" of a schema that is too large for it.
    "schema": re.compile(r"(?i)schema|response_format|structured output|grammar|invalid argument"),
    "json": re.compile(r"response_format|json_object"),
}
# DeepSeek's, GLM's and Kimi's own words, which pydantic-ai passes on unread.
_BROKEN_OFF = ("insufficient_system_resource", "network_error", "model_context_window_exceeded")
_CACHE_COUNTS = ("prompt_cache_hit_tokens", "cached_tokens")


class Http:
    def __init__(self, target: Target, key: str | None, timeout: float | None) -> None:
        provider = target.provider
        if not key and not provider.key_optional:
            raise InputError(f"{target.name} needs a key. Set {' or '.join(provider.keys)}.")
        if key and not re.fullmatch("[!-~]+", key):
            raise InputError(f"{' or '.join(provider.keys)} holds characters that no key has")
        self.target, self._key = target, key
        self._timeout = timeout or DEFAULT_TIMEOUT_SECONDS
        self._model, self._client = connect(target, key, self._timeout)
        self._native = provider.name in ("anthropic", "gemini")
        lacks = {
            "temperature": not provider.takes_temperature,
            "seed": not provider.takes_seed,
            "max_tokens": provider.name in ("openai", "kimi"),
            "schema": provider.enforces == "json",
        }
        self._lacks = frozenset(feature for feature, lacking in lacks.items() if lacking)

    async def close(self) -> None:
        await self._client.aclose()

    async def send(self, request: Request) -> tuple[Reply, Tokens]:
        lacks = self._lacks
        while True:
            try:
                answered = await self._send(request, lacks)
            except CallError as fault:
                named = [
                    feature
                    for feature, complaint in _FEATURES.items()
                    if feature not in lacks and complaint.search(str(fault))
                ]
                if fault.kind != "rejected" or not named:
                    raise
                lacks |= {named[0]}
            else:
                # One schema that was too much says nothing about the next.
                self._lacks |= lacks - {"schema", "json"}
                return answered

    def options(self, request: Request, lacks: frozenset[str]) -> dict[str, Any]:
        """Return the fields of a Chat Completions request, beyond model and messages."""
        provider = self.target.provider
        limit = "max_completion_tokens" if "max_tokens" in lacks else "max_tokens"
        body = {limit: request.most_output, **provider.extra_body}
        if "temperature" not in lacks:
            body["temperature"] = request.temperature
        if "seed" not in lacks:
            body["seed"] = request.seed
        if "schema" not in lacks:
            form = {"name": "answer", "strict": True}
            form["schema"] = for_provider(request.schema, provider)
            body["response_format"] = {"type": "json_schema", "json_schema": form}
        elif "json" not in lacks:
            body["response_format"] = {"type": "json_object"}
        return body

    async def _send(self, request: Request, lacks: frozenset[str]) -> tuple[Reply, Tokens]:
        turns = list(request.turns)
        if "schema" in lacks:
            turns[0] += f"\n\n{in_words(request.schema, request.room - 1)}"
        parameters = ModelRequestParameters()
        settings: dict[str, Any] = {"extra_body": self.options(request, lacks)}
        if self._native:
            settings = {"max_tokens": request.most_output}
            if "schema" not in lacks:
                schema = for_provider(request.schema, self.target.provider)
                parameters = ModelRequestParameters(
                    output_mode="native",
                    output_object=OutputObjectDefinition(schema, name="answer", strict=True),
                )
        try:
            async with asyncio.timeout(self._timeout):
                response = await model_request(
                    self._model,
                    self._messages(request.shared, turns, request.images),
                    model_settings=cast(ModelSettings, settings),
                    model_request_parameters=parameters,
                    instrument=False,
                )
        except TimeoutError:
            raise CallError("timeout", f"no answer in {self._timeout:g} s (--timeout)") from None
        except (errors.AgentRunError, errors.UserError, json.JSONDecodeError) as error:
            raise classify(error, self.target.provider, self._key) from None
        return _read(response, tokens("\n\n".join((*request.shared, *turns))))

    def _messages(
        self, shared: tuple[str, ...], turns: list[str], images: tuple[bytes, ...]
    ) -> list[ModelMessage]:
        blocks = [block.encode(errors="replace").decode() for block in (*shared, *turns)]
        *context, prompt = blocks[: len(shared) + 1]
        parts: list[ModelRequestPart]
        if self.target.provider.name == "anthropic":
            # It caches only up to a marked block, and takes four marks.
            content: list[UserContent] = []
            for index, block in enumerate(context):
                marked = index == 0 or index >= len(context) - 3
                content += [block, CachePoint()] if marked else [block]
            parts = [UserPromptPart([*content, prompt])]
        else:
            parts = [SystemPromptPart(block) for block in context[:1]]
            parts.append(UserPromptPart("\n\n".join((*context[1:], prompt))))
        if images:
            parts.append(
                UserPromptPart([BinaryContent(i, media_type="image/jpeg") for i in images])
            )
        messages: list[ModelMessage] = [ModelRequest(parts)]
        if len(turns) > 1:
            wrong, reason = blocks[-2:]
            messages += [ModelResponse([TextPart(wrong)]), ModelRequest([UserPromptPart(reason)])]
        return messages


def _read(response: ModelResponse, prompt_estimate: int) -> tuple[Reply, Tokens]:
    text = "".join(part.content for part in response.parts if isinstance(part, TextPart))
    details = response.provider_details or {}
    finish = details.get("finish_reason")
    refused = response.finish_reason == "content_filter" or finish == "sensitive"
    cut = response.finish_reason in ("length", "error") or finish in _BROKEN_OFF
    if refused:
        text = str(details.get("refusal") or finish or "")
    usage = response.usage
    counted_apart = (usage.details.get(name, 0) for name in _CACHE_COUNTS)
    used = Tokens(
        # Not every server reports usage, and no call is free.
        prompt=usage.input_tokens or prompt_estimate,
        output=usage.output_tokens or (0 if usage.input_tokens else tokens(text)),
        cached=usage.cache_read_tokens or max(counted_apart),
        written=usage.cache_write_tokens,
    )
    return Reply(text, cut, refused), used
