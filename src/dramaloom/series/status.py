"""What a series has, what is stale in it and why. No script is parsed and no model is asked."""

from collections import Counter
from typing import Literal

from dramaloom.series.records import Progress
from dramaloom.series.series import Series, file_of
from dramaloom.series.versions import bible_versions, changed, outline_version, span_versions
from dramaloom.story.base import Data, Language
from dramaloom.story.finding import Severity
from dramaloom.story.outline import EpisodeOutline
from dramaloom.story.text import digest

Until = Literal["plan", "scripts", "shots"]


class Stale(Data):
    # The stage of `make` that settles it, or "person" if it is left to one.
    settled_by: Literal[Until, "person"]
    why: str


class EpisodeStatus(Data):
    number: int
    title: str
    outlined: bool
    script: Literal["missing", "generated", "edited", "imported"]
    # Whether the script has no action or dialogue, and so gets no shots.
    empty: bool = False
    locked: bool
    shots: int
    # Shot repairs that wait for a person.
    proposals: int
    errors: int
    notes: int
    stale: list[Stale]


class Status(Data):
    folder: str
    title: str
    language: Language
    planned: bool
    scripts: int
    shot_lists: int
    errors: int
    notes: int
    stale: list[Stale]
    episodes: list[EpisodeStatus]

    def has_work(self, until: Until, through: int | None) -> bool:
        stages = ("plan", "scripts", "shots")
        stages_run = stages[: stages.index(until) + 1]
        stale = [*self.stale, *(why for episode in self.episodes for why in episode.stale)]
        wanted = [one for one in self.episodes if through is None or one.number <= through]
        return (
            not self.planned
            or any(why.settled_by in stages_run for why in stale)
            or (until != "plan" and any(episode.script == "missing" for episode in wanted))
            or (until == "shots" and not all(episode.shots or episode.empty for episode in wanted))
        )


def status_of(series: Series) -> Status:
    settings, bible, outline = series.settings, series.bible(), series.outline()
    counts = Counter((finding.episode, finding.severity) for finding in series.open_findings())
    locked, progress = series.review().locked, series.season_progress()
    known = {name for one in (bible.cast if bible else []) for name in (one.name, *one.aliases)}
    episodes = [_episode(series, n, n in locked, counts, known) for n in series.numbers]
    stale = [
        Stale(settled_by="scripts", why=f"the bible's entry for {name} changed")
        for name in (changed(progress.bible, bible_versions(bible)) if bible else [])
    ]
    stale += [
        Stale(settled_by="plan", why=f"the outline changed around the anchor at episode {last}")
        for last, version in (span_versions(outline) if outline else {}).items()
        if progress.spans.get(last, version) != version
    ]
    written = list(filter(None, (series.version(series.script_file(n)) for n in series.numbers)))
    if written and (
        progress.scripts != digest(*written) or series.folder.is_blank("findings.yaml")
    ):
        stale.append(Stale(settled_by="scripts", why="the season as a whole is not checked yet"))
    anchored = outline and outline.episodes >= settings.episodes
    outlined = settings.imported or (anchored and all(episode.outlined for episode in episodes))
    return Status(
        folder=str(series.root),
        title=settings.title or (bible.title if bible else ""),
        language=settings.language,
        planned=bool(
            bible
            and outlined
            and max((g.due for g in series.goals()), default=-1) >= max(series.numbers)
        ),
        scripts=len(written),
        shot_lists=sum(bool(episode.shots) for episode in episodes),
        errors=sum(episode.errors for episode in episodes),
        notes=sum(episode.notes for episode in episodes),
        stale=stale,
        episodes=episodes,
    )


def _episode(
    series: Series, number: int, locked: bool, counts: Counter[tuple[int, Severity]], cast: set[str]
) -> EpisodeStatus:
    outline, progress = series.episode_outline(number), series.progress(number)
    name = series.script_file(number)
    script, shots = series.version(name), series.version(file_of(number, "shots.yaml"))
    author: Literal["edited", "imported"] = "imported" if series.settings.imported else "edited"
    ours = series.folder.is_generated(name)
    stale = _stale_script(series, number, script, outline, progress) if script else []
    if outline and cast and not script:
        stale += [
            Stale(settled_by="person", why=f"its outline names {name}, who is not in the bible")
            for name in outline.cast
            if name not in cast
        ]
    # Only an imported script may be empty. Its facts are loaded only if it has no fresh shots.
    doubtful = series.settings.imported and progress.read == script != progress.shot
    empty = bool(doubtful and (reading := series.reading(number)) and not reading.lines)
    if script and shots and not empty:
        stale += _stale_shots(series, number, script, shots, progress, locked)
    known = progress.shots if shots == progress.examined else len(series.shots(number))
    return EpisodeStatus(
        number=number,
        title=outline.title if outline else "",
        outlined=outline is not None,
        script="missing" if not script else "generated" if ours else author,
        empty=empty,
        locked=locked,
        shots=known if shots else 0,
        proposals=sum(map(len, series.findings(number).proposals.values())),
        errors=counts[number, "error"],
        notes=counts[number, "note"],
        stale=stale,
    )


def _stale_script(
    series: Series, number: int, script: str, outline: EpisodeOutline | None, progress: Progress
) -> list[Stale]:
    whys = [f"scene {n}: {why}" for n, listed in progress.stale_scenes.items() for why in listed]
    if not progress.checked or series.lost_its_check(number):
        whys.append("the script is not checked yet")
    elif progress.checked != script:
        whys.append("the script changed since it was checked")
    stale = [Stale(settled_by="scripts", why=why) for why in whys]
    if outline and progress.written_from not in ("", outline_version(outline)):
        why = "its outline changed after the script was written; `dramaloom redo` follows it"
        stale.append(Stale(settled_by="person", why=why))
    return stale


def _stale_shots(
    series: Series, number: int, script: str, shots: str, progress: Progress, locked: bool
) -> list[Stale]:
    whys = [f"shot {n}: {why}" for n, listed in progress.stale_shots.items() for why in listed]
    if shots != progress.examined:
        whys.append("the shots have not had their continuity pass")
    stale = [Stale(settled_by="shots", why=why) for why in whys]
    if progress.shot not in ("", script):
        why = "the script changed after the shots were made"
        if locked or not series.folder.is_generated(file_of(number, "shots.yaml")):
            advice = "they are left as they are, and `dramaloom redo --shots` replaces them"
            return [*stale, Stale(settled_by="person", why=f"{why}; {advice}")]
        stale.append(Stale(settled_by="shots", why=why))
    return stale
