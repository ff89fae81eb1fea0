"""The JSON schema of a question, and the forms of it that providers take."""

import json
from collections.abc import Sequence
from functools import cache
from typing import Any

from dramaloom.llm.providers import Provider
from dramaloom.llm.question import Answer, Question
from dramaloom.story.text import tokens

Schema = dict[str, Any]

_BOUNDS = (("minItems", "maxItems", " items"), ("minimum", "maximum", ""))
_MOST_PLAIN_CHOICES = 120


def schema_of(question: Question[Any]) -> Schema:
    answer: type[Answer] = question.answer
    return _fitted(_base(answer), "", question)


@cache
def _base(answer: type[Answer]) -> Schema:
    root = answer.model_json_schema()

    def plain(node: Schema) -> Schema:
        if "$ref" in node:
            node = root["$defs"][node["$ref"].rpartition("/")[2]] | node
        noise = ("$ref", "$defs", "title", "default", "const")
        made = {key: value for key, value in node.items() if key not in noise}
        if "const" in node:
            made["enum"] = [node["const"]]
        if "properties" in node:
            made["properties"] = {name: plain(part) for name, part in node["properties"].items()}
        if "items" in node:
            made["items"] = plain(node["items"])
        if "anyOf" in node:
            made["anyOf"] = [plain(option) for option in node["anyOf"]]
        return made

    return plain(root)


def _fitted(node: Schema, name: str, question: Question[Any], listed: bool = False) -> Schema:
    """Copy `node`, the schema of the field `name`, with the question's limits."""
    if "anyOf" in node:
        return node | {"anyOf": [_fitted(part, name, question, listed) for part in node["anyOf"]]}
    kind, choices = node.get("type"), question.choices.get(name)
    if "properties" in node:
        fields = {
            field: _fitted(part, field, question)
            for field, part in node["properties"].items()
            if field not in question.omit
        }
        return node | {"properties": fields, "required": [*fields], "additionalProperties": False}
    if kind == "array" and "items" in node:
        if choices is not None and not choices and node["items"].get("type") == "string":
            return node | {"minItems": 0, "maxItems": 0}
        node = node | {"items": _fitted(node["items"], name, question, listed=True)}
        if name in question.counts and not listed:
            node["minItems"], node["maxItems"] = question.counts[name]
    elif kind == "string" and choices is not None:
        node = node | {"enum": [*dict.fromkeys(choices)] or [""]}
    elif kind in ("integer", "number") and name in question.ranges:
        low, high = question.ranges[name]
        node = node | {"minimum": low, "maximum": high}
    return node


def for_provider(node: Schema, provider: Provider) -> Schema:
    """Move the limits that a provider would refuse into descriptions."""
    made, notes = dict(node), [node.get("description", "")]
    if "properties" in node:
        made["properties"] = {
            name: for_provider(part, provider) for name, part in node["properties"].items()
        }
    if "items" in node:
        made["items"] = for_provider(node["items"], provider)
    if "anyOf" in node:
        made["anyOf"] = [for_provider(option, provider) for option in node["anyOf"]]
    if provider.enforces == "shape":
        notes.append(_bounds(node))
        for low, high, _ in _BOUNDS:
            made.pop(low, None)
            made.pop(high, None)
    if provider.plain_enums and not _are_plain(node.get("enum", ())):
        choices = made.pop("enum")
        if len(choices) <= _MOST_PLAIN_CHOICES:
            notes.append(f"One of {compact(choices)}")
    if description := " ".join(filter(None, notes)):
        made["description"] = description
    return made


def _are_plain(choices: Sequence[object]) -> bool:
    odd = any(choice == "" or "\\" in compact(choice) for choice in choices)
    return not odd and len(choices) <= _MOST_PLAIN_CHOICES


def _bounds(node: Schema) -> str:
    for low, high, unit in _BOUNDS:
        if low in node or high in node:
            return f"({span(node.get(low), node.get(high))}{unit})"
    return ""


def span(low: float | None, high: float | None) -> str:
    if low is None or high is None:
        return f"at most {high}" if low is None else f"at least {low}"
    return f"exactly {low}" if low == high else f"{low} to {high}"


def in_words(schema: Schema, room: int) -> str:
    """Describe the answer to a model that is shown no schema, as fully as `room` tokens allow."""
    for most_choices, described in ((200, True), (20, True), (20, False), (0, False)):
        sketch = _sketch(schema, most_choices, described)
        text = f"Answer with one JSON object of this shape:\n{sketch}"
        if tokens(text) <= room:
            return text
    return "Answer in JSON."


def _sketch(node: Schema, most_choices: int, described: bool) -> str:
    def sketch(part: Schema) -> str:
        return _sketch(part, most_choices, described)

    if "properties" in node:
        fields = (f'"{name}": {sketch(part)}' for name, part in node["properties"].items())
        text = f"{{{', '.join(fields)}}}"
    elif "items" in node:
        text = f"[{sketch(node['items'])}, ...]"
    elif "anyOf" in node:
        text = "|".join(map(sketch, node["anyOf"]))
    elif 0 < len(node.get("enum", ())) <= most_choices:
        text = "|".join(map(compact, node["enum"]))
    else:
        text = node.get("type", "any")
    note = f"({node['description']})" if described and "description" in node else ""
    return " ".join(filter(None, (text, _bounds(node), note)))


def compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
