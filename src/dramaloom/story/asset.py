"""The cards of the asset library."""

from pathlib import Path
from typing import Literal

from pydantic import Field

from dramaloom.story.base import Data, Timeline
from dramaloom.story.fact import Attribute

Kind = Literal["character", "location", "prop"]


class Look(Data):
    """A visible change, with the words of the script that make it."""

    episode: int
    scene: int = 0
    timeline: Timeline = "main"
    attribute: Attribute
    aspect: str = ""
    value: str
    quote: str = ""


class Record(Data):
    """card.yaml: what the storyboard has learnt of a person, place or thing."""

    name: str
    looks: list[Look] = Field(default_factory=list)
    # Shot numbers, by episode.
    appearances: dict[int, list[int]] = Field(default_factory=dict)


class Asset(Data):
    """What the bible and people say of a person, place or thing."""

    name: str
    kind: Kind
    aliases: list[str] = Field(default_factory=list)
    look: str = ""
    note: str = ""
    references: list[Path] = Field(default_factory=list)


class Card(Asset, Record):
    pass
