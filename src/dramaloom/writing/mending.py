"""Reading, checking and mending a group of episodes together."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from itertools import islice
from typing import TypeVar

from dramaloom.errors import AnswerError
from dramaloom.llm.question import Asker
from dramaloom.llm.together import attempt, together
from dramaloom.memory.dependents import changed_facts, dependent_scenes
from dramaloom.memory.season import Season
from dramaloom.story.fact import Fact
from dramaloom.story.finding import Finding, Mend
from dramaloom.story.script import Episode
from dramaloom.writing.checking import check_episode
from dramaloom.writing.reading import read_episode

T = TypeVar("T")

ROUNDS = 2


@dataclass
class Desk:
    """Works on `season` in place. An episode that fails is set aside, and the rest go on."""

    asker: Asker
    season: Season
    findings: dict[int, list[Finding]] = field(default_factory=dict)
    mends: defaultdict[int, list[Mend]] = field(default_factory=lambda: defaultdict(list))
    failed: dict[int, str] = field(default_factory=dict)

    async def each(
        self, numbers: Iterable[int], job: Callable[[int], Awaitable[T]]
    ) -> dict[int, T]:
        """Run a job for each episode side by side, and return the results of those that work."""
        pending = [number for number in numbers if number not in self.failed]
        results = await together(attempt(job(number)) for number in pending)
        done = {}
        for number, result in zip(pending, results, strict=True):
            if isinstance(result, AnswerError):
                self.failed[number] = str(result)
            else:
                done[number] = result
        return done

    async def read(self, numbers: Iterable[int], after: Awaitable[None] | None = None) -> None:
        readings = await self.each(numbers, lambda n: read_episode(self.asker, self.season, n))
        if after:
            await after
        for number, reading in readings.items():
            self.season.put_reading(number, reading)

    async def check(self, numbers: Iterable[int]) -> None:
        await self.recheck(dict.fromkeys(numbers), {})

    async def recheck(
        self, lines: Mapping[int, Collection[str] | None], news: Mapping[int, list[str]]
    ) -> None:
        """Replace the findings on some lines of each episode, or on all (None)."""
        found = await self.each(
            lines, lambda n: check_episode(self.asker, self.season, n, lines[n], news.get(n, ()))
        )
        for number, new in found.items():
            only = lines[number]
            kept = [f for f in self.findings.get(number, []) if only and f.line not in only]
            self.findings[number] = [*kept, *new]

    async def mend(self, may_fix: Callable[[Finding], bool]) -> None:
        """Apply fixes in episode order, then read and check what they touched."""
        for _ in range(ROUNDS):
            suspects: defaultdict[int, set[str]] = defaultdict(set)
            news: defaultdict[int, list[str]] = defaultdict(list)
            mended = [n for n in sorted(self.findings) if self._apply(n, may_fix, suspects, news)]
            before = {number: self.season.ledger.of_episode(number) for number in mended}
            for number, facts in before.items():
                self.season.ledger.put(number, (f for f in facts if self.season.cited(f.source)))
            # The new facts join the ledger afterwards, so that no check depends on timing.
            checking = asyncio.ensure_future(self.recheck(suspects, news))
            await together([checking, self.read(mended, after=checking)])
            await self.recheck(self._following(before), {})

    def _following(self, before: Mapping[int, list[Fact]]) -> dict[int, set[str]]:
        """Return the lines of each next episode that went on from a fact which a mend changed."""
        season, suspects = self.season, defaultdict[int, set[str]](set)
        known = {entity.name for entity in season.bible.entities}
        for number, old in before.items():
            changed = changed_facts(old, season.ledger.of_episode(number))
            for fact in (fact for fact in changed if fact.subject in known):
                for scene in islice(dependent_scenes(season, fact), 3):
                    if scene[0].episode == number + 1 and number + 1 in self.findings:
                        suspects[number + 1].update(line.id for line in scene)
        return suspects

    def _apply(
        self,
        number: int,
        may_fix: Callable[[Finding], bool],
        suspects: dict[int, set[str]],
        news: dict[int, list[str]],
    ) -> bool:
        season, old = self.season, self.season.lines[number]
        fixes: dict[str, Finding] = {}
        outdated = set()
        for finding in self.findings[number] if number not in self.failed else ():
            other = finding.conflicts_with
            if other and (
                not season.cited(other) or (other.episode == number and other.line in fixes)
            ):
                # The line that it clashed with has just been mended.
                outdated.add(finding.line)
                mends = [*(mend.finding for mend in self.mends[other.episode]), *fixes.values()]
                news[number] += [
                    f'In episode {other.episode}, "{other.quote}" now reads "{mend.fix}"'
                    for mend in mends
                    if mend.line == other.line
                ]
            elif finding.fix and finding.severity == "error" and may_fix(finding):
                fixes[finding.line] = finding
        if fixes:
            season.put_script(with_lines(season, number, {k: f.fix for k, f in fixes.items()}))
        renamed = {a.id: b.id for a, b in zip(old, season.lines[number], strict=True)}
        self.findings[number] = [
            finding.model_copy(update={"line": renamed[finding.line]})
            for finding in self.findings[number]
            if finding.line not in fixes
        ]
        for line in old:
            if line.id in fixes or line.id in outdated:
                suspects[number].add(renamed[line.id])
            if finding_mended := fixes.get(line.id):
                self.mends[number].append(Mend(finding=finding_mended, before=line.text))
                news[number].append(f"{line.label} was rewritten because: {finding_mended.message}")
        return bool(fixes)


def with_lines(season: Season, number: int, new_text: Mapping[str, str]) -> Episode:
    """Return the episode with new words in the lines that have these ids."""
    episode = season.episodes[number]
    by_element = {id(line.element): new_text.get(line.id) for line in season.lines[number]}
    scenes = [
        scene.model_copy(
            update={
                "elements": [
                    element.model_copy(update={"text": by_element.get(id(element)) or element.text})
                    for element in scene.elements
                ]
            }
        )
        for scene in episode.scenes
    ]
    return episode.model_copy(update={"scenes": scenes})
