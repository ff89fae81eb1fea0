"""Reading a file's bytes and text, within a size limit."""

import codecs
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from dramaloom.errors import InputError

MEGABYTE = 1024 * 1024
MOST_TEXT_BYTES = 20 * MEGABYTE
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "gb18030", "cp1252"]
_MARKS = {
    codecs.BOM_UTF8: "utf_8",
    codecs.BOM_UTF16_LE: "utf_16_le",
    codecs.BOM_UTF16_BE: "utf_16_be",
}


@dataclass(frozen=True)
class TextFile:
    text: str
    encoding: str
    mark: bytes = b""

    def encode(self, text: str) -> bytes:
        """Save `text` as this file was saved, or as marked UTF-8 if that cannot hold it."""
        try:
            return self.mark + text.encode(self.encoding)
        except UnicodeEncodeError:
            return text.encode("utf_8_sig")


def read_bytes(path: Path, limit: int = MOST_TEXT_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from error
    if len(content) > limit:
        raise InputError(f"{path}: larger than the limit of {limit // MEGABYTE} MB")
    return content


def decode(content: bytes, path: Path) -> TextFile:
    mark = next((mark for mark in _MARKS if content.startswith(mark)), b"")
    for encoding in [_MARKS[mark]] if mark else _likely_encodings(content):
        try:
            text = content[len(mark) :].decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return TextFile(text, encoding, mark)
    raise InputError(f"{path}: not text in UTF-8, UTF-16, GBK or Windows-1252. Save it as UTF-8.")


def read_text(path: Path) -> str:
    """Return a file's text, with its own line ends and no byte order mark."""
    return decode(read_bytes(path), path).text


def _likely_encodings(content: bytes) -> Iterator[str]:
    # Nearly every file is UTF-8, and then the detector need not be imported.
    yield "utf_8"
    from charset_normalizer import from_bytes

    for match in from_bytes(content, cp_isolation=_ENCODINGS):
        yield match.encoding
