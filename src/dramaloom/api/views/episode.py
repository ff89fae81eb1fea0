"""The pages about one episode."""

from contextlib import suppress
from itertools import islice

from dramaloom.api.views import View
from dramaloom.api.views.diffs import Run, text_diff, word_diff
from dramaloom.api.views.season import file_name, shown_findings
from dramaloom.errors import InputError
from dramaloom.formats.production import Production
from dramaloom.formats.text import read_text
from dramaloom.memory.ledger import Moment
from dramaloom.memory.names import Names
from dramaloom.series import edits
from dramaloom.series.directing import Screening, ShotRepair
from dramaloom.series.folder import fingerprint
from dramaloom.series.keyframes import Keyframes
from dramaloom.series.series import file_of
from dramaloom.series.viewing import ViewedSeries
from dramaloom.story.bible import Bible
from dramaloom.story.fact import Fact
from dramaloom.story.lines import Line, lines_of
from dramaloom.story.script import Episode, Script
from dramaloom.story.shot import Shot
from dramaloom.storyboard.edits import apply_repair

_FACTS_PER_SUBJECT = 8


def script(series: ViewedSeries, number: int) -> View:
    edits.require_episode(series, number)
    text, progress = series.script_text(number), series.progress(number)
    try:
        episode, problem = series.parse(number, text or ""), ""
    except InputError as error:
        # The text is still shown, so that it can be mended here.
        episode, problem = Episode(number=number), str(error)
    lines, outline = lines_of(episode), series.episode_outline(number)
    ids, reading = {id(line.element): line.id for line in lines}, series.reading(number)
    found = [] if problem else series.open_findings()
    return {
        "title": episode.title or (outline.title if outline else ""),
        "text": text,
        "version": fingerprint(text),
        "problem": problem,
        "locked": number in series.review().locked,
        "checked": progress.checked == fingerprint(text) and not progress.stale_scenes,
        "length": 0 if problem else series.length(number),
        "scenes": [
            {**dict(scene), "elements": [{**dict(e), "id": ids.get(id(e))} for e in scene.elements]}
            for scene in episode.scenes
        ],
        "findings": shown_findings(series, [one for one in found if one.episode == number]),
        # What this episode's lines clash with further on.
        "later": shown_findings(
            series,
            [
                one
                for one in found
                if one.conflicts_with and one.episode != one.conflicts_with.episode == number
            ],
        ),
        "outline": outline,
        "goals": [
            {"text": goal.text, "role": goal.episodes[number]}
            for goal in series.goals()
            if number in goal.episodes
        ],
        "holds": _holding(series, number, lines),
        "sets": [f for f in (reading.facts if reading else []) if f.source.line in ids.values()],
        "versions": len(series.folder.versions(series.script_file(number))),
    }


def _holding(series: ViewedSeries, number: int, lines: list[Line]) -> list[Fact]:
    """Return what is true, as the episode opens, of the people and things in it."""
    text = "\n".join(f"{line.heading}\n{line.spoken}" for line in lines)
    ledger, names = series.ledger(number), Names(series.bible() or Bible())
    subjects = sorted(names.mentioned(text), key=lambda name: (name not in names.cast, name))
    return [
        fact
        for subject in subjects
        for fact in islice(ledger.state(subject, Moment(number)), _FACTS_PER_SUBJECT)
    ]


def history(series: ViewedSeries, number: int, version: int | None) -> View:
    """Compare an earlier version of a script, by default the last, with the present one."""
    edits.require_episode(series, number)
    name = series.script_file(number)
    kept, text = (
        [one for one in edits.versions(series) if one.file == name],
        series.folder.text(name),
    )
    chosen = version or len(kept)
    if not 1 <= chosen <= len(kept):
        raise InputError(f"Episode {number} has no earlier version {version or ''}".strip() + ".")
    return {
        "versions": kept,
        "chosen": chosen,
        "version": fingerprint(text),
        "diff": text_diff(read_text(series.folder.versions(name)[chosen - 1]), text or ""),
    }


def compared(series: ViewedSeries, number: int, typed: str) -> View:
    """Show what saving `typed` would change in the script as it is now."""
    edits.require_episode(series, number)
    text = series.script_text(number)
    return {"version": fingerprint(text), "diff": text_diff(text or "", typed)}


def storyboard(series: ViewedSeries, number: int) -> View:
    screening, settings = Screening(series, number), series.settings
    production = Production(
        Script(language=settings.language), presets=settings.presets, generators={}
    )
    frames = {frame.shot: frame for frame in Keyframes(series).of_episode(number)}
    progress, outline = series.progress(number), series.episode_outline(number)
    shots = []
    for shot in screening.shots.values():
        frame, repairs = frames[shot.number], list(screening.repairs(shot.number))
        decisions = screening.decisions(shot.number)
        edited = any(decision.replaced for decision in decisions)
        shots.append(
            {
                **dict(shot),
                "seconds": production.seconds(shot),
                "image": frame.image and file_name(series, frame.image),
                "stale": frame.stale,
                "diff": None if edited else _all_repairs(shot, repairs),
                "decisions": [
                    {"verdict": one.verdict, "note": one.note, "replaced": one.replaced}
                    for one in decisions
                ],
                "repairs": [
                    {
                        **dict(one.repair),
                        **one.model_dump(include={"id", "verdict", "note"}),
                        "diff": word_diff(one.repair.before, one.repair.after),
                    }
                    for one in repairs
                ],
            }
        )
    version = series.version(file_of(number, "shots.yaml"))
    return {
        "title": outline.title if outline else "",
        "shots": shots,
        "locked": number in series.review().locked,
        "examined": progress.examined == version and not progress.stale_shots,
        "behind": progress.shot not in ("", series.version(series.script_file(number))),
    }


def _all_repairs(shot: Shot, repairs: list[ShotRepair]) -> list[Run] | None:
    """Show in one description the repairs that are accepted or still waiting."""
    live = [one.repair for one in repairs if one.verdict in (None, "accepted")]
    mended = shot.model_copy(update={"repairs": [one.repair for one in repairs]})
    for repair in live:
        # Two proposals may collide. Each is still shown on its own.
        with suppress(InputError):
            mended = apply_repair(mended, repair)
    return word_diff(live[0].before, mended.description) if live else None
