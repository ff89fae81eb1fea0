"""Word documents, with tracked changes accepted and automatic numbers spelt out."""

import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from dramaloom.formats.containers import Archive, Node
from dramaloom.formats.document import XML_SPACE, Document, XmlText
from dramaloom.formats.editing import Edit
from dramaloom.formats.source import Paragraph, Style
from dramaloom.formats.vocabulary import ACTION_MARKS

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
STYLE_NAMES: dict[Style, str] = {
    "episode": "Episode Heading",
    "scene": "Scene Heading",
    "action": "Action",
    "cue": "Character",
    "parenthetical": "Parenthetical",
    "dialogue": "Dialogue",
    "transition": "Transition",
    "note": "Script Note",
}
_STYLES = {name.lower(): style for style, name in STYLE_NAMES.items()}
_STYLES |= {"slugline": "scene", "character name": "cue", "dialog": "dialogue"}
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
_SIGNS = {f"{W}tab": "\t", f"{W}br": "\n", f"{W}cr": "\n", f"{W}noBreakHyphen": "-", f"{W}sym": "△"}
_TEXT = f"{W}t"
# Automatic numbers that mean something: episodes, scenes and action marks.
_MEANINGFUL = re.compile(rf"[集话场{ACTION_MARKS}]|ep|scene|\d\s*[-－]\s*\d", re.IGNORECASE)
_TWIPS_PER_COLUMN = 144


@dataclass(frozen=True)
class _Look:
    """The properties of a paragraph or a style that say what it is."""

    style: Style = ""
    numbering: str = ""
    level: int = 0
    indent: int = 0


def read_docx(content: bytes, path: Path) -> Document:
    archive = Archive(content, path)
    part = next(
        (n for n in archive.names if re.fullmatch(r"word/document\d*\.xml", n)), "word/document.xml"
    )
    root = archive.xml(part)
    text = _gather(root, _style_looks(archive), _Numbering(archive))

    def save(edits: list[Edit]) -> bytes:
        for node in text.edit(edits):
            node.set(XML_SPACE, "preserve")
        return archive.with_parts({part: root})

    warnings = [
        f"{path}: its {kind} are not read"
        for kind in ("comments", "footnotes", "endnotes")
        if (name := f"word/{kind}.xml") in archive.names and b"</w:t>" in archive.read(name)
    ]
    if any(mark.get(f"{W}val") not in ("0", "false") for mark in root.iter(f"{W}strike")):
        warnings.append(f"{path}: has text that is struck through, which is read like the rest")
    return Document(text.source(str(path)), save, warnings)


def _gather(root: Node, styles: dict[str, _Look], numbering: "_Numbering") -> XmlText:
    # Text boxes are stored twice, and text that was moved is also stored where it came from.
    unseen = {
        node
        for old in root.iter(_FALLBACK, f"{W}moveFrom", f"{W}del", f"{W}rt")
        for node in old.iter()
    }
    boxed = {node for box in root.iter(f"{W}txbxContent") for node in box.iter()}
    runs_on = _cells_that_run_on(root)
    paragraphs = [(p, _look(p, styles)) for p in root.iter(f"{W}p") if p not in unseen]
    used = {look.style for _, look in paragraphs}
    # A lone "Dialogue" style, say, may well be on whole "NAME: words" lines.
    styled = {"cue", "dialogue"} <= used or (
        "scene" in used and not used & {"cue", "dialogue"} and "episode" in used
    )
    text = XmlText()
    for number, (p, look) in enumerate(paragraphs, 1):
        paragraph = Paragraph(f"paragraph {number}", look.style if styled else "", look.indent)
        if look.numbering and p.find(f"{W}pPr/{W}rPr/{W}del") is None:
            text.add(numbering.next_label(look), paragraph)
        for node in p.iter(_TEXT, *_SIGNS):
            if node in unseen or (node in boxed and p not in boxed):
                continue
            if node.tag == _TEXT:
                text.add((node.text or "").replace("\n", " "), paragraph, node)
            elif node.get(f"{W}pos") is None and (
                node.tag != f"{W}sym" or node.getparent() is p.find(f"{W}r")
            ):
                text.add(_SIGNS[str(node.tag)], paragraph)
        text.add("\t" if p in runs_on else "\n", paragraph)
    return text


