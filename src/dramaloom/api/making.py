"""`make`, `estimate` and `redo`."""

import time
from dataclasses import dataclass
from pathlib import Path
from typing import Unpack, get_args

from dramaloom.api.session import (
    ModelArguments,
    Watcher,
    require_language,
    run_on,
    with_models,
)
from dramaloom.errors import InputError, StoppedError
from dramaloom.files import StrPath
from dramaloom.formats.ideas import read_idea
from dramaloom.llm.models import Models
from dramaloom.llm.options import ModelOptions
from dramaloom.llm.usage import Usage
from dramaloom.series import building
from dramaloom.series.creating import Order, is_series, place_order, settings_for
from dramaloom.series.edits import require_unlocked
from dramaloom.series.estimate import Estimate, estimate_of
from dramaloom.series.folder import Folder
from dramaloom.series.records import Settings
from dramaloom.series.run import Run
from dramaloom.series.series import Series
from dramaloom.series.status import Status, Until, status_of
from dramaloom.story.finding import Finding
from dramaloom.story.idea import Idea
from dramaloom.story.lines import lines_of


@dataclass(frozen=True)
class Outcome:
    status: Status
    findings: list[Finding]
    usage: Usage
    seconds: float
    # The scenes and shots that were looked at again because of an edit, each with its reason.
    followed: list[str]
    # Why each of these episodes is not finished.
    failed: dict[int, str]


class IncompleteError(StoppedError):
    """Some episodes failed. The others are saved, and `outcome` describes them."""

    def __init__(self, outcome: Outcome) -> None:
        super().__init__(failure_message(outcome.failed))
        self.outcome = outcome


def failure_message(failed: dict[int, str]) -> str:
    causes = [f"episode {number}: {cause}" for number, cause in sorted(failed.items())]
    return "\n  ".join(["Not finished. Run the command again to retry these:", *causes])


def make(
    folder: StrPath,
    idea: StrPath | Idea | None = None,
    *,
    episodes: int | None = None,
    length: int | None = None,
    until: Until = "shots",
    through: int | None = None,
    in_order: bool = False,
    watcher: Watcher | None = None,
    **model: Unpack[ModelArguments],
) -> Outcome:
    """Build what the series lacks. `idea` is the idea itself or the name of a file."""
    order, seen_by = Order(_idea(idea), episodes, length, in_order), watcher or Watcher()
    return with_models(
        lambda models: make_with(models, Path(folder), order, until, through, seen_by),
        model,
        seen_by,
    )


async def make_with(
    models: Models, root: Path, order: Order, until: Until, through: int | None, watcher: Watcher
) -> Outcome:
    """Make one series on models that other series may be sharing."""
    started, settings = time.monotonic(), _settings(root, order, until, through)
    require_language(models, settings.language, "planner", "writer", "checker", "storyboard")
    with Folder(root).exclusive():
        series = place_order(root, order)
        run, status = run_on(series, models, watcher), status_of(series)
        if not status.has_work(until, through):
            return Outcome(status, series.open_findings(), models.usage, 0, [], {})
        watcher.expected(estimate_of(models, settings, status, until, through).output_tokens)
        await building.build(run, until, through)
        return _outcome(run, models, started)


def estimate(
    folder: StrPath,
    idea: StrPath | Idea | None = None,
    *,
    episodes: int | None = None,
    length: int | None = None,
    until: Until = "shots",
    through: int | None = None,
    in_order: bool = False,
    **model: Unpack[ModelArguments],
) -> Estimate:
    """Predict what `make` would use. No model is asked and nothing is written."""
    root = Path(folder)
    settings = _settings(root, Order(_idea(idea), episodes, length, in_order), until, through)
    status = status_of(Series(root)) if is_series(root) else None
    models = Models(ModelOptions(**model))
    same_size = status and len(status.episodes) == settings.episodes
    if status and same_size and not status.has_work(until, through):
        return Estimate(0, 0, 0, 0, 0, 0)
    return estimate_of(models, settings, status, until, through)


def redo(
    folder: StrPath,
    episode: int,
    *,
    scene: int | None = None,
    note: str = "",
    shots: bool = False,
    watcher: Watcher | None = None,
    **model: Unpack[ModelArguments],
) -> Outcome:
    """Write an episode or a scene again, or with `shots` only its shot list, and follow it."""
    root, seen_by, started = Path(folder), watcher or Watcher(), time.monotonic()
    series = Series(root)
    require_unlocked(series, episode)
    written = series.episode(episode)
    if written is None:
        raise InputError(f"Episode {episode} is not written yet. `dramaloom make` writes it.")
    if not lines_of(written) and (shots or series.episode_outline(episode) is None):
        raise InputError(f"Episode {episode} has no action or dialogue to redo.")
    if scene is not None and not 1 <= scene <= len(written.scenes):
        raise InputError(f"Episode {episode} has scenes 1 to {len(written.scenes)}.")
    if shots and (scene or note):
        raise InputError("--shots redoes a whole shot list, and takes no --scene or --note.")

    async def job(models: Models) -> Outcome:
        require_language(models, series.settings.language, "writer", "checker", "storyboard")
        with series.folder.exclusive():
            run = run_on(Series(root), models, seen_by)
            if not shots:
                await building.redo(run, episode, scene, note)
            await building.build(run, "shots", through=0, reshoot=[episode] if shots else [])
            return _outcome(run, models, started)

    return with_models(job, model, seen_by)


def follow(
    folder: StrPath, *, watcher: Watcher | None = None, **model: Unpack[ModelArguments]
) -> Outcome:
    """Settle what edits have made stale, and write no new episode or shot list."""
    series, seen_by, started = Series(Path(folder)), watcher or Watcher(), time.monotonic()

    async def job(models: Models) -> Outcome:
        require_language(models, series.settings.language, "checker", "storyboard")
        with series.folder.exclusive():
            run = run_on(series, models, seen_by)
            await building.build(run, "shots", through=0)
            return _outcome(run, models, started)

    return with_models(job, model, seen_by)


def _idea(idea: StrPath | Idea | None) -> Idea | None:
    if idea is None or isinstance(idea, Idea):
        return idea
    return read_idea(idea if isinstance(idea, str) else Path(idea))


def _settings(root: Path, order: Order, until: Until, through: int | None) -> Settings:
    if until not in get_args(Until):
        raise InputError(f"--until must be plan, scripts or shots, not {until!r}.")
    settings = settings_for(root, order)
    numbers = settings.numbers or [1, settings.episodes]
    if through is not None and not min(numbers) <= through <= max(numbers):
        raise InputError(f"--through must be from {min(numbers)} to {max(numbers)}.")
    return settings


def _outcome(run: Run, models: Models, started: float) -> Outcome:
    series = Series(run.series.root)
    seconds = time.monotonic() - started
    outcome = Outcome(
        status_of(series), series.open_findings(), models.usage, seconds, run.followed, run.failed
    )
    if outcome.failed:
        raise IncompleteError(outcome)
    return outcome
