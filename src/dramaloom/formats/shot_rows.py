"""Reading the rows of one sheet as shots."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass

from dramaloom.errors import InputError
from dramaloom.formats.cues import BRACKET
from dramaloom.formats.headings import chinese_scene, english_scene
from dramaloom.formats.numbers import CHINESE_NUMBER, ENGLISH_NUMBER, labelled_episode, to_number
from dramaloom.formats.shot_columns import fit, header_of, is_nothing, seconds_in, speeches_in
from dramaloom.formats.tables import Cell, Table
from dramaloom.formats.vocabulary import split_names, take_voice, timeline_of
from dramaloom.story.shot import Shot
from dramaloom.story.text import language_of, one_line

_PLAIN_FIELDS = ("location", "size", "angle", "movement", "transition", "sound", "music")
_SCENE = re.compile(
    rf"(?:第|场景?|scene|sc\.?|s)?\s*(?:(?P<episode>\d{{1,4}})\s*[-—–_]\s*)?(?P<scene>{CHINESE_NUMBER})"
    r"(?:[.,]0+)?(?:\s*场|[a-z]\b|(?![^\s:.、]))[\s:.、-]*(?P<place>.*)",
    re.IGNORECASE | re.DOTALL,
)
_TOTAL = re.compile(r"(?:合计|总计|小计|总时长|(?:grand |sub)?total)\b.{0,20}", re.IGNORECASE)


@dataclass
class ShotRow:
    shot: Shot
    label: str
    table: Table
    # Where its description is.
    cell: Cell
    # False until something in the file has said which episode it is in.
    has_episode: bool


class SheetReader:
    def __init__(
        self, table: Table, index: int, chosen: Mapping[str, str], named_for: int | None
    ) -> None:
        self.table, self.index, self.sheet, self.chosen = table, index, table.sheets[index], chosen
        self.rows: list[ShotRow] = []
        self.warnings: list[str] = []
        self.header: list[str] = []
        self.columns: dict[str, int] = {}
        self.named_for = named_for
        # Blank episode and scene cells mean "as above", and so do rows under a section's title.
        self.episode = _titled_episode(self.sheet.name)
        self.scene = ""

    def read(self) -> None:
        for number, row in enumerate(self.sheet.rows):
            filled = [cell for cell in row if cell.strip()]
            if not filled:
                continue
            may_be_header = (
                not self.columns or row == self.header or fit(row) * 2 > max(len(filled), 4)
            )
            if may_be_header and (columns := header_of(row, self.chosen, self._place(number))):
                self.header, self.columns = row, columns
            elif not self.columns:
                self._section(" ".join(filled))
            else:
                self._row(number, row, filled)

    def _place(self, row: int) -> str:
        return f"{self.table.path}, {self.sheet.place(row)}"

    def _section(self, title: str) -> bool:
        if (episode := _titled_episode(title)) is not None:
            self.episode, self.scene = episode, ""
        scene = _SCENE.fullmatch(_narrow(title))
        if is_scene := bool(
            scene and (scene["episode"] or not title[0].isdigit()) and episode is None
        ):
            self.scene = title
        return is_scene or episode is not None

    def _row(self, number: int, row: list[str], filled: list[str]) -> None:
        if self.sheet.lines and any(cell.strip() for cell in row[len(self.header) :]):
            raise InputError(
                f"{self._place(number)}: has {len(row)} cells, but the header has "
                f"{len(self.header)}. Put quotes around text that holds the separator."
            )
        own = {field: row[i].strip() if i < len(row) else "" for field, i in self.columns.items()}
        cells = {field: self._cell(number, i) for field, i in self.columns.items()}
        lone = len(filled) == 1 and len(self.columns) > 1 and not own.get("dialogue")
        titled = lone and (not own["description"] or (row[0].strip() and "number" in own))
        if _TOTAL.fullmatch(filled[0].strip()) and not (
            own["description"] and own.get("number", "").isdigit()
        ):
            self._leave_out(number, filled)
        elif titled:
            if not self._section(filled[0].strip()):
                self._leave_out(number, filled)
        elif own["description"] or own.get("number") or not self.rows:
            self._shot(number, row, cells | {"dialogue": own.get("dialogue", "")})
        elif own.get("dialogue"):
            self._continue(self.rows[-1].shot, number, row, own)
        else:
            self.scene = own.get("scene") or self.scene
            self._leave_out(number, filled)

    def _leave_out(self, number: int, filled: list[str]) -> None:
        self.warnings.append(
            f"{self._place(number)}: not a shot: {one_line(' '.join(filled))[:200]}"
        )

    def _cell(self, row: int, column: int) -> str:
        cells = self.sheet.rows[self.sheet.merged.get((row, column), row)]
        return cells[column].strip().replace("\r\n", "\n") if column < len(cells) else ""

    def _shot(self, number: int, row: list[str], cells: dict[str, str]) -> None:
        shot = Shot(episode=0, number=0, description=cells["description"])
        for field in _PLAIN_FIELDS:
            setattr(shot, field, one_line(cells.get(field, "")))
        shot.timeline = timeline_of(cells.get("timeline", "").replace("_", " "))
        if not is_nothing(names := cells.get("characters", "")):
            shot.characters = split_names(names)
        known = set(self.columns.values())
        for column in range(max(len(row), len(self.header))):
            if column not in known and (text := self._cell(number, column)):
                shot.extra[self._name(column)] = text
        self._continue(shot, number, [], cells)
        label = _unformatted(re.sub(r"^#[A-Z/0]{3,6}[!?]?$", "", cells.get("number", "")))
        episode = self._place_in_story(shot, number, cells, label)
        if not shot.description:
            self.warnings.append(f"{self._place(number)}: this shot has no description")
        column = self.columns["description"]
        cell = self.index, self.sheet.merged.get((number, column), number), column
        shot.episode = episode or 0
        self.rows.append(ShotRow(shot, label, self.table, cell, episode is not None))

    def _continue(self, shot: Shot, number: int, row: list[str], cells: dict[str, str]) -> None:
        """Take what may be spread over several rows of one shot."""
        if not is_nothing(dialogue := cells.get("dialogue", "")):
            only = shot.characters[0] if len(shot.characters) == 1 else ""
            language = language_of(shot.description + dialogue)
            shot.dialogue += (said := speeches_in(dialogue, language, only))
            # A shot's speech has no place for a parenthetical.
            if any(
                take_voice(aside[1:-1], language)[1] and not any(aside in s.text for s in said)
                for aside in BRACKET.findall(dialogue)
            ):
                name = original("dialogue", "台词", shot)
                shot.extra[name] = f"{shot.extra.get(name, '')}\n{dialogue}".strip()
        if not is_nothing(duration := cells.get("seconds", "")):
            if seconds := seconds_in(duration):
                shot.seconds = (shot.seconds or 0) + seconds
            else:
                shot.extra[self._name(self.columns["seconds"])] = duration
                if re.search(r"\d", duration):
                    self.warnings.append(f"{self._place(number)}: {duration!r} is not a duration")
        taken = [self.columns.get("dialogue"), self.columns.get("seconds")]
        for column, text in enumerate(row):
            if text.strip() and column not in taken:
                name = self._name(column)
                shot.extra[name] = f"{shot.extra.get(name, '')}\n{text}".strip()

    def _name(self, column: int) -> str:
        names = [one_line(name) for name in self.header[: column + 1]]
        name = names[column] if column < len(names) else ""
        return (
            name if name and name not in names[:column] else f"{name} (column {column + 1})".strip()
        )

    def _place_in_story(
        self, shot: Shot, number: int, cells: dict[str, str], label: str
    ) -> int | None:
        """Set the shot's scene, and return its episode."""
        if stated := _narrow(_whole(cells.get("episode", ""))):
            bare = re.fullmatch(
                rf"({CHINESE_NUMBER}|{ENGLISH_NUMBER})(?:[.,]0+)?", stated, re.IGNORECASE
            )
            episode = to_number(bare[1]) if bare else labelled_episode(stated)
            if episode is None:
                raise InputError(f"{self._place(number)}: {stated!r} is not an episode number")
            self.scene = self.scene if episode == self.episode or not self.rows else ""
            self.episode = episode
        self.scene = _unformatted(cells.get("scene", "")) or self.scene
        implied, place = None, self.scene
        if scene := _SCENE.fullmatch(_narrow(self.scene)):
            shot.scene, place = to_number(scene["scene"]), scene["place"]
            implied = int(scene["episode"]) if scene["episode"] else None
        if place:
            heading = english_scene(place) or chinese_scene(place, 0)
            shot.timeline = (heading and heading.timeline) or shot.timeline
            if shot.location and "scene" in self.columns:
                shot.extra[self._name(self.columns["scene"])] = self.scene
            shot.location = shot.location or (heading.location if heading else one_line(place))
        numbers = [int(digits) for digits in re.findall(r"\d{1,6}", label)]
        if len(numbers) == 3:
            implied, shot.scene = implied or numbers[0], shot.scene or numbers[1]
        elif len(numbers) == 2 and (named := labelled_episode(label)) is not None:
            implied = named
        return next((n for n in (self.episode, implied, self.named_for) if n is not None), None)


def original(english: str, chinese: str, shot: Shot) -> str:
    """The name of the column that keeps a cell as it was typed."""
    return f"原{chinese}" if language_of(shot.description) == "zh" else f"original {english}"


def _narrow(text: str) -> str:
    return unicodedata.normalize("NFKC", text).strip()


def _whole(cell: str) -> str:
    """Undo scientific notation: "1.20E+01" is 12."""
    scientific = re.fullmatch(r"[0-9](?:[.,][0-9]+)?[eE]\+0?[0-5]", cell)
    return f"{float(cell.replace(',', '.')):g}" if scientific else cell


def _unformatted(cell: str) -> str:
    """Undo Excel's reading of "1-2" as the second of January."""
    date = re.fullmatch(r"(?:19|20)\d\d-(\d\d)-(\d\d)|(\d\d?)月(\d\d?)日", cell)
    return "-".join(str(int(part)) for part in date.groups() if part) if date else _whole(cell)


def _titled_episode(title: str) -> int | None:
    """The episode of "《夜渡》第3集 分镜表", but not of "第1-10集" or "共80集"."""
    if re.search(
        r"\d\s*集?\s*[-~–至到]\s*第?\d+\s*集|[共全]\s*\d+\s*集|(?i:ep(?:isode)?s?)\s*\d+[-–]\d",
        title,
    ):
        return None
    return labelled_episode(title)
