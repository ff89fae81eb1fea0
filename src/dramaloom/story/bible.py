"""Who and what a series is about."""

from pydantic import Field

from dramaloom.story.base import Data
from dramaloom.story.idea import Idea


class Entity(Data):
    name: str
    aliases: list[str] = Field(default_factory=list)
    look: str = ""


class Character(Entity):
    role: str = ""
    want: str = ""
    voice: str = ""
    secret: str = ""


class Prop(Entity):
    purpose: str = ""


class Bible(Data):
    title: str = ""
    logline: str = ""
    # The user's idea with all four fields filled in.
    premise: Idea | None = None
    cast: list[Character] = Field(default_factory=list)
    locations: list[Entity] = Field(default_factory=list)
    props: list[Prop] = Field(default_factory=list)
    rules: list[str] = Field(default_factory=list)

    @property
    def entities(self) -> list[Entity]:
        return [*self.cast, *self.locations, *self.props]
