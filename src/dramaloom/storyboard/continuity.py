"""The memory optimiser: mending descriptions that contradict or omit a state that still holds."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from dramaloom.llm.question import Answer, Asker, Question
from dramaloom.llm.together import together
from dramaloom.memory.season import Season
from dramaloom.memory.shot_graph import ShotGraph, ShotKey, ShotState, can_inform
from dramaloom.story.lines import Line
from dramaloom.story.shot import Repair, Shot
from dramaloom.story.text import language_of, length, one_line, terms
from dramaloom.storyboard.dossier import Dossiers, Exhibit, Scope
from dramaloom.storyboard.edits import (
    apply_repair,
    as_suggestions,
    difference,
    replaced,
    revert_repair,
    with_repairs,
)
from dramaloom.storyboard.lexicon import ENDED

__all__ = ["Scope", "apply_repair", "as_suggestions", "repair_shots", "revert_repair"]

Dimension = Literal[
    "wardrobe", "hair", "injury", "posture", "prop", "set", "place", "atmosphere", "presence"
]
_SHOT_LABEL = re.compile(r"S(\d{1,6})[-.](\d{1,9})")
_LINE_LABEL = re.compile(r"\d{1,6}\.\d{1,6}")


class Mend(Answer):
    shot: str
    state: str
    source: str
    kind: Literal["contradiction", "omission"]
    dimension: Dimension
    old: str
    new: str


class Mends(Answer):
    standing: list[str] = Field(default_factory=list)
    mends: list[Mend]


async def repair_shots(
    asker: Asker,
    season: Season,
    shots: Sequence[Shot],
    only: Collection[ShotKey] | None = None,
    scope: Scope = "season",
) -> list[Shot]:
    """Return the examined shots, in the order given, mended and with their repairs appended.

    `shots` are all of the season so far, and `only` names those to examine by (episode, number).
    A repair's `before` is the description as examined, and its `after` has that one edit.
    """
    wanted = None if only is None else set(only)
    examined = [shot for shot in shots if wanted is None or (shot.episode, shot.number) in wanted]
    graph = ShotGraph(season, shots)
    keys = sorted((shot.episode, shot.number) for shot in examined)
    states = [graph.state(key) for key in keys]
    traits, check = asker.traits("storyboard"), Check(season, graph, scope)
    dossiers = Dossiers(season, graph, traits, scope)
    answers = await together(
        _examine(asker, dossiers, check, call) for call in dossiers.calls(states)
    )
    found: defaultdict[ShotKey, list[Repair]] = defaultdict(list)
    for key, repair in (pair for answer in answers for pair in answer):
        found[key].append(repair)
    return [with_repairs(shot, found[shot.episode, shot.number]) for shot in examined]


@dataclass(frozen=True)
class Check:
    """What code verifies of a proposed mend."""

    season: Season
    graph: ShotGraph
    scope: Scope

    def repair(self, state: ShotState, mend: Mend) -> Repair | None:
        """Return nothing if the words are not in the shot, or the source cannot inform it."""
        before = state.shot.description
        after = replaced(before, mend.old, one_line(mend.new))
        line, shot = self._source(mend.source)
        if not after or not line or not one_line(mend.state) or shot is state:
            return None
        if not self.reaches(line, state) or (shot and shot.index > state.index):
            return None
        added = difference(before, after).text
        if length(added) > 2 and language_of(added) != language_of(before):
            return None
        return Repair(
            kind=mend.kind,
            dimension=mend.dimension,
            state=one_line(mend.state),
            before=before,
            after=after,
            source=None if shot else line.cite(),
            source_shot=shot.key if shot else None,
            status="suggested"
            if self._has_ended(shot.lines if shot else [line], state, added)
            else "applied",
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
        season, words = self.season, set(terms(added))
        numbers = {line.number for line in source}
        for fact in season.ledger.of_episode(source[0].episode):
            end = fact.visible and fact.line_number in numbers and season.ledger.ended_by(fact)
            if (
                not end
                or end.attribute != fact.attribute
                or end.position >= state.lines[0].position
            ):
                continue
            if fact.attribute == "holder":
                while (
                    later := season.ledger.ended_by(end)
                ) and later.position <= state.now.position:
                    end = later
                holders = season.names.mentioned(end.value) & season.names.cast
                gone = holders.isdisjoint(state.characters) if holders else ENDED.search(end.value)
                if gone and season.names.refers_to(added, fact.subject):
                    return True
            elif fact.attribute == "hair" or ENDED.search(end.value):
                old, new = set(terms(fact.value)), set(terms(end.value))
                if words & (old - set(terms(fact.aspect))) and not words & (new - old):
                    return True
        return False


async def _examine(
    asker: Asker, dossiers: Dossiers, check: Check, exhibits: Sequence[Exhibit]
) -> list[tuple[ShotKey, Repair]]:
    states = {exhibit.label: exhibit.state for exhibit in exhibits}
    shared, prompt = dossiers.compile(exhibits)
    first = exhibits[0].state
    answer = await asker.ask(
        Question(
            task="continuity",
            role="storyboard",
            about=f"episode {first.shot.episode}, scene {first.now.scene}",
            shared=shared,
            prompt=prompt,
            answer=Mends,
            counts={"standing": (0, 20), "mends": (0, 3 * len(states))},
            choices={"shot": list(states)},
            expected_tokens=300 + 60 * len(states),
        )
    )
    mends = [(states[mend.shot], mend) for mend in answer.mends if mend.shot in states]
    return [(state.key, repair) for state, mend in mends if (repair := check.repair(state, mend))]
