"""What the shot benchmark works on: a script, and any shots, labels and director's list for it."""

import re
from dataclasses import dataclass
from pathlib import Path

from pydantic import ConfigDict, Field, ValidationError

from dramaloom.errors import InputError
from dramaloom.formats.scripts import read_script
from dramaloom.formats.shot_lists import read_shot_list
from dramaloom.formats.text import read_text
from dramaloom.story.base import Data
from dramaloom.story.script import Script
from dramaloom.story.shot import Shot
from dramaloom.story.text import language_of

_EPISODE_FILE = re.compile(r"ep(\d{1,4})(?:_(en|cn))?\.(?:txt|csv)", re.IGNORECASE)


class Break(Data):
    """A shot that is known to break continuity, and how to tell that it is mended."""

    model_config = ConfigDict(extra="ignore")

    episode: int
    shot: int
    set_in_episode: int
    # The true state, as a sentence.
    expected: str
    must_match: str | None = None
    must_not_match: str | None = None

    def is_mended_in(self, description: str) -> bool:
        def has(pattern: str) -> bool:
            return bool(re.search(pattern, description, re.IGNORECASE))

        return has(self.must_match or "") and not (self.must_not_match and has(self.must_not_match))


class _Labels(Data):
    model_config = ConfigDict(extra="ignore")

    shot_breaks: list[Break]


class Drama(Data):
    script: Script
    # If none are given, our director and cinematographer make them, with no continuity pass.
    shots: list[Shot] = Field(default_factory=list)
    reference: list[Shot] = Field(default_factory=list)
    breaks: list[Break] = Field(default_factory=list)


class ShotSet(Data):
    shots: list[Shot]


@dataclass
class Dramas:
    by_name: dict[str, Drama]
    warnings: list[str]


def read_breaks(path: Path, shots: list[Shot]) -> list[Break]:
    try:
        breaks = _Labels.model_validate_json(read_text(path)).shot_breaks
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"])) or "the whole file"
        raise InputError(f"{path}: {place}: {first['msg']}") from error
    known = {(shot.episode, shot.number) for shot in shots}
    for one in breaks:
        place = f"{path}: episode {one.episode}, shot {one.shot}"
        if (one.episode, one.shot) not in known:
            raise InputError(f"{place} is not in the shot list.")
        if not (one.must_match or one.must_not_match):
            raise InputError(f"{place} needs must_match or must_not_match.")
        try:
            for pattern in (one.must_match, one.must_not_match):
                re.compile(pattern or "")
        except re.error as error:
            raise InputError(f"{place}: not a regular expression: {error}") from error
    return breaks


def read_seam_bench(root: Path) -> Dramas:
    """Each dramas/NAME has script/episodes/epNN_en.txt or _cn.txt, and director/epNN.csv."""
    found = Dramas({}, [])
    for folder in sorted((root / "dramas").glob("[!.]*/")):
        lists = _numbered(folder / "director", "")
        if not lists:
            raise InputError(f"{folder / 'director'} has no epNN.csv.")
        reference = []
        for number, path in lists.items():
            listed = read_shot_list([path])
            found.warnings += listed.warnings
            reference += [shot.model_copy(update={"episode": number}) for shot in listed.shots]
        # Descriptions are compared with the director's, so that language comes first.
        chinese = language_of(" ".join(shot.description for shot in reference)) == "zh"
        english, mandarin = (_numbered(folder / "script" / "episodes", t) for t in ("en", "cn"))
        scripts = (mandarin or english) if chinese else (english or mandarin)
        if not scripts:
            raise InputError(f"{folder / 'script' / 'episodes'} has no epNN_en.txt or epNN_cn.txt.")
        read = read_script(list(scripts.values()))
        found.warnings += [*read.warnings, *map(str, read.unplaced)]
        found.by_name[folder.name] = Drama(script=read.script, reference=reference)
    if not found.by_name:
        raise InputError(f"{root} has no dramas/NAME folders, as SEAM-Bench has.")
    return found


def _numbered(folder: Path, language: str) -> dict[int, Path]:
    names = ((_EPISODE_FILE.fullmatch(path.name), path) for path in folder.glob("*"))
    files = {int(m[1]): path for m, path in names if m and (m[2] or "").lower() == language}
    return dict(sorted(files.items()))
