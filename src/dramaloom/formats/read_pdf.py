"""PDFs with a text layer. Paragraphs are rebuilt from where the lines stand on the page."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import pypdfium2 as pdfium  # type: ignore[import-untyped]

from dramaloom.errors import InputError
from dramaloom.formats import vocabulary
from dramaloom.formats.cues import inline_cue
from dramaloom.formats.document import Document, source_of
from dramaloom.formats.headings import chinese_scene, english_scene, episode_heading
from dramaloom.formats.parts import FINISHED, joiner
from dramaloom.formats.source import Paragraph, Row

MOST_PAGES = 5_000
_PAGE_NUMBER = re.compile(
    r"[-—\s]*(?:第|page)?\s*\d{1,4}\s*[.页]?(?:\s*(?:/|of|[，,]?\s*共)\s*\d+\s*页?)?[-—\s]*",
    re.IGNORECASE,
)
# Fonts share one glyph between 日 and the radical ⽇, and some PDFs name the radical.
_RADICALS = re.compile("[\u2f00-\u2fdf\ufb00-\ufb06]")
_POINTS_PER_COLUMN = 7.2


@dataclass(slots=True)
class _Line:
    text: str
    page: int
    left: float
    right: float
    bottom: float
    height: float
    page_width: float
    in_margin: bool


def read_pdf(content: bytes, path: Path) -> Document:
    try:
        with pdfium.PdfDocument(content) as pdf:
            if len(pdf) > MOST_PAGES:
                raise InputError(f"{path}: has more than the limit of {MOST_PAGES:,} pages")
            pages = [_lines(pdf[index], index + 1) for index in range(len(pdf))]
    except pdfium.PdfiumError as error:
        cause = "has a password" if "password" in str(error) else "damaged, or not a PDF"
        raise InputError(f"{path}: {cause}") from error
    lines, furniture = _without_furniture(pages)
    with_text = {line.page for line in lines}
    blank = [str(page) for page in range(1, len(pages) + 1) if page not in with_text]
    if len(blank) * 2 > len(pages):
        raise InputError(
            f"{path}: {len(blank)} of {len(pages)} pages have no text layer, so it seems to be a "
            "scan. Run OCR on it, or use the Word file."
        )
    warnings = [f"{path}: left out as a page header or footer: {text}" for text in furniture]
    if blank:
        warnings.append(f"{path}: no text on page {', '.join(blank)}. A scanned page is not read.")
    texts, paragraphs = _paragraphs(lines)
    return Document(source_of(str(path), "\n".join(texts) + "\n", paragraphs), None, warnings)


def _lines(page: pdfium.PdfPage, number: int) -> list[_Line]:
    layer = page.get_textpage()
    width, height = page.get_size()
    lines, at = [], 0

    def box(offset: int) -> tuple[float, float, float, float]:
        index = pdfium.raw.FPDFText_GetCharIndexFromTextIndex(layer, offset)
        return layer.get_charbox(max(index, 0), loose=True)  # type: ignore[no-any-return]

    # PDFium runs a line that ends in a hyphen into the next, and marks the place.
    for piece in re.split("(?<=[\n\ufffe\x02])", layer.get_text_range()):
        if text := piece.strip():
            first = at + len(piece) - len(piece.lstrip())
            left, bottom, _, top = box(first)
            right = box(first + _units(text) - 1)[2]
            text = _RADICALS.sub(lambda m: unicodedata.normalize("NFKC", m[0]), text)
            text = re.sub("[\ufffe\x02]", "-", text).replace("\r", " ")
            in_margin = not 0.085 * height < (bottom + top) / 2 < 0.925 * height
            lines.append(_Line(text, number, left, right, bottom, top - bottom, width, in_margin))
        at += _units(piece)
    layer.close()
    page.close()
    return lines


def _units(text: str) -> int:
    return len(text.encode("utf-16-le", "replace")) // 2


def _without_furniture(pages: list[list[_Line]]) -> tuple[list[_Line], list[str]]:
    """Drop page numbers, and the headers and footers that most pages repeat."""

    def key(line: _Line) -> tuple[str, int]:
        return re.sub(r"\d+", "#", line.text), round(line.bottom)

    seen = Counter(key(line) for page in pages for line in page if line.in_margin)
    kept, furniture = [], {}
    for page in pages:
        for line in page:
            outermost = line.in_margin or line is page[0] or line is page[-1]
            if (
                outermost
                and _PAGE_NUMBER.fullmatch(line.text)
                and (line.in_margin or line.left > line.page_width * 0.4)
            ):
                continue
            repeated = line.in_margin and seen[key(line)] > max(len(pages) / 2, 1)
            if repeated and not _is_heading(line.text):
                furniture[key(line)] = line.text
            else:
                kept.append(line)
    return kept, list(furniture.values())


def _paragraphs(lines: list[_Line]) -> tuple[list[str], list[Paragraph]]:
    left_edge = min(line.left for line in lines)
    right_edge = max(*(line.right for line in lines), lines[0].page_width * 0.75)
    steps = Counter(round(a.bottom - b.bottom) for a, b in pairwise(lines) if a.page == b.page)
    usual = [step for step, count in steps.items() if step > 4 and count * 20 >= len(lines)]
    pitch = min([*usual, lines[0].height * 2.2]) if len(usual) > 1 else lines[0].height * 1.3
    speakers = Counter(map(_speaker, (line.text for line in lines)))
    texts: list[str] = []
    paragraphs: list[Paragraph] = []
    for above, line in pairwise([lines[0], *lines]):
        place = f"page {line.page}"
        apart = above.page == line.page and above.bottom - line.bottom > pitch * 1.4
        apart = (apart and len(usual) != 1) or above.bottom - line.bottom > line.height * 1.9
        if (
            texts
            and not (apart and len(usual) > 1)
            and _is_wrapped(above, line, right_edge, speakers)
        ):
            texts[-1] += (
                "" if above.text[-1] == "-" else joiner(above.text, line.text)
            ) + line.text
            continue
        if apart or (above.page != line.page and abs(above.left - line.left) > 100):
            texts.append("")
            paragraphs.append(Paragraph(place))
        texts.append(line.text)
        paragraphs.append(Paragraph(place, "", round((line.left - left_edge) / _POINTS_PER_COLUMN)))
    return texts, paragraphs


def _is_wrapped(above: _Line, line: _Line, right_edge: float, speakers: Counter[str]) -> bool:
    """Whether `line` starts where it does only because the line above was full."""
    if (
        abs(line.left - above.left) > line.height * 3
        or _is_heading(line.text)
        or _is_heading(above.text)
    ):
        return False
    if line.text[0] in vocabulary.ACTION_MARKS + "【" or vocabulary.CAST.match(line.text):
        return False
    finished = FINISHED.search(above.text)
    if (speaker := _speaker(line.text)) and (finished or speakers[speaker] > 1):
        return False
    word = re.match(r"[!-~’“”]+|..?", line.text)
    needed = (line.right - line.left) / len(line.text) * (len(word[0] if word else "") + 2)
    return above.right + needed > right_edge or (line.text[0].islower() and not finished)


def _speaker(text: str) -> str:
    cue = inline_cue(Row(text, range(len(text)), 0), "en")
    return cue[0].speaker if cue else ""


def _is_heading(text: str) -> bool:
    episode = episode_heading(text)
    scene = english_scene(text) or chinese_scene(text, 0)
    return bool((episode and episode.certain) or (scene and (scene.setting or scene.time)))
