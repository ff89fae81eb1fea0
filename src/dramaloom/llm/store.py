"""Paid answers on disk."""

import json
from dataclasses import asdict
from pathlib import Path

from dramaloom.files import write_whole
from dramaloom.llm.calls import Reply
from dramaloom.story.text import digest


class CallStore:
    """A file for each question, with every reply that it has had, in order."""

    def __init__(self, folder: Path) -> None:
        self.folder = Path(folder)

    def path(self, key: str) -> Path:
        return self.folder / f"{key}.json"

    def read(self, key: str) -> list[Reply]:
        """Return no replies if the file is missing or damaged."""
        try:
            stored = json.loads(self.path(key).read_bytes())
            replies = [Reply(**reply) for reply in stored["replies"]]
            return replies if stored["checksum"] == _checksum(key, replies) else []
        except (OSError, ValueError, LookupError, TypeError, RecursionError):
            return []

    def write(self, key: str, replies: list[Reply], label: str) -> None:
        stored = {
            "question": label,
            "replies": [asdict(reply) for reply in replies],
            "checksum": _checksum(key, replies),
        }
        text = json.dumps(stored, ensure_ascii=False, indent=1)
        write_whole(self.path(key), text.encode(errors="backslashreplace"))


def _checksum(key: str, replies: list[Reply]) -> str:
    return digest(key, *(f"{reply.cut} {reply.refused} {reply.text}" for reply in replies))
