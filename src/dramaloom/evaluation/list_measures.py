"""A shot list as a whole: against a director's list, or on its own. Each is a mean of episodes."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import get_args

from dramaloom.evaluation.likeness import bert_score, greedy_match
from dramaloom.evaluation.repair_measures import CONTRADICTS, Figures
from dramaloom.evaluation.stats import jensen_shannon, kendall_tau, mean_of
from dramaloom.evaluation.text_models import TextModels
from dramaloom.memory.names import Names
from dramaloom.story.shot import Shot
from dramaloom.storyboard.camera import Angle, Movement, Size, label

_Some = dict[str, float | None]
_SPELLINGS = {
    "size": {
        "wide": "ws ews els ls long extremewide extremelong establishing 大远景",
        "full": "fs mls mws mediumlong mediumwide 中全景",
        "medium": "ms mid",
        "medium close-up": "mcu mediumclose 中近景",
        "close-up": "cu close",
        "extreme close-up": "ecu xcu bcu",
        "insert": "ins",
    },
    "angle": {"eye level": "eye 平拍", "over the shoulder": "ots", "point of view": "pov"},
    "movement": {"static": "fixed locked", "push in": "push dollyin", "track": "tracking 跟拍"},
}
_TERMS = {"size": Size, "angle": Angle, "movement": Movement}


def _bare(text: str) -> str:
    return re.sub(r"[\W_]|shot|angle|镜头", "", text.casefold())


_KNOWN = {
    (field, _bare(form)): term
    for field, terms in _TERMS.items()
    for term in get_args(terms)
    for form in (term, label(term, "zh"), *_SPELLINGS[field].get(term, "").split())
}


def camera_term(shot: Shot, field: str) -> str:
    """So that "MCU", "Medium Close Up" and "近景" are one size."""
    written = _bare(getattr(shot, field))
    return str(_KNOWN.get((field, written), written))


def list_figures(
    shots: Sequence[Shot],
    reference: Sequence[Shot],
    names: Names,
    models: TextModels | None,
    english: bool,
) -> Figures:
    theirs, rows = _by_episode(reference), []
    for number, ours in _by_episode(shots).items():
        row: _Some = {"entity_overlap": _entity_overlap(ours, names)}
        if models:
            row |= _adjacent(models, ours, english)
        if number in theirs:
            row |= _divergences(ours, theirs[number])
            row |= _alignment(models, ours, theirs[number]) if models else {}
        rows.append(row)
    keys = dict.fromkeys(key for row in rows for key in row)
    means = {key: mean_of(row.get(key) for row in rows) for key in keys}
    return {key: mean for key, mean in means.items() if mean is not None}


def _by_episode(shots: Sequence[Shot]) -> dict[int, list[Shot]]:
    episodes: defaultdict[int, list[Shot]] = defaultdict(list)
    for shot in sorted(shots, key=lambda shot: (shot.episode, shot.number)):
        episodes[shot.episode].append(shot)
    return episodes


def _entity_overlap(shots: Sequence[Shot], names: Names) -> float | None:
    named = [names.mentioned(shot.description) for shot in shots]
    return mean_of(len(a & b) / len(a | b) for a, b in pairwise(named) if a | b)


def _adjacent(models: TextModels, shots: Sequence[Shot], english: bool) -> _Some:
    texts = [shot.description for shot in shots]
    alike = [float(a @ b) for a, b in pairwise(models.embed(texts))]
    chances = models.contradiction(list(pairwise(texts))) if english else []
    return {
        "adjacent_similarity": mean_of(alike),
        "adjacent_similarity_least": min(alike, default=None),
        "adjacent_nli": mean_of(chances),
        "adjacent_nli_rate": mean_of(chance > CONTRADICTS for chance in chances),
    }


def _divergences(ours: Sequence[Shot], theirs: Sequence[Shot]) -> _Some:
    def used(shots: Sequence[Shot], field: str) -> list[str]:
        return [term for shot in shots if (term := camera_term(shot, field))]

    return {f"js_{f}": jensen_shannon(used(ours, f), used(theirs, f)) for f in _TERMS}


def _alignment(models: TextModels, ours: Sequence[Shot], theirs: Sequence[Shot]) -> _Some:
    mine, given = (models.embed([shot.description for shot in one]) for one in (ours, theirs))
    match, nearest = greedy_match(mine, given), (mine @ given.T).argmax(axis=1).tolist()
    pairs = [(shot, theirs[index]) for shot, index in zip(ours, nearest, strict=True)]
    sizes = [(camera_term(a, "size"), camera_term(b, "size")) for a, b in pairs]
    return {
        "soft_precision": match.precision,
        "soft_recall": match.recall,
        "soft_f1": match.f1,
        "bertscore_f1": mean_of(
            bert_score(models, a.description, b.description).f1 for a, b in pairs
        ),
        "size_accuracy": mean_of(a == b for a, b in sizes if a and b),
        "kendall_tau": kendall_tau(nearest),
    }
