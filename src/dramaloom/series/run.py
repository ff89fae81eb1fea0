"""What the steps of one run share."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import groupby

from dramaloom.llm.question import Asker
from dramaloom.series.series import Series

# Told a stage's name, how many of its parts are done, and how many there are.
OnStep = Callable[[str, int, int], object]


@dataclass
class Run:
    series: Series
    asker: Asker
    # The name of the model that checks, kept with its findings.
    checker: str
    on_step: OnStep = lambda stage, done, total: None
    failed: dict[int, str] = field(default_factory=dict)
    # What was looked at again because of an edit, and why.
    followed: list[str] = field(default_factory=list)

    def waves(self, numbers: list[int]) -> list[list[int]]:
        """Group by episode number alone, so that a rerun asks the same questions."""
        # A small model is no faster side by side, and writes better in order.
        size = 1 if self.asker.traits("writer").small else self.series.settings.presets.wave
        return [list(wave) for _, wave in groupby(sorted(numbers), lambda n: (n - 1) // size)]
