"""Fitting text into a prompt."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import TypeVar

from dramaloom.story.text import batches, fitting, tokens

T = TypeVar("T")


def section(title: str, items: Sequence[str], budget: int) -> str:
    """Return a titled list of the items that fit, or nothing."""
    shown = fitting(items, budget - tokens(title) - 1)
    return "\n".join([title, *shown]) if shown else ""


def runs_of(items: Sequence[T], most: int, budget: int, show: Callable[[T], str]) -> list[list[T]]:
    """Split items, in order, into even runs of at most `most` items and `budget` tokens."""
    runs = []
    for run in batches(items, budget, show):
        size = ceil(len(run) / ceil(len(run) / most))
        runs += [run[start : start + size] for start in range(0, len(run), size)]
    return runs


def clipped(text: str, budget: int) -> str:
    """Return as much of the start of `text` as fits."""
    while text and tokens(text) > budget:
        text = text[: min(len(text) - 1, len(text) * max(budget, 0) // tokens(text))]
    return text
