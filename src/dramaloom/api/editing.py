"""`status`, and the changes to a series that need no model."""

from pathlib import Path

from dramaloom.files import StrPath
from dramaloom.series import edits
from dramaloom.series.edits import Version
from dramaloom.series.series import Series
from dramaloom.series.status import Status, status_of


def status(folder: StrPath) -> Status:
    return status_of(Series(Path(folder)))


def lock(folder: StrPath, *episodes: int) -> None:
    """Keep every command from changing these episodes' scripts and shots."""
    edits.set_locked(Series(Path(folder)), episodes, True)


def unlock(folder: StrPath, *episodes: int) -> None:
    edits.set_locked(Series(Path(folder)), episodes, False)


def accept(folder: StrPath, *ids: str) -> None:
    """Put the fixes of these findings into their scripts."""
    edits.accept_fixes(Series(Path(folder)), ids)


def versions(folder: StrPath) -> list[Version]:
    return edits.versions(Series(Path(folder)))


def restore(folder: StrPath, file: str | int, version: int | None = None) -> Version:
    """Bring back a file of the series. An episode's number stands for its script."""
    return edits.restore(Series(Path(folder)), str(file), version)
