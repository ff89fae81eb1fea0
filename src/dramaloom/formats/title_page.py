"""Fountain's title page: "Key: value" lines at the very top."""

import re
from typing import NamedTuple

from dramaloom.formats.markup import words
from dramaloom.formats.source import Source

_FIRST_KEY = re.compile(
    r"(?:title|credit|authors?|source|draft date|date|contact|copyright|notes|genre|series)\s*:",
    re.IGNORECASE,
)


class TitlePage(NamedTuple):
    title: str
    other_lines: list[str]
    # The offset at which the script starts.
    end: int


def title_page(source: Source) -> TitlePage:
    rows = iter(source.rows)
    row = next((row for row in rows if row.text), None)
    if not source.fountain or not row or not _FIRST_KEY.match(row.text):
        return TitlePage("", [], 0)
    entries: list[str] = []
    while row and row.text and not row.text.startswith("#"):
        if entries and (row.indent >= 2 or (entries[-1].endswith(":") and ":" not in row.text)):
            entries[-1] += f" {row.text}"
        elif ":" not in row.text:
            break
        else:
            entries.append(row.text)
        row = next(rows, None)
    titles = [entry for entry in entries if re.match(r"(?i)title\s*:", entry)][:1]
    title = words(titles[0].partition(":")[2]) if titles else ""
    others = [words(entry) for entry in entries if entry not in titles]
    return TitlePage(title, others, row.start if row else len(source.text))
