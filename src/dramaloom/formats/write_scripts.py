"""A whole script as Fountain, trade-layout text, Final Draft, Word and JSON."""

import io
import json
import re
from collections.abc import Iterator
from itertools import takewhile

from lxml import etree

from dramaloom.formats.containers import Node, xml_bytes
from dramaloom.formats.headings import SCENE_LABEL, chinese_scene, english_scene, episode_heading
from dramaloom.formats.layout import Block, Layout
from dramaloom.formats.markup import quote
from dramaloom.formats.production import Production
from dramaloom.formats.read_docx import STYLE_NAMES
from dramaloom.formats.read_fdx import TYPE_NAMES
from dramaloom.formats.season import contents_of
from dramaloom.formats.source import Style
from dramaloom.story.text import one_line

# Left and right indents in inches, and points of space above.
_SCREENPLAY: dict[Style, tuple[float, float, int]] = {
    "episode": (0, 0, 0),
    "scene": (0, 0, 24),
    "action": (0, 0, 12),
    "cue": (2.2, 0, 12),
    "parenthetical": (1.6, 2, 0),
    "dialogue": (1, 1.5, 0),
    "transition": (0, 0, 12),
    "note": (0, 0, 12),
}


def document_layout(production: Production) -> Layout:
    """Screenplay layout for English, and the trade layout for Chinese."""
    language = production.script.language
    return Layout("trade" if language == "zh" else "styled", language)


def front_blocks(production: Production, layout: Layout, *, labelled: bool = True) -> list[Block]:
    """The title, then the lines before the first episode."""
    title = one_line(production.title)
    lines = list(filter(None, map(one_line, production.script.front_matter)))
    probe = [("episode", "Episode 1"), ("scene", "INT. X")]

    def lay_out(level: int) -> Iterator[Block]:
        name = layout.protect(title, level)
        if title and layout.language == "zh" and layout.dialect != "fountain":
            yield [("front", f"《{name}》")]
        elif title:
            yield [("front", f"Title: {name}" if labelled or level else name)]
        for line in lines:
            misleads = episode_heading(line) or english_scene(line) or chinese_scene(line, 1)
            yield [("front", quote(line) if misleads else layout.protect(line, level))]

    for level in range(3):
        blocks = list(lay_out(level))
        read = contents_of(layout.source([*blocks, *([row] for row in probe)]), None, 1)  # type: ignore[list-item]
        if (read.title, read.front_matter) == (title, lines):
            break
    return blocks


def body_blocks(production: Production, layout: Layout) -> list[Block]:
    return [block for episode in production.script.episodes for block in layout.blocks(episode)]


def fountain_bytes(production: Production) -> bytes:
    layout = Layout("fountain", production.script.language)
    front = front_blocks(production, layout)
    # Credits belong on the title page, which ends at the first blank line.
    while production.title and front[1:] and re.match(r"[A-Z][a-z ]{2,12}: \S", front[1][0][1]):
        front[0] += front.pop(1)
    return layout.text(front + body_blocks(production, layout)).encode()


def txt_bytes(production: Production) -> bytes:
    layout = Layout("trade", production.script.language)
    return layout.text(
        front_blocks(production, layout, labelled=False) + body_blocks(production, layout)
    ).encode()


def fdx_bytes(production: Production) -> bytes:
    layout = Layout("styled", production.script.language, final_draft=True)
    root = etree.Element("FinalDraft", DocumentType="Script", Template="No", Version="1")
    content = etree.SubElement(root, "Content")
    for block in body_blocks(production, layout):
        _add_fdx_block(content, block)
    page = etree.SubElement(etree.SubElement(root, "TitlePage"), "Content")
    for ((_, text),) in front_blocks(production, layout, labelled=False):
        etree.SubElement(
            etree.SubElement(page, "Paragraph", Alignment="Center"), "Text"
        ).text = text
    etree.indent(root)
    return xml_bytes(root)


def _add_fdx_block(content: Node, block: Block) -> None:
    """Scene numbers and dual dialogue come as Fountain marks them."""
    parent = content
    if block[0][0] == "cue" and block[0][1].endswith(" ^"):
        block = [("cue", block[0][1].removesuffix(" ^")), *block[1:]]
        first = [*takewhile(lambda p: p.get("Type") != "Character", reversed(content))]
        first.append(content[-len(first) - 1])
        parent = etree.SubElement(etree.SubElement(content, "Paragraph"), "DualDialogue")
        parent.extend(reversed(first))
    for style, text in block:
        paragraph = etree.SubElement(parent, "Paragraph", Type=TYPE_NAMES[style])
        if style == "episode" and len(content) > 1:
            paragraph.set("StartsNewPage", "Yes")
        if style == "scene" and (number := SCENE_LABEL.search(text)):
            paragraph.set("Number", number[1])
            text = text[: number.start()].rstrip()
        etree.SubElement(paragraph, "Text").text = text


