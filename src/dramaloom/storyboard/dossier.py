"""What the continuity check of a few shots is shown: the script up to them, and no further."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from typing import Literal

from dramaloom.llm.prompts import render
from dramaloom.llm.question import Traits
from dramaloom.memory.season import Season
from dramaloom.memory.shot_graph import ShotGraph, ShotState, can_inform, visible_state
from dramaloom.planning.preface import is_brief, preface, room
from dramaloom.story.fact import Fact
from dramaloom.story.lines import Line, numbered
from dramaloom.story.text import fitting, tokens
from dramaloom.storyboard.fit import clipped, runs_of, section

Scope = Literal["season", "episode", "previous_shot"]

_SHOTS_PER_CALL = 16
_FEWEST_SHOTS = 3
# Whole episodes are shown from a multiple of this, so that neighbours share a cached prefix.
_BLOCK = 4
_MOST_FACTS = 60


@dataclass(frozen=True)
class Exhibit:
    """A shot to examine, or a part of one whose description is too long for a prompt."""

    state: ShotState
    text: str

    @property
    def label(self) -> str:
        return shot_label(self.state)

    def __str__(self) -> str:
        shot = self.state.shot
        notes = "; ".join(filter(None, [shot.size, ", ".join(shot.characters)]))[:80]
        return f">> {self.label}{f' ({notes})' if notes else ''}: {self.text}"


def shot_label(state: ShotState) -> str:
    return f"S{state.shot.episode}-{state.shot.number}"


class Dossiers:
    def __init__(self, season: Season, graph: ShotGraph, traits: Traits, scope: Scope) -> None:
        self._season, self._graph, self._traits, self._scope = season, graph, traits, scope
        aliases = [f"{c.name} = {', '.join(c.aliases)}" for c in season.bible.cast if c.aliases]
        instructions = render("storyboard/continuity", brief=is_brief(traits))
        names = section("ONE PERSON, SEVERAL NAMES", aliases, traits.context // 25)
        self._opening = list(filter(None, [preface(traits, season.language), instructions, names]))
        # Some is kept for headings, and for asking again about mends that had a slip.
        self._room = room(traits, *self._opening) - 40 - max(60, traits.context // 30)
        self._script = cache(lambda number: numbered(season.lines.get(number, [])))
        self._size = cache(lambda number: tokens(self._script(number)) + 2)

    def calls(self, states: Sequence[ShotState]) -> Iterator[list[Exhibit]]:
        """Group shots by scene. A scene of one or two shots shares a call with its neighbour."""
        budget = self._room * 2 // 5
        for _, episode in groupby(states, lambda state: state.shot.episode):
            scenes: list[list[Exhibit]] = []
            for _, grouped in groupby(episode, lambda state: state.now.scene):
                scene = [exhibit for state in grouped for exhibit in _exhibits(state, budget)]
                if scenes and min(len(scenes[-1]), len(scene)) < _FEWEST_SHOTS:
                    scenes[-1] += scene
                else:
                    scenes.append(scene)
            for scene in scenes:
                yield from runs_of(scene, _SHOTS_PER_CALL, budget, str)

    def compile(self, exhibits: Sequence[Exhibit]) -> tuple[list[str], str]:
        """Return the shared texts and the prompt for one call."""
        seeds = [exhibit.state for exhibit in exhibits]
        number = seeds[0].shot.episode
        left = self._room - tokens("\n".join(map(str, exhibits)))
        own = self._own_lines(seeds, left // 2)
        left -= tokens(numbered(own))
        shots = self._earlier_shots(seeds, min(left // 6, 900))
        left -= tokens(shots)
        facts = self._standing(seeds, own)
        # The ledger gets its share first where whole episodes cannot be shown.
        states = section(
            "STATES THAT STILL HOLD, BY THE LEDGER (it may be wrong or incomplete)",
            [str(fact) for fact in facts],
            min(left * 2 // 3, 1500),
        )
        left -= tokens(states)
        cited = [line for fact in facts if (line := self._season.labelled(fact.label))]
        episodes, earlier = self._earlier_script(seeds, own, cited, left)
        prompt = [
            f"Episode {number}",
            states,
            shots,
            "THE SCRIPT, WITH EACH SHOT TO CHECK AFTER THE LINES THAT IT SHOWS",
            _interleaved([*earlier, *own], exhibits),
        ]
        return [*self._opening, *episodes], "\n".join(filter(None, prompt))

    def _own_lines(self, seeds: Sequence[ShotState], budget: int) -> list[Line]:
        """Return the lines that the shots span. If they are too many, action comes first."""
        script = self._season.lines[seeds[0].shot.episode]
        first = min(seed.lines[0].number for seed in seeds)
        span = script[first - 1 : max(seed.now.number for seed in seeds)]
        covered = {line.number for seed in seeds for line in seed.lines}
        if self._scope == "previous_shot":
            span = [line for line in span if line.number in covered]
        span.sort(key=lambda line: (line.element.kind != "action", line.number not in covered))
        return _within(span, budget)

    def _earlier_shots(self, seeds: Sequence[ShotState], budget: int) -> str:
        if self._scope == "previous_shot":
            found = [state for seed in seeds if (state := self._graph.previous(seed))]
            found, budget = [state for state in found if state not in seeds], budget * 4
        else:
            found = self._graph.retrieve(seeds)
        shown = [
            f"{shot_label(state)} ({state.now.heading}): {state.shot.description}"
            for state in found
            if self._scope != "episode" or state.shot.episode == seeds[0].shot.episode
        ]
        return section("EARLIER SHOTS (not yet checked: the script outranks them)", shown, budget)

    def _standing(self, seeds: Sequence[ShotState], own: Sequence[Line]) -> list[Fact]:
        """Return the visible facts that hold where each scene of the call begins."""
        found: dict[int, Fact] = {}
        for _, grouped in groupby(seeds, lambda seed: (seed.now.scene, seed.now.timeline)):
            run = list(grouped)
            people = {name for seed in run for name in seed.characters}
            text = "\n".join([run[0].now.heading, *(seed.shot.description for seed in run)])
            for fact in visible_state(self._season, run[0].lines[0], people, text):
                found.setdefault(id(fact), fact)
        shown = {line.position for line in own}
        # What the shots' own lines set matters only where those lines did not fit.
        unseen = [fact for seed in seeds for fact in seed.changes if fact.position not in shown]
        facts = [fact for fact in found.values() if self._in_scope(fact.source.episode, seeds)]
        return [*unseen, *facts][:_MOST_FACTS]

    def _earlier_script(
        self, seeds: Sequence[ShotState], own: Sequence[Line], cited: Sequence[Line], budget: int
    ) -> tuple[list[str], list[Line]]:
        """Return whole earlier episodes, and single lines: those retrieved, then the nearest."""
        if self._scope == "previous_shot":
            return [], []
        season, number = self._season, seeds[0].shot.episode
        start = min(seed.lines[0].number for seed in seeds)
        first = self._first_whole_episode(number, budget) if self._scope == "season" else number
        episodes = [self._script(n) for n in range(first, number) if season.lines.get(n)]
        budget -= sum(self._size(n) for n in range(first, number))
        nearest = season.lines[number][: start - 1][::-1]
        if first == number and self._scope == "season":
            nearest += season.lines.get(number - 1, [])[::-1]
        nows = {seed.now.timeline: seed.now for seed in seeds}.values()
        usable = [line for line in nearest if any(can_inform(season, line, now) for now in nows)]
        action = [line for line in usable if line.element.kind == "action"]
        echoes = [x for x in self._graph.echoes(seeds) if self._in_scope(x.episode, seeds)]
        taken = {line.position for line in own}
        wanted = {
            line.position: line
            for line in [
                *action[:2],
                *echoes[:8],
                *cited[:6],
                *action[:6],
                *cited,
                *echoes,
                *action,
                *nearest,
            ]
            if not first <= line.episode < number and line.position not in taken
        }
        return episodes, _within(list(wanted.values()), budget)

    def _first_whole_episode(self, number: int, budget: int) -> int:
        budget -= self._size(number)
        first = number
        while first - 1 in self._season.lines and (budget := budget - self._size(first - 1)) >= 0:
            first -= 1
        if first - 1 not in self._season.lines:
            return first
        # Older episodes are out of sight, so leave room for the lines that the ledger cites.
        first += (number - first) // 4
        aligned = first + (1 - first) % _BLOCK
        return aligned if aligned < number else first

    def _in_scope(self, episode: int, seeds: Sequence[ShotState]) -> bool:
        same = episode == seeds[0].shot.episode
        return self._scope == "season" or (self._scope == "episode" and same)


def _exhibits(state: ShotState, budget: int) -> Iterator[Exhibit]:
    rest = " ".join(state.shot.description.split())
    while rest:
        part = clipped(rest, max(budget - 100, 20))
        yield Exhibit(state, part)
        rest = rest[len(part) :]


def _within(lines: Sequence[Line], budget: int) -> list[Line]:
    """Take the lines that fit, with their headings, and return them in story order."""
    headings: set[tuple[int, int, str]] = set()

    def show(line: Line) -> str:
        heading = line.episode, line.scene, line.heading
        text = str(line) if heading in headings else numbered([line])
        headings.add(heading)
        return text

    taken = fitting((line for line in lines if tokens(line.text) < budget), budget, show)
    taken.sort(key=lambda line: line.position)
    # A flashback inside a scene makes a heading return, which was not counted.
    while taken and tokens(numbered(taken)) > budget:
        del taken[0]
    return taken


def _interleaved(lines: Sequence[Line], exhibits: Sequence[Exhibit]) -> str:
    waiting = sorted(exhibits, key=lambda exhibit: exhibit.state.now.position)[::-1]
    shown, place = [], None
    for line in sorted(lines, key=lambda line: line.position):
        while waiting and waiting[-1].state.now.position < line.position:
            shown.append(str(waiting.pop()))
        same_place = place == (place := (line.episode, line.scene, line.heading))
        shown.append(str(line) if same_place else numbered([line]))
    return "\n".join([*shown, *map(str, reversed(waiting))])
