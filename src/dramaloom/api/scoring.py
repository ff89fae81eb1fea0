"""`score`: the judge's marks and the homogeneity of any season."""

from dataclasses import dataclass
from pathlib import Path
from typing import Unpack

from dramaloom.api.session import ModelArguments, Watcher, require_language, with_models, workspace
from dramaloom.api.sources import script_of
from dramaloom.errors import InputError
from dramaloom.evaluation.results import card_figures
from dramaloom.evaluation.scoring import Scorecard, score_script
from dramaloom.evaluation.text_models import HubModels
from dramaloom.files import StrPath
from dramaloom.llm.models import Models
from dramaloom.llm.store import CallStore
from dramaloom.llm.usage import Usage
from dramaloom.series.creating import is_series
from dramaloom.series.folder import PRIVATE
from dramaloom.story.lines import lines_of


@dataclass(frozen=True)
class Scored:
    card: Scorecard
    judge: str
    warnings: list[str]
    usage: Usage


def score(
    source: StrPath,
    *,
    text_metrics: bool = False,
    watcher: Watcher | None = None,
    **model: Unpack[ModelArguments],
) -> Scored:
    """Judge a season's scripts. `text_metrics` adds the embedding measure of repeated events."""
    path, text_models = Path(source), HubModels() if text_metrics else None
    script, warnings = script_of(path)
    if not any(map(lines_of, script.episodes)):
        raise InputError(f"{path} has no script yet. `dramaloom make` writes them.")

    async def job(models: Models) -> Scored:
        require_language(models, script.language, "judge")
        home = path / PRIVATE if is_series(path) else workspace(path)
        card = await score_script(models.asker(CallStore(home / "calls")), script)
        card.scores = card_figures(card, text_models)
        if models.traits("judge").small:
            warnings.append(f"{models.name('judge')} is too small for its marks to mean much")
        return Scored(card, models.name("judge"), warnings, models.usage)

    return with_models(job, model, watcher or Watcher())
