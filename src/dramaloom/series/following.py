"""Marking the scenes and shots that a change reaches. Marks are saved with the change itself."""

from collections.abc import Collection, Sequence
from functools import cached_property

from dramaloom.memory.dependents import changed_facts, dependent_scenes, dependent_shots
from dramaloom.memory.season import Season
from dramaloom.series.records import Progress
from dramaloom.series.series import Series, as_yaml, file_of
from dramaloom.series.versions import RULES, bible_versions, changed
from dramaloom.story.fact import Fact
from dramaloom.story.finding import Finding
from dramaloom.story.lines import Line
from dramaloom.story.shot import Shot


class Marks:
    """`checked_now` are episodes whose check has already seen the change."""

    def __init__(self, series: Series, season: Season, checked_now: Collection[int] = ()) -> None:
        self._series, self._season, self._checked_now = series, season, checked_now
        self._progress: dict[int, Progress] = {}
        self._unchanged: dict[int, Progress] = {}
        self._files: dict[str, str] = {}

    def progress(self, number: int) -> Progress:
        """Return an episode's record, to be changed in place."""
        if number not in self._progress:
            self._progress[number] = self._series.progress(number)
            self._unchanged[number] = self._progress[number].model_copy(deep=True)
        return self._progress[number]

    def files(self) -> dict[str, str]:
        return self._files | {
            file_of(number, "progress.yaml"): as_yaml(progress)
            for number, progress in self._progress.items()
            if progress != self._unchanged[number]
        }

    def follow(self, number: int, old: Sequence[Fact]) -> None:
        """Mark what rests on the facts that an episode has gained or lost."""
        season = self._season
        later = [n for n in season.lines if n > number and self._is_settled(n)]
        if not later and not self.progress(number).examined:
            return
        new = season.ledger.of_episode(number)
        for fact in changed_facts(old, new):
            why = f"episode {number} {'now' if fact in new else 'no longer'} has: {fact.statement}"
            for scene in dependent_scenes(season, fact):
                self._mark_scene(scene[0], why)
            for shot in dependent_shots(season, fact, self._shots if fact.visible else ()):
                _add(self.progress(shot.episode).stale_shots, shot.number, why)
        for finding in (f for n in later for f in self._findings.get((n, number), [])):
            line = season.line(finding.episode, finding.line)
            if line and finding.conflicts_with and not season.cited(finding.conflicts_with):
                self._mark_scene(line, f"the line of episode {number} that it clashed with changed")

    def follow_bible(self) -> None:
        season, progress = self._season, self._series.season_progress()
        versions = bible_versions(season.bible)
        if versions == progress.bible:
            return
        edited = changed(progress.bible, versions)
        for line in (line for lines in season.lines.values() for line in lines) if edited else ():
            text = f"{line.heading}\n{line.spoken}"
            for name in edited:
                if name == RULES or name in season.names.mentioned(text) or name in text:
                    self._mark_scene(line, f"the bible's entry for {name} changed")
        progress.bible = versions
        self._files["progress.yaml"] = as_yaml(progress)

    def _is_settled(self, number: int) -> bool:
        return number not in self._checked_now and bool(self.progress(number).checked)

    def _mark_scene(self, line: Line, why: str) -> None:
        if self._is_settled(line.episode):
            _add(self.progress(line.episode).stale_scenes, line.scene, why)

    @cached_property
    def _shots(self) -> list[Shot]:
        examined = (n for n in self._season.lines if self.progress(n).examined)
        return [shot for number in examined for shot in self._series.shots(number)]

    @cached_property
    def _findings(self) -> dict[tuple[int, int], list[Finding]]:
        """Findings by their own episode and the one that they clash with."""
        found: dict[tuple[int, int], list[Finding]] = {}
        for finding in (f for n in self._season.lines for f in self._series.findings(n).findings):
            if finding.conflicts_with:
                key = finding.episode, finding.conflicts_with.episode
                found.setdefault(key, []).append(finding)
        return found


def still_stands(season: Season, finding: Finding) -> bool:
    """Whether the lines that a finding quotes are still in the scripts."""
    other = finding.conflicts_with
    return bool(season.line(finding.episode, finding.line) and (not other or season.cited(other)))


def _add(marks: dict[int, list[str]], number: int, why: str) -> None:
    if why not in marks.setdefault(number, []):
        marks[number].append(why)
