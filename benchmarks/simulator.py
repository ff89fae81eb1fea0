"""A loopback Chat Completions server that answers with schema-valid filler.

It measures time, cost and the handling of faults, never quality.

    python -m benchmarks.simulator [--speed 5] [--slots 32] [--faults 0.2]

It prints its base URL. GET /stats gives the totals.
"""

import argparse
import contextlib
import json
import random
import threading
import time
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Self

from benchmarks.filler import Filler, language_asked
from dramaloom.llm.providers import Speed
from dramaloom.story.text import digest, tokens

Json = dict[str, Any]

PACE = Speed(first_token_seconds=1, prompt_tokens_per_second=5000, output_tokens_per_second=60)
CACHE_STEP = 256  # characters


@dataclass(frozen=True)
class Response:
    """An HTTP response as it is. Status 0 hangs up instead."""

    status: int
    body: object = None
    headers: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Received:
    path: str
    headers: dict[str, str]
    body: Json
    time: float

    @property
    def prompt(self) -> str:
        return "\n\n".join(str(message["content"]) for message in self.body["messages"])

    @property
    def schema(self) -> Json:
        form = self.body.get("response_format", {})
        return dict(form.get("json_schema", {}).get("schema", {"type": "object"}))


# Returns fields of the answer (the rest is filled in), its whole text, a response, or None.
Hook = Callable[[Received], Json | str | Response | None]

