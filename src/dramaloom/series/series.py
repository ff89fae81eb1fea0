"""A series folder as typed values."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from dramaloom.errors import InputError
from dramaloom.formats.episode import read_episode
from dramaloom.formats.yaml_files import dump_yaml, parse_yaml
from dramaloom.memory.season import Season
from dramaloom.series.folder import DERIVED, Folder, fingerprint
from dramaloom.series.merging import merged
from dramaloom.series.records import (
    FORMAT,
    Findings,
    Progress,
    Review,
    SeasonFindings,
    SeasonProgress,
    Settings,
)
from dramaloom.story.bible import Bible
from dramaloom.story.fact import Reading
from dramaloom.story.finding import Finding
from dramaloom.story.outline import EpisodeOutline, Goal, Outline
from dramaloom.story.script import Episode, Script
from dramaloom.story.shot import Shot

T = TypeVar("T")

SETTINGS = "series.yaml"


class Shelf:
    """A folder of YAML files, among them people's decisions."""

    def __init__(self, root: Path) -> None:
        self.root, self.folder = root, Folder(root)

    def load(self, name: str, kind: type[T]) -> T | None:
        """Return a YAML file's content, or None if the file is missing or empty."""
        try:
            return self._parsed(name, self.folder.text(name) or "", kind)
        except InputError as error:
            if name.endswith(DERIVED):
                raise InputError(f"{error}. Mend it, or delete it to have it made again.") from None
            raise

    def amend(
        self, name: str, value: T, kind: type[T], dump: Callable[[T], str] | None = None
    ) -> tuple[dict[str, str], dict[str, str]]:
        """Return what to `save` to give a file this value. A person's file stays theirs."""
        dump = dump or as_yaml
        theirs, text = self.folder.peek(name) or "", dump(value)
        old = self._parsed(name, theirs, kind)
        if old is None or self.folder.is_generated(name):
            return {name: text}, {}
        with suppress(InputError):
            if self._parsed(name, kept := merged(theirs, dump(old), text), kind) == value:
                return {}, {name: kept}
        return {}, {name: text}

    def review_file(self, review: Review) -> dict[str, str]:
        generated, persons = self.amend("review.yaml", review, Review)
        return generated | persons

    def _parsed(self, name: str, text: str, kind: type[T]) -> T | None:
        path = self.root / name
        value = parse_yaml(text, str(path))
        return None if value is None else validated(value, kind, path)

    def review(self) -> Review:
        return self.load("review.yaml", Review) or Review()


class Series(Shelf):
    def __init__(self, root: Path) -> None:
        super().__init__(root)
        if not (root / SETTINGS).is_file():
            cause = f"it has no {SETTINGS}" if root.exists() else "it does not exist"
            raise InputError(f"{root} is not a series folder: {cause}.")
        stored = parse_yaml(self.folder.text(SETTINGS) or "", str(root / SETTINGS))
        version = stored.get("format") if isinstance(stored, dict) else None
        if isinstance(version, int) and version > FORMAT:
            raise InputError(f"{root} is in format {version}. Upgrade Dramaloom to open it.")
        self.settings = validated(stored, Settings, root / SETTINGS)

    @property
    def numbers(self) -> list[int]:
        return self.settings.numbers or list(range(1, self.settings.episodes + 1))

    def bible(self) -> Bible | None:
        return self.load("bible.yaml", Bible)

    def outline(self) -> Outline | None:
        return self.load("outline.yaml", Outline)

    def goals(self) -> list[Goal]:
        return self.load("goals.yaml", list[Goal]) or []

    def season_progress(self) -> SeasonProgress:
        return self.load("progress.yaml", SeasonProgress) or SeasonProgress()

    def season_findings(self) -> SeasonFindings:
        return self.load("findings.yaml", SeasonFindings) or SeasonFindings()

    def episode_outline(self, number: int) -> EpisodeOutline | None:
        outline = self.load(file_of(number, "outline.yaml"), EpisodeOutline)
        return outline and outline.model_copy(update={"number": number})

    def reading(self, number: int) -> Reading | None:
        return self.load(file_of(number, "facts.yaml"), Reading)

    def progress(self, number: int) -> Progress:
        return self.load(file_of(number, "progress.yaml"), Progress) or Progress()

    def findings(self, number: int) -> Findings:
        return self.load(file_of(number, "findings.yaml"), Findings) or Findings()

    def lost_its_check(self, number: int) -> bool:
        """Whether a file that a check of the episode leaves is gone."""
        names = ("facts.yaml", "findings.yaml")
        return any(self.folder.is_blank(file_of(number, name)) for name in names)

    def shots(self, number: int) -> list[Shot]:
        return self.load(file_of(number, "shots.yaml"), list[Shot]) or []

    def script_file(self, number: int) -> str:
        return file_of(number, self.settings.script_name)

    def script_text(self, number: int) -> str | None:
        return self.folder.text(self.script_file(number))

    def version(self, name: str) -> str:
        return fingerprint(self.folder.text(name))

    def parse(self, number: int, text: str) -> Episode:
        source = str(self.root / self.script_file(number))
        return read_episode(text, number, self.settings.language, source)

    def episode(self, number: int) -> Episode | None:
        text = self.script_text(number)
        return None if text is None else self.parse(number, text)

    def script(self) -> Script:
        """Return the episodes that are written."""
        bible = self.bible()
        return Script(
            title=self.settings.title or (bible.title if bible else ""),
            language=self.settings.language,
            front_matter=self.settings.front_matter,
            episodes=[episode for number in self.numbers if (episode := self.episode(number))],
        )

    def outlines(self) -> dict[int, EpisodeOutline]:
        return {n: outline for n in self.numbers if (outline := self.episode_outline(n))}

    def season(self) -> Season:
        """Load the plan, the scripts and their facts as last read."""
        bible, language = self.bible() or Bible(), self.settings.language
        season = Season(language, bible, self.outline(), self.outlines(), self.goals())
        for episode in self.script().episodes:
            season.put_script(episode)
            if reading := self.reading(episode.number):
                season.put_reading(episode.number, reading)
        return season

    def open_findings(self) -> list[Finding]:
        """Return what the last checks found and nobody has dismissed, in episode order."""
        whole, dismissed = self.season_findings(), self.review().dismissed
        found = [*whole.plain, *whole.overview]
        found += [finding for n in self.numbers for finding in self.findings(n).findings]
        written = {n for n in self.numbers if self.folder.has(self.script_file(n))}
        unique = {f.id: f for f in found if f.episode in written and f.id not in dismissed}
        return sorted(unique.values(), key=lambda finding: finding.episode)


def file_of(number: int, name: str) -> str:
    return f"episodes/{number:03}/{name}"


def as_yaml(value: object, defaults: bool = False) -> str:
    """Leave out fields that have their default, unless a person should see that they exist."""
    return dump_yaml(_adapter(Any).dump_python(value, exclude_defaults=not defaults))


def validated(value: object, kind: type[T], path: Path) -> T:
    try:
        checked: T = _adapter(kind).validate_python(value)  # type: ignore[arg-type]
    except ValidationError as error:
        first = error.errors()[0]
        place = ", ".join(f"item {p + 1}" if isinstance(p, int) else p for p in first["loc"])
        cause = "is not a known key" if first["type"] == "extra_forbidden" else first["msg"]
        raise InputError(f"{path}: {place or 'the whole file'}: {cause}") from error
    return checked


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)
