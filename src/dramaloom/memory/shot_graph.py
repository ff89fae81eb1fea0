"""The shots of a season as a graph that is only ever walked backward, and what they can show."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from heapq import nlargest
from itertools import chain, islice, zip_longest
from math import fsum
from typing import Literal

from dramaloom.errors import InputError
from dramaloom.memory.ledger import Moment
from dramaloom.memory.season import Season
from dramaloom.story.fact import VISIBLE, Fact
from dramaloom.story.lines import Line
from dramaloom.story.shot import Shot
from dramaloom.story.text import terms

Edge = Literal["temporal", "character", "scene"]
ShotKey = tuple[int, int]

# These bound the work for one scene, so that a season costs time in step with its length.
_SHOTS_PER_EDGE = 60
_ECHOES_PER_SHOT = 3
_FACTS_PER_ATTRIBUTE = 250
_STATES_PER_KIND = 8
_FACTS_PER_SUBJECT = 60


@dataclass(frozen=True, eq=False)
class ShotState:
    """A shot, and what the script says is in it."""

    shot: Shot
    # Its place among all shots, in story order.
    index: int
    # The script lines that it covers, in order. Never empty.
    lines: list[Line]
    place: str
    atmosphere: str
    characters: list[str]
    props: list[str]
    # The visible facts that its own lines set: wardrobe, hair, injuries, who has what, damage.
    changes: list[Fact]

    @property
    def key(self) -> ShotKey:
        return self.shot.episode, self.shot.number

    @property
    def now(self) -> Line:
        """The last line that has happened when the shot ends."""
        return self.lines[-1]


class ShotGraph:
    def __init__(self, season: Season, shots: Iterable[Shot]) -> None:
        self._season = season
        self._shots = sorted(shots, key=lambda shot: (shot.episode, shot.number))
        self._indexes = {(s.episode, s.number): i for i, s in enumerate(self._shots)}
        self._states: dict[int, ShotState] = {}
        self._lines: dict[int, dict[str, Line]] = {}
        self._terms = lru_cache(4096)(lambda text: frozenset(terms(text)))
        # Shots on one chain are joined by edges of its kind, each to the one before.
        self._chains: defaultdict[tuple[Edge, str], list[int]] = defaultdict(list)
        for index, shot in enumerate(self._shots):
            if self._indexes[shot.episode, shot.number] != index:
                raise InputError(f"Episode {shot.episode} has two shots numbered {shot.number}.")
            if season.lines.get(shot.episode):
                for name in self._chains_of(shot):
                    self._chains[name].append(index)

    def __contains__(self, key: ShotKey) -> bool:
        return key in self._indexes and bool(self._season.lines.get(key[0]))

    def state(self, key: ShotKey) -> ShotState:
        if key not in self:
            raise InputError(f"Episode {key[0]} has no script to check shot {key[1]} against.")
        return self._state(self._indexes[key])

    def previous(self, seed: ShotState) -> ShotState | None:
        """Return the last earlier shot on the seed's timeline."""
        return next(self.earlier(seed, "temporal"), None)

    def earlier(self, seed: ShotState, edge: Edge, name: str = "") -> Iterator[ShotState]:
        """Yield the causally earlier shots along one chain, nearest first."""
        indexes = self._chains.get((edge, name), [])
        end = bisect_left(indexes, seed.index)
        for index in reversed(indexes[max(0, end - _SHOTS_PER_EDGE) : end]):
            state = self._state(index)
            if can_inform(self._season, state.now, seed.now):
                yield state

    def retrieve(self, seeds: Sequence[ShotState], depth: int = 2) -> list[ShotState]:
        """Return the shots within `depth` edges behind the seeds, nearest first."""
        walks = [islice(walk, depth) for walk in self._walks(seeds)]
        reached = chain.from_iterable(zip_longest(*walks))
        return [state for state in dict.fromkeys(reached) if state and state not in seeds]

    def echoes(self, seeds: Sequence[ShotState]) -> list[Line]:
        """Return the earlier action, along the seeds' edges, that their descriptions hark back to.

        This finds states that the ledger missed. Each seed's best line comes before any second.
        """
        start = min(seed.lines[0].position for seed in seeds)
        action = {
            line.position: (line, self._terms(line.text))
            for state in chain(*self._walks(seeds))
            for line in state.lines
            if line.element.kind == "action" and line.position < start
        }
        uses = Counter(word for _, words in action.values() for word in words)
        rankings = []
        for seed in seeds:
            pictured = self._terms(seed.shot.description)
            scored = [
                (fsum(1 / uses[word] for word in shared), position)
                for position, (_, words) in action.items()
                if (shared := words & pictured)
            ]
            rankings.append([position for _, position in nlargest(_ECHOES_PER_SHOT, scored)])
        in_turn = dict.fromkeys(chain.from_iterable(zip_longest(*rankings)))
        return [action[position][0] for position in in_turn if position]

    def _walks(self, seeds: Sequence[ShotState]) -> list[Iterator[ShotState]]:
        """Walk back along each chain from the first seed that is on it."""
        walks: dict[tuple[Edge, str], Iterator[ShotState]] = {}
        for seed in seeds:
            for name in self._chains_of(seed.shot):
                walks.setdefault(name, self.earlier(seed, *name))
        return list(walks.values())

    def _chains_of(self, shot: Shot) -> list[tuple[Edge, str]]:
        people = dict.fromkeys(map(self._season.names.canonical, shot.characters))
        chains: list[tuple[Edge, str]] = [("temporal", "")]
        chains.append(("scene", place_of(self._season, shot.episode, shot.scene)))
        return chains + [("character", name) for name in people]

    def _state(self, index: int) -> ShotState:
        if index not in self._states:
            season, shot = self._season, self._shots[index]
            lines = self._covered(shot)
            named = season.names.mentioned(shot.description)
            listed = map(season.names.canonical, shot.characters)
            numbers = {line.number for line in lines}
            facts = season.ledger.of_episode(shot.episode)
            self._states[index] = ShotState(
                shot=shot,
                index=index,
                lines=lines,
                place=place_of(season, shot.episode, lines[-1].scene),
                atmosphere=season.episodes[shot.episode].scenes[lines[-1].scene - 1].time,
                characters=list(dict.fromkeys([*listed, *sorted(named & season.names.cast)])),
                props=sorted(named - season.names.cast),
                changes=[fact for fact in facts if fact.visible and fact.line_number in numbers],
            )
        return self._states[index]

    def _covered(self, shot: Shot) -> list[Line]:
        script = self._season.lines[shot.episode]
        if shot.episode not in self._lines:
            self._lines[shot.episode] = {line.id: line for line in script}
        by_id = self._lines[shot.episode]
        lines = sorted((by_id[i] for i in shot.lines if i in by_id), key=lambda line: line.number)
        # Its lines were edited away. The start of its scene is the one place that is not too late.
        return lines or [next((line for line in script if line.scene == shot.scene), script[0])]