RATE_LIMITED = Response(429, {"error": {"message": "too many calls"}}, {"Retry-After": "1"})
FAULTS: dict[str, Response | Callable[[str], str]] = {
    "rate limit": RATE_LIMITED,
    "server error": Response(500, {"error": {"message": "simulated failure"}}),
    "hang-up": Response(0),
    "error as success": Response(200, {"error": {"message": "simulated failure"}}),
    "cut off": lambda text: text[: len(text) * 2 // 3],
    "prose": lambda _: "That is not something I can write.",
    "fence": lambda text: f"```json\n{text}\n```",
    "chatter": lambda text: f"The user wants {{JSON}}.</think>\nHere you are: {text} Enjoy!",
}


class Simulator:
    """`speed` is simulated seconds per real second. None answers at once."""

    def __init__(
        self,
        speed: float | None = None,
        slots: int = 1000,
        faults: float = 0,
        handler: Hook | None = None,
        hostile: bool = False,
        port: int = 0,
        record: bool = True,
    ) -> None:
        self.speed, self.slots, self.faults = speed, slots, faults
        self.handler, self.hostile, self._record = handler, hostile, record
        self.stats: Counter[str] = Counter()
        self.requests: list[Received] = []
        self._lock = threading.Lock()
        self._attempts: Counter[str] = Counter()
        self._answered: set[str] = set()
        self._cached: set[int] = set()
        self._active, self._began = 0, 0.0
        self._server = _Server(("127.0.0.1", port), _Handler)
        self._server.simulator = self
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1"

    def __enter__(self) -> Self:
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._server.shutdown()
        self._server.server_close()
        self._server.closed = True

    def respond(self, request: Received) -> Response:
        with self._lock:
            self._began = self._began or request.time
            if self._record:
                self.requests.append(request)
            if self._active >= self.slots:
                self.stats["over_slots"] += 1
                return RATE_LIMITED
            self._active += 1
            self.stats["peak_concurrency"] = max(self.stats["peak_concurrency"], self._active)
        try:
            given = self.handler(request) if self.handler else None
            return given if isinstance(given, Response) else self._complete(request, given)
        finally:
            with self._lock:
                self._active -= 1

    def _complete(self, request: Received, given: Json | str | None) -> Response:
        prompt, schema = request.prompt, request.schema
        key = digest(request.body["model"], prompt, str(schema), str(request.body.get("seed")))
        with self._lock:
            self._attempts[key] += 1
            dice = random.Random(f"{key} {self._attempts[key]}")
            fault = dice.choice([*FAULTS]) if dice.random() < self.faults else ""
            self.stats["faults"] += bool(fault)
        spoil = FAULTS.get(fault, str)
        if isinstance(spoil, Response):
            return spoil
        if not isinstance(given, str):
            filler = Filler(key, language_asked(prompt), self.hostile)
            given = json.dumps(filler.complete(given or {}, schema), ensure_ascii=False)
        text = spoil(given)
        asked, cached, said = tokens(prompt), self._read(prompt), tokens(text)
        self._pass(said / PACE.output_tokens_per_second)
        with self._lock:
            stats = self.stats
            stats.update(calls=1, prompt_tokens=asked, cached_tokens=cached, output_tokens=said)
            stats["paid_twice"] += key in self._answered
            stats["largest_prompt"] = max(stats["largest_prompt"], asked)
            stats["seconds"] = round((time.monotonic() - self._began) * (self.speed or 1))
            self._answered.add(key)
        usage = {"prompt_tokens": asked, "completion_tokens": said, "total_tokens": asked + said}
        finish = "length" if fault == "cut off" else "stop"
        details = {"prompt_tokens_details": {"cached_tokens": cached}}
        return completion(text, finish, usage | details)

    def _read(self, prompt: str) -> int:
        """Take the time to read a prompt, and return the tokens that were cached."""
        steps, chain = [], 0
        for start in range(0, len(prompt) - CACHE_STEP + 1, CACHE_STEP):
            chain = hash((chain, prompt[start : start + CACHE_STEP]))
            steps.append(chain)
        known = CACHE_STEP * sum(step in self._cached for step in steps)
        cached = tokens(prompt[:known]) if known else 0
        self._pass(PACE.seconds(tokens(prompt) - cached, 0))
        self._cached.update(steps)
        return cached

    def _pass(self, seconds: float) -> None:
        if self.speed:
            time.sleep(seconds / self.speed)


def completion(text: str | None, finish: str = "stop", usage: Json | None = None) -> Response:
    message = {"role": "assistant", "content": text}
    head = {"id": "simulated", "object": "chat.completion", "created": 1, "model": "simulated"}
    choices = [{"index": 0, "message": message, "finish_reason": finish}]
    return Response(200, head | {"choices": choices, "usage": usage})


class _Server(ThreadingHTTPServer):
    request_queue_size = 1024
    simulator: Simulator
    closed = False


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: _Server

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):
            super().handle()

    def log_message(self, *_: Any) -> None:
        pass

    def do_GET(self) -> None:
        simulator = self.server.simulator
        if self.path == "/stats":
            self._send(Response(200, dict(simulator.stats)))
        else:
            given = simulator.handler(self._received({})) if simulator.handler else None
            models = {"object": "list", "data": [{"id": "sim", "object": "model"}]}
            self._send(given if isinstance(given, Response) else Response(200, models))

    def do_POST(self) -> None:
        size = int(self.headers["Content-Length"])
        body = self.rfile.read(size)
        if self.server.closed or len(body) < size:
            self._send(Response(0))
        else:
            self._send(self.server.simulator.respond(self._received(json.loads(body))))

    def _received(self, body: Json) -> Received:
        headers = {name.lower(): value for name, value in self.headers.items()}
        return Received(self.path, headers, body, time.monotonic())

    def _send(self, response: Response) -> None:
        if not response.status:
            self.close_connection = True
            return
        body = response.body
        content = (body if isinstance(body, str) else json.dumps(body)).encode()
        self.send_response(response.status)
        usual = {"Content-Type": "application/json", "Content-Length": str(len(content))}
        for name, value in {**usual, **response.headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)


def main() -> None:
    parser = argparse.ArgumentParser(description="Serve schema-valid filler on 127.0.0.1.")
    parser.add_argument("--speed", type=float, default=5, help="simulated seconds per real second")
    parser.add_argument(
        "--slots", type=int, default=32, help="calls at once, past which it says 429"
    )
    parser.add_argument("--faults", type=float, default=0, help="share of calls that go wrong")
    parser.add_argument("--port", type=int, default=0)
    with Simulator(**vars(parser.parse_args()), record=False) as simulator:
        print(simulator.url, flush=True)
        with contextlib.suppress(KeyboardInterrupt):
            threading.Event().wait()


if __name__ == "__main__":
    main()
