"""Building whatever part of the plan is missing."""

from functools import partial

from dramaloom.errors import InputError
from dramaloom.memory.season import Season
from dramaloom.planning.bible import plan_bible
from dramaloom.planning.episodes import OutlineWriter
from dramaloom.planning.goals import plan_goals
from dramaloom.planning.premise import develop_idea
from dramaloom.planning.search import search_season
from dramaloom.planning.stages import plan_outline
from dramaloom.series.run import Run
from dramaloom.series.series import Series, as_yaml, file_of
from dramaloom.series.versions import span_versions
from dramaloom.story.bible import Bible
from dramaloom.story.idea import Idea
from dramaloom.story.outline import Goal, Outline, SpanSearch
from dramaloom.writing.ingest import survey

_STEPS = 5


async def ensure_bible(run: Run) -> Bible:
    series = run.series
    if bible := series.bible():
        return bible
    if series.settings.imported:
        bible = await survey(run.asker, series.script())
    else:
        idea = series.load("idea.yaml", Idea)
        if idea is None or not idea.core_plot.strip():
            raise InputError(f"{series.root / 'idea.yaml'} is missing or has no core_plot.")
        language = series.settings.language
        premise = await develop_idea(run.asker, language, idea)
        bible = await plan_bible(run.asker, language, premise, series.settings.episodes)
    series.folder.save({"bible.yaml": as_yaml(bible, defaults=True)})
    return bible


async def ensure_plan(run: Run) -> None:
    series, settings = run.series, run.series.settings
    run.on_step("plan", 0, _STEPS)
    bible = await ensure_bible(run)
    if not bible.cast or not bible.locations:
        raise InputError(f"{series.root / 'bible.yaml'} needs a character and a location.")
    season = Season(settings.language, bible, series.outline(), series.outlines(), series.goals())
    run.on_step("plan", 1, _STEPS)
    if season.outline:
        _require_whole(series, season.outline)
    if season.outline is None or season.outline.episodes < settings.episodes:
        season.outline = await plan_outline(run.asker, season, settings.episodes, settings.presets)
        in_full = partial(as_yaml, defaults=True)
        series.folder.save(*series.amend("outline.yaml", season.outline, Outline, in_full))
    run.on_step("plan", 2, _STEPS)
    replanned = await _ensure_outlines(run, season, season.outline)
    run.on_step("plan", 4, _STEPS)
    unwritten = not any(series.folder.has(series.script_file(n)) for n in series.numbers)
    if replanned and unwritten and series.folder.is_generated("goals.yaml"):
        season.goals = []
    await ensure_goals(run, season, {n: one.story for n, one in season.outlines.items()})
    run.on_step("plan", _STEPS, _STEPS)


async def ensure_goals(run: Run, season: Season, stories: dict[int, str]) -> None:
    goals = await plan_goals(run.asker, season, stories)
    if goals != season.goals:
        run.series.folder.save(*run.series.amend("goals.yaml", goals, list[Goal]))
        season.goals = goals


async def _ensure_outlines(run: Run, season: Season, outline: Outline) -> bool:
    """Outline what is missing, and what is unwritten under an anchor that a person changed."""
    series, presets = run.series, run.series.settings.presets
    progress, versions = series.season_progress(), span_versions(outline)
    moved = [
        a
        for a in outline.anchors
        if progress.spans.get(a.episode) not in (None, versions[a.episode])
    ]
    locked = series.review().locked
    for number in (n for a in moved for n in range(a.first_episode, a.episode + 1)):
        spoken_for = number in locked or series.folder.has(series.script_file(number))
        if not spoken_for and series.folder.is_generated(file_of(number, "outline.yaml")):
            del season.outlines[number]
    missing = set(series.numbers) - season.outlines.keys()
    files: dict[str, str] = {}
    persons: dict[str, str] = {}
    if missing:
        stored = series.load("search.yaml", list[SpanSearch]) or []
        done = [s for s in stored if all(s.last_episode != anchor.episode for anchor in moved)]
        searches = await search_season(run.asker, season, outline, done, presets)
        run.on_step("plan", 3, _STEPS)
        files, persons = series.amend("search.yaml", searches, list[SpanSearch])
        writer = OutlineWriter(run.asker, season, outline, presets, series.settings.target)
        for one in await writer.write(searches):
            season.outlines[one.number] = one
            files[file_of(one.number, "outline.yaml")] = as_yaml(one)
    if files or progress.spans != versions:
        progress.spans = versions
        series.folder.save(files | {"progress.yaml": as_yaml(progress)}, persons)
    return bool(missing and moved)


def _require_whole(series: Series, outline: Outline) -> None:
    expected = 1
    for anchor in outline.anchors:
        if not expected == anchor.first_episode <= anchor.episode:
            raise InputError(
                f"{series.root / 'outline.yaml'}: the anchor at episode {anchor.episode} should "
                f"have first_episode {expected}. Anchors cover every episode once, in order."
            )
        expected = anchor.episode + 1