def place_of(season: Season, episode: int, scene: int) -> str:
    scenes = season.episodes[episode].scenes if episode in season.episodes else []
    location = scenes[scene - 1].location if 0 < scene <= len(scenes) else ""
    return season.names.canonical(location).casefold()


def can_inform(season: Season, source: Line, now: Line) -> bool:
    """Whether `source` is no later than `now`, and on its timeline."""
    if source.position > now.position or source.timeline != now.timeline:
        return False
    if now.timeline not in ("flashback", "dream"):
        return True
    # Two flashbacks or dreams are two different times, unless one resumes the other.
    if source.episode != now.episode:
        return False
    between = season.lines[now.episode][source.number : now.number]
    return source.heading == now.heading or all(line.timeline == now.timeline for line in between)


def visible_state(season: Season, at: Line, people: Collection[str], text: str) -> list[Fact]:
    """Return the visible facts that hold just before `at`, those that matter most first.

    They are about `people`, what they have, what `text` names and what was left in this place.
    """
    ledger, moment = season.ledger, Moment.before(at)
    named, words = season.names.mentioned(text), set(terms(text))
    place = place_of(season, at.episode, at.scene)

    def bearing(fact: Fact) -> int:
        if fact.subject in season.names.cast:
            return 3 * (fact.subject in people)
        if fact.subject in named or _last_word(fact.subject) in words:
            return 3
        holders = season.names.mentioned(fact.value) if fact.attribute == "holder" else set()
        if holders.intersection(people):
            return 3
        if place_of(season, fact.source.episode, fact.scene) != place:
            return 0
        return 1 if holders & season.names.cast else 3

    subjects = sorted({*people, *named})
    sources = [islice(ledger.about(name, at.position), _FACTS_PER_SUBJECT) for name in subjects]
    sources += [
        islice(ledger.with_attribute(attribute, at.position), _FACTS_PER_ATTRIBUTE)
        for attribute in sorted(VISIBLE)
    ]
    found = {id(fact): fact for fact in chain(*sources) if fact.visible}.values()
    # Each subject's latest state of each kind comes before anyone's older ones.
    seen: Counter[tuple[str, str]] = Counter()
    ranked = []
    for fact in sorted(found, key=lambda fact: fact.position, reverse=True):
        kind = fact.subject, fact.attribute
        if seen[kind] >= _STATES_PER_KIND or not (weight := bearing(fact)):
            continue
        if ledger.holds(fact, moment) and can_inform(season, season.labelled(fact.label) or at, at):
            seen[kind] += 1
            ranked.append((seen[kind] - weight, fact))
    return [fact for _, fact in sorted(ranked, key=lambda pair: pair[0])]


@lru_cache(4096)
def _last_word(subject: str) -> str:
    return "".join(terms(subject)[-1:])
