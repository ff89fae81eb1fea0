"""CSV, XLSX and Markdown tables as rows of text, and changes to single cells of them."""

import datetime
import io
import posixpath
import re
import warnings
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from lxml import etree

from dramaloom.errors import InputError
from dramaloom.formats.containers import MOST_DOCUMENT_BYTES, Archive, check_xml
from dramaloom.formats.document import XML_SPACE
from dramaloom.formats.editing import Edit, apply
from dramaloom.formats.text import TextFile, decode, read_bytes
from dramaloom.formats.write_table import FORMULA_START, cell_text, csv_text

TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm", ".md", ".markdown", ".txt")
MOST_CELLS = 3_000_000
# Sheet, row and column, each counted from 0.
Cell = tuple[int, int, int]
_X = "{http://schemas.openxmlformats.org/spreadsheetml/2006/main}"
_RELATION = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}id"
_MARKDOWN_RULE = re.compile(r"^[ \t|:]*-[-: \t]*\|[-:| \t]*\r?$", re.MULTILINE)


@dataclass
class Sheet:
    name: str
    rows: list[list[str]]
    # For a cell under a merged one, the row that holds its text.
    merged: dict[tuple[int, int], int] = field(default_factory=dict)
    # In a text file, the line on which each row starts.
    lines: list[int] = field(default_factory=list)

    def place(self, row: int) -> str:
        return f"line {self.lines[row]}" if self.lines else f"sheet {self.name}, row {row + 1}"


@dataclass
class Table:
    path: Path
    sheets: list[Sheet]
    # Gives the file's bytes with new text in some cells.
    save: Callable[[Mapping[Cell, str]], bytes]


def read_table(path: Path, fit: Callable[[list[str]], int]) -> Table:
    """`fit` scores a row as a header, which settles a text file's separator."""
    suffix = path.suffix.lower()
    if suffix in (".xlsx", ".xlsm"):
        return _workbook(Archive(read_bytes(path, MOST_DOCUMENT_BYTES), path))
    if suffix in (".xls", ".et", ".ods", ".numbers", ".docx", ".doc", ".pdf", ".json"):
        raise InputError(
            f"{path}: shot lists are not read from {suffix}. Save it as .xlsx or .csv."
        )
    file = decode(read_bytes(path), path)
    if suffix not in (".csv", ".tsv") and _MARKDOWN_RULE.search(file.text):
        return _markdown(file, path)
    top = TextFile(file.text[:20_000], file.encoding)
    separator = max(
        ",;\t|，",
        key=lambda s: max(map(fit, _delimited(top, path, s).sheets[0].rows[:50]), default=0),
    )
    return _delimited(file, path, separator)


def _too_large(path: Path) -> InputError:
    return InputError(f"{path}: has more than the limit of {MOST_CELLS:,} cells")


def _delimited(file: TextFile, path: Path, separator: str) -> Table:
    # The csv module does not say where a cell is, and only that cell may change.
    gap, text = re.escape(separator), file.text
    cells = re.compile(
        rf'(?P<cell> *"(?P<quoted>(?:[^"]++|"")*+)" *|[^{gap}\r\n]*)(?P<end>{gap}|\r*\n|\r|\Z)'
    )
    if text.count(separator) + text.count("\n") > MOST_CELLS:
        raise _too_large(path)
    sheet, starts = Sheet("", []), []
    line, row_ended = 1, True
    for match in cells.finditer(text):
        if row_ended:
            sheet.rows.append([])
            sheet.lines.append(line)
            starts.append(match.start())
        value = match["cell"] if match["quoted"] is None else match["quoted"].replace('""', '"')
        sheet.rows[-1].append(
            value[1:] if value[:1] == "'" and FORMULA_START.match(value, 1) else value
        )
        row_ended = match["end"] != separator
        line += value.count("\n") + row_ended

    def save(changes: Mapping[Cell, str]) -> bytes:
        edits = []
        for (_, row, column), new in changes.items():
            found = [
                match
                for match, _ in zip(
                    cells.finditer(text, starts[row]), sheet.rows[row][: column + 1], strict=False
                )
            ]
            match, missing = found[-1], column + 1 - len(found)
            new = csv_text(new)
            if match["quoted"] is not None or re.search(f'[{gap}"\r\n]', new):
                new = '"' + new.replace('"', '""') + '"'
            start, end = match.span("cell")
            edits.append(Edit(end if missing else start, end, separator * missing + new))
        return file.encode(apply(text, edits))

    return Table(path, [sheet], save)


