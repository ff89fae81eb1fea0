"""Writing: the changes that a page can ask for. Each is one call of a verb."""

import tempfile
import zipfile
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from typing import Any

from pydantic import Base64Bytes, InstanceOf, validate_call

import dramaloom
from dramaloom.api import saving
from dramaloom.api.collection import Collection
from dramaloom.errors import InputError
from dramaloom.series.directing import Ruling
from dramaloom.story.base import Data
from dramaloom.story.idea import Idea

# By name. Each takes a series' folder, and the keys of the request's JSON.
ACTIONS: dict[str, Callable[..., object]] = {}
_LONGEST_FILE_NAME = 200


def _action(function: Callable[..., object]) -> Callable[..., object]:
    ACTIONS[function.__name__] = validate_call(function)
    return function


@_action
def save_script(folder: Path, /, episode: int, text: str, version: str) -> object:
    return dramaloom.save_script(folder, episode, text, version)


@_action
def save_line(folder: Path, /, episode: int, line: str, text: str, version: str) -> object:
    return saving.save_line(folder, episode, line, text, version)


@_action
def save_outline(folder: Path, /, episode: int, changes: dict[str, Any], version: str) -> None:
    saving.save_outline(folder, episode, changes, version)


@_action
def restore(folder: Path, /, episode: int, number: int, version: str) -> None:
    saving.restore_script(folder, episode, number, version)


@_action
def accept(folder: Path, /, finding: str) -> None:
    dramaloom.accept(folder, finding)


@_action
def dismiss(folder: Path, /, finding: str) -> None:
    dramaloom.dismiss(folder, finding)


@_action
def lock(folder: Path, /, episode: int, locked: bool) -> None:
    (dramaloom.lock if locked else dramaloom.unlock)(folder, episode)


@_action
def decide(
    folder: Path, /, episode: int, target: str, verdict: Ruling, seen: str, note: str = ""
) -> None:
    dramaloom.decide(folder, verdict, target, note=note, episode=episode, seen=seen)


@_action
def edit_shot(folder: Path, /, episode: int, shot: int, text: str, seen: str, note: str) -> None:
    dramaloom.edit_shot(folder, episode, shot, text, note=note, seen=seen)


@_action
def set_note(folder: Path, /, name: str, note: str, seen: str) -> None:
    saving.save_note(folder, name, note, seen)


@_action
def add_reference(folder: Path, /, name: str, data: Base64Bytes) -> None:
    dramaloom.add_reference(folder, name, data)


@_action
def remove_reference(folder: Path, /, name: str, file: str) -> None:
    dramaloom.remove_reference(folder, name, file)


class Upload(Data):
    name: str
    data: Base64Bytes


@validate_call
def start(
    collection: InstanceOf[Collection],
    /,
    name: str,
    idea: Idea,
    episodes: int | None,
    length: int | None,
) -> dict[str, object]:
    folder = collection.new_folder(name or idea.core_plot)
    saving.start(folder, idea, episodes, length)
    return {"name": folder.name}


@validate_call
def import_files(
    collection: InstanceOf[Collection], /, name: str, scripts: list[Upload], shots: list[Upload]
) -> dict[str, object]:
    if not scripts:
        raise InputError("Add a script. A shot list alone cannot be imported.")
    folder = collection.new_folder(name or Path(scripts[0].name).stem)
    with tempfile.TemporaryDirectory() as place:

        def plainly(message: object) -> str:
            return str(message).replace(str(Path(place) / "x")[:-1], "")

        script_paths, shot_paths = (
            [_kept(place, one) for one in kind] for kind in (scripts, shots)
        )
        try:
            imported = dramaloom.import_script(*script_paths, into=folder, shots=shot_paths)
        except InputError as error:
            raise InputError(plainly(error)) from None
    return {**vars(imported), "name": folder.name, "warnings": [*map(plainly, imported.warnings)]}


@validate_call
def export(folder: Path, /, format: str) -> tuple[str, bytes, list[str]]:
    """Return a file's name, its content and any warnings. Several files come as one zip."""
    with tempfile.TemporaryDirectory() as place:
        exported = dramaloom.export(folder, format, place)
        if len(exported.files) == 1:
            (file,) = exported.files
            return f"{folder.name}-{file.name}", file.read_bytes(), exported.warnings
        with zipfile.ZipFile(packed := BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
            for file in exported.files:
                archive.write(file, file.relative_to(place))
    return f"{folder.name}-{format}.zip", packed.getvalue(), exported.warnings


def _kept(place: str, upload: Upload) -> Path:
    """Keep the file's own name, as readers take the format and the episode from it."""
    name = upload.name
    path = Path(place) / name
    if path.name != name or not name.isprintable() or len(name.encode()) > _LONGEST_FILE_NAME:
        raise InputError(f"{name!r} is not a plain file name.")
    if path.exists():
        raise InputError(f"Two files are named {name!r}. Rename one.")
    path.write_bytes(upload.data)
    return path
