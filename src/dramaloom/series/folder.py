"""The files of a series. Changes land all together, and never on top of a person's edit."""

import json
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from dramaloom.errors import InputError, StoppedError
from dramaloom.files import write_whole
from dramaloom.formats.text import decode, read_bytes, read_text
from dramaloom.story.text import digest

PRIVATE = ".dramaloom"
# These can be made again, so they are replaced without a version being kept.
DERIVED = ("progress.yaml", "findings.yaml", "facts.yaml", "memory.yaml")


class ChangedMeanwhileError(StoppedError):
    """A file changed on disk between reading it and saving over it."""


class Folder:
    """Names are relative to the series, with forward slashes."""

    def __init__(self, root: Path) -> None:
        self.root, self.private = root, root / PRIVATE
        self._seen: dict[str, str] = {}
        self._journal = self.private / "journal.json"
        if self._journal.exists():
            with self._lock("save.lock", timeout=60):
                self._recover()
        self._generated = self._hashes()

    def text(self, name: str) -> str | None:
        """Read a file, and remember what was read so that `save` notices a later change."""
        text = self._on_disk(name)
        self._seen[name] = fingerprint(text)
        return text

    def peek(self, name: str) -> str | None:
        """Read a file, and leave what `save` expects of it as it was."""
        return self._on_disk(name)

    def has(self, name: str) -> bool:
        return (self.root / name).exists()

    def is_blank(self, name: str) -> bool:
        """Whether a file is missing or was emptied."""
        return not (self._on_disk(name) or "").strip()

    def is_generated(self, name: str) -> bool:
        """Whether the file is still exactly as Dramaloom wrote it."""
        return self._generated.get(name) == fingerprint(self._on_disk(name))

    def save(self, generated: Mapping[str, str], persons: Mapping[str, str] | None = None) -> None:
        """Write all of the files or, if one has changed since it was read, none."""
        files = {**generated, **(persons or {})}
        with self._lock("save.lock", timeout=60):
            self._recover()
            for name in files:
                if name.endswith(DERIVED):
                    self.text(name)
                elif fingerprint(self._on_disk(name)) != self._seen.get(name, ""):
                    raise ChangedMeanwhileError(
                        f"{self.root / name} was changed by someone else meanwhile. It is left as "
                        "they saved it. Try again."
                    )
            entries = [
                [name, self._seen.get(name, ""), text, name in generated]
                for name, text in files.items()
            ]
            write_whole(self._journal, json.dumps(entries))
            self._finish()
            self._generated = self._hashes()
        self._seen |= {name: fingerprint(text) for name, text in files.items()}

    def versions(self, name: str) -> list[Path]:
        """Return the replaced versions of a file, oldest first."""
        return sorted((self.private / "versions" / name).glob("[0-9]*"))

    @contextmanager
    def exclusive(self) -> Iterator[None]:
        """Hold the series for one run."""
        with self._lock("run.lock", timeout=0):
            yield

    @contextmanager
    def _lock(self, name: str, timeout: float) -> Iterator[None]:
        lock = FileLock(self.private / name, timeout=timeout, thread_local=False)
        try:
            lock.acquire()
        except Timeout:
            raise InputError(f"{self.root} is in use by another run of Dramaloom.") from None
        except OSError as error:
            raise StoppedError(f"cannot write in {self.root}: {error.strerror}") from error
        try:
            yield
        finally:
            lock.release()

    def _recover(self) -> None:
        """Finish a save that broke off, and clear away the file that it was writing."""
        if self._journal.exists():
            for folder in {(self.root / name).parent for name, *_ in self._entries()}:
                for partial in folder.glob(".*.partial"):
                    partial.unlink(missing_ok=True)
            self._finish()

    def _finish(self) -> None:
        """Carry out the journal."""
        hashes = self._hashes()
        for name, expected, text, generated in self._entries():
            found = fingerprint(self._on_disk(name))
            if found == expected != fingerprint(text):
                if found and not name.endswith((*DERIVED, "review.yaml")):
                    self._keep_version(name)
                path, content = self.root / name, text.encode()
                if found and not generated:
                    # A person's file keeps the encoding that they saved it in.
                    content = decode(read_bytes(path), path).encode(text)
                write_whole(path, content)
            if not generated:
                hashes.pop(name, None)
            elif found in (expected, fingerprint(text)):
                hashes[name] = fingerprint(text)
        write_whole(self.private / "hashes.json", json.dumps(hashes, sort_keys=True))
        self._journal.unlink()

    def _entries(self) -> list[tuple[str, str, str, bool]]:
        try:
            entries = [(a, b, c, d) for a, b, c, d in json.loads(self._journal.read_bytes())]
            root = self.root.resolve()
            if all((root / name).resolve().is_relative_to(root) for name, *_ in entries):
                return entries
        except (ValueError, TypeError):
            pass
        raise InputError(f"{self._journal} is damaged. Delete it, and run the command again.")

    def _keep_version(self, name: str) -> None:
        content, earlier = (self.root / name).read_bytes(), self.versions(name)
        if not earlier or earlier[-1].read_bytes() != content:
            label = f"{len(earlier) + 1:04}-{time.strftime('%Y%m%dT%H%M%S')}"
            write_whole(self.private / "versions" / name / label, content)

    def _on_disk(self, name: str) -> str | None:
        return read_text(self.root / name) if self.has(name) else None

    def _hashes(self) -> dict[str, str]:
        """Without the record every file counts as a person's, which is the safe side."""
        try:
            return dict(json.loads((self.private / "hashes.json").read_bytes()))
        except (OSError, ValueError, TypeError):
            return {}


def fingerprint(text: str | None) -> str:
    """Identify a file's content, whichever line ends git or an editor gave it."""
    return "" if text is None else digest(text.replace("\r\n", "\n"))