def _markdown(file: TextFile, path: Path) -> Table:
    if file.text.count("|") + file.text.count("\n") > MOST_CELLS:
        raise _too_large(path)
    sheet = Sheet("", [])
    spans: list[list[tuple[int, int]]] = []
    for number, line in enumerate(re.finditer(r"([^\r\n]*)(?:\r\n?|\n|$)", file.text), 1):
        if _MARKDOWN_RULE.match(line[1]):
            continue
        bars = [line.start() + bar.start() for bar in re.finditer(r"(?<!\\)\|", line[1])]
        found = list(
            zip([line.start(), *(bar + 1 for bar in bars)], [*bars, line.end(1)], strict=True)
        )
        found = found[line[1].lstrip().startswith("|") :]
        if bars and not file.text[slice(*found[-1])].strip():
            found.pop()
        spans.append(found)
        sheet.rows.append([_markdown_text(file.text[start:end]) for start, end in found])
        sheet.lines.append(number)

    def save(changes: Mapping[Cell, str]) -> bytes:
        edits = []
        for (_, row, column), new in changes.items():
            missing = max(column + 1 - len(spans[row]), 0)
            start, end = spans[row][column - missing]
            old = file.text[start:end]
            start, end = (
                start + len(old) - len(old.lstrip()),
                end - len(old.lstrip()) + len(old.strip()),
            )
            new = re.sub(r"\r?\n", "<br>", new.replace("|", r"\|"))
            edits.append(Edit(end if missing else start, end, "|" * missing + new))
        return file.encode(apply(file.text, edits))

    return Table(path, [sheet], save)


def _markdown_text(cell: str) -> str:
    cell = re.sub(r"<br ?/?>", "\n", cell.strip()).replace(r"\|", "|")
    return re.sub(r"^\*\*([^*]*)\*\*$|^#+ ", r"\1", cell)


def _workbook(archive: Archive) -> Table:
    targets = {
        link.get("Id"): link.get("Target", "") for link in archive.xml("xl/_rels/workbook.xml.rels")
    }
    parts = {
        entry.get("name", ""): posixpath.normpath(
            posixpath.join("/xl", targets.get(entry.get(_RELATION), ""))
        )[1:]
        for entry in archive.xml("xl/workbook.xml").iter(f"{_X}sheet")
    }
    contents = {name: archive.read(name) for name in archive.names if name.endswith(".xml")}
    for content in contents.values():
        check_xml(content, archive.path)
    sheets = _sheets(archive, values=True)
    if any(re.search(b"<f[ >]", contents.get(part, b"")) for part in parts.values()):
        # A formula that Excel has never worked out has no value, only its text.
        for sheet, typed in zip(sheets, _sheets(archive, values=False), strict=True):
            for row, typed_row in zip(sheet.rows, typed.rows, strict=True):
                row[:] = [a or ("" if "(" in b else b) for a, b in zip(row, typed_row, strict=True)]
    for sheet in sheets:
        _note_merges(sheet, contents.get(parts[sheet.name], b""), archive.path)

    def save(changes: Mapping[Cell, str]) -> bytes:
        from openpyxl.utils import get_column_letter

        edited = {}
        for index in {sheet for sheet, _, _ in changes}:
            part = parts[sheets[index].name]
            edited[part] = archive.xml(part)
            nodes = {node.get("r"): node for node in edited[part].iter(f"{_X}c")}
            for (_, row, column), new in filter(
                lambda change: change[0][0] == index, changes.items()
            ):
                node = nodes.get(name := f"{get_column_letter(column + 1)}{row + 1}")
                if node is None or node.find(f"{_X}f") is not None:
                    place = f"{archive.path}, sheet {sheets[index].name}, cell {name}"
                    raise InputError(f"{place}: is empty or a formula, so it cannot be rewritten")
                del node[:]
                node.set("t", "inlineStr")
                words = etree.SubElement(
                    etree.SubElement(node, f"{_X}is"), f"{_X}t", {XML_SPACE: "preserve"}
                )
                words.text = cell_text(new)
        # openpyxl would drop pictures, charts and the values of formulas.
        return archive.with_parts(edited)

    return Table(archive.path, sheets, save)


def _sheets(archive: Archive, *, values: bool) -> list[Sheet]:
    from openpyxl import load_workbook

    sheets, cells = [], 0
    try:
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(io.BytesIO(archive.content), read_only=True, data_only=values)
            for found in book.worksheets:
                found.reset_dimensions()
                sheets.append(Sheet(found.title, []))
                for row in found.iter_rows(values_only=True):
                    if (cells := cells + len(row) + 1) > MOST_CELLS:
                        raise _too_large(archive.path)
                    sheets[-1].rows.append(list(map(_shown, row)))
    except InputError:
        raise
    except Exception as error:  # openpyxl raises whatever a damaged part leads to.
        raise archive.damaged(error) from error
    return sheets


def _shown(value: object) -> str:
    """A cell as it was typed: Excel takes scene "1-2" for a date, and "0:03" for a time of day."""
    match value:
        case None:
            return ""
        case datetime.datetime() if value.time() == datetime.time():
            return value.date().isoformat()
        case datetime.time() if not value.second and not value.microsecond:
            return f"{value.hour}:{value.minute:02}"
        case float():
            return f"{value:.10g}"
    return str(value).replace("_x000D_", "")


def _note_merges(sheet: Sheet, content: bytes, path: Path) -> None:
    from openpyxl.utils import column_index_from_string

    for letters, top, bottom in re.findall(
        rb'mergeCell ref="([A-Z]{1,3})(\d{1,7}):[A-Z]+(\d{1,7})"', content
    ):
        column = column_index_from_string(letters.decode()) - 1
        for row in range(int(top), min(int(bottom), len(sheet.rows))):
            sheet.merged[row, column] = int(top) - 1
        if len(sheet.merged) > MOST_CELLS:
            raise _too_large(path)
