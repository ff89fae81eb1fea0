"""One attempt at a picture, through pydantic-ai. Importing this takes over a second."""

import asyncio
import json
from typing import Any, cast

from openai.types import ImagesResponse
from pydantic_ai import exceptions as errors
from pydantic_ai.images import ImageGenerationModel, ImageGenerationResult, ImageGenerationSettings
from pydantic_ai.images.openai import OpenAIImageGenerationModel
from pydantic_ai.messages import BinaryImage

from dramaloom.llm.calls import CallError, Reply, Request, Tokens
from dramaloom.llm.faults import classify
from dramaloom.llm.images import PictureRequest
from dramaloom.llm.transport import Http
from dramaloom.story.text import tokens

# The Images API's own tall size is 2:3. A server of another maker may know no other.
_SETTINGS: dict[str, dict[str, Any]] = {
    "gemini": {"google_image_config": {"aspect_ratio": "9:16"}},
    "openai": {"openai_size": "864x1536", "openai_quality": "medium"},
    "server": {"openai_size": "1024x1536"},
}


class Pictures(Http):
    """A reply's text is the picture in base64."""

    async def send(self, request: Request) -> tuple[Reply, Tokens]:
        references = cast(PictureRequest, request).references
        prompt = request.turns[0].encode(errors="replace").decode()
        settings = _SETTINGS[self.target.provider.name]
        if self.target.provider.name == "server" and "gpt-image" not in self.target.model:
            # Other models answer with a link unless told not to, and no link is followed.
            settings = settings | {"extra_body": {"response_format": "b64_json"}}
        try:
            async with asyncio.timeout(self._timeout):
                result = await self._image_model().generate(
                    prompt,
                    images=[BinaryImage(data, media_type="image/jpeg") for data in references],
                    settings=cast(ImageGenerationSettings, settings),
                )
        except TimeoutError:
            raise CallError("timeout", f"no picture in {self._timeout:g} s (--timeout)") from None
        except errors.ContentFilterError as error:
            raise classify(error, self.target.provider, self._key) from None
        except errors.UnexpectedModelBehavior as error:
            # It may have been billed, so it is counted and not asked for again at once.
            return Reply(error.message, refused=True), Tokens(tokens(prompt), request.most_output)
        except (errors.AgentRunError, errors.UserError, json.JSONDecodeError) as error:
            raise classify(error, self.target.provider, self._key) from None
        usage = result.usage
        # Not every server reports usage, and no picture is free.
        used = usage.input_tokens or tokens(prompt), usage.output_tokens or request.most_output
        return Reply(result.image.base64), Tokens(*used)

    def _image_model(self) -> ImageGenerationModel:
        """Return a model on the text model's client, which is tied to one address and key."""
        provider = cast(Any, self._model.provider)
        if self.target.provider.name == "gemini":
            from pydantic_ai.images.google import GoogleImageGenerationModel

            return GoogleImageGenerationModel(self.target.model, provider=provider)
        return _ImagesApi(self.target.model, provider=provider)


class _ImagesApi(OpenAIImageGenerationModel):
    def _map_response(self, prompt: str, response: ImagesResponse) -> ImageGenerationResult:
        # Other makers' servers report less than pydantic-ai reads, which would lose the picture.
        usage, response.usage = response.usage, None
        result = super()._map_response(prompt, response)
        result.usage.input_tokens = getattr(usage, "input_tokens", None) or 0
        result.usage.output_tokens = getattr(usage, "output_tokens", None) or 0
        return result