def _cells_that_run_on(root: Node) -> set[Node]:
    """A table row of one-paragraph cells is one line, such as "1-1 | 日 | 内 | 客厅"."""
    runs_on: set[Node] = set()
    for row in root.iter(f"{W}tr"):
        cells = [cell.findall(f"{W}p") for cell in row.iterfind(f"{W}tc")]
        if all(len(cell) == 1 for cell in cells):
            runs_on.update(cell[0] for cell in cells[:-1])
    return runs_on


def _value(node: Node, path: str, attribute: str = "val") -> str:
    found = node.find("/".join(W + step for step in path.split("/")))
    return "" if found is None else found.get(W + attribute, "")


def _integer(text: str, otherwise: int) -> int:
    return int(text) if re.fullmatch("[0-9]{1,9}", text) else otherwise


def _look(node: Node, styles: dict[str, _Look], base: _Look = _Look()) -> _Look:
    properties = node[0] if len(node) and node[0].tag == f"{W}pPr" else node.find(f"{W}pPr")
    if properties is None:
        return base
    given = {child.tag: child for child in properties}
    if (named := given.get(f"{W}pStyle")) is not None:
        base = styles.get(named.get(f"{W}val", ""), base)
    numbering, level, indent = base.numbering, base.level, base.indent
    if (listed := given.get(f"{W}numPr")) is not None:
        numbering = _value(listed, "numId") or numbering
        level = _integer(_value(listed, "ilvl"), level)
    if (margins := given.get(f"{W}ind")) is not None:
        left = margins.get(f"{W}left") or margins.get(f"{W}start", "")
        indent = _integer(left, indent * _TWIPS_PER_COLUMN) // _TWIPS_PER_COLUMN
    return _Look(base.style, numbering, level, indent)


def _style_looks(archive: Archive) -> dict[str, _Look]:
    looks: dict[str, _Look] = {}
    if "word/styles.xml" in archive.names:
        for style in archive.xml("word/styles.xml").iterfind(f"{W}style"):
            base = looks.get(_value(style, "basedOn"), _Look())
            named = _STYLES.get(_value(style, "name").lower(), "")
            base = _Look(named, base.numbering, base.level, base.indent)
            looks[style.get(f"{W}styleId", "")] = _look(style, {}, base)
    return looks


class _Numbering:
    """Counts as Word does: lists of one definition share a count unless they restart it."""

    def __init__(self, archive: Archive) -> None:
        self.lists: dict[str, tuple[str, dict[int, Node]]] = {}
        self.restarts: dict[tuple[str, int], int] = {}
        self.counts: dict[str, dict[int, int]] = defaultdict(dict)
        if "word/numbering.xml" not in archive.names:
            return
        root = archive.xml("word/numbering.xml")
        definitions = {
            d.get(f"{W}abstractNumId"): _levels(d) for d in root.iterfind(f"{W}abstractNum")
        }
        for numbered in root.iterfind(f"{W}num"):
            name, definition = numbered.get(f"{W}numId", ""), _value(numbered, "abstractNumId")
            self.lists[name] = definition, definitions.get(definition, {}) | _levels(numbered)
            for override in numbered.iterfind(f"{W}lvlOverride"):
                if start := _value(override, "startOverride"):
                    self.restarts[name, _integer(override.get(f"{W}ilvl", ""), 0)] = _integer(
                        start, 1
                    )

    def next_label(self, look: _Look) -> str:
        definition, levels = self.lists.get(look.numbering, ("", {}))
        if look.level not in levels:
            return ""

        def start(level: int) -> int:
            return _integer(_value(levels[level], "start"), 1) if level in levels else 1

        counts = {level: n for level, n in self.counts[definition].items() if level <= look.level}
        following = counts[look.level] + 1 if look.level in counts else start(look.level)
        counts[look.level] = self.restarts.pop((look.numbering, look.level), following)
        self.counts[definition] = counts
        pattern = _value(levels[look.level], "lvlText")[:100]
        label = re.sub(
            "%([1-9])", lambda m: str(counts.get(int(m[1]) - 1, start(int(m[1]) - 1))), pattern
        )
        return f"{label} " if _MEANINGFUL.search(label) else ""


def _levels(node: Node) -> dict[int, Node]:
    return {_integer(level.get(f"{W}ilvl", ""), 0): level for level in node.iter(f"{W}lvl")}
