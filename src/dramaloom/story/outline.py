"""The plan of a season, of its episodes, and the goals that they serve."""

from typing import Literal

from pydantic import Field

from dramaloom.story.base import Data
from dramaloom.story.pattern import Method, Pattern

GoalRole = Literal["setup", "advance", "turn", "complete", "payoff"]


class Anchor(Data):
    """A fixed event that ends a span of episodes."""

    first_episode: int
    episode: int
    stage: int
    event: str
    cliffhanger: str = ""
    true_after: str = ""
    still_hidden: str = ""


class Setup(Data):
    plant: str
    planted_in: int
    payoff: str
    paid_in: int


class Outline(Data):
    stages: list[str]
    ending: str
    # Mechanisms that would not suit this story, and that the search is not handed.
    unsuited: list[Method] = Field(default_factory=list)
    anchors: list[Anchor] = Field(default_factory=list)
    setups: list[Setup] = Field(default_factory=list)

    @property
    def episodes(self) -> int:
        return max((anchor.episode for anchor in self.anchors), default=0)

    def anchor_before(self, episode: int) -> Anchor | None:
        return next((a for a in reversed(self.anchors) if a.episode < episode), None)


class Candidate(Data):
    """A node of the search tree. The rejected ones are kept, to show what was weighed."""

    id: int
    parent: int | None
    event: str
    pattern: Pattern
    mutated_from: int | None = None
    scores: dict[str, float] = Field(default_factory=dict)
    score: float = 0
    verdict: Literal["chosen", "kept", "rejected"] = "rejected"
    why: str = ""


class SpanSearch(Data):
    first_episode: int
    last_episode: int
    candidates: list[Candidate]

    @property
    def chain(self) -> list[Candidate]:
        return [candidate for candidate in self.candidates if candidate.verdict == "chosen"]


class EpisodeOutline(Data):
    number: int
    title: str = ""
    # The opening and closing moments, which neighbouring episodes join on to.
    hook: str
    story: str
    turn: str = ""
    cliffhanger: str
    cast: list[str] = Field(default_factory=list)
    places: list[str] = Field(default_factory=list)
    changes: list[str] = Field(default_factory=list)
    plants: list[str] = Field(default_factory=list)
    pays: list[str] = Field(default_factory=list)
    paywall: bool = False
    # What the pacing review found, for which this outline was revised.
    revised_for: list[str] = Field(default_factory=list)

    @property
    def telling(self) -> str:
        return " / ".join(filter(None, [self.hook, self.story, self.turn, self.cliffhanger]))


class Goal(Data):
    id: str
    # The goal that this one is a prerequisite of. The ending has none.
    parent: str | None = None
    text: str
    due: int
    episodes: dict[int, GoalRole] = Field(default_factory=dict)
