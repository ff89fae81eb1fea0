"""Final Draft files."""

from pathlib import Path

from dramaloom.errors import InputError
from dramaloom.formats.containers import Node, parse_xml, xml_bytes
from dramaloom.formats.document import Document, XmlText
from dramaloom.formats.editing import Edit
from dramaloom.formats.source import Paragraph, Style
from dramaloom.formats.text import decode

TYPE_NAMES: dict[Style, str] = {
    "": "General",
    "episode": "New Act",
    "scene": "Scene Heading",
    "action": "Action",
    "cue": "Character",
    "parenthetical": "Parenthetical",
    "dialogue": "Dialogue",
    "transition": "Transition",
    "note": "Note",
}
_STYLES = {name.lower(): style for style, name in TYPE_NAMES.items()}
_STYLES |= {"shot": "action", "lyrics": "dialogue", "end of act": "note", "summary": "note"}
_STYLES |= {f"outline {level}": "episode" for level in (1, 2, 3)}


def read_fdx(content: bytes, path: Path) -> Document:
    # Editors resave these files in other encodings and leave the declaration as it was.
    xml = decode(content, path).text.lstrip()
    if not xml:
        raise InputError(f"{path}: has no text")
    root = parse_xml(xml.encode(), path, "utf-8")
    if root.tag != "FinalDraft" or root.find("Content") is None:
        raise InputError(f"{path}: not a Final Draft script")
    text = XmlText()
    for number, node in enumerate(root.iterfind("TitlePage/Content/Paragraph"), 1):
        _add(text, node, Paragraph(f"title page, paragraph {number}", "front"))
    notes: list[tuple[Node, Paragraph]] = []
    for number, outer in enumerate(root.iterfind("Content/Paragraph"), 1):
        second_cues = outer.findall("DualDialogue/Paragraph[@Type='Character']")[1:]
        for node in [outer, *outer.iterfind("DualDialogue/Paragraph")]:
            style = _STYLES.get(node.get("Type", "").lower(), "")
            if style not in ("dialogue", "parenthetical"):
                # A note waits for the end of the speech that it is attached to.
                while notes:
                    _add(text, *notes.pop(0))
            label = "".join(node.get("Number", "").split()) if style == "scene" else ""
            mark = " ^" if node in second_cues else f" #{label}#" if label else ""
            _add(text, node, Paragraph(f"paragraph {number}", style), mark)
            aside = Paragraph(f"paragraph {number}", "note")
            notes += [(note, aside) for note in node.iterfind("ScriptNote/Paragraph")]
    for note in notes:
        _add(text, *note)

    def save(edits: list[Edit]) -> bytes:
        text.edit(edits)
        return xml_bytes(root)

    has_notes = root.find("ScriptNotes/ScriptNote") is not None
    return Document(
        text.source(str(path)), save, [f"{path}: its ScriptNotes are not read"] * has_notes
    )


def _add(text: XmlText, node: Node, paragraph: Paragraph, mark: str = "") -> None:
    """`mark` is Fountain's way to write what the paragraph's attributes say."""
    runs = node.findall("Text")
    for run in runs:
        text.add(run.text or "", paragraph, run)
    if runs:
        text.add(mark * any(run.text for run in runs) + "\n", paragraph)
