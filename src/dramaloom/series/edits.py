"""What a person does to a series without a model: lock, dismiss, accept a fix, go back."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime
from pathlib import Path

from dramaloom.errors import InputError
from dramaloom.formats.episode import replace_lines
from dramaloom.formats.text import read_text
from dramaloom.series.folder import PRIVATE
from dramaloom.series.loose import Workspace
from dramaloom.series.series import Series, as_yaml, file_of
from dramaloom.story.base import Data
from dramaloom.story.finding import Finding
from dramaloom.story.lines import lines_of


class Version(Data):
    file: str
    number: int
    replaced: datetime


def require_episode(series: Series, number: int) -> None:
    if number not in series.numbers:
        first, last = series.numbers[0], series.numbers[-1]
        raise InputError(f"{series.root} has no episode {number}. It runs from {first} to {last}.")


def require_unlocked(series: Series, number: int) -> None:
    require_episode(series, number)
    if number in series.review().locked:
        raise InputError(f"Episode {number} is locked. `dramaloom unlock` frees it.")


def set_locked(series: Series, numbers: Iterable[int], locked: bool) -> None:
    review, chosen = series.review(), set(numbers)
    for number in chosen:
        require_episode(series, number)
    review.locked = sorted(chosen.union(review.locked) if locked else set(review.locked) - chosen)
    series.folder.save({}, series.review_file(review))


def find(findings: Iterable[Finding], finding_id: str) -> Finding:
    for finding in findings:
        if finding.id == finding_id:
            return finding
    raise InputError(f"There is no open finding {finding_id}. `dramaloom check` lists them.")


def dismiss(series: Series | Workspace, ids: Iterable[str]) -> None:
    review, findings = series.review(), series.open_findings()
    review.dismissed |= {
        one: find(findings, one).quote for one in ids if one not in review.dismissed
    }
    series.folder.save({}, series.review_file(review))


def accept_fixes(series: Series, ids: Iterable[str]) -> None:
    """Put the findings' fixes into their scripts, as if the person had typed them: all or none."""
    listed, fixes = series.open_findings(), defaultdict[int, dict[str, str]](dict)
    chosen = {one: find(listed, one) for one in ids}
    for finding in chosen.values():
        number = finding.episode
        require_unlocked(series, number)
        if not finding.fix:
            raise InputError(f"Finding {finding.id} has no one-line fix. Edit or redo the scene.")
        lines = lines_of(series.parse(number, series.script_text(number) or ""))
        if all(line.id != finding.line for line in lines):
            raise InputError(f"The line of finding {finding.id} has changed. Check it again.")
        if fixes[number].setdefault(finding.line, finding.fix) != finding.fix:
            raise InputError(f"Finding {finding.id} fixes the same line as another. Accept one.")

    def still_open(findings: list[Finding]) -> list[Finding]:
        return [finding for finding in findings if finding.id not in chosen]

    whole, scripts = series.season_findings(), {}
    whole.plain, whole.overview = still_open(whole.plain), still_open(whole.overview)
    records = {"findings.yaml": as_yaml(whole)} if whole != series.season_findings() else {}
    for number, changes in fixes.items():
        text, found = series.script_text(number) or "", series.findings(number)
        found.findings = still_open(found.findings)
        records[file_of(number, "findings.yaml")] = as_yaml(found)
        scripts[series.script_file(number)] = replace_lines(
            text, number, series.settings.language, changes
        )
    series.folder.save(records, scripts)


def versions(series: Series) -> list[Version]:
    root = series.folder.private / "versions"
    kept = (path for path in root.rglob("[0-9]*") if path.is_file())
    names = sorted({path.parent.relative_to(root).as_posix() for path in kept})
    return [
        Version(file=name, number=number, replaced=_replaced_at(path))
        for name in names
        for number, path in enumerate(series.folder.versions(name), 1)
    ]


def restore(series: Series, file: str, number: int | None) -> Version:
    """Bring back a version, by default the last. The one that it replaces is kept in turn."""
    name, root = Path(file).as_posix(), series.root.resolve()
    if file.isdecimal():
        require_episode(series, int(file))
        name = series.script_file(int(file))
    elif Path(file).resolve().is_relative_to(root):
        name = Path(file).resolve().relative_to(root).as_posix()
    kept = [version for version in versions(series) if version.file == name]
    if not kept:
        raise InputError(f"{series.root / PRIVATE} holds no earlier version of {name}.")
    if number is not None and not 1 <= number <= len(kept):
        raise InputError(f"{name} has versions 1 to {len(kept)}.")
    version = kept[-1 if number is None else number - 1]
    for episode in series.review().locked:
        if name.startswith(file_of(episode, "")):
            require_unlocked(series, episode)
    series.folder.text(name)
    series.folder.save({}, {name: read_text(series.folder.versions(name)[version.number - 1])})
    return version


def _replaced_at(path: Path) -> datetime:
    return datetime.fromisoformat(path.name.partition("-")[2])
