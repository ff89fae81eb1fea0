"""Judging what a benchmark's methods have finished. Each judge's results are kept apart."""

import random
import re
from collections.abc import Awaitable, Callable, Collection
from functools import partial

from pydantic import Field

from dramaloom.evaluation.folder import BenchFolder
from dramaloom.evaluation.methods import finished_methods
from dramaloom.evaluation.paired import Marked, judge_prompts
from dramaloom.evaluation.scoring import Scorecard, score_outlines, score_script
from dramaloom.evaluation.shot_runs import SCOPES, UNREPAIRED, drama_of, shots_of
from dramaloom.llm.question import Asker
from dramaloom.series.series import Series
from dramaloom.story.base import Data, Language
from dramaloom.story.text import digest


class Judged(Data):
    judge: str
    card: Scorecard | None = None
    prompts: list[Marked] = Field(default_factory=list)
    frames: list[Marked] = Field(default_factory=list)


# The language of an entry, and what judges it.
Case = tuple[Language, Callable[[], Awaitable[None]]]


def folder_of(judge: str) -> str:
    return f"judged/{re.sub(r'[^A-Za-z0-9]+', '-', judge)[:40]}-{digest(judge)[:4]}"


def judged_by(bench: BenchFolder, entry: str) -> list[Judged]:
    files = (f"judged/{judge}/{entry}.json" for judge in bench.names("judged"))
    return [judged for file in files if (judged := bench.load(file, Judged))]


def cases(bench: BenchFolder, asker: Asker, judge: str, only: Collection[str]) -> dict[str, Case]:
    """Return the entries in an order that tells nothing of their methods."""
    folder = folder_of(judge)
    outlines = bench.terms.until == "plan"

    async def season(entry: str, series: Series) -> None:
        if outlines:
            card = await score_outlines(asker, series.settings.language, series.outlines().values())
        else:
            card = await score_script(asker, series.script())
        bench.save(f"{folder}/{entry}.json", Judged(judge=judge, card=card))

    async def shots(name: str, scope: str) -> None:
        before, after = (shots_of(bench, name, one) or [] for one in (UNREPAIRED, scope))
        pairs = list(zip(before, after, strict=True))
        marked = await judge_prompts(asker, drama_of(bench, name).script, pairs)
        bench.save(f"{folder}/shots/{name}/{scope}.json", Judged(judge=judge, prompts=marked))

    found: dict[str, Case] = {}
    for name in bench.names("ideas"):
        for method in finished_methods(bench, name):
            series = Series(bench.root / (entry := f"ideas/{name}/{method}"))
            found[entry] = series.settings.language, partial(season, entry, series)
    for name in bench.names("shots"):
        language = drama_of(bench, name).script.language
        for scope in SCOPES:
            if bench.is_finished(entry := f"shots/{name}/{scope}"):
                found[entry] = language, partial(shots, name, scope)
    entries = [entry for entry in found if not only or entry.rpartition("/")[2] in only]
    random.Random(0).shuffle(entries)
    return {entry: found[entry] for entry in entries}
