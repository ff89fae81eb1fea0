"""The asset library: characters, locations and props, with their notes and reference images."""

from pathlib import Path

from dramaloom.files import StrPath
from dramaloom.series.assets import Library
from dramaloom.series.series import Series
from dramaloom.story.asset import Card


def assets(folder: StrPath) -> list[Card]:
    """Return the cards of characters, then of locations, then of props."""
    return _library(folder).cards()


def add_reference(folder: StrPath, name: str, data: bytes) -> Path:
    """Keep a PNG, JPEG or WebP picture with a card, and return where. Keyframes follow it."""
    return _library(folder).add_reference(name, data)


def remove_reference(folder: StrPath, name: str, file: StrPath) -> None:
    """Delete one of a card's `references`."""
    _library(folder).remove_reference(name, Path(file).name)


def set_note(folder: StrPath, name: str, note: str) -> None:
    """Replace a card's note, which later shot lists and keyframes honour."""
    _library(folder).set_note(name, note)


def _library(folder: StrPath) -> Library:
    return Library(Series(Path(folder)))
