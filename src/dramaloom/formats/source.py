"""Any script file as one text, cut into rows that know where each character came from."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from dramaloom.errors import InputError
from dramaloom.formats.markup import ASIDE, HIDDEN, Masked, mask
from dramaloom.story.base import Language

MOST_LINES = 500_000
MOST_LINE_CHARACTERS = 20_000
Style = Literal[
    "",
    "episode",
    "scene",
    "action",
    "cue",
    "parenthetical",
    "dialogue",
    "transition",
    "note",
    "front",
]

_LINE = re.compile("([^\r\n\x0b\x0c\x85\u2028\u2029]*)(?:\r\n|.|$)", re.DOTALL)
_HIDDEN = re.compile(f"[{HIDDEN}]")
_SPACE = " \t\u3000\xa0\u200b\u2002\u2003"


@dataclass(frozen=True, slots=True)
class Paragraph:
    """What a document knows about one line of its text."""

    place: str
    style: Style = ""
    indent: int = 0


@dataclass(slots=True)
class Row:
    """A line without its markup or outer spaces."""

    text: str
    # The offset in the source of each character.
    at: Sequence[int]
    start: int
    indent: int = 0
    style: Style = ""
    # Fountain's line of two spaces, which keeps a speech going.
    held_open: bool = False

    def cut(self, start: int, end: int | None = None) -> "Row":
        text = self.text[start:end]
        start += len(text) - len(text.lstrip(_SPACE))
        text = text.strip(_SPACE)
        return Row(text, self.at[start : start + len(text)], self.start, self.indent, self.style)


@dataclass(frozen=True)
class Source:
    name: str
    text: str
    language: Language
    fountain: bool = False
    # One for each line, if the text was taken out of a document.
    paragraphs: Sequence[Paragraph] = ()

    @cached_property
    def styled(self) -> bool:
        return any(paragraph.style in ("cue", "scene") for paragraph in self.paragraphs)

    @cached_property
    def masked(self) -> Masked:
        if self.paragraphs:
            return mask(self.text, "styled" if self.styled else "document")
        return mask(self.text, "fountain" if self.fountain else "text")

    @cached_property
    def rows(self) -> list[Row]:
        rows: list[Row] = []
        for line in _LINE.finditer(self.masked.text):
            text, start = line[1], line.start()
            at: Sequence[int] = range(start, start + len(text))
            if _HIDDEN.search(text):
                aside = ASIDE in text
                at = [offset for offset, char in zip(at, text, strict=True) if char not in HIDDEN]
                text = _HIDDEN.sub("", text)
                if aside and not text.strip():
                    continue
            if len(rows) > MOST_LINES:
                raise InputError(f"{self.name}: has more than {MOST_LINES:,} lines")
            if len(text) > MOST_LINE_CHARACTERS:
                raise self.error(start, f"longer than {MOST_LINE_CHARACTERS:,} characters")
            row = Row(text, at, start).cut(0)
            row.indent = len(text[: len(text) - len(text.lstrip())].expandtabs(4))
            row.held_open = self.fountain and text == "  "
            if self.paragraphs:
                paragraph = self._paragraph(start)
                row.style, row.indent = paragraph.style, row.indent + paragraph.indent
            rows.append(row)
        return rows

    def place(self, offset: int) -> str:
        if self.paragraphs:
            return self._paragraph(offset).place
        return f"line {bisect_right(self._line_starts, offset)}"

    def about(self, offset: int, message: str) -> str:
        return f"{self.name}, {self.place(offset)}: {message}"

    def error(self, offset: int, message: str) -> InputError:
        return InputError(self.about(offset, message))

    def _paragraph(self, offset: int) -> Paragraph:
        return self.paragraphs[
            min(bisect_right(self._line_starts, offset), len(self.paragraphs)) - 1
        ]

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(match.end() for match in re.finditer("\r\n?|\n", self.text))]
