"""What a check reports."""

from typing import Literal

from dramaloom.story.base import Data
from dramaloom.story.lines import Cite
from dramaloom.story.text import digest

Logic = Literal[
    "causal_chain",
    "character_state",
    "knowledge_state",
    "resource_state",
    "rules_spacetime",
    "setup_payoff",
    "repetition",
]
Severity = Literal["error", "note"]
Category = Literal[Logic, "pacing", "length", "name_spelling", "recurring_mechanism"]


class Finding(Data):
    category: Category
    severity: Severity
    episode: int
    line: str
    quote: str
    conflicts_with: Cite | None = None
    message: str
    # New text for the whole line, where one line can mend it.
    fix: str = ""

    @property
    def id(self) -> str:
        """The same fault keeps its id, however a model words or classes it next time."""
        kind = self.severity if self.severity == "error" else self.category
        return digest(str(self.episode), self.line, kind)[:8]


class Mend(Data):
    """A fix that was applied: `before` is the line that `finding.fix` replaced."""

    finding: Finding
    before: str
