"""Saving what a person typed, on condition that the file is still the version they opened."""

from collections.abc import Mapping

from dramaloom.errors import InputError
from dramaloom.formats.episode import replace_lines
from dramaloom.series.edits import require_unlocked
from dramaloom.series.folder import ChangedMeanwhileError, fingerprint
from dramaloom.series.series import Series, as_yaml, file_of, validated
from dramaloom.story.lines import lines_of
from dramaloom.story.outline import EpisodeOutline
from dramaloom.story.text import one_line

LONGEST_SCRIPT = 500_000


def opened(series: Series, name: str, version: str) -> str:
    """Return a file's text, if it is still that version."""
    text = series.folder.text(name)
    if fingerprint(text) != version:
        raise ChangedMeanwhileError(
            f"{series.root / name} was changed by someone else since you opened it. It is left "
            "as they saved it."
        )
    return text or ""


def save_script(series: Series, number: int, text: str, version: str) -> str:
    require_unlocked(series, number)
    name = series.script_file(number)
    old = opened(series, name, version)
    if len(text) > LONGEST_SCRIPT:
        raise InputError(f"An episode may have at most {LONGEST_SCRIPT:,} characters.")
    if not lines_of(series.parse(number, text)):
        raise InputError(f"Episode {number} would have no action or dialogue, so it is not saved.")
    if fingerprint(text) != version:
        line_end = "\r\n" if "\r\n" in old else "\n"
        series.folder.save({}, {name: text.replace("\r\n", "\n").replace("\n", line_end)})
    return fingerprint(text)


def save_line(series: Series, number: int, line: str, words: str, version: str) -> str:
    text = opened(series, series.script_file(number), version)
    if all(one.id != line for one in lines_of(series.parse(number, text))):
        raise InputError(f"Episode {number} has no line {line}.")
    if not one_line(words):
        raise InputError("A line cannot be empty. To remove it, edit the whole script.")
    changed = replace_lines(text, number, series.settings.language, {line: one_line(words)})
    return save_script(series, number, changed, version)


def save_outline(series: Series, number: int, changes: Mapping[str, object], version: str) -> None:
    require_unlocked(series, number)
    name, outline = file_of(number, "outline.yaml"), series.episode_outline(number)
    opened(series, name, version)
    if outline is None:
        raise InputError(f"Episode {number} has no outline yet.")
    edited = validated({**outline.model_dump(), **changes}, EpisodeOutline, series.root / name)
    if not all(part.strip() for part in (edited.hook, edited.story, edited.cliffhanger)):
        raise InputError("An outline needs a hook, a story and a cliffhanger.")
    if edited != outline:
        series.folder.save({}, {name: as_yaml(edited)})
