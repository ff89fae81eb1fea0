"""`check` and `dismiss`, for a series or a loose script."""

from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Unpack

from dramaloom.api.making import failure_message
from dramaloom.api.session import (
    ModelArguments,
    Watcher,
    require_language,
    run_on,
    with_models,
    workspace,
)
from dramaloom.api.sources import script_of
from dramaloom.errors import InputError, StoppedError
from dramaloom.files import StrPath, write_whole
from dramaloom.formats.report import report_page
from dramaloom.formats.scripts import write_fixed
from dramaloom.llm.models import Models
from dramaloom.llm.store import CallStore
from dramaloom.llm.usage import Usage
from dramaloom.series import edits
from dramaloom.series.building import check_series
from dramaloom.series.creating import is_series
from dramaloom.series.following import still_stands
from dramaloom.series.loose import Workspace
from dramaloom.series.series import Series, as_yaml
from dramaloom.story.finding import Finding, Mend
from dramaloom.story.presets import Presets
from dramaloom.story.script import Script
from dramaloom.writing.ingest import bare_season, survey
from dramaloom.writing.mending import Desk
from dramaloom.writing.notes import plain_findings
from dramaloom.writing.overview import overview

_LOGIC = ["causal_chain", "character_state", "knowledge_state", "resource_state", "rules_spacetime"]
_OVERVIEW = ["setup_payoff (abandoned setups)", "recurring_mechanism"]
_NEED_A_MODEL = [*_LOGIC, "setup_payoff", "repetition (other than word for word)", _OVERVIEW[1]]


@dataclass
class Checked:
    findings: list[Finding]
    # The checks that did not run.
    skipped: list[str] = field(default_factory=list)
    mends: list[Mend] = field(default_factory=list)
    # The mended copy of a loose script.
    fixed: Path | None = None
    report: Path | None = None
    warnings: list[str] = field(default_factory=list)
    failed: dict[int, str] = field(default_factory=dict)
    usage: Usage = field(default_factory=Usage)

    @property
    def errors(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.severity == "error"]


class PartlyCheckedError(StoppedError):
    """Some episodes could not be checked. `checked` has the findings of the others."""

    def __init__(self, checked: Checked) -> None:
        super().__init__(failure_message(checked.failed))
        self.checked = checked


def check(
    source: StrPath,
    *,
    fix: bool = False,
    report: StrPath | None = None,
    watcher: Watcher | None = None,
    **model: Unpack[ModelArguments],
) -> Checked:
    """Check a season. With `model="none"`, only the checks that need no model run."""
    path, seen_by = Path(source), watcher or Watcher()
    script, warnings = script_of(path)
    if not script.episodes:
        raise InputError(f"{path} has no script yet. `dramaloom make` writes them.")
    series = Series(path) if is_series(path) else None
    if report and Path(report).suffix.lower() not in (".html", ".htm"):
        raise InputError(f"{report}: the report is a web page, so its name must end in .html.")
    if fix and (model.get("model") == "none" or path.suffix.lower() == ".pdf"):
        raise InputError(
            "--fix needs a model, and a script that is not a PDF (import a PDF first)."
        )

    async def job(models: Models) -> Checked:
        require_language(models, script.language, "checker")
        if series:
            checked = await _series(series, models, seen_by, fix, bool(model.get("model")))
        else:
            checked = await _loose(path, script, models, fix)
        checked.usage = models.usage
        checked.skipped = _OVERVIEW if models.traits("checker").small or checked.failed else []
        if models.traits("checker").small:
            warnings.append(f"{models.name('checker')} is too small to find most faults of logic")
        return checked

    if model.get("model") == "none":
        checked = Checked(_without_model(script, series), skipped=_NEED_A_MODEL)
    else:
        checked = with_models(job, model, seen_by)
    if series:
        # The scripts as they are now. What was found earlier stands as long as its lines do.
        script = series.script()
        season = bare_season(script)
        checked.findings = [f for f in checked.findings if still_stands(season, f)]
    dismissed = (series or Workspace(workspace(path))).review().dismissed
    unique = {f.id: f for f in checked.findings if f.id not in dismissed}
    checked.findings = sorted(unique.values(), key=lambda f: (f.episode, f.severity))
    if not series:
        Workspace(workspace(path)).remember(checked.findings)
    checked.warnings = warnings
    checked.report = Path(report or (path if series else workspace(path)) / "report.html")
    unchecked = [*checked.skipped, *(f"episode {number}" for number in checked.failed)]
    page = report_page(script, path.resolve().name, checked.findings, checked.mends, unchecked)
    write_whole(checked.report, page)
    if checked.failed:
        raise PartlyCheckedError(checked)
    return checked


def dismiss(source: StrPath, *ids: str) -> None:
    """Set findings aside for good. They return only if their line is rewritten."""
    path = Path(source)
    if not path.exists():
        raise InputError(f"{path} does not exist.")
    edits.dismiss(Series(path) if is_series(path) else Workspace(workspace(path)), ids)


def _without_model(script: Script, series: Series | None) -> list[Finding]:
    season = bare_season(script)
    if series is None:
        return plain_findings(season, Presets(), None)
    found = plain_findings(season, series.settings.presets, series.settings.length)
    stored = series.season_findings()
    if stored.plain != found:
        stored.plain = found
        series.folder.save({"findings.yaml": as_yaml(stored)})
    return series.open_findings()


async def _series(
    series: Series, models: Models, watcher: Watcher, fix: bool, named: bool
) -> Checked:
    with series.folder.exclusive():
        before = {number: len(series.findings(number).mends) for number in series.numbers}
        run = run_on(series, models, watcher)
        await check_series(run, fix, new_checker=named)
    mends = [mend for n, count in before.items() for mend in series.findings(n).mends[count:]]
    return Checked(series.open_findings(), mends=mends, failed=run.failed)


async def _loose(path: Path, script: Script, models: Models, fix: bool) -> Checked:
    space = Workspace(workspace(path))
    asker = models.asker(CallStore(space.root / "calls"))
    season = bare_season(script, await survey(asker, script))
    desk, original = Desk(asker, season), dict(season.lines)
    await desk.read(original)
    await desk.check(original)
    if fix:
        dismissed = space.review().dismissed
        await desk.mend(lambda finding: finding.id not in dismissed)
    checked = Checked(plain_findings(season, Presets(), None), failed=desk.failed)
    if not desk.failed:
        checked.findings += await overview(asker, season, complete=True)
    checked.findings += [finding for found in desk.findings.values() for finding in found]
    checked.mends = [mend for number in sorted(desk.mends) for mend in desk.mends[number]]
    if checked.mends:
        checked.fixed = _unused_name(path)
        changes = {
            (number, old.id): new.text
            for number, lines in original.items()
            for old, new in zip(lines, season.lines[number], strict=True)
            if old.text != new.text
        }
        write_fixed(path, checked.fixed, changes)
    return checked


def _unused_name(path: Path) -> Path:
    names = (f"{path.stem}.fixed{number if number > 1 else ''}{path.suffix}" for number in count(1))
    return next(out for name in names if not (out := path.with_name(name)).exists())
