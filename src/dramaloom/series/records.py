"""The bookkeeping files of a series."""

from typing import Literal

from pydantic import Field

from dramaloom.story.base import Data, Language
from dramaloom.story.finding import Finding, Mend
from dramaloom.story.presets import USUAL_LENGTH, Presets
from dramaloom.story.shot import Repair

FORMAT = 1
MOST_EPISODES = 1000
SHORTEST, LONGEST = 50, 3000


class Settings(Data):
    """series.yaml."""

    format: int
    language: Language
    episodes: int = Field(ge=1, le=MOST_EPISODES)
    # Words, or Chinese characters, in an episode. An imported series has none.
    length: int | None = Field(None, ge=SHORTEST, le=LONGEST)
    imported: bool = False
    # An imported script may start at any episode.
    numbers: list[int] = Field(default_factory=list)
    title: str = ""
    front_matter: list[str] = Field(default_factory=list)
    presets: Presets = Field(default_factory=Presets)

    @property
    def target(self) -> int:
        """The length to write an episode at."""
        return self.length or USUAL_LENGTH[self.language]

    @property
    def script_name(self) -> str:
        return "script.txt" if self.language == "zh" else "script.fountain"


Verdict = Literal["accepted", "rejected", "unsafe", "edited"]


class Decision(Data):
    """What a director said of one repair, or with no `repair`, of the shot itself."""

    episode: int
    shot: int
    verdict: Verdict
    note: str = ""
    repair: Repair | None = None
    # The shot as the director last left it. It is found by these when it is renumbered.
    description: str
    lines: list[str] = Field(default_factory=list)
    # The description that an edit replaced.
    replaced: str = ""


class Review(Data):
    """review.yaml: what people decided."""

    # The id of each dismissed finding, with its quote as a reminder.
    dismissed: dict[str, str] = Field(default_factory=dict)
    locked: list[int] = Field(default_factory=list)
    shots: list[Decision] = Field(default_factory=list)


class Progress(Data):
    """An episode's progress.yaml. Fingerprints say which version of a file each step saw."""

    written_from: str = ""
    read: str = ""
    checked: str = ""
    checked_by: str = ""
    shot: str = ""
    # The version of shots.yaml that has had its continuity pass.
    examined: str = ""
    shots: int = 0
    # Why each of these must be looked at again, by scene number and by shot number.
    stale_scenes: dict[int, list[str]] = Field(default_factory=dict)
    stale_shots: dict[int, list[str]] = Field(default_factory=dict)


class Findings(Data):
    """An episode's findings.yaml."""

    findings: list[Finding] = Field(default_factory=list)
    mends: list[Mend] = Field(default_factory=list)
    # Proposed repairs, by shot number. They are kept here so that shots.yaml stays as it is.
    proposals: dict[int, list[Repair]] = Field(default_factory=dict)


class SeasonProgress(Data):
    """The series' own progress.yaml."""

    # By name, the version of each bible entry that the scripts were checked against.
    bible: dict[str, str] = Field(default_factory=dict)
    # By last episode, the version of each span's anchors that its outlines follow.
    spans: dict[int, str] = Field(default_factory=dict)
    scripts: str = ""
    overview: str = ""


class SeasonFindings(Data):
    """The series' own findings.yaml."""

    plain: list[Finding] = Field(default_factory=list)
    overview: list[Finding] = Field(default_factory=list)
