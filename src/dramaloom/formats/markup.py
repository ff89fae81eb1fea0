"""Hiding markup without moving any character, so that edits can go back to the source.

Each character of markup becomes one control character. A character that was escaped moves to
an unassigned plane of Unicode, where no pattern takes it for layout, until `words` restores it.
"""

import re
from dataclasses import dataclass, field
from typing import Literal

from dramaloom.story.text import one_line

# Where paragraphs are "styled" by type, as in Final Draft, only quoting is markup.
Medium = Literal["fountain", "text", "document", "styled"]
ASIDE, ESCAPE, EMPHASIS = "\0", "\1", "\2"
HIDDEN = ASIDE + ESCAPE + EMPHASIS
LITERAL = "\U00040000-\U0004ffff"
_PLANE = 0x40000

_PUNCTUATION = r"[!-/:-@\[-`{-~（）【】：]"
# Two zero-width non-joiners: no language doubles them, and no program shows them.
_UNSEEN = "\u200c\u200c"
_QUOTED = (
    r"(?<![A-Za-z0-9`])`(?P<quoted>(?:\\.|[^`\\\r\n])+)`(?![A-Za-z0-9])"
    rf"|{_UNSEEN}(?P<unseen>[^\u200c\r\n]+){_UNSEEN}"
)
_ESCAPED = re.compile(rf"\\({_PUNCTUATION})")
_ONLY_QUOTES = re.compile(_QUOTED)
_MARKUP = re.compile(
    rf"{_QUOTED}|\\(?P<escaped>{_PUNCTUATION})|(?P<boneyard>/\*)"
    r"|\[\[(?P<note>(?:\\.|(?!\[\[|\n\r?\n)[^\\])*?)\]\]"
)
_STARS = r"(\*{1,3})(?=[^\s*])([^*\r\n]+)(?<=\S)\1"
_FOUNTAIN_STARS = re.compile(_STARS)
# Elsewhere "f**k" and "保镖*2" are words.
_PLAIN_STARS = re.compile(rf"(?<![A-Za-z0-9*])(?:(?<!\w)|(?=\*\*)){_STARS}")
_PASTED_BOLD = re.compile(rf"(?<![A-Za-z0-9*])(?=\*\*){_STARS}")
_UNDERSCORES = re.compile(r"(?<!\w)(_{1,2})(?=[^\s_])([^_\r\n]+)(?<=\S)\1(?!\w)")
_TAGS = re.compile(r"</?(?:b|i|u|em|strong|center|br ?/?)>", re.IGNORECASE)
_CONTROLS = re.compile("\x1b\\[[0-9;]*m|[\0-\x08\x0e-\x1b\ufeff]")
_SHIFTED = re.compile(f"[{LITERAL}]")


@dataclass
class Masked:
    text: str
    # By offset in the text.
    notes: list[tuple[int, str]] = field(default_factory=list)
    boneyards: list[int] = field(default_factory=list)
    unclosed_boneyard: int | None = None


def mask(text: str, medium: Medium) -> Masked:
    text = _CONTROLS.sub(lambda control: " " * len(control[0]), text)
    masked = Masked("")
    pieces, at = [], 0
    pattern = _ONLY_QUOTES if medium == "styled" else _MARKUP
    while match := pattern.search(text, at):
        start, end = match.span()
        hidden = match[0]
        if match.lastgroup == "quoted":
            hidden = ESCAPE + _shift(_ESCAPED.sub(ESCAPE + r"\1", match["quoted"])) + ESCAPE
        elif match.lastgroup == "unseen":
            hidden = ESCAPE * 2 + _shift(match["unseen"]) + ESCAPE * 2
        elif match.lastgroup == "escaped":
            hidden = ESCAPE + _shift(match["escaped"])
        elif match.lastgroup == "note":
            masked.notes.append((start, _ESCAPED.sub(lambda m: _shift(m[1]), match["note"])))
            hidden = ASIDE * (end - start)
        elif masked.unclosed_boneyard is None:
            if (close := text.find("*/", end)) < 0:
                masked.unclosed_boneyard = start
            else:
                masked.boneyards.append(start)
                end = close + 2
                hidden = ASIDE * (end - start)
        pieces += [text[at:start], hidden]
        at = end
    masked.text = "".join([*pieces, text[at:]])
    masked.text = _hide_emphasis(masked.text, medium)
    return masked


def restore(text: str) -> str:
    return text if text.isascii() else _SHIFTED.sub(lambda m: chr(ord(m[0]) - _PLANE), text)


def words(text: str) -> str:
    return one_line(restore(text))


def escape_asides(text: str, *, fountain: bool) -> str:
    """Escape only what could open a note or boneyard that runs on into other lines."""
    return re.sub(r"(?<=/)\*|(?<=\[)\[", lambda mark: escape(mark[0], fountain=fountain), text)


def escape(text: str, *, fountain: bool) -> str:
    """Only Fountain has backslashes, so other files get marks that do not show."""
    marks = r"[\\`*_\[\]()（）【】]"
    if fountain:
        return re.sub(marks, r"\\\g<0>", text)
    return re.sub(f"{marks}+", lambda run: quote(run[0]), text)


def quote(text: str) -> str:
    """Make all of `text` mere words, whatever it looks like."""
    if _UNSEEN[0] not in text:
        return _UNSEEN + text + _UNSEEN
    return "`" + re.sub(r"[\\`]", r"\\\g<0>", text) + "`"


def _shift(text: str) -> str:
    return "".join(chr(ord(c) + _PLANE) if ESCAPE < c <= "\uffff" else c for c in text)


def _hide_emphasis(text: str, medium: Medium) -> str:
    def hide(match: re.Match[str]) -> str:
        edge = EMPHASIS * len(match[1])
        return edge + match[2] + edge

    if medium in ("styled", "document"):
        # Documents have real italics. Only bold pasted in from Markdown is markup there.
        return text if medium == "styled" else _PASTED_BOLD.sub(hide, text)
    fountain = medium == "fountain"
    for _ in range(2):  # Bold may hold italics.
        if "*" in text:
            text = (_FOUNTAIN_STARS if fountain else _PLAIN_STARS).sub(hide, text)
        if "_" in text:
            text = _UNDERSCORES.sub(hide, text)
    return text if fountain else _TAGS.sub(lambda tag: EMPHASIS * len(tag[0]), text)
