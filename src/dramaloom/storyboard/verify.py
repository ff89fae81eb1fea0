"""What code verifies of a mend that a model proposes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from dramaloom.llm.question import Answer
from dramaloom.memory.season import Season
from dramaloom.memory.shot_graph import ShotGraph, ShotState, can_inform
from dramaloom.story.fact import Fact
from dramaloom.story.lines import Line
from dramaloom.story.shot import Repair
from dramaloom.story.text import language_of, length, one_line, terms
from dramaloom.storyboard.dossier import Scope
from dramaloom.storyboard.edits import difference, replaced
from dramaloom.storyboard.lexicon import GONE, RESTYLED, UNDONE

_SHOT_LABEL = re.compile(r"S(\d{1,6})[-.](\d{1,9})")
_LINE_LABEL = re.compile(r"\d{1,6}\.\d{1,6}")


class Mend(Answer):
    shot: str
    state: str
    source: str
    kind: Literal["contradiction", "omission"]
    dimension: Literal[
        "wardrobe", "hair", "injury", "posture", "prop", "set", "place", "atmosphere", "presence"
    ]
    old: str
    new: str


@dataclass(frozen=True)
class Verifier:
    season: Season
    graph: ShotGraph
    scope: Scope

    def judge(self, state: ShotState, mend: Mend) -> Repair | str:
        """Return the repair, or what the model could put right, or "" if nothing can be saved."""
        before = state.shot.description
        after = replaced(before, mend.old, one_line(mend.new))
        line, shot = self._source(mend.source)
        cited = line and self.reaches(line, state) and not (shot and shot.index >= state.index)
        if not after:
            return "`old` must be words that the description has exactly once" if cited else ""
        if not line or not cited:
            wanted = "`source` must be a line or shot above this shot, on its own timeline"
            return wanted if self.scope == "season" else ""
        added = difference(before, after).text
        if not length(mend.state) or (length(added) > 2 and _is_foreign(added, before)):
            return "give the `state`, and write `new` in the description's language"
        ended = self._has_ended(shot.lines if shot else [line], state, added)
        return Repair(
            kind=mend.kind,
            dimension=mend.dimension,
            state=one_line(mend.state),
            before=before,
            after=after,
            source=None if shot else line.cite(),
            source_shot=shot.key if shot else None,
            status="suggested" if ended else "applied",
        )

    def reaches(self, line: Line, state: ShotState) -> bool:
        """Whether a shot may take a state from a line."""
        if self.scope == "previous_shot":
            previous = self.graph.previous(state)
            if line not in [*state.lines, *(previous.lines if previous else [])]:
                return False
        if self.scope == "episode" and line.episode != state.shot.episode:
            return False
        return can_inform(self.season, line, state.now)

    def _source(self, label: str) -> tuple[Line | None, ShotState | None]:
        if found := _LINE_LABEL.search(_SHOT_LABEL.sub("", label)):
            return self.season.labelled(found[0]), None
        found = _SHOT_LABEL.search(label)
        key = (int(found[1]), int(found[2])) if found else None
        if key is None or key not in self.graph:
            return None, None
        return self.graph.state(key).now, self.graph.state(key)

    def _has_ended(self, source: Sequence[Line], state: ShotState, added: str) -> bool:
        """Whether the added words bring back something that the ledger says has since ended."""
        numbers = {line.number for line in source}
        return any(
            self._undone(fact, latest, state, added)
            for fact in self.season.ledger.of_episode(source[0].episode)
            if fact.visible and fact.line_number in numbers
            if (latest := self._latest(fact, state)) is not fact
        )

    def _latest(self, fact: Fact, state: ShotState) -> Fact:
        while (later := self.season.ledger.ended_by(fact)) and later.attribute == fact.attribute:
            if later.position > state.now.position:
                break
            fact = later
        return fact

    def _undone(self, fact: Fact, latest: Fact, state: ShotState, added: str) -> bool:
        # The ledger also replaces a fact when a line only restates it, so its words must say more.
        names = self.season.names
        if fact.attribute == "holder":
            holders = names.mentioned(latest.value) & names.cast
            gone = holders.isdisjoint(state.characters) if holders else GONE.search(latest.value)
            return bool(gone) and names.refers_to(added, fact.subject)
        change = RESTYLED if fact.attribute == "hair" else UNDONE
        if change.search(fact.value) or not change.search(latest.value):
            return False
        words, old, new = (set(terms(text)) for text in (added, fact.value, latest.value))
        return bool(words & old - set(terms(fact.aspect))) and not words & new - old


def _is_foreign(added: str, description: str) -> bool:
    return language_of(added) != language_of(description) and added not in description
