"""Reaching Temporal. Its own TEMPORAL_* variables and profiles give TLS, key and namespace."""

import asyncio
import re

from temporalio.client import Client
from temporalio.envconfig import ClientConfig

from dramaloom.errors import InputError, StoppedError
from dramaloom.story.text import one_line

QUEUE = "dramaloom"
CONNECT_SECONDS = 15


async def connect(address: str) -> Client:
    if not re.fullmatch(r"(?a)([\w.-]+|\[[0-9a-fA-F:]+\]):\d{1,5}", address):
        raise InputError("--temporal must be HOST:PORT, such as localhost:7233")
    try:
        settings = ClientConfig.load_client_connect_config()
    except (RuntimeError, ValueError, OSError) as error:
        raise InputError(f"Temporal's own settings are not usable: {error}") from None
    settings["target_host"] = address
    try:
        async with asyncio.timeout(CONNECT_SECONDS):
            return await Client.connect(**settings)
    except (RuntimeError, ValueError, TimeoutError) as error:
        cause = one_line(str(error))[:300] or "no answer"
        raise StoppedError(
            f"cannot reach Temporal at {address} (`temporal server start-dev` starts one): {cause}"
        ) from None