def docx_bytes(production: Production) -> bytes:
    layout = document_layout(production)
    front = [text for ((_, text),) in front_blocks(production, layout, labelled=False)]
    rows = [
        ("Normal" if i or not production.title else "Title", text) for i, text in enumerate(front)
    ]
    names = (
        STYLE_NAMES
        if layout.dialect == "styled"
        else {"episode": "Heading 1", "scene": "Heading 2"}
    )
    body = [row for block in body_blocks(production, layout) for row in block]
    return word_bytes(
        production,
        rows + [(names.get(style, "Normal"), text) for style, text in body],
        screenplay=layout.dialect == "styled",
    )


def word_bytes(
    production: Production, rows: list[tuple[str, str]], *, screenplay: bool = False
) -> bytes:
    """A Word file of paragraphs, each given with the name of its style."""
    import docx
    from docx.enum.style import WD_STYLE_TYPE
    from docx.enum.text import WD_ALIGN_PARAGRAPH
    from docx.oxml.ns import qn
    from docx.oxml.parser import OxmlElement
    from docx.shared import Inches, Mm, Pt, RGBColor

    document = docx.Document()
    properties, styles, page = document.core_properties, document.styles, document.sections[0]
    properties.title, properties.author, properties.comments = (
        one_line(production.title)[:255],
        "",
        "",
    )
    if production.script.language == "zh":
        page.page_width, page.page_height = Mm(210), Mm(297)
    for name in ("Normal", "Title", "Heading 1", "Heading 2"):
        fonts = styles[name].element.get_or_add_rPr().get_or_add_rFonts()
        fonts.attrib.clear()
        fonts.set(qn("w:eastAsia"), "宋体" if name == "Normal" else "黑体")
        styles[name].font.name = "Courier New" if screenplay else "Times New Roman"
        styles[name].font.color.rgb = RGBColor(0, 0, 0)
    styles["Normal"].font.size, styles["Normal"].paragraph_format.space_after = (
        Pt(12),
        Pt(0 if screenplay else 4),
    )
    if screenplay:
        page.left_margin, page.right_margin = Inches(1.5), Inches(1)
        for kind, (left, right, above) in _SCREENPLAY.items():
            style = styles.add_style(STYLE_NAMES[kind], WD_STYLE_TYPE.PARAGRAPH)
            style.base_style = styles["Heading 1" if kind == "episode" else "Normal"]
            style.font.bold, style.font.italic = kind in ("episode", "scene"), kind == "note"
            shape = style.paragraph_format
            shape.left_indent, shape.right_indent = Inches(left), Inches(right)
            shape.space_before, shape.line_spacing = Pt(above), 1
            shape.keep_with_next = kind in ("episode", "scene", "cue", "parenthetical")
            shape.page_break_before = kind == "episode"
            shape.alignment = WD_ALIGN_PARAGRAPH.RIGHT if kind == "transition" else None
    # add_paragraph searches the whole body and the styles each time.
    ids = {name: styles[name].style_id for name in {name for name, _ in rows}}
    for name, text in rows:
        paragraph = OxmlElement("w:p")
        etree.SubElement(
            etree.SubElement(paragraph, qn("w:pPr")), qn("w:pStyle"), {qn("w:val"): ids[name]}
        )
        etree.SubElement(etree.SubElement(paragraph, qn("w:r")), qn("w:t")).text = one_line(text)
        page._sectPr.addprevious(paragraph)  # type: ignore[arg-type]
    written = io.BytesIO()
    document.save(written)
    return written.getvalue()


def json_bytes(production: Production) -> bytes:
    data = production.script.model_dump()
    data["title"] = production.title
    episodes = {episode["number"]: episode | {"shots": []} for episode in data["episodes"]}
    for number, shots in production.shots.items():
        if shots:
            episode = episodes.setdefault(number, {"number": number, "title": "", "scenes": []})
            episode["shots"] = [shot.model_dump() for shot in shots]
    data["episodes"] = [episodes[number] for number in sorted(episodes)]
    return (json.dumps(data, ensure_ascii=False, indent=2) + "\n").encode(errors="replace")
