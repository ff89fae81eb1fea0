"""Shot lists written elsewhere: reading them, and writing repairs into a copy."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise
from pathlib import Path
from types import MappingProxyType

from dramaloom.errors import InputError
from dramaloom.files import write_whole
from dramaloom.formats.folders import files_in
from dramaloom.formats.numbers import labelled_episode, number_in_name
from dramaloom.formats.shot_columns import checked_columns, fit
from dramaloom.formats.shot_rows import SheetReader, ShotRow, original
from dramaloom.formats.tables import TABLE_SUFFIXES, Cell, Table, read_table
from dramaloom.story.shot import Shot
from dramaloom.story.text import one_line


class ShotList:
    def __init__(self, tables: list[Table], rows: list[ShotRow], warnings: list[str]) -> None:
        # In the order of the file's rows.
        self.shots = [row.shot for row in rows]
        self.warnings = warnings
        self._tables = tables
        self._rows = {(row.shot.episode, row.shot.number): row for row in rows}

    def label(self, shot: Shot) -> str:
        """What the file calls this shot, such as "3A"."""
        return self._rows[shot.episode, shot.number].label or str(shot.number)

    def write_back(self, descriptions: Mapping[tuple[int, int], str], out: Path) -> list[Path]:
        """Copy the file with new descriptions, by episode and number.

        If several files were read, `out` is a folder for their copies.
        """
        changes: dict[Path, dict[Cell, str]] = defaultdict(dict)
        for key, text in descriptions.items():
            if not (row := self._rows.get(key)):
                raise InputError(f"{self._tables[0].path}: episode {key[0]} has no shot {key[1]}")
            sheet, number, column = row.cell
            cells = row.table.sheets[sheet].rows[number]
            if text == "".join(cells[column : column + 1]).strip().replace("\r\n", "\n"):
                continue
            if changes[row.table.path].setdefault(row.cell, text) != text:
                place = f"{row.table.path}, {row.table.sheets[sheet].place(number)}"
                raise InputError(
                    f"{place}: shots that share this cell need different text. Unmerge it."
                )
        targets = [out / table.path.name for table in self._tables] if self._tables[1:] else [out]
        if len(set(targets)) < len(targets):
            raise InputError(f"{out}: two of the shot lists have the same file name")
        first = self._tables[0].path
        if (
            out.suffix
            and len(targets) == 1
            and (out.suffix.lower()[:4] == ".xls") != (first.suffix.lower()[:4] == ".xls")
        ):
            raise InputError(f"{out}: a copy of {first.name} must also end in {first.suffix}")
        copies = [table.save(changes[table.path]) for table in self._tables]
        for target, copy in zip(targets, copies, strict=True):
            write_whole(target, copy)
        return targets


def read_shot_list(
    paths: Sequence[Path], columns: Mapping[str, str] = MappingProxyType({})
) -> ShotList:
    """Read files or folders of shot lists. `columns` names the header of a field."""
    chosen = checked_columns(columns)
    files, passed_over = files_in(paths, TABLE_SUFFIXES)
    if not files:
        raise InputError("no shot list was given")
    warnings = [f"{path}: not a shot list, so not read" for path in passed_over]
    tables = [
        read_table(path, lambda row: fit(row) + sum(c.strip() in chosen.values() for c in row))
        for path in files
    ]
    sheets: list[list[ShotRow]] = []
    for table in tables:
        name = table.path.stem
        file_number = number_in_name(name) if len(files) > 1 else labelled_episode(name)
        readers = []
        for index, sheet in enumerate(table.sheets):
            named_for = int(sheet.name) if re.fullmatch("[0-9]{1,4}", sheet.name) else file_number
            readers.append(reader := SheetReader(table, index, chosen, named_for))
            reader.read()
            warnings += reader.warnings
            if not reader.columns and any(map(any, sheet.rows)):
                warnings.append(
                    f"{table.path}: sheet {sheet.name} has no description column, so it is not read"
                )
        if not any(reader.rows for reader in readers):
            raise _no_shots(table, chosen, has_header=any(reader.columns for reader in readers))
        sheets += [reader.rows for reader in readers if reader.rows]
    warnings += _guess_episodes(sheets)
    rows = [row for sheet_rows in sheets for row in sheet_rows]
    episodes: dict[int, list[ShotRow]] = defaultdict(list)
    for row in rows:
        episodes[row.shot.episode].append(row)
    for episode in episodes.values():
        warnings += _number(episode)
    _count_scenes_from_one([episodes[number] for number in sorted(episodes)])
    return ShotList(tables, rows, warnings)


def _no_shots(table: Table, chosen: Mapping[str, str], *, has_header: bool) -> InputError:
    rows = [row for sheet in table.sheets for row in sheet.rows[:50] if any(row)]
    if has_header or not rows:
        return InputError(f"{table.path}: has no shots")
    header = max(rows, key=lambda row: (fit(row), sum(map(bool, row))))
    names = ", ".join(one_line(name)[:30] for name in header[:30] if name.strip())
    if "description" in chosen:
        return InputError(f"{table.path}: no column is called {chosen['description']!r}: {names}")
    return InputError(
        f"{table.path}: no header names a description column among: {names}. "
        "Name it with --column description=NAME"
    )


def _guess_episodes(sheets: list[list[ShotRow]]) -> list[str]:
    """A sheet that names no episode follows the one before it."""
    warnings, last = [], 0
    for rows in sheets:
        stated = [row.shot.episode for row in rows if row.has_episode]
        episode = stated[0] if stated else last + 1
        for row in rows:
            episode = row.shot.episode = row.shot.episode if row.has_episode else episode
        if not rows[0].has_episode:
            table, (sheet, number, _) = rows[0].table, rows[0].cell
            place = f"{table.path}, {table.sheets[sheet].place(number)}"
            warnings.append(
                f"{place}: no episode is named, so it is read as {rows[0].shot.episode}"
            )
        last = episode
    return warnings


def _number(rows: list[ShotRow]) -> list[str]:
    """Number an episode's shots in story order, which its labels give if they all differ."""
    labels = [_label_order(row.label) for row in rows]
    digits = [[number for number, _ in label] for label in labels]
    if all(len(d) == 2 for d in digits) and any(d[0] != rows[0].shot.episode for d in digits):
        for row, (scene, _) in zip(rows, digits, strict=True):
            row.shot.scene = row.shot.scene or scene
    in_scenes = [((row.shot.scene, ""), *label) for row, label in zip(rows, labels, strict=True)]
    plain = all(len(label) == 1 and not label[0][1] for label in labels)
    # Labels that restart in each scene may by chance all differ.
    restarts = any(a[0] < b[0] and a[1:] > b[1:] for a, b in pairwise(sorted(in_scenes)))
    restarts = restarts and in_scenes == sorted(in_scenes)
    distinct = [
        k
        for k in ([in_scenes] if restarts else [labels, in_scenes])
        if all(labels) and len(set(k)) == len(rows)
    ]
    if plain and distinct and distinct[0] is labels:
        for row, (number,) in zip(rows, digits, strict=True):
            row.shot.number = number
        return []
    order = sorted(range(len(rows)), key=distinct[0].__getitem__) if distinct else range(len(rows))
    for number, index in enumerate(order, 1):
        shot, label = rows[index].shot, rows[index].label
        shot.number = number
        if label and labels[index] != ((number, ""),):
            shot.extra.setdefault(original("shot", "镜号", shot), label)
    if distinct or not any(labels):
        return []
    note = "shot numbers are missing or repeated, so its shots are numbered in row order"
    return [f"{rows[0].table.path}: in episode {rows[0].shot.episode}, {note}"]


def _label_order(label: str) -> tuple[tuple[int, str], ...]:
    label = re.sub(r"[.,]0+$", "", label.casefold())
    return tuple(
        (int(digits), letter) for digits, letter in re.findall(r"(\d{1,9})([a-z]\b)?", label)
    )


def _count_scenes_from_one(episodes: list[list[ShotRow]]) -> None:
    """Undo scene numbers that run on through the season."""
    scenes = [[row.shot.scene for row in rows] for rows in episodes]
    if all(map(all, scenes)) and all(max(a) < min(b) for a, b in pairwise(scenes)):
        for rows, numbers in zip(episodes[1:], scenes[1:], strict=True):
            for row in rows:
                row.shot.scene -= min(numbers) - 1
