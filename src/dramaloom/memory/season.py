"""All that is known of a season so far: its plan, its scripts and their facts."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property

from dramaloom.memory.ledger import Ledger
from dramaloom.memory.names import Names
from dramaloom.story.base import Language
from dramaloom.story.bible import Bible
from dramaloom.story.fact import Reading
from dramaloom.story.lines import Cite, Line, lines_of
from dramaloom.story.outline import EpisodeOutline, Goal, Outline
from dramaloom.story.script import Episode
from dramaloom.story.text import terms


class Season:
    """An imported season has no `outline` and no `outlines`."""

    def __init__(
        self,
        language: Language,
        bible: Bible,
        outline: Outline | None = None,
        outlines: Mapping[int, EpisodeOutline] | None = None,
        goals: Iterable[Goal] = (),
    ) -> None:
        self.language, self.bible, self.outline = language, bible, outline
        self.outlines = dict(outlines or {})
        self.goals = list(goals)
        self.episodes: dict[int, Episode] = {}
        self.lines: dict[int, list[Line]] = {}
        self.readings: dict[int, Reading] = {}
        self.ledger = Ledger()
        self._by_term: defaultdict[str, list[Line]] = defaultdict(list)
        self._indexed: set[int] = set()

    @cached_property
    def names(self) -> Names:
        return Names(self.bible)

    def put_script(self, episode: Episode) -> None:
        self._unindex(episode.number)
        self.episodes[episode.number] = episode
        self.lines[episode.number] = lines_of(episode)

    def put_reading(self, number: int, reading: Reading) -> None:
        self.readings[number] = reading
        self.ledger.put(number, reading.facts)

    def labelled(self, label: str) -> Line | None:
        """Return the line that a model means by "3.12", if there is one."""
        episode, _, number = label.strip("[] ").partition(".")
        if not (episode.isdecimal() and number.isdecimal()) or len(label) > 16:
            return None
        lines = self.lines.get(int(episode), [])
        return lines[int(number) - 1] if 0 < int(number) <= len(lines) else None

    def cited(self, cite: Cite) -> Line | None:
        return self.line(cite.episode, cite.line)

    def line(self, episode: int, line_id: str) -> Line | None:
        return next((line for line in self.lines.get(episode, []) if line.id == line_id), None)

    def lines_with(self, term: str) -> list[Line]:
        """Return the lines that have one of `story.text.terms`. Episodes are indexed on demand."""
        if len(self._indexed) < len(self.lines):
            for number in self.lines.keys() - self._indexed:
                self._indexed.add(number)
                for line in self.lines[number]:
                    for word in set(terms(line.text)):
                        self._by_term[word].append(line)
        return self._by_term.get(term, [])

    def _unindex(self, number: int) -> None:
        if number in self._indexed:
            self._indexed.remove(number)
            for word in {word for line in self.lines[number] for word in terms(line.text)}:
                self._by_term[word] = [one for one in self._by_term[word] if one.episode != number]
