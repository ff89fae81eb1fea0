"""What a line of the script makes true."""

from typing import Literal

from pydantic import Field

from dramaloom.story.base import Data, Timeline
from dramaloom.story.lines import Cite, Position
from dramaloom.story.pattern import Pattern

Attribute = Literal[
    "identity",
    "life",
    "ability",
    "bond",
    "knows",
    "whereabouts",
    "wardrobe",
    "hair",
    "injury",
    "holder",
    "condition",
    "amount",
    "rule",
    "schedule",
    "new_day",
    "event",
    "setup",
    "payoff",
]
Lasts = Literal["moment", "scene", "day", "until_changed"]

VISIBLE: frozenset[Attribute] = frozenset({"wardrobe", "hair", "injury", "holder", "condition"})


class Fact(Data):
    subject: str
    attribute: Attribute
    # Which part or topic: "left hand", "jacket", "the forged will".
    aspect: str = ""
    value: str
    source: Cite
    scene: int
    line_number: int
    lasts: Lasts = "until_changed"
    timeline: Timeline = "main"
    # Only said by someone, so it may be a lie.
    claimed: bool = False
    known_by: list[str] = Field(default_factory=list)
    goals: list[str] = Field(default_factory=list)

    @property
    def position(self) -> Position:
        return self.source.episode, self.line_number

    @property
    def label(self) -> str:
        """The label of the line that set it."""
        return f"{self.source.episode}.{self.line_number}"

    @property
    def visible(self) -> bool:
        return self.attribute in VISIBLE and not self.claimed

    @property
    def statement(self) -> str:
        aspect = f" ({self.aspect})" if self.aspect else ""
        notes = [
            "claimed" if self.claimed else "",
            "" if self.timeline == "main" else f"in a {self.timeline.replace('_', ' ')}",
            f"known to {', '.join(self.known_by)}" if self.known_by else "",
        ]
        tail = "".join(f"; {note}" for note in notes if note)
        return f"{self.subject}, {self.attribute}{aspect}: {self.value}{tail}"

    def __str__(self) -> str:
        return f"[{self.label}] {self.statement}"


class Reading(Data):
    """What was learnt from one episode's script."""

    # The ids of the lines that were read, in order. An edit shows as a difference.
    lines: list[str]
    summary: str = ""
    # The mechanism of the main turn, and the id of the line where it happens.
    pattern: Pattern | None = None
    turn: str = ""
    facts: list[Fact] = Field(default_factory=list)
