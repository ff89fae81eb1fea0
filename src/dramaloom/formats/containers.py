"""The ZIP and XML that Word, Excel and Final Draft files are made of, opened within limits."""

import io
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path

from lxml import etree

from dramaloom.errors import InputError
from dramaloom.formats.text import MEGABYTE

MOST_DOCUMENT_BYTES = 200 * MEGABYTE
MOST_UNPACKED_BYTES = 400 * MEGABYTE
MOST_TAGS = 6_000_000
Node = etree._Element


class Archive:
    def __init__(self, content: bytes, path: Path) -> None:
        self.content, self.path = content, path
        if content.startswith(b"\xd0\xcf\x11\xe0"):
            raise InputError(
                f"{path}: has a password, or is in an old Office format. "
                "Save it as .docx or .xlsx with no password."
            )
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(content))
        except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
            raise self.damaged(error) from error
        if sum(member.file_size for member in self._zip.infolist()) > MOST_UNPACKED_BYTES:
            limit = MOST_UNPACKED_BYTES // MEGABYTE
            raise InputError(f"{path}: unpacks to more than the limit of {limit} MB")
        self.names = set(self._zip.namelist())

    def damaged(self, cause: object) -> InputError:
        return InputError(f"{self.path}: damaged, or not a {self.path.suffix} file ({cause})")

    def read(self, name: str) -> bytes:
        if name not in self.names:
            raise self.damaged(f"it has no {name}")
        try:
            # Asking for the stated size stops a member that lies about it.
            with self._zip.open(name) as member:
                return member.read(self._zip.getinfo(name).file_size + 1)
        except (
            zipfile.BadZipFile,
            zlib.error,
            EOFError,
            RuntimeError,
            ValueError,
            OSError,
        ) as error:
            raise self.damaged(error) from error

    def xml(self, name: str) -> Node:
        return parse_xml(self.read(name), self.path)

    def with_parts(self, parts: Mapping[str, Node]) -> bytes:
        """A copy in which only these parts differ, so pictures and styles stay as they are."""
        copy = io.BytesIO()
        with zipfile.ZipFile(copy, "w", zipfile.ZIP_DEFLATED) as written:
            for name in dict.fromkeys(self._zip.namelist()):
                written.writestr(name, xml_bytes(parts[name]) if name in parts else self.read(name))
        return copy.getvalue()


def check_xml(content: bytes, path: Path) -> None:
    if content.count(b"<") > MOST_TAGS:
        raise InputError(f"{path}: has more than the limit of {MOST_TAGS:,} XML tags")
    if b"<!ENTITY" in content:
        raise InputError(f"{path}: declares XML entities, which no document needs")


def parse_xml(content: bytes, path: Path, encoding: str | None = None) -> Node:
    check_xml(content, path)
    parser = etree.XMLParser(resolve_entities=False, no_network=True, encoding=encoding)
    try:
        return etree.fromstring(content, parser)
    except etree.XMLSyntaxError as error:
        if "depth" in str(error):
            raise InputError(f"{path}: its XML is nested more than 256 deep") from error
        raise InputError(f"{path}: damaged: its XML is not well formed ({error.msg})") from error


def xml_bytes(root: Node) -> bytes:
    tree = root.getroottree()
    standalone = bool(tree.docinfo.standalone)
    return etree.tostring(tree, xml_declaration=True, encoding="UTF-8", standalone=standalone)
