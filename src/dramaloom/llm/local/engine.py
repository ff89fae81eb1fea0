"""Starting the embedded model, and asking it."""

import asyncio
import json
import os
import secrets
import subprocess
import sys
from collections.abc import Callable
from dataclasses import replace
from typing import Any, Self

from dramaloom.errors import InputError, StoppedError
from dramaloom.llm.calls import CallError, Reply, Request, Tokens
from dramaloom.llm.local.grammar import grammar
from dramaloom.llm.targets import Target
from dramaloom.llm.transport import Http
from dramaloom.llm.usage import Event

TIMEOUT_SECONDS = 3600
ANSWER_ROOM = 4096


class Engine(Http):
    def __init__(
        self, target: Target, key: str, timeout: float | None, process: asyncio.subprocess.Process
    ) -> None:
        super().__init__(target, key, timeout or TIMEOUT_SECONDS)
        self._process = process

    @classmethod
    async def start(
        cls, target: Target, slots: int, timeout: float | None, tell: Callable[[Event], object]
    ) -> Self:
        key = secrets.token_urlsafe()
        settings = {
            "source": target.model,
            "key": key,
            "slots": slots,
            "window": target.context * 5 // 4 + ANSWER_ROOM,
            "threads": _threads(),
        }
        process = await asyncio.create_subprocess_exec(
            # -P: a file in the user's folder must not stand in for a module.
            *(sys.executable, "-P", "-m", "dramaloom.llm.local.server"),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=_environment(),
            # Ctrl-C is the parent's to handle: a call in flight may still finish.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        try:
            url = await _address(process, settings, tell)
            return cls(replace(target, url=f"{url}/v1"), key, timeout, process)
        except BaseException:
            await _end(process)
            raise

    async def close(self) -> None:
        await _end(self._process)
        await super().close()

    async def send(self, request: Request) -> tuple[Reply, Tokens]:
        try:
            return await super().send(request)
        except CallError:
            if self._process.returncode is not None:
                raise _died(self._process) from None
            raise

    def options(self, request: Request, lacks: frozenset[str]) -> dict[str, Any]:
        body = {
            "grammar": grammar(
                request.schema, request.expected_output, self.target.small, request.sentences
            ),
            "max_tokens": request.most_output,
            "seed": request.seed,
            "temperature": request.temperature,
            "top_k": 40,
            "min_p": 0.08,
            "chat_template_kwargs": {"enable_thinking": False},
        }
        if request.creative:
            # Penalise runs of repeated words, but not JSON's own repeats. Reading must quote.
            body |= {"dry_multiplier": 0.8, "dry_allowed_length": 3}
            body["dry_sequence_breakers"] = ["\n", '"', ":"]
        return body


async def _address(
    process: asyncio.subprocess.Process, settings: dict[str, Any], tell: Callable[[Event], object]
) -> str:
    assert process.stdin and process.stdout
    process.stdin.write(json.dumps(settings).encode() + b"\n")
    try:
        async for line in process.stdout:
            said = json.loads(line)
            if "url" in said:
                return str(said["url"])
            if "error" in said:
                raise (InputError if said["bad_input"] else StoppedError)(said["error"])
            tell(Event("loading", message=said["text"], done=said["done"], total=said["total"]))
    finally:
        tell(Event("loaded"))
    await process.wait()
    raise _died(process)


def _died(process: asyncio.subprocess.Process) -> StoppedError:
    return StoppedError(
        f"the local engine ended (status {process.returncode}), perhaps for lack of memory. "
        "Try a smaller --context or model."
    )


async def _end(process: asyncio.subprocess.Process) -> None:
    if process.returncode is None:
        process.kill()
    await process.communicate(b"")


def _threads() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    cores = usable or 1
    # Past a few, half of them are usually second threads of a core, or slow cores.
    return cores if cores <= 4 else max(4, cores // 2)


def _environment() -> dict[str, str]:
    # OpenMP's threads spin at each barrier, which is ruinous when another process has a core.
    return {"GOMP_SPINCOUNT": "1000", "HF_HUB_DISABLE_TELEMETRY": "1", **os.environ}
