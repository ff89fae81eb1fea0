"""A series for a front that shows it again and again: a file is parsed once for each version."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, TypeVar

from dramaloom.memory.ledger import Ledger
from dramaloom.series.figures import share_changed
from dramaloom.series.series import Series
from dramaloom.story.fact import Reading
from dramaloom.story.lines import episode_length
from dramaloom.story.outline import SpanSearch
from dramaloom.story.script import Episode

T = TypeVar("T")

KEPT_SERIES = 8


@dataclass
class _Kept:
    values: dict[object, tuple[str | None, Any]] = field(default_factory=dict)
    ledger: Ledger = field(default_factory=Ledger)
    in_ledger: dict[int, Reading | None] = field(default_factory=dict)


@lru_cache(maxsize=KEPT_SERIES)
def _kept(root: Path) -> _Kept:
    return _Kept()


class ViewedSeries(Series):
    """Its values are shared, so they are for reading only, on one thread at a time."""

    def __init__(self, root: Path) -> None:
        super().__init__(root)
        self._kept = _kept(root)

    def load(self, name: str, kind: type[T]) -> T | None:
        return self._once(name, self.folder.text(name), partial(super().load, name, kind))

    def parse(self, number: int, text: str) -> Episode:
        return self._once(("script", number), text, partial(super().parse, number, text))

    def length(self, number: int) -> int:
        text = self.script_text(number)
        return self._once(
            ("length", number),
            text,
            lambda: episode_length(self.parse(number, text)) if text else 0,
        )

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
        for step in (self.length, self.episode_outline, self.findings, self._enter, self._measure):
            yield from map(step, self.numbers)
        yield self.searches()
        yield self.review()

    def _measure(self, number: int) -> None:
        made = [shot.repairs for shot in self.shots(number)]
        for repairs in (*made, *self.findings(number).proposals.values()):
            for repair in repairs:
                share_changed(repair)

    def _enter(self, number: int) -> None:
        reading = self.reading(number)
        if self._kept.in_ledger.get(number) is not reading:
            self._kept.ledger.put(number, reading.facts if reading else [])
            self._kept.in_ledger[number] = reading

    def _once(self, key: object, text: str | None, make: Callable[[], T]) -> T:
        values = self._kept.values
        if key not in values or values[key][0] != text:
            values[key] = text, make()
        value: T = values[key][1]
        return value
