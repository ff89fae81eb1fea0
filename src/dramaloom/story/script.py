"""A script as scenes of elements, whatever layout it was written in."""

from typing import Literal

from pydantic import Field

from dramaloom.story.base import Data, Language, Timeline

ElementKind = Literal["action", "dialogue", "caption", "transition", "note"]
Voice = Literal["on_screen", "off_screen", "voice_over", "inner"]


class Element(Data):
    """One paragraph. `speaker` and `text` hold no cue, parenthetical, markup or line break."""

    kind: ElementKind
    text: str
    speaker: str = ""
    manner: str = ""
    voice: Voice = "on_screen"
    # Set where a flashback starts or ends inside a scene.
    timeline: Timeline | None = None
    # The bracketed English that follows a Chinese line in scripts made for export.
    translation: str = ""


class Scene(Data):
    location: str
    setting: Literal["interior", "exterior", "both", ""] = ""
    time: str = ""
    timeline: Timeline = "main"
    cast: list[str] = Field(default_factory=list)
    elements: list[Element] = Field(default_factory=list)


class Episode(Data):
    number: int
    title: str = ""
    scenes: list[Scene] = Field(default_factory=list)


class Script(Data):
    title: str = ""
    language: Language = "en"
    front_matter: list[str] = Field(default_factory=list)
    episodes: list[Episode] = Field(default_factory=list)
