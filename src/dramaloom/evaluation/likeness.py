"""Measures that compare embeddings."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from dramaloom.evaluation.events import Event
from dramaloom.evaluation.text_models import TextModels, Vectors

SAME_EVENT = 0.8


class Match(NamedTuple):
    precision: float
    recall: float
    f1: float


def greedy_match(ours: Vectors, theirs: Vectors, marks: int = 0) -> Match:
    """Score each row by its nearest on the other side. `marks` rows at each end are not scored."""
    alike = ours @ theirs.T
    precision, recall = (
        float(best[marks : len(best) - marks].mean()) if len(best) > 2 * marks else 0.0
        for best in (alike.max(axis=1), alike.max(axis=0))
    )
    total = precision + recall
    return Match(precision, recall, 2 * precision * recall / total if total > 0 else 0.0)


def bert_score(models: TextModels, ours: str, theirs: str) -> Match:
    return greedy_match(models.embed_tokens(ours), models.embed_tokens(theirs), marks=1)


def repeated_events(models: TextModels, events: Sequence[Event]) -> dict[str, float]:
    """Compare each event with its nearest in an earlier episode. No label of ours is used."""
    vectors = models.embed([event.text for event in events])
    episodes = np.array([event.episode for event in events])
    nearest = [
        float((earlier @ vector).max())
        for vector, episode in zip(vectors, episodes, strict=True)
        if len(earlier := vectors[episodes < episode])
    ]
    if not nearest:
        return {}
    return {
        "event_similarity": sum(nearest) / len(nearest),
        "events_repeated": 100 * sum(value >= SAME_EVENT for value in nearest) / len(nearest),
    }
