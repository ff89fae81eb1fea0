"""`render`: a keyframe for each shot."""

import time
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Unpack

from dramaloom.api.looping import run_to_end
from dramaloom.api.session import ModelArguments, Watcher
from dramaloom.errors import InputError, StoppedError
from dramaloom.files import StrPath
from dramaloom.llm.config import read_config
from dramaloom.llm.images import ImageModel
from dramaloom.llm.options import ModelOptions
from dramaloom.llm.usage import Usage
from dramaloom.series.edits import require_episode
from dramaloom.series.keyframes import FOLDER, Keyframe, Keyframes
from dramaloom.series.series import Series

_MOST_NAMED = 20


@dataclass(frozen=True)
class Rendered:
    folder: Path
    # Shots that got a picture, and shots whose picture was up to date.
    drawn: int
    kept: int
    # Why each of these has no new picture, by episode and shot.
    failed: dict[tuple[int, int], str]
    usage: Usage
    seconds: float


class PartlyRenderedError(StoppedError):
    """Some shots failed. The other pictures are saved, and `rendered` counts them."""

    def __init__(self, rendered: Rendered) -> None:
        failed = sorted(rendered.failed.items())
        causes = [f"episode {episode}, shot {shot}: {why}" for (episode, shot), why in failed]
        if len(causes) > _MOST_NAMED:
            causes[_MOST_NAMED:] = [f"and {len(causes) - _MOST_NAMED} more"]
        super().__init__("\n  ".join(["Not drawn. Run the command again to retry these:", *causes]))
        self.rendered = rendered


def render(
    folder: StrPath,
    episodes: Iterable[int] | None = None,
    *,
    shots: Collection[int] = (),
    watcher: Watcher | None = None,
    **model: Unpack[ModelArguments],
) -> Rendered:
    """Draw the keyframes that are missing or stale. `shots` are numbers within each episode.

    `model` names an image model, and its `price` may be dollars a picture.
    """
    series, seen_by, started = Series(Path(folder)), watcher or Watcher(), time.monotonic()
    numbers = _with_shots(series, episodes, shots)
    price = model.pop("price", None)

    async def job() -> Rendered:
        async with ImageModel(ModelOptions(**model), price, seen_by.event) as painter:
            seen_by.opened(painter)
            with series.folder.exclusive():
                done = await Keyframes(series).draw(painter, numbers, shots, seen_by.step)
        seconds = time.monotonic() - started
        return Rendered(series.root / FOLDER, **vars(done), usage=painter.usage, seconds=seconds)

    rendered = run_to_end(job())
    if rendered.failed:
        raise PartlyRenderedError(rendered)
    return rendered


def keyframes(folder: StrPath, episode: int) -> list[Keyframe]:
    """Return each shot's picture, if it has one, and whether that is stale. No model is asked."""
    series = Series(Path(folder))
    require_episode(series, episode)
    return Keyframes(series).of_episode(episode)


def image_model() -> str | None:
    """Return the image model that the user's config names, if any."""
    choice = read_config().images
    return choice.model if choice else None


def _with_shots(
    series: Series, episodes: Iterable[int] | None, shots: Collection[int]
) -> list[int]:
    if episodes is None:
        numbers = [number for number in series.numbers if series.shots(number)]
    else:
        numbers = sorted(set(episodes))
    for number in numbers if episodes is not None or shots else ():
        require_episode(series, number)
        listed = {shot.number for shot in series.shots(number)}
        if not listed:
            raise InputError(f"Episode {number} has no shots yet. `dramaloom make` makes them.")
        if missing := set(shots) - listed:
            raise InputError(f"Episode {number} has no shot {min(missing)}.")
    if not numbers:
        raise InputError(f"{series.root} has no shots to draw. `dramaloom make` makes them.")
    return numbers
