"""The difference between two texts, as runs to show."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import Literal

from dramaloom.story.text import HAN

Run = tuple[Literal["same", "del", "ins"], str]

_WORD = re.compile(rf"[^\W{HAN}]+|.", re.DOTALL)
# Matching words takes quadratic time, so a longer passage is shown as replaced whole.
_MOST_WORDS = 1500
_LEAST_ALIKE = 0.4


def word_diff(before: str, after: str) -> list[Run]:
    old, new = _WORD.findall(before), _WORD.findall(after)
    if max(len(old), len(new)) <= _MOST_WORDS:
        matcher = SequenceMatcher(None, old, new, autojunk=False)
        if matcher.ratio() >= _LEAST_ALIKE:
            return list(_runs(matcher, old, new))
    return list(_change(before, after))


def text_diff(before: str, after: str) -> list[Run]:
    """Match lines first, then words within the lines that changed."""
    old, new = (text.replace("\r\n", "\n").splitlines(keepends=True) for text in (before, after))
    runs: list[Run] = []
    for tag, a, b, c, d in SequenceMatcher(None, old, new).get_opcodes():
        was, now = "".join(old[a:b]), "".join(new[c:d])
        runs += [("same", was)] if tag == "equal" else word_diff(was, now)
    return runs


def _runs(matcher: SequenceMatcher[str], old: list[str], new: list[str]) -> Iterator[Run]:
    removed = added = ""
    for tag, a, b, c, d in matcher.get_opcodes():
        was, now = "".join(old[a:b]), "".join(new[c:d])
        # A lone space or character between two changes reads better as part of one change.
        if tag != "equal" or (len(was) == 1 and (removed or added) and b < len(old)):
            removed, added = removed + was, added + now
        else:
            yield from _change(removed, added)
            yield "same", was
            removed = added = ""
    yield from _change(removed, added)


def _change(removed: str, added: str) -> Iterator[Run]:
    if removed:
        yield "del", removed
    if added:
        yield "ins", added
