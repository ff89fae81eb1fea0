"""What the director and the cinematographer are told about a scene."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from dramaloom.llm.question import Traits
from dramaloom.memory.ledger import Moment
from dramaloom.memory.season import Season
from dramaloom.memory.shot_graph import can_inform, visible_state
from dramaloom.planning.preface import is_brief, preface
from dramaloom.story.bible import Entity
from dramaloom.story.fact import Fact
from dramaloom.story.lines import Line
from dramaloom.story.presets import Presets
from dramaloom.story.script import Scene
from dramaloom.story.text import fitting, language_of, length, one_line, terms, tokens
from dramaloom.storyboard.coverage import Piece, people_in
from dramaloom.storyboard.fit import section
from dramaloom.storyboard.lexicon import SAID_OF

_MOST_PEOPLE = 12
_MOST_FACTS = 30


@dataclass(frozen=True)
class Stage:
    """A scene, or the part of one that is on a single timeline."""

    season: Season
    traits: Traits
    presets: Presets
    guidance: Sequence[str]
    pieces: list[Piece]

    @property
    def first(self) -> Line:
        return self.pieces[0].line

    @property
    def scene(self) -> Scene:
        return self.season.episodes[self.first.episode].scenes[self.first.scene - 1]

    @property
    def about(self) -> str:
        return f"episode {self.first.episode}, scene {self.first.scene}"

    @property
    def heading(self) -> str:
        return f"Episode {self.first.episode}, scene {self.first.scene}: {self.first.heading[:120]}"

    @cached_property
    def people(self) -> list[str]:
        listed = map(self.season.names.canonical, self.scene.cast)
        return list(dict.fromkeys([*people_in(self.season, self.pieces), *listed]))[:_MOST_PEOPLE]

    @cached_property
    def entities(self) -> dict[str, Entity]:
        """The bible's entries for the people, the place and the things in the scene."""
        text = "\n".join([self.scene.location, *map(str, self.pieces)])
        named = {*self.people, *self.season.names.mentioned(text) - self.season.names.cast}
        return {each.name: each for each in self.season.bible.entities if each.name in named}

    def shared(self, instructions: str) -> list[str]:
        """Return the opening of a prompt, ending with the notes that bear most on this scene."""
        notes = [f"- {one_line(note)}" for note in self.guidance if note.strip()]
        budget = self.traits.context // 8
        if fitting(notes, budget) != notes:
            here = set(terms(" ".join([*self.entities, *map(str, self.pieces)])))
            notes = [note for note in reversed(notes) if tokens(note) < budget]
            notes.sort(key=lambda note: -len(here.intersection(terms(note))))
        shown = section("THE DIRECTOR'S STANDING NOTES (honour every one)", notes, budget)
        opening = preface(self.traits, self.season.language)
        return list(filter(None, [opening, instructions, shown]))

    def state_before(self, line: Line) -> list[Fact]:
        text = "\n".join([line.heading, *map(str, self.pieces), *self._looks])
        facts = visible_state(self.season, line, self.people, text)
        return list(filter(self._believed, facts))[:_MOST_FACTS]

    def state_after(self, line: Line) -> list[Fact]:
        """Return the opening state, as changed by the scene up to and including `line`."""
        ledger = self.season.ledger
        since = [
            fact
            for fact in reversed(ledger.of_episode(line.episode))
            if fact.visible and fact.line_number >= self.first.number and self._believed(fact)
        ]
        moment = Moment(line.episode, line.scene, line.number + 1, line.timeline)
        return [fact for fact in [*since, *self._opening_state] if ledger.holds(fact, moment)]

    def background(self, start: Piece, budget: int) -> str:
        """Return the looks, the state and the action that lead up to a piece."""
        facts = [fact.statement for fact in self.state_before(start.line)]
        parts = [
            section("USUAL LOOKS", self._looks, budget * 2 // 5),
            section("AS THINGS STAND (outranks the usual looks)", facts, budget * 2 // 5),
        ]
        lines = self.season.lines[start.line.episode][: start.line.number - 1]
        if not lines:
            lines = self.season.lines.get(start.line.episode - 1, [])[-4:]
        earlier = [
            f"({line.heading}) {line.spoken}" if line.heading != start.line.heading else line.spoken
            for line in reversed(lines)
            if can_inform(self.season, line, start.line)
        ][: 6 if is_brief(self.traits) else 30]
        shown = fitting(earlier, budget - tokens("\n".join(parts)) - 12)[::-1]
        return "\n".join(filter(None, [*parts, section("JUST BEFORE", shown, budget)]))

    def in_language(self, text: str) -> str:
        """Return a model's words on one line, or nothing if they are in another language."""
        text = one_line(text)
        bare = text
        for name in self.entities:
            bare = bare.replace(name, " ")
        return text if length(bare) and language_of(bare) == self.season.language else ""

    def _believed(self, fact: Fact) -> bool:
        # A small reader invents states, so only the script's own words are believed.
        if not self.traits.small:
            return True
        if fact.attribute == "holder":
            return self.season.names.refers_to(fact.source.quote, fact.subject)
        fits = fact.attribute in SAID_OF and SAID_OF[fact.attribute].search(fact.value)
        return bool(fits) and set(terms(fact.value)) <= set(terms(fact.source.quote))

    @cached_property
    def _opening_state(self) -> list[Fact]:
        return self.state_before(self.first)

    @property
    def _looks(self) -> list[str]:
        return [f"{name}: {each.look}" for name, each in self.entities.items() if each.look]
