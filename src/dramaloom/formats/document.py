"""An opened script file, and the text of one that is made of XML."""

from bisect import bisect_right
from collections.abc import Callable
from dataclasses import dataclass, field

from dramaloom.formats.containers import Node
from dramaloom.formats.editing import Edit
from dramaloom.formats.source import Paragraph, Source
from dramaloom.story.text import language_of

XML_SPACE = "{http://www.w3.org/XML/1998/namespace}space"


@dataclass
class Document:
    source: Source
    # Gives the file's bytes after edits to its text. None if it cannot be edited.
    save: Callable[[list[Edit]], bytes] | None = None
    warnings: list[str] = field(default_factory=list)


def source_of(name: str, text: str, paragraphs: list[Paragraph]) -> Source:
    # Evenly spread samples tell the language as well as the whole does.
    step = max(len(text) // 50, 1000)
    sample = " ".join(text[at : at + 1000] for at in range(0, len(text), step))
    return Source(name, text, language_of(sample), paragraphs=paragraphs)


class XmlText:
    """Text gathered from XML nodes, which can take edits back to those nodes."""

    def __init__(self) -> None:
        self._pieces: list[str] = []
        self._starts: list[int] = []
        self._nodes: list[Node | None] = []
        self._size = 0
        self._paragraphs: list[Paragraph] = []

    def add(self, text: str, paragraph: Paragraph, node: Node | None = None) -> None:
        """Add text. Each line that it ends belongs to `paragraph`."""
        if text:
            self._pieces.append(text.replace("\r", " "))
            self._starts.append(self._size)
            self._nodes.append(node)
            self._size += len(text)
            self._paragraphs += [paragraph] * text.count("\n")

    def source(self, name: str) -> Source:
        return source_of(name, "".join(self._pieces), self._paragraphs)

    def edit(self, edits: list[Edit]) -> list[Node]:
        """Change the nodes, and return those that changed."""
        changed = []
        for start, end, text in sorted(edits, reverse=True):
            # New words take the look of those that they replace or follow.
            index = bisect_right(self._starts, start) - 1
            if self._nodes[index] is None and self._starts[index] == start:
                index = max(index - 1, 0)
            while index < len(self._nodes) and (text or self._starts[index] < end):
                node, at = self._nodes[index], self._starts[index]
                if node is not None:
                    old = node.text or ""
                    node.text = old[: max(start - at, 0)] + text + old[max(end - at, 0) :]
                    changed.append(node)
                    text = ""
                index += 1
        return changed
