"""A SOURCE is a series folder, or a script that was never imported."""

from pathlib import Path

from dramaloom.formats.scripts import read_script
from dramaloom.series.creating import is_series
from dramaloom.series.series import Series
from dramaloom.story.script import Script


def script_of(source: Path) -> tuple[Script, list[str]]:
    """Return the script, and what the reader could not place or had to assume."""
    if is_series(source):
        return Series(source).script(), []
    return script_in([source])


def script_in(paths: list[Path]) -> tuple[Script, list[str]]:
    read = read_script(paths)
    return read.script, [*read.warnings, *map(str, read.unplaced)]
