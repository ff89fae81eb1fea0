"""Small seasons, shot lists and text models for the evaluation tests."""

from collections.abc import Sequence
from zlib import crc32

import numpy as np

from dramaloom.evaluation.text_models import Vectors, unit
from dramaloom.story.bible import Bible, Character, Entity
from dramaloom.story.idea import Idea
from dramaloom.story.script import Element, Episode, Scene, Script
from dramaloom.story.shot import Shot
from dramaloom.story.text import units

IDEA = Idea(
    genre="Mystery",
    core_plot="A ferry pilot hunts the man who sank her boat.",
    characters="Ada pilots. Ben owns the yard.",
    world_setting="A river town.",
)
BIBLE = Bible(
    title="The Ferry",
    premise=IDEA,
    cast=[Character(name="Ada"), Character(name="Ben")],
    locations=[Entity(name="Dock")],
)


def script_of(*episodes: Sequence[str], title: str = "") -> Script:
    return Script(
        title=title,
        episodes=[
            Episode(
                number=number,
                scenes=[
                    Scene(location="DOCK", elements=[Element(kind="action", text=t) for t in texts])
                ],
            )
            for number, texts in enumerate(episodes, 1)
        ],
    )


def shots_of(*descriptions: str, episode: int = 1, sizes: Sequence[str] = ()) -> list[Shot]:
    return [
        Shot(episode=episode, number=n, description=text, size=sizes[n - 1] if sizes else "")
        for n, text in enumerate(descriptions, 1)
    ]


class WordModels:
    """Texts are alike by the words that they share, and "gloved" contradicts "bare"."""

    def embed(self, texts: Sequence[str]) -> Vectors:
        rows = np.zeros((len(texts), 9973))
        for row, text in zip(rows, texts, strict=True):
            row[[crc32(word.encode()) % len(row) for word in units(text.casefold())]] = 1
        return unit(rows)

    def embed_tokens(self, text: str) -> Vectors:
        return self.embed(["opens", *units(text), "closes"])

    def contradiction(self, pairs: Sequence[tuple[str, str]]) -> list[float]:
        return [0.9 if "bare" in first and "gloved" in second else 0.1 for first, second in pairs]
