"""Saving a person's typing. Each verb takes the `version` that they opened, and refuses another."""

from collections.abc import Mapping
from pathlib import Path

from dramaloom.errors import InputError
from dramaloom.files import StrPath
from dramaloom.formats.ideas import MOST_IDEA_CHARACTERS
from dramaloom.series import edits, saving
from dramaloom.series.assets import Library
from dramaloom.series.creating import Order, place_order
from dramaloom.series.folder import ChangedMeanwhileError, fingerprint
from dramaloom.series.series import Series
from dramaloom.story.idea import Idea


def start(folder: StrPath, idea: Idea, episodes: int | None, length: int | None) -> None:
    """Create a series that holds only its idea."""
    if not idea.core_plot.strip() or len(idea.text) > MOST_IDEA_CHARACTERS:
        raise InputError(f"An idea needs a plot, and at most {MOST_IDEA_CHARACTERS:,} characters.")
    place_order(Path(folder), Order(idea, episodes, length))


def open_script(folder: StrPath, episode: int) -> tuple[str, str]:
    """Return an episode's script, and the version to give `save_script`."""
    series = Series(Path(folder))
    edits.require_episode(series, episode)
    text = series.script_text(episode)
    return text or "", fingerprint(text)


def save_script(folder: StrPath, episode: int, text: str, version: str) -> str:
    """Replace an episode's script, and return its new version. The old one is kept."""
    return saving.save_script(Series(Path(folder)), episode, text, version)


def save_line(folder: StrPath, episode: int, line: str, text: str, version: str) -> str:
    return saving.save_line(Series(Path(folder)), episode, line, text, version)


def save_outline(
    folder: StrPath, episode: int, changes: Mapping[str, object], version: str
) -> None:
    saving.save_outline(Series(Path(folder)), episode, changes, version)


def restore_script(folder: StrPath, episode: int, number: int, version: str) -> None:
    series = Series(Path(folder))
    saving.opened(series, series.script_file(episode), version)
    edits.restore(series, str(episode), number)


def save_note(folder: StrPath, name: str, note: str, seen: str) -> None:
    """Replace an asset's note, if it is still the one `seen`."""
    library = Library(Series(Path(folder)))
    if any(asset.name == name and asset.note != seen for asset in library.assets):
        raise ChangedMeanwhileError(
            f"The note on {name} was changed by someone else since you opened it. It is left as "
            "they saved it."
        )
    library.set_note(name, note)
