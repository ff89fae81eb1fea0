"""Measuring and comparing English and Chinese text."""

import hashlib
import re
from collections.abc import Callable, Iterable
from typing import TypeVar

from dramaloom.story.base import Language

T = TypeVar("T")

HAN = "\u3400-\u4dbf\u4e00-\u9fff"
_HAN_RUN = re.compile(f"[{HAN}]+")
_WIDE_RUN = re.compile(f"[{HAN}\u3000-\u303f\uff00-\uffef]+")
_UNIT = re.compile(f"[{HAN}]|[^\\W_{HAN}]+(?:['’-][^\\W_{HAN}]+)*")
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]")
_COMMON_WORDS = frozenset(
    _UNIT.findall(
        "a an and are as at be but by for from had has have he her him his i in into is it its me "
        "my no not of on or she so that the their them then they this to was we were what who "
        "will with you your"
    )
)


def units(text: str) -> list[str]:
    """Split into words and single Chinese characters."""
    return _UNIT.findall(text)


def length(text: str) -> int:
    """Count words, or characters in Chinese, as `--length` does."""
    return len(units(text))


def language_of(text: str) -> Language:
    han = sum(map(len, _HAN_RUN.findall(text)))
    return "zh" if han * 2 > length(text) else "en"


def terms(text: str) -> list[str]:
    """Return what to match on: lower-case content words, and pairs of Chinese characters."""
    pairs = [run[i : i + 2] for run in _HAN_RUN.findall(text) for i in range(len(run) - 1 or 1)]
    words = units(_HAN_RUN.sub(" ", text.casefold()))
    stems = [
        word.removesuffix("'s").removesuffix("’s").removesuffix("s") or word
        for word in words
        if word not in _COMMON_WORDS
    ]
    return pairs + stems


def one_line(text: str) -> str:
    return " ".join(_UNPRINTABLE.sub(" ", text).split())


def sentences(text: str) -> list[str]:
    return [part for part in re.split(r"(?<=[.!?])\s+|(?<=[。！？])|\n", text) if part.strip()]


def digest(*parts: str) -> str:
    return hashlib.sha256("\x1f".join(parts).encode(errors="replace")).hexdigest()[:12]


def tokens(text: str) -> int:
    """Estimate tokens a little high, so that a prompt that seems to fit does."""
    wide = 0 if text.isascii() else sum(map(len, _WIDE_RUN.findall(text)))
    return wide + (len(text) - wide) * 5 // 18 + 1


def fitting(items: Iterable[T], budget: int, show: Callable[[T], str] = str) -> list[T]:
    """Take items from the front while their text, one to a line, fits `budget` tokens."""
    taken = []
    for item in items:
        budget -= tokens(show(item)) + 1
        if budget < 0:
            break
        taken.append(item)
    return taken


def batches(items: Iterable[T], budget: int, show: Callable[[T], str] = str) -> list[list[T]]:
    """Split items, in order, into runs of at most `budget` tokens. None is left out."""
    runs: list[list[T]] = []
    left = 0
    for item in items:
        cost = tokens(show(item)) + 1
        if cost > left:
            runs.append([])
            left = budget
        runs[-1].append(item)
        left -= cost
    return runs
