"""Trade conventions. Guides disagree on all of them, so each series keeps its own."""

from pydantic import Field

from dramaloom.story.base import Data, Language
from dramaloom.story.text import length

USUAL_LENGTH: dict[Language, int] = {"en": 400, "zh": 650}


class Search(Data):
    """The size of the tree search between two anchors. Depth 0 turns it off."""

    candidates: int = Field(4, ge=1, le=8)
    keep: int = Field(2, ge=1, le=4)
    depth: int = Field(4, ge=0, le=6)
    mutation: float = Field(0.25, ge=0, le=1)
    trope_memory: bool = True


class Presets(Data):
    wave: int = Field(30, ge=1)
    seed: int = 0
    search: Search = Field(default_factory=Search)
    goal_retrieval: bool = True
    paywalls: list[int] = Field(default_factory=lambda: [10, 20, 30])
    words_per_second: float = Field(2.5, gt=0)
    chinese_characters_per_second: float = Field(4.5, gt=0)
    shortest_shot: float = Field(2, gt=0)
    longest_shot: float = Field(6, gt=0)

    def seconds_to_say(self, text: str, language: Language) -> float:
        pace = self.chinese_characters_per_second if language == "zh" else self.words_per_second
        return length(text) / pace
