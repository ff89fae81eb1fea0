"""A series for a front that shows it again and again: a file is parsed once for each version."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, TypeVar

from dramaloom.memory.ledger import Ledger
from dramaloom.series.figures import share_changed
from dramaloom.series.folder import Folder
from dramaloom.series.series import Series
from dramaloom.story.fact import Reading
from dramaloom.story.lines import Line, episode_length, lines_of
from dramaloom.story.outline import SpanSearch
from dramaloom.story.script import Episode
from dramaloom.story.shot import Repair

T = TypeVar("T")

KEPT_SERIES = 8


@dataclass
class _Kept:
    values: dict[object, tuple[str | None, Any]] = field(default_factory=dict)
    ledger: Ledger = field(default_factory=Ledger)
    in_ledger: dict[int, Reading | None] = field(default_factory=dict)

    def once(self, key: object, version: str | None, make: Callable[[], T]) -> T:
        if key not in self.values or self.values[key][0] != version:
            self.values[key] = version, make()
        value: T = self.values[key][1]
        return value


@lru_cache(maxsize=KEPT_SERIES)
def _kept(root: Path) -> _Kept:
    return _Kept()


class _RememberingFolder(Folder):
    """Reads a file again only if its time, size or identity has changed."""

    def _on_disk(self, name: str) -> str | None:
        try:
            found = (self.root / name).stat()
        except (FileNotFoundError, NotADirectoryError):
            return None
        stamp = f"{found.st_mtime_ns} {found.st_size} {found.st_ino}"
        return _kept(self.root).once(("text", name), stamp, partial(super()._on_disk, name))


class ViewedSeries(Series):
    """Its values are shared, so they are for reading only, on one thread at a time."""

    def __init__(self, root: Path) -> None:
        super().__init__(root)
        self.folder, self._kept = _RememberingFolder(root), _kept(root)

    def load(self, name: str, kind: type[T]) -> T | None:
        return self._kept.once(name, self.folder.text(name), partial(super().load, name, kind))

    def parse(self, number: int, text: str) -> Episode:
        return self._kept.once(("script", number), text, partial(super().parse, number, text))

    def lines(self, number: int) -> list[Line]:
        text = self.script_text(number)
        return self._kept.once(
            ("lines", number), text, lambda: lines_of(self.parse(number, text)) if text else []
        )

    def length(self, number: int) -> int:
        text = self.script_text(number)
        return self._kept.once(
            ("length", number),
            text,
            lambda: episode_length(self.parse(number, text)) if text else 0,
        )

    def repairs(self, number: int) -> list[Repair]:
        """Return those in an episode's shots, and those proposed for them."""
        made = [shot.repairs for shot in self.shots(number)]
        return [one for own in (*made, *self.findings(number).proposals.values()) for one in own]

    def searches(self) -> list[SpanSearch]:
        return self.load("search.yaml", list[SpanSearch]) or []

    def ledger(self, through: int | None = None) -> Ledger:
        """Return a ledger that is up to date at least as far as that episode."""
        for number in self.numbers:
            if through is None or number <= through:
                self._enter(number)
        return self._kept.ledger

    def read_ahead(self) -> Iterator[object]:
        """Parse everything, yielding often so that the caller can give way."""
        steps = self.length, self.lines, self.episode_outline, self.progress, self.findings
        for step in (*steps, self._enter, self._measure):
            yield from map(step, self.numbers)
        yield self.searches()
        yield self.review()

    def _measure(self, number: int) -> list[float]:
        return list(map(share_changed, self.repairs(number)))

    def _enter(self, number: int) -> None:
        reading = self.reading(number)
        if self._kept.in_ledger.get(number) is not reading:
            self._kept.ledger.put(number, reading.facts if reading else [])
            self._kept.in_ledger[number] = reading
