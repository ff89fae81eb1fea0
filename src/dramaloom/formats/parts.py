"""What a row of a script can turn out to be."""

import re
from dataclasses import dataclass

from dramaloom.formats.headings import (
    EpisodeHeading,
    SceneHeading,
)
from dramaloom.formats.markup import words
from dramaloom.formats.source import Row
from dramaloom.story.base import Timeline
from dramaloom.story.script import Element
from dramaloom.story.text import HAN

WIDE = re.compile(f"[{HAN}\u3000-\u303f\uff00-\uffef]")
FINISHED = re.compile(r"[.!?:。！？：…—-][\"'”’)）」】\]]*$|[)）】\]]$")


@dataclass(slots=True)
class Words:
    """An element, and the pieces of rows that its text came from."""

    element: Element
    rows: list[Row]
    # Kept as action for want of anything better.
    unplaced: bool = False


@dataclass(slots=True)
class Cast:
    names: list[str]


@dataclass(slots=True)
class Shift:
    timeline: Timeline


Meaning = EpisodeHeading | SceneHeading | Words | Cast | Shift


@dataclass(slots=True)
class Part:
    offset: int
    meaning: Meaning


def joiner(before: str, after: str) -> str:
    """What a line break between two pieces of text stands for."""
    sides = before[-1:] + after[:1]
    other_alphabet = any(c.isalpha() and not c.isascii() and not WIDE.match(c) for c in sides)
    return "" if WIDE.search(sides) and not other_alphabet else " "


def extend(paragraph: Words, row: Row) -> None:
    if row.text[0] == "~" and not row.style:
        row = row.cut(1)
    text = words(row.text)
    paragraph.element.text += joiner(paragraph.element.text, text) + text if text else ""
    paragraph.rows.append(row)
