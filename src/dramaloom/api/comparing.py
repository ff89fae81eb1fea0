"""`bench frames`: two rendered series under a judge that can see."""

from pathlib import Path
from typing import Unpack

from dramaloom.api.benching import Benched
from dramaloom.api.session import ModelArguments, Watcher, with_models
from dramaloom.errors import InputError
from dramaloom.evaluation.folder import BenchFolder
from dramaloom.evaluation.frames import LEAST_CONTEXT, judge_frames, sequences
from dramaloom.evaluation.judging import Judged, folder_of
from dramaloom.files import StrPath
from dramaloom.llm.models import Models
from dramaloom.series.series import Series


def bench_frames(
    folder: StrPath,
    *,
    before: StrPath,
    after: StrPath,
    watcher: Watcher | None = None,
    **model: Unpack[ModelArguments],
) -> Benched:
    """Judge the keyframes of one script, drawn from its shots before and after their repair."""
    bench, first = BenchFolder(Path(folder)), Series(Path(before))
    _ = bench.terms  # Refuses a folder that is not a benchmark's.
    runs = sequences(first, Series(Path(after)))
    if not runs:
        raise InputError(
            f"{before} and {after} have no keyframes of differing prompts. Render both."
        )

    async def job(models: Models) -> Benched:
        judge = models.name("judge")
        if models.traits("judge").context < LEAST_CONTEXT:
            raise InputError(
                "Keyframes need a judge that sees pictures, with a --context of 16,000."
            )
        marked = await judge_frames(models.asker(bench.store("judged")), first.script(), runs)
        entry = f"{folder_of(judge)}/keyframes.json"
        bench.save(entry, Judged(judge=judge, frames=marked))
        return Benched([entry], [], models.usage)

    return with_models(job, model, watcher or Watcher())
