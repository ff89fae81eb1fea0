"""The order of work in `make`, `check` and `redo`."""

from collections.abc import Collection

from dramaloom.formats.episode import write_episode
from dramaloom.llm.resampled import Resampled
from dramaloom.series.planning import ensure_bible, ensure_goals, ensure_plan
from dramaloom.series.run import Run
from dramaloom.series.scripts import Scripts
from dramaloom.series.series import as_yaml, file_of
from dramaloom.series.shots import Shots
from dramaloom.series.status import Until
from dramaloom.series.versions import outline_version
from dramaloom.writing.drafting import draft_episode
from dramaloom.writing.redoing import redo_script


async def build(
    run: Run, until: Until, through: int | None = None, reshoot: Collection[int] = ()
) -> None:
    """Make what is missing and settle what is stale."""
    imported = run.series.settings.imported
    await (ensure_bible(run) if imported else ensure_plan(run))
    if until == "plan" and not imported:
        return
    last = max(run.series.numbers) if through is None else through
    scripts = await _read(run)
    if until == "plan":
        return
    await scripts.write_missing(last)
    await scripts.check_pending()
    await scripts.look_over()
    if until == "shots":
        await Shots(run, scripts).bring_up_to_date(last, reshoot)


async def check_series(run: Run, fix: bool, new_checker: bool) -> None:
    """With `new_checker`, episodes that another model read and checked are done again."""
    series = run.series
    await ensure_bible(run)
    others = ("", run.checker)
    again = [
        n for n in series.numbers if new_checker and series.progress(n).checked_by not in others
    ]
    scripts = await _read(run, again)
    await scripts.check_pending(again)
    if fix:
        await scripts.fix()
    await scripts.look_over()


async def redo(run: Run, number: int, scene: int | None, note: str) -> None:
    """Replace a script, or one scene of it. The old version is kept."""
    series, settings = run.series, run.series.settings
    await ensure_bible(run)
    season = (await _read(run)).season
    name, progress = series.script_file(number), series.progress(number)
    asker = Resampled(run.asker, len(series.folder.versions(name)) + 1)
    outline, files = season.outlines.get(number), {}
    replanned = outline and progress.written_from not in ("", outline_version(outline))
    if outline and scene is None and (replanned or not note):
        season.outlines[number] = outline.model_copy(update={"story": f"{outline.story} {note}"})
        target = settings.target
        episode, workings = await draft_episode(asker, season, number, target, settings.presets)
        progress.written_from = outline_version(outline)
        files[file_of(number, "memory.yaml")] = as_yaml(workings)
        files[file_of(number, "progress.yaml")] = as_yaml(progress)
    else:
        episode = await redo_script(asker, season, number, scene, note)
    script = {name: write_episode(episode, settings.language)}
    # The other scenes may still be a person's.
    if scene is None or series.folder.is_generated(name):
        series.folder.save(files | script)
    else:
        series.folder.save(files, script)


async def _read(run: Run, again: Collection[int] = ()) -> Scripts:
    scripts = Scripts(run)
    await scripts.read_edits(again)
    season = scripts.season
    if run.series.settings.imported and not run.failed:
        stories = {number: reading.summary for number, reading in season.readings.items()}
        await ensure_goals(run, season, stories)
    return scripts
