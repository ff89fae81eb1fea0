"""A director's decisions on shots and their repairs. None needs a model."""

import re
from collections import defaultdict
from pathlib import Path
from typing import get_args

from dramaloom.errors import InputError
from dramaloom.files import StrPath
from dramaloom.series.directing import Ruling, Screening, ShotRepair
from dramaloom.series.figures import Figures, figures_of
from dramaloom.series.series import Series

_SHOT = re.compile(r"(\d{1,6})\.(\d{1,9})")


def repairs(folder: StrPath, episode: int | None = None) -> list[ShotRepair]:
    """List the shots' repairs, made or proposed, each with its id and any verdict."""
    series = Series(Path(folder))
    screenings = (Screening(series, n) for n in (series.numbers if episode is None else [episode]))
    return [one for each in screenings for shot in each.shots for one in each.repairs(shot)]


def decide(
    folder: StrPath,
    verdict: Ruling,
    *ids: str,
    note: str = "",
    episode: int | None = None,
    seen: str | None = None,
) -> None:
    """Rule on repairs by id, or on whole shots as EPISODE.SHOT. An accepted repair is made.

    `episode` narrows the search for ids. With `seen`, a shot with another description is refused.
    """
    if verdict not in get_args(Ruling):
        raise InputError(f"The verdict must be accepted, rejected or unsafe, not {verdict!r}.")
    known = {} if all(map(_SHOT.fullmatch, ids)) else {r.id: r for r in repairs(folder, episode)}
    chosen: defaultdict[int, list[tuple[int, ShotRepair | None]]] = defaultdict(list)
    for one in ids:
        if one in known:
            chosen[known[one].episode].append((known[one].shot, known[one]))
        elif _SHOT.fullmatch(one):
            number, shot = shot_named(one)
            chosen[number].append((shot, None))
        else:
            raise InputError(f"There is no repair {one}. `dramaloom review` lists them.")
    for number, targets in chosen.items():
        screening = Screening(Series(Path(folder)), number)
        for shot, _ in targets:
            screening.shot(shot, seen)
        for shot, listed in targets:
            if listed:
                screening.rule_on_repair(shot, listed.repair, verdict, note)
            else:
                screening.rule_on_shot(shot, verdict, note)
        screening.save()


def edit_shot(
    folder: StrPath,
    episode: int,
    shot: int,
    description: str,
    *,
    note: str = "",
    seen: str | None = None,
) -> None:
    """Rewrite a shot's description. With `seen`, a shot with another description is refused."""
    screening = Screening(Series(Path(folder)), episode)
    screening.shot(shot, seen)
    screening.edit(shot, description, note)
    screening.save()


def figures(folder: StrPath) -> Figures:
    return figures_of(Series(Path(folder)))


def shot_named(label: str) -> tuple[int, int]:
    if not (found := _SHOT.fullmatch(label)):
        raise InputError(f"{label!r} is not a shot. Write EPISODE.SHOT, such as 3.12.")
    return int(found[1]), int(found[2])
