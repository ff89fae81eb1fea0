"""What every verb that asks a model has in common."""

import os
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TypedDict, TypeVar

from platformdirs import user_data_path

from dramaloom.api.looping import run_to_end
from dramaloom.errors import InputError
from dramaloom.llm.models import Models
from dramaloom.llm.options import ModelOptions
from dramaloom.llm.question import Role
from dramaloom.llm.store import CallStore
from dramaloom.llm.usage import Event
from dramaloom.series.run import Run
from dramaloom.series.series import Series
from dramaloom.story.base import Language
from dramaloom.story.text import digest

T = TypeVar("T")


class ModelArguments(TypedDict, total=False):
    model: str | None
    base_url: str | None
    concurrency: int | None
    budget: str | None
    timeout: float | None
    context: int | None
    price: str | None


class Watcher:
    """Subclass it to follow a run. Its methods are called on the run's own thread."""

    def opened(self, models: Models) -> None:
        """`models.usage` stays up to date, and `models.stop()` ends the run early."""

    def expected(self, output_tokens: int) -> None:
        """About how much the models will write in all."""

    def step(self, stage: str, done: int, total: int) -> None:
        """So many parts of a stage are done."""

    def event(self, event: Event) -> None:
        """A call started, finished or has to wait, or the embedded model is loading."""


def with_models(
    job: Callable[[Models], Awaitable[T]], arguments: ModelArguments, watcher: Watcher
) -> T:
    async def session() -> T:
        async with Models(ModelOptions(**arguments), watcher.event) as models:
            watcher.opened(models)
            return await job(models)

    return run_to_end(session())


def require_language(models: Models, language: Language, *roles: Role) -> None:
    for role in roles:
        if language not in models.traits(role).languages:
            raise InputError(
                f"This story is in Chinese, and {models.name(role)} knows only English. "
                "Use --model local, or a hosted model."
            )


def run_on(series: Series, models: Models, watcher: Watcher) -> Run:
    asker = models.asker(CallStore(series.folder.private / "calls"))
    return Run(series, asker, models.name("checker"), watcher.step)


def workspace(script: Path) -> Path:
    """Return where a loose script's stored calls and dismissals are kept, for this user."""
    home = Path(os.environ.get("DRAMALOOM_DATA") or user_data_path("dramaloom", appauthor=False))
    folder = home / "workspaces" / digest(str(script.resolve()))
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder
