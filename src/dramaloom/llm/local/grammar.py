"""A grammar that holds the engine to compact JSON, in llguidance's dialect of Lark."""

import json
import math
from collections.abc import Mapping

from dramaloom.llm.schema import Schema, compact

_CHARACTERS_PER_TOKEN = 4
_SHORTEST_TEXT = 140
_WORDS_TO_END_A_SENTENCE = 30
# A small model given an open list repeats itself until it is cut off.
_OPEN_LIST = 8

# No escapes: answers are single lines. A brace in a text is a model losing its place.
_BARRED = r'"\\{}\x00-\x1f'
_ENDS = ".!?。！？"
_IN_SENTENCE = f"([^{_BARRED}{_ENDS}]|(Dr|Mr|Mrs|Ms|St)[.] |[.][0-9])"
_SENTENCE = f"[^ ,:;{_BARRED}{_ENDS}]{_IN_SENTENCE}{{0,400}}([{_ENDS}]|[.]{{3}})"


def grammar(
    schema: Schema, expected_tokens: int, small: bool, sentences: Mapping[str, int] | None = None
) -> str:
    """A text may run to a few times its share of the answer, and must then end its sentence."""
    share = expected_tokens * _CHARACTERS_PER_TOKEN / max(1, _texts(schema))
    longest = max(_SHORTEST_TEXT, round(share * (2 if small else 6)))
    word = f"[^ {_BARRED}{_ENDS}]{{0,40}}"
    ending = f"{word}( {word}){{0,{_WORDS_TO_END_A_SENTENCE}}}[{_ENDS}]"
    # A text that opens with a comma was meant to be empty.
    rules = [f'TEXT: /"([^ ,:;\\]{_BARRED}][^{_BARRED}]{{0,{longest}}}({ending})?)?"/']
    limits = sentences if small and sentences else {}
    for most in sorted(set(limits.values())):
        rules.append(f'SENTENCES{most}: /"{_SENTENCE}( ?{_SENTENCE}){{0,{most - 1}}}"/')
    start = _rule(schema, "", rules, _OPEN_LIST if small else None, limits)
    return "\n".join(["%llguidance {}", f"start: {start}", *rules])


def _texts(node: Schema) -> float:
    """Count the free texts in a usual answer."""
    if "properties" in node:
        return sum(map(_texts, node["properties"].values()))
    if "items" in node:
        low = node.get("minItems", 0)
        usual: float = (low + node.get("maxItems", low + 4)) / 2
        return usual * _texts(node["items"])
    if "anyOf" in node:
        return max(map(_texts, node["anyOf"]))
    return float(node.get("type") == "string" and "enum" not in node)


def _rule(
    node: Schema, name: str, rules: list[str], open_list: int | None, sentences: Mapping[str, int]
) -> str:
    """Add the rules for `node`, and return the name of its own."""

    def rule(part: Schema, field: str = name) -> str:
        return _rule(part, field, rules, open_list, sentences)

    if "anyOf" in node:
        body = " | ".join(map(rule, node["anyOf"]))
    elif "enum" in node:
        body = " | ".join(_literal(compact(choice)) for choice in node["enum"])
    elif "properties" in node:
        fields = node["properties"].items()
        # The one space that earns its token: without it, a small model garbles a text's start.
        pairs = (f"{_literal(compact(key) + ': ')} {rule(part, key)}" for key, part in fields)
        body = '"{" ' + ' "," '.join(pairs) + ' "}"'
    elif "items" in node:
        body = _list(node, rule(node["items"]), open_list)
    elif name in sentences:
        body = f"SENTENCES{sentences[name]}"
    else:
        body = _scalar(node)
    rules.append(f"part{len(rules)}: {body}")
    return f"part{len(rules) - 1}"


def _list(node: Schema, item: str, open_list: int | None) -> str:
    low = node.get("minItems", 0)
    high = node.get("maxItems", open_list and low + open_list)
    if high == 0:
        return '"[]"'
    more = "" if high == 1 else f' ("," {item}){{{max(0, low - 1)},{high - 1 if high else ""}}}'
    return f'"[" ({item}{more}){"" if low else "?"} "]"'


def _scalar(node: Schema) -> str:
    low, high = node.get("minimum"), node.get("maximum")
    match node.get("type"):
        case "integer" if low is not None and high is not None and high - low <= 1000:
            return f"/{'|'.join(map(str, range(math.ceil(low), math.floor(high) + 1)))}/"
        case "integer" | "number" if low is not None or high is not None:
            return f"%json {compact(node)}"
        case "integer":
            return r"/-?(0|[1-9][0-9]{0,8})/"
        case "number":
            return r"/-?(0|[1-9][0-9]{0,8})(\.[0-9]{1,3})?/"
        case "boolean":
            return '"true" | "false"'
        case "null":
            return '"null"'
    return "TEXT"


def _literal(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
