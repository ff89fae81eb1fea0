"""The series that a front may show: one series, or those directly inside a folder."""

import os
import re
from itertools import count
from pathlib import Path

from dramaloom.errors import InputError
from dramaloom.series.creating import is_series
from dramaloom.series.folder import PRIVATE
from dramaloom.story.text import digest


class NotFoundError(InputError):
    """No series, page or file has that name."""


class Collection:
    def __init__(self, folder: Path) -> None:
        self.root = folder.resolve()
        if self.root.exists() and not self.root.is_dir():
            raise InputError(f"{folder} is a file. Name a series, or a folder of them.")
        self.single = is_series(self.root)

    def folders(self) -> dict[str, Path]:
        if self.single:
            return {self.root.name: self.root}
        inner = sorted(path for path in self.root.glob("[!.]*") if os.access(path, os.X_OK))
        return {path.name: path for path in inner if not path.is_symlink() and is_series(path)}

    def open(self, name: str) -> tuple[Path, str]:
        """Return a series' folder, and a stamp that changes whenever one of its files does."""
        if (folder := self.folders().get(name)) is None:
            raise NotFoundError(f"{self.root} has no series {name!r}.")
        return folder, digest(*_stamps(str(folder), folder))

    def new_folder(self, wish: str) -> Path:
        """Name a folder for a new series, without creating it."""
        if self.single:
            raise InputError(f"The studio was opened on one series. Open it on {self.root.parent}.")
        name = "-".join(re.findall(r"[^\W_]+", wish.casefold())[:5])[:40].strip("-") or "series"
        paths = (self.root / (name if copy == 1 else f"{name}-{copy}") for copy in count(1))
        return next(path for path in paths if not os.path.lexists(path))


def _stamps(place: str, root: Path) -> list[str]:
    """Refuse a link that leads out of the series, as what it points to would be shown."""
    stamps = []
    with os.scandir(place) as entries:
        for entry in entries:
            if entry.is_symlink() and not Path(entry.path).resolve().is_relative_to(root):
                raise InputError(f"{entry.path} is a link out of the series. Put a copy there.")
            if entry.is_dir(follow_symlinks=False):
                stored_calls = entry.name == "calls" and place.endswith(PRIVATE)
                if not stored_calls and entry.name != ".git":
                    stamps += _stamps(entry.path, root)
            elif PRIVATE not in place[len(str(root)) :] and not entry.name.startswith("."):
                try:
                    stamps.append(f"{entry.path} {entry.stat().st_mtime_ns}")
                except FileNotFoundError:
                    continue
    return sorted(stamps)
