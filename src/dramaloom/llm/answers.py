"""From a model's text to a valid answer. No provider's own validation is trusted."""

import json
import math
import re
import unicodedata
from typing import Any

from pydantic import ValidationError

from dramaloom.llm.question import A, Question, UnusableError
from dramaloom.llm.schema import Schema, compact, span
from dramaloom.story.text import one_line

_OBJECT_START = re.compile(r'\{\s*["}]')
_DECORATION = re.compile(r"[\s_\-\[\](){}<>【】「」《》\"'“”‘’*`]+")
_DECODER = json.JSONDecoder(strict=False)
_MOST_OBJECTS = 50


class GarbledError(UnusableError):
    """The reply holds no whole JSON object."""


def find_json(text: str, schema: Schema) -> dict[str, Any]:
    """Find the answer among fences, prose and reasoning."""
    if "</think>" in text and not text.lstrip().startswith(("{", "```")):
        text = text.partition("</think>")[2]
    elif text.lstrip().startswith("<think>"):
        text = ""
    found: list[dict[str, Any]] = []
    position = 0
    for _ in range(_MOST_OBJECTS):
        if not (start := _OBJECT_START.search(text, position)):
            break
        try:
            value, position = _DECODER.raw_decode(text, start.start())
        except (ValueError, RecursionError) as error:
            # What lies inside a broken object is only a part of the answer.
            if not found:
                problem = getattr(error, "msg", "it cannot be read")
                raise GarbledError(f"the JSON is broken or unfinished ({problem})") from None
            break
        found.append(value)
    if not found:
        said = one_line(text)[:80]
        raise GarbledError(f"the reply is not JSON: {said!r}" if said else "the reply is empty")
    # Of an example and a final answer, the last one counts.
    wanted: set[str] = set(schema["properties"])
    return max(found[::-1], key=lambda value: len(wanted.intersection(value)))


def validated(question: Question[A], schema: Schema, value: object) -> A:
    """Return the answer that `value` stands for, or raise `UnusableError` with the reason."""
    try:
        answer = question.answer.model_validate(_clean(value, schema, ""))
    except ValidationError as error:
        first = error.errors()[0]
        raise UnusableError(f"{'.'.join(map(str, first['loc']))}: {first['msg']}") from None
    if question.accept:
        question.accept(answer)
    return answer


def _clean(value: Any, node: Schema, place: str) -> Any:
    if "anyOf" in node:
        return _clean_any(value, node["anyOf"], place)
    if "enum" in node:
        return _choice(value, node["enum"], place)
    if "properties" in node:
        return _clean_object(value, node["properties"], place)
    if "items" in node:
        return _clean_list(value, node, place)
    if node.get("type") in ("integer", "number"):
        return _clean_number(value, node, place)
    return one_line(value) if isinstance(value, str) else value


def _clean_any(value: Any, options: list[Schema], place: str) -> Any:
    if value is None:
        return None
    *others, last = (option for option in options if option.get("type") != "null")
    for option in others:
        try:
            return _clean(value, option, place)
        except UnusableError:
            continue
    return _clean(value, last, place)


def _clean_object(value: Any, fields: dict[str, Schema], place: str) -> dict[str, Any]:
    where = place or "the answer"
    if not isinstance(value, dict):
        raise UnusableError(f"{where} must be an object with {', '.join(fields)}")
    if missing := [name for name in fields if name not in value]:
        raise UnusableError(f"{where} lacks {', '.join(missing)}")
    return {
        name: _clean(value[name], node, f"{place}.{name}" if place else name)
        for name, node in fields.items()
    }


def _clean_list(value: Any, node: Schema, place: str) -> list[Any]:
    if not isinstance(value, list):
        raise UnusableError(f"{place} must be a list")
    low, high = node.get("minItems"), node.get("maxItems")
    if not _within(len(value), low, high):
        raise UnusableError(f"{place} has {len(value)} items, but must have {span(low, high)}")
    return [_clean(item, node["items"], f"{place}[{index}]") for index, item in enumerate(value)]


def _clean_number(value: Any, node: Schema, place: str) -> Any:
    try:
        number = math.nan if isinstance(value, bool) else float(value)
    except (TypeError, ValueError, OverflowError):
        number = math.nan
    if not math.isfinite(number):
        raise UnusableError(f"{place} must be a number")
    low, high = node.get("minimum"), node.get("maximum")
    if not _within(number, low, high):
        raise UnusableError(f"{place} is {number:g}, but must be {span(low, high)}")
    return value


def _within(number: float, low: float | None, high: float | None) -> bool:
    return (low is None or number >= low) and (high is None or number <= high)


def _choice(value: Any, choices: list[Any], place: str) -> Any:
    if value in choices:
        return value
    said = _bare("" if value is None else value)
    alike = [choice for choice in choices if _bare(choice) == said]
    if len(alike) == 1 and not isinstance(value, list | dict):
        return alike[0]
    allowed = compact(choices) if len(choices) <= 30 else "the values given"
    raise UnusableError(f"{place} is {compact(value)[:60]}, but must be one of {allowed}")


def _bare(value: object) -> str:
    return _DECORATION.sub("", unicodedata.normalize("NFKC", str(value))).casefold()
