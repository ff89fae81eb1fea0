"""`import` and `export`. Neither needs a model."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from dramaloom.api.sources import script_in
from dramaloom.errors import InputError
from dramaloom.files import StrPath
from dramaloom.series import creating
from dramaloom.series.series import Series
from dramaloom.story.shot import Shot

if TYPE_CHECKING:
    from dramaloom.formats.production import Production


@dataclass(frozen=True)
class Imported:
    folder: Path
    episodes: int
    scenes: int
    # Each speaker's number of lines, most first.
    speakers: dict[str, int]
    shots: int
    # What could not be placed, with its position, and what had to be assumed.
    warnings: list[str]


@dataclass(frozen=True)
class Exported:
    files: list[Path]
    warnings: list[str]


def import_script(
    *scripts: StrPath,
    into: StrPath,
    shots: Sequence[StrPath] | StrPath = (),
    columns: Mapping[str, str] | None = None,
) -> Imported:
    """Start a series from a season's script, in one file or several, and its shot list."""
    script, warnings = script_in([Path(path) for path in scripts])
    by_episode: defaultdict[int, list[Shot]] = defaultdict(list)
    lists = [shots] if isinstance(shots, str) or not isinstance(shots, Sequence) else shots
    if lists:
        from dramaloom.formats.shot_lists import read_shot_list
        from dramaloom.storyboard.align import align
        from dramaloom.writing.ingest import bare_season

        listed = read_shot_list([Path(path) for path in lists], columns or {})
        warnings += listed.warnings
        for shot in align(bare_season(script), listed.shots):
            by_episode[shot.episode].append(shot)
    creating.import_script(Path(into), script, by_episode)
    scenes = [scene for episode in script.episodes for scene in episode.scenes]
    speakers = Counter(line.speaker for scene in scenes for line in scene.elements if line.speaker)
    return Imported(
        folder=Path(into),
        episodes=len(script.episodes),
        scenes=len(scenes),
        speakers=dict(speakers.most_common()),
        shots=sum(map(len, by_episode.values())),
        warnings=warnings,
    )


def export(source: StrPath, format: str, out: StrPath) -> Exported:
    from dramaloom.formats import export as writers

    path, target = Path(source), Path(out)
    if target.exists() and path.exists() and target.samefile(path):
        raise InputError(f"{target} is the source, and is never overwritten. Change --out.")
    if creating.is_series(path):
        production, warnings = _of_series(Series(path), target)
    else:
        script, warnings = script_in([path])
        production = writers.Production(script)
    return Exported(writers.export(production, format, target), warnings)


def _of_series(series: Series, target: Path) -> tuple["Production", list[str]]:
    from dramaloom.formats.generators import load_generators
    from dramaloom.formats.production import Production
    from dramaloom.series.status import status_of

    if target.resolve().is_relative_to(series.root.resolve() / "episodes"):
        raise InputError(f"{target} is among the series' own files. Change --out.")
    script, own = series.script(), series.root / "generators.yaml"
    if not script.episodes:
        raise InputError(f"{series.root} has no script yet. `dramaloom make` writes them.")
    production = Production(
        script,
        {
            episode.number: shots
            for episode in script.episodes
            if (shots := series.shots(episode.number))
        },
        series.bible(),
        series.outline(),
        series.outlines(),
        series.settings.presets,
        load_generators(own if own.exists() else None),
    )
    status = status_of(series)
    warnings = [
        f"episode {number}: the script changed after its shots were made"
        for number in production.shots
        if series.progress(number).shot not in ("", series.version(series.script_file(number)))
    ]
    if status.scripts < len(status.episodes):
        warnings.append(f"only {status.scripts} of {len(status.episodes)} episodes are written")
    if 0 < status.shot_lists < status.scripts:
        warnings.append(f"only {status.shot_lists} of {status.scripts} episodes have shots")
    return production, warnings
