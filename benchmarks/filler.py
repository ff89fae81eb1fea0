"""Seeded values that fit a JSON schema, for the simulator and the test doubles."""

import random
from typing import Any

from dramaloom.story.base import Language

Schema = dict[str, Any]

WORDS = """harbour ledger widow orchard contract ferry lantern nephew auction garden mirror ticket
kitchen surgeon window parcel island verdict tailor candle steals forgives follows locks wagers
mends refuses borrows warns carries bitter narrow golden silent borrowed broken distant sudden
a the their beside after without toward against""".split()  # noqa: SIM905
HANZI = "港账园约船侄拍镜票厨医窗包岛判裁烛偷恕跟锁赌补拒借警带苦窄金默破远忽了的与从向"
AWKWARD = (
    "",
    " ",
    "0",
    "null",
    "...",
    "INT. ROOM - DAY",
    "CUT TO:",
    "# 1 *a* _b_ [[c]] /* d */",
    "(aside)",
    "@x ^",
    "=SUM(A1)",
    "<b>&amp;</b>",
    "{{ 1 }} {0} %s",
    "../up\\down",
    "a: b\n- c\t\x00",
    '"quoted" \\',
    "第1集 △甲：（乙）【闪回】",
    "🎬 \u202e é",
    "same",
    "same",
)
_NAMING = ("name", "title", "alias", "location", "place", "genre", "speaker")


class Filler:
    """With `hostile`, any value that the schema allows, however useless."""

    def __init__(self, seed: object, language: Language = "en", hostile: bool = False) -> None:
        self._random = random.Random(str(seed))
        self._language, self._hostile = language, hostile

    def value(self, node: Schema, name: str = "") -> Any:
        if "anyOf" in node:
            return self.value(self._random.choice(node["anyOf"]), name)
        if "enum" in node:
            return self._random.choice(node["enum"])
        match node.get("type"):
            case "object":
                fields = node.get("properties", {})
                return {field: self.value(part, field) for field, part in fields.items()}
            case "array":
                return self._list(node, name)
            case "integer" | "number":
                return self._number(node)
            case "boolean":
                return self._random.random() < 0.5
            case "null":
                return None
        return self._text(name)

    def complete(self, given: Any, node: Schema, name: str = "") -> Any:
        """Fill in the fields that `given` leaves out, at any depth."""
        for option in node.get("anyOf", [node]):
            if isinstance(given, dict) and "properties" in option:
                return {
                    field: self.complete(given[field], part, field)
                    if field in given
                    else self.value(part, field)
                    for field, part in option["properties"].items()
                }
            if isinstance(given, list | tuple) and "items" in option:
                return [self.complete(item, option["items"], name) for item in given]
        return given

    def _odd(self) -> bool:
        return self._hostile and self._random.random() < 0.4

    def _list(self, node: Schema, name: str) -> list[Any]:
        low = node.get("minItems", 0)
        high = node.get("maxItems", low + (12 if self._hostile else 2))
        if self._odd():
            count = self._random.choice((low, high))
        else:
            count = (low + high) // 2 if low else self._random.randint(0, min(high, 3))
        if self._odd():
            return [self.value(node["items"], name)] * count
        return [self.value(node["items"], name) for _ in range(count)]

    def _number(self, node: Schema) -> float:
        if self._odd():
            low, high = node.get("minimum", -(10**9)), node.get("maximum", 10**9)
            return self._random.choice((low, high, min(max(0, low), high)))
        low = node.get("minimum", min(1, node.get("maximum", 1)))
        high = node.get("maximum", low + 9)
        if node["type"] == "integer":
            return self._random.randint(low, high)
        return self._random.uniform(low, high)

    def _text(self, name: str) -> str:
        if self._odd():
            long = self._words(300)
            return self._random.choice((*AWKWARD, long, long.replace(" ", "")))
        if any(word in name for word in _NAMING):
            return self._words(2).title()
        return self._words(12).capitalize() + ("。" if self._language == "zh" else ".")

    def _words(self, count: int) -> str:
        if self._language == "zh":
            return "".join(self._random.choices(HANZI, k=count * 3 // 2))
        return " ".join(self._random.choices(WORDS, k=count))


def language_asked(prompt: str) -> Language:
    """Instructions are in English even for a Chinese story, so a little Chinese decides it."""
    wide = sum("\u4e00" <= character <= "\u9fff" for character in prompt)
    return "zh" if wide * 50 > len(prompt) else "en"
