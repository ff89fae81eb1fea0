"""Shots, and repairs to their descriptions."""

from typing import Literal

from pydantic import Field

from dramaloom.story.base import Data, Timeline
from dramaloom.story.lines import Cite
from dramaloom.story.script import Voice


class Speech(Data):
    """A line of dialogue, or the part of it that is said in one shot."""

    speaker: str
    text: str
    voice: Voice = "on_screen"


class Repair(Data):
    """One mended state. `before` and `after` are whole descriptions."""

    kind: Literal["contradiction", "omission"]
    dimension: str
    state: str
    before: str
    after: str
    # The script line that set the state, or else the earlier shot as (episode, number).
    source: Cite | None = None
    source_shot: tuple[int, int] | None = None
    status: Literal["applied", "suggested"] = "applied"


class Shot(Data):
    episode: int
    # Unique within the episode and rising in story order.
    number: int
    # The script's scene, counting from 1. 0 until an imported shot is aligned.
    scene: int = 0
    timeline: Timeline = "main"
    location: str = ""
    size: str = ""
    angle: str = ""
    movement: str = ""
    seconds: float | None = None
    characters: list[str] = Field(default_factory=list)
    description: str
    # Ids of the script lines that it covers.
    lines: list[str] = Field(default_factory=list)
    dialogue: list[Speech] = Field(default_factory=list)
    transition: str = ""
    sound: str = ""
    music: str = ""
    repairs: list[Repair] = Field(default_factory=list)
    # Columns of an imported list that Dramaloom has no field for.
    extra: dict[str, str] = Field(default_factory=dict)
