"""Writing a file so that it is never seen half written."""

import os
import uuid
from pathlib import Path

from dramaloom.errors import StoppedError

StrPath = str | os.PathLike[str]


def write_whole(path: Path, content: str | bytes) -> None:
    """Replace `path` in one step. If the disk fails, the old content stays."""
    partial = path.with_name(f".{uuid.uuid4().hex}.partial")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with partial.open("wb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    except OSError as error:
        raise StoppedError(f"cannot write {path}: {error.strerror}") from error
    finally:
        if partial.exists():
            partial.unlink()
