"""`repair`: a shot list that was written elsewhere, mended against its script."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Unpack

from dramaloom.api.session import (
    ModelArguments,
    Watcher,
    require_language,
    with_models,
    workspace,
)
from dramaloom.api.sources import script_of
from dramaloom.errors import InputError
from dramaloom.files import StrPath
from dramaloom.formats.shot_lists import ShotList, read_shot_list
from dramaloom.formats.write_table import write_table
from dramaloom.llm.models import Models
from dramaloom.llm.store import CallStore
from dramaloom.llm.usage import Usage
from dramaloom.story.shot import Repair, Shot
from dramaloom.storyboard.align import align
from dramaloom.storyboard.continuity import repair_shots
from dramaloom.writing.ingest import bare_season, ingest

_COLUMNS = ["episode", "shot", "status", "kind", "dimension", "state", "set by", "before", "after"]


@dataclass(frozen=True)
class Repaired:
    # Every shot, in the file's order, each with its repairs.
    shots: list[Shot]
    out: Path
    changes: Path
    warnings: list[str]
    usage: Usage


def repair(
    shots: StrPath,
    *,
    script: StrPath,
    out: StrPath,
    columns: Mapping[str, str] | None = None,
    watcher: Watcher | None = None,
    **model: Unpack[ModelArguments],
) -> Repaired:
    """Write a copy of `shots` with only the broken descriptions changed, and a change list."""
    source, script_path, target = Path(shots), Path(script), Path(out)
    changes = target.with_name(f"{target.stem}.changes.csv")
    text, warnings = script_of(script_path)
    listed = read_shot_list([source], columns or {})
    for written in (target, changes):
        if any(written.exists() and written.samefile(given) for given in (source, script_path)):
            raise InputError(f"{written} is an input, and is never overwritten. Change --out.")
    if source.is_file() and target.suffix.lower() != source.suffix.lower():
        raise InputError(f"--out must end in {source.suffix}: it is a copy of {source.name}.")
    align(bare_season(text), listed.shots)  # Refuses a list of other episodes before any call.

    async def job(models: Models) -> Repaired:
        require_language(models, text.language, "checker", "storyboard")
        asker = models.asker(CallStore(workspace(script_path) / "calls"))
        season = await ingest(asker, text)
        mended = await repair_shots(asker, season, align(season, listed.shots))
        return Repaired(mended, target, changes, [*warnings, *listed.warnings], models.usage)

    repaired = with_models(job, model, watcher or Watcher())
    pairs = list(zip(listed.shots, repaired.shots, strict=True))
    listed.write_back(
        {(a.episode, a.number): b.description for a, b in pairs if a.description != b.description},
        target,
    )
    rows = [_row(listed, old, new, one) for old, new in pairs for one in new.repairs]
    write_table([_COLUMNS, *rows], changes)
    return repaired


def _row(listed: ShotList, old: Shot, new: Shot, repair: Repair) -> list[str]:
    if repair.source:
        source = f"episode {repair.source.episode}: {repair.source.quote}"
    else:
        earlier = next(s for s in listed.shots if (s.episode, s.number) == repair.source_shot)
        source = f"episode {earlier.episode}, shot {listed.label(earlier)}"
    after = new.description if repair.status == "applied" else repair.after
    facts = [repair.status, repair.kind, repair.dimension, repair.state]
    return [str(old.episode), listed.label(old), *facts, source, old.description, after]
