"""Cutting a scene into pieces and grouping them into shots, so that no word is lost or moved."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from dramaloom.memory.season import Season
from dramaloom.story.lines import Line
from dramaloom.story.presets import Presets
from dramaloom.story.shot import Speech
from dramaloom.story.text import HAN, length

_TITLES = "".join(rf"(?<!\b{title})" for title in ("Mr", "Mrs", "Ms", "Dr", "St", "[A-Z]"))
_CLOSERS = "[\"'”’)）」』]*"
SENTENCE_END = re.compile(rf"(?:{_TITLES}\.|[!?]){_CLOSERS}\s+|[。！？]+{_CLOSERS}\s*")
# Where a line may be cut, best first.
_CUTS = (
    SENTENCE_END,
    re.compile(rf"[,;:]{_CLOSERS}\s+|[，；：、]{_CLOSERS}\s*|(?:—+|…+)\s*|\s-+\s+"),
    re.compile(r"\s+(?=(?:and|but|or|so|because|when|while|until|unless|if|that|who|before)\s)"),
    re.compile(rf"\s+|(?<=[{HAN}])(?=[{HAN}])"),
    re.compile(rf"[^\w'’-]+|_+|(?=[{HAN}])"),
)
# Action is seen while words are said, so a shot holds more script than speech.
_SCRIPT_PER_SPEECH = 1.6
_LONGEST_PIECE = 400


@dataclass(frozen=True)
class Piece:
    """A line, or as much of a long one as fits a shot."""

    line: Line
    start: int
    end: int
    # How long it takes to say, or to read.
    seconds: float

    @property
    def text(self) -> str:
        return self.line.text[self.start : self.end].strip()

    @property
    def said(self) -> bool:
        return self.line.element.kind == "dialogue"

    def __str__(self) -> str:
        cue = self.line.spoken.removesuffix(self.line.text)
        kind = "(caption) " if self.line.element.kind == "caption" else ""
        return f"{kind}{cue}{self.text}"[:_LONGEST_PIECE]


@dataclass
class Beat:
    """What one shot covers. A silent reaction or insert has no pieces of its own."""

    pieces: list[Piece]
    # The piece that was reached by the end of the shot.
    last: Piece
    in_frame: list[str] = field(default_factory=list)
    intent: str = ""
    # How the last person in frame looks.
    expression: str = ""

    @property
    def lines(self) -> list[Line]:
        return list({p.line.id: p.line for p in self.pieces or [self.last]}.values())

    @property
    def speeches(self) -> list[Speech]:
        return [
            Speech(speaker=p.line.element.speaker, text=p.text, voice=p.line.element.voice)
            for p in self.pieces
            if p.said
        ]

    @property
    def speaking_time(self) -> float:
        return sum(piece.seconds for piece in self.pieces if piece.said)

    @property
    def action(self) -> list[str]:
        return [piece.text for piece in self.pieces if piece.line.element.kind == "action"]


def pieces_of(season: Season, lines: Sequence[Line], presets: Presets) -> list[Piece]:
    def cut(line: Line, start: int, end: int) -> Iterator[Piece]:
        seconds = presets.seconds_to_say(line.text[start:end], season.language)
        piece = Piece(line, start, end, seconds)
        limit = presets.longest_shot * (1 if piece.said else _SCRIPT_PER_SPEECH)
        if seconds > limit and (at := _best_cut(line.text[start:end])):
            yield from cut(line, start, start + at)
            yield from cut(line, start + at, end)
        else:
            yield piece

    return [piece for line in lines for piece in cut(line, 0, len(line.text))]


def fewest_beats(pieces: Sequence[Piece], presets: Presets) -> list[Beat]:
    """Group pieces, in order, into as few shots as can hold them."""
    groups: list[list[Piece]] = []
    for piece in pieces:
        if groups and _joins(groups[-1], piece, presets):
            groups[-1].append(piece)
        else:
            groups.append([piece])
    return [Beat(group, group[-1]) for group in groups]


def people_in(season: Season, pieces: Sequence[Piece]) -> list[str]:
    """Return who is seen: those whom the action names, and those who speak on screen."""
    people: list[str] = []
    for piece in pieces:
        element = piece.line.element
        if element.kind == "action":
            people += sorted(season.names.mentioned(piece.text) & season.names.cast)
        elif element.speaker and element.voice in ("on_screen", "inner"):
            people.append(season.names.canonical(element.speaker))
    return list(dict.fromkeys(people))


def scenes_of(lines: Sequence[Line]) -> list[list[Line]]:
    """Split lines into scenes, and a scene where a flashback starts or ends inside it."""
    return [list(run) for _, run in groupby(lines, lambda line: (line.scene, line.timeline))]


def _joins(group: Sequence[Piece], piece: Piece, presets: Presets) -> bool:
    speech = [each.seconds for each in (*group, piece) if each.said]
    script = sum(each.seconds for each in (*group, piece))
    return (
        group[-1].line is not piece.line
        and len(group) < 4
        and len(speech) <= 2
        and sum(speech) <= presets.longest_shot
        and script <= presets.longest_shot * _SCRIPT_PER_SPEECH
    )


def _best_cut(text: str) -> int | None:
    for pattern in _CUTS:
        cuts = [found.end() for found in pattern.finditer(text)]
        at = min(cuts, key=lambda cut: abs(cut - len(text) / 2), default=0)
        # A stub of a word or two would flash past.
        if min(at, len(text) - at) > len(text) / 8 and length(text[:at]) and length(text[at:]):
            return at
    return None
