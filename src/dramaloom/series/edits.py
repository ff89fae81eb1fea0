"""What a person does to a series without a model: lock, dismiss, accept a fix, go back."""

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
    series.folder.save({}, {"review.yaml": as_yaml(review)})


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
    series.folder.save({}, {"review.yaml": as_yaml(review)})


def accept_fix(series: Series, finding_id: str) -> None:
    """Put one finding's fix into the script, as if the person had typed it."""
    finding = find(series.open_findings(), finding_id)
    require_unlocked(series, finding.episode)
    if not finding.fix:
        raise InputError(f"Finding {finding_id} has no one-line fix. Edit or redo the scene.")
    number, text = finding.episode, series.script_text(finding.episode) or ""
    if all(line.id != finding.line for line in lines_of(series.parse(number, text))):
        raise InputError(f"The line of finding {finding_id} has changed. Check the script again.")
    fixed = replace_lines(text, number, series.settings.language, {finding.line: finding.fix})
    found = series.findings(number)
    found.findings = [other for other in found.findings if other.id != finding_id]
    series.folder.save(
        {file_of(number, "findings.yaml"): as_yaml(found)}, {series.script_file(number): fixed}
    )


def versions(series: Series) -> list[Version]:
    root = series.folder.private / "versions"
    names = sorted({path.parent.relative_to(root).as_posix() for path in root.rglob("*-*T*")})
    return [
        Version(file=name, number=number, replaced=_replaced_at(path))
        for name in names
        for number, path in enumerate(series.folder.versions(name), 1)
    ]


def restore(series: Series, file: str, number: int | None) -> Version:
    """Bring back a version, by default the last. The one that it replaces is kept in turn."""
    name = series.script_file(int(file)) if file.isdecimal() else Path(file).as_posix()
    name = name.removeprefix(f"{series.root.as_posix()}/")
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
