"""The files that a person means when naming a folder."""

import re
from collections.abc import Collection, Iterable
from pathlib import Path

from dramaloom.errors import InputError
from dramaloom.formats.numbers import number_in_name


def files_in(paths: Iterable[Path], suffixes: Collection[str]) -> tuple[list[Path], list[Path]]:
    """Open up folders. Return the files to read, in episode order, and those passed over."""
    found: list[Path] = []
    passed_over: list[Path] = []
    for path in paths:
        if not path.is_dir():
            found.append(path)
            continue
        # Word and Excel keep a lock file, "~$name", beside an open document.
        entries = [entry for entry in path.iterdir() if not entry.name.startswith((".", "~$"))]
        wanted = {e for e in entries if e.is_file() and e.suffix.lower() in suffixes}
        if not wanted:
            raise InputError(f"{path}: the folder has no {', '.join(suffixes)} file")
        found += sorted(wanted, key=_order)
        passed_over += sorted(set(entries) - wanted)
    return list(dict.fromkeys(found)), passed_over


def _order(path: Path) -> tuple[int, str]:
    padded = re.sub("[0-9]+", lambda digits: digits[0].zfill(12), path.name.casefold())
    return number_in_name(path.stem) or 0, padded
