"""CSV and XLSX that Excel opens rightly, in which text never becomes a formula."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from dramaloom.errors import InputError
from dramaloom.files import write_whole

Value = str | int | float | None
Rows = Sequence[Sequence[Value]]
# A guard that is already there gets another, so that reading takes off exactly one.
FORMULA_START = re.compile(r"'*\s*[=+\-@＝＋－＠]")
_NOT_IN_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_MOST_CELL_CHARACTERS = 32_767
_WIDEST_COLUMN = 60


def write_table(rows: Rows | Sequence[Mapping[str, Value]], out: Path) -> None:
    """Write XLSX or CSV, by the name of `out`. Give the header as the first row, or as keys."""
    mappings = [row for row in rows if isinstance(row, Mapping)]
    header = list(dict.fromkeys(key for row in mappings for key in row))
    table: list[Sequence[Value]] = [header] if mappings else []
    table += [[row.get(key) for key in header] if isinstance(row, Mapping) else row for row in rows]
    write_whole(
        out, xlsx_bytes({"Sheet1": table}) if out.suffix.lower() == ".xlsx" else csv_bytes(table)
    )


def cell_text(text: str) -> str:
    return _NOT_IN_XML.sub(" ", text)


def csv_text(text: str) -> str:
    text = cell_text(text)
    return f"'{text}" if FORMULA_START.match(text) else text


def csv_bytes(rows: Iterable[Sequence[Value]]) -> bytes:
    written = io.StringIO()
    csv.writer(written).writerows(
        [csv_text(v) if isinstance(v, str) else v for v in row] for row in rows
    )
    # Without the mark, Excel reads Chinese in the system's code page.
    return written.getvalue().encode("utf-8-sig")


def xlsx_bytes(sheets: Mapping[str, Rows]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Alignment, Font, NamedStyle
    from openpyxl.utils import get_column_letter

    texts = (v for rows in sheets.values() for row in rows for v in row if isinstance(v, str))
    if too_long := next((text for text in texts if len(text) > _MOST_CELL_CHARACTERS), ""):
        raise InputError(f"the text that starts {too_long[:40]!r} is too long for an Excel cell")
    book = Workbook(write_only=True)
    wrapped = Alignment(wrap_text=True, vertical="top")
    book.add_named_style(
        NamedStyle("Header", font=Font(name="Calibri", size=11, bold=True), alignment=wrapped)
    )
    book.add_named_style(NamedStyle("Body", font=Font(name="Calibri", size=11), alignment=wrapped))
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.freeze_panes = "A2"
        for column, values in enumerate(zip(*rows[:200], strict=False), 1):
            width = max(len(cell_text(str(value or "")).encode("gb18030")) for value in values)
            sheet.column_dimensions[get_column_letter(column)].width = min(
                width + 3, _WIDEST_COLUMN
            )
        for index, row in enumerate(rows):
            cells = []
            for value in row:
                cell = WriteOnlyCell(
                    sheet, cell_text(value) or None if isinstance(value, str) else value
                )
                if isinstance(cell.value, str):
                    cell.data_type = "s"
                cell.style = "Body" if index else "Header"
                cells.append(cell)
            sheet.append(cells)
    written = io.BytesIO()
    book.save(written)
    return written.getvalue()
