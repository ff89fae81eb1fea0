"""Questions and short cuts that the tests of this layer share."""

import asyncio
from typing import Literal

from benchmarks.simulator import Response
from dramaloom.llm.models import Models
from dramaloom.llm.options import ModelOptions
from dramaloom.llm.question import Answer, Question
from dramaloom.llm.store import CallStore


class Line(Answer):
    kind: Literal["action", "dialogue"]
    speaker: str
    text: str


class Scene(Answer):
    title: str
    lines: list[Line]
    cites: list[str]
    tension: int
    note: str | None = None


SCENE = {
    "title": "The will",
    "lines": [{"kind": "dialogue", "speaker": "Mara Voss", "text": "Sign it."}],
    "cites": ["L2"],
    "tension": 3,
}


def question(prompt="Write a scene.", **changes):
    usual = {
        "task": "scene",
        "role": "writer",
        "about": "episode 3",
        "answer": Scene,
        "counts": {"lines": (1, 3)},
        "choices": {"speaker": ["Mara Voss", "林晚"], "cites": ["L1", "L2"]},
        "ranges": {"tension": (1, 5)},
        "omit": ["note"],
    }
    return Question(prompt=prompt, **usual | changes)


def ask_all(folder, questions, on_event=None, **options):
    """Ask at once, as one run. Return the answers or errors, and the usage."""

    async def run():
        async with Models(ModelOptions(**options), on_event) as models:
            asker = models.asker(CallStore(folder / "calls"))
            asks = (asker.ask(each) for each in questions)
            return await asyncio.gather(*asks, return_exceptions=True), models.usage

    return asyncio.run(run())


def ask(folder, asked=None, **options):
    (result,), _ = ask_all(folder, [asked or question()], **options)
    if isinstance(result, BaseException):
        raise result
    return result


def at(server):
    return {"model": "sim", "base_url": server.url}


def many(count, **changes):
    return [question(f"Write scene {number}.", **changes) for number in range(count)]


def in_turn(*replies):
    """A simulator's handler that gives these replies, then filler."""
    left = list(replies)
    return lambda _: left.pop(0) if left else None


def error(status, message, headers=None, **fields):
    return Response(status, {"error": {"message": message, **fields}}, headers or {})
