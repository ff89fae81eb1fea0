"""A benchmark's figures, gathered from its folder. No language model is asked."""

from collections import defaultdict
from collections.abc import Mapping

from pydantic import Field

from dramaloom.evaluation.folder import BenchFolder, Terms
from dramaloom.evaluation.judging import judged_by
from dramaloom.evaluation.likeness import repeated_events
from dramaloom.evaluation.list_measures import list_figures
from dramaloom.evaluation.methods import METHODS, finished_methods
from dramaloom.evaluation.paired import Gain, Marked, gains
from dramaloom.evaluation.repair_measures import Figures, repair_figures, targeted_contradiction
from dramaloom.evaluation.scoring import Scorecard
from dramaloom.evaluation.shot_runs import SCOPES, UNREPAIRED, drama_of, shots_of
from dramaloom.evaluation.stats import Spread, spread
from dramaloom.evaluation.text_models import TextModels
from dramaloom.story.base import Data
from dramaloom.writing.ingest import bare_season


class Comparison(Data):
    """Methods side by side, on the ideas that one judge scored for all of them."""

    judge: str
    ideas: list[str]
    # By method, then by measure.
    figures: dict[str, dict[str, Spread]]
    # By method, then by idea.
    each: dict[str, dict[str, Figures]]


class PairedTest(Data):
    judge: str
    scope: str
    pairs: int
    gains: dict[str, Gain]


class Results(Data):
    terms: Terms
    scripts: list[Comparison] = Field(default_factory=list)
    # By drama, then by scope.
    shots: dict[str, dict[str, Figures]] = Field(default_factory=dict)
    paired: list[PairedTest] = Field(default_factory=list)
    # What is missing from the tables, and why.
    gaps: list[str] = Field(default_factory=list)


def results_of(bench: BenchFolder, models: TextModels | None) -> Results:
    results = Results(terms=bench.terms)
    _add_scripts(results, bench, models)
    _add_shots(results, bench, models)
    return results


def card_figures(card: Scorecard, models: TextModels | None) -> Figures:
    return card.scores | (repeated_events(models, card.events) if models else {})


def _add_scripts(results: Results, bench: BenchFolder, models: TextModels | None) -> None:
    rows: defaultdict[str, dict[str, dict[str, Figures]]] = defaultdict(dict)
    for name in bench.names("ideas"):
        finished = finished_methods(bench, name)
        for method in METHODS:
            entry = f"ideas/{name}/{method}"
            cards = {one.judge: one.card for one in judged_by(bench, entry) if one.card}
            if (bench.root / entry).exists() and not cards:
                state = "judged" if method in finished else "finished"
                results.gaps.append(f"{name}, {method}: not {state} yet")
            for judge, card in cards.items():
                counts = {"events": len(card.events), "length": card.length / card.episodes}
                figures = card_figures(card, models) | counts | bench.spent(entry).figures
                rows[judge].setdefault(method, {})[name] = figures
    for judge, found in rows.items():
        each = {method: found[method] for method in METHODS if method in found}
        names = sorted({name for ideas in each.values() for name in ideas})
        common = [name for name in names if all(name in ideas for ideas in each.values())]
        results.gaps += [
            f"{name}: left out, because {judge} has not scored it for every method"
            for name in names
            if name not in common
        ]
        spreads = {method: _spreads(ideas, common) for method, ideas in each.items()}
        results.scripts.append(Comparison(judge=judge, ideas=common, figures=spreads, each=each))


def _spreads(ideas: Mapping[str, Figures], names: list[str]) -> dict[str, Spread]:
    keys = ideas[names[0]] if names else {}
    return {key: spread([ideas[name][key] for name in names]) for key in keys}


def _add_shots(results: Results, bench: BenchFolder, models: TextModels | None) -> None:
    marked: defaultdict[tuple[str, str], list[Marked]] = defaultdict(list)
    for name in bench.names("shots"):
        drama, before = drama_of(bench, name), shots_of(bench, name, UNREPAIRED) or []
        names, english = bare_season(drama.script).names, drama.script.language == "en"
        if models and not english:
            results.gaps.append(f"{name}: no NLI figures, because that model reads only English")
        for scope in (UNREPAIRED, *SCOPES):
            entry, figures = f"shots/{name}/{scope}", Figures()
            if not (after := shots_of(bench, name, scope)):
                results.gaps.append(f"{name}, {scope}: not run to the end")
                continue
            if scope != UNREPAIRED:
                pairs = list(zip(before, after, strict=True))
                figures |= repair_figures(pairs, drama.breaks)
                if models and english:
                    figures |= targeted_contradiction(models, pairs, drama.breaks)
            figures |= list_figures(after, drama.reference, names, models, english)
            results.shots.setdefault(name, {})[scope] = figures | bench.spent(entry).figures
            for judged in judged_by(bench, entry):
                marked[judged.judge, scope] += judged.prompts
    for judged in judged_by(bench, "keyframes"):
        marked[judged.judge, "keyframes"] += judged.frames
    results.paired = [
        PairedTest(judge=judge, scope=scope, pairs=len(marks), gains=gains(marks))
        for (judge, scope), marks in marked.items()
        if marks
    ]
