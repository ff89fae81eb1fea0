"""Following visible states through the action lines of a script."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

from dramaloom.memory.season import Season
from dramaloom.memory.shot_graph import place_of
from dramaloom.story.lines import Line
from dramaloom.story.text import units
from dramaloom.storyboard.coverage import SENTENCE_END
from dramaloom.storyboard.lexicon import CLOTHES, GONE
from dramaloom.storyboard.rules import vocabulary as v
from dramaloom.storyboard.rules.people import People

Kind = Literal["bandage", "support", "hair", "stain", "wet", "damage", "thing"]
# Kind, then whose or where, then which part or thing.
Key = tuple[Kind, str, str]


@dataclass(frozen=True)
class Mark:
    """A state that one line of action sets."""

    key: Key
    # "wine-stained", "sling", who has a thing, or `AWAY` or `LOST`. Empty once it has ended.
    value: str
    line: Line
    # The last episode whose script bore it out.
    seen: int
    # False if only the ledger says so.
    sure: bool = True
    # Earlier values: for a thing, who wore it before.
    former: frozenset[str] = frozenset()


AWAY, LOST = "taken off", "lost"
_IT = re.compile(r"\bit\b", re.IGNORECASE)


class Tracker:
    """Reads lines in story order. `marks` holds the states of the timeline that it has reached."""

    def __init__(self, season: Season, people: People) -> None:
        self._season, self._people = season, people
        self._main: dict[Key, Mark] = {}
        self.marks = self._main
        self._last: Line | None = None
        self._last_main: Line | None = None
        self._around: list[str] = []
        self._it = ""
        things = {*v.WORN, *(_head(prop.name) for prop in season.bible.props)} - {""}
        self.thing = re.compile(rf"\b(?:{'|'.join(map(re.escape, sorted(things)))})\b", re.I)

    def enter(self, line: Line) -> None:
        """End what does not last into this line's scene."""
        last, self._last = self._last, line
        if last and (last.episode, last.scene, last.timeline) == (
            line.episode,
            line.scene,
            line.timeline,
        ):
            return
        self._around, self._it = [], ""
        if line.timeline != "main":
            if not last or (last.episode, last.timeline) != (line.episode, line.timeline):
                self.marks = {}
            return
        self.marks, before, self._last_main = self._main, self._last_main, line
        if before and not self._follows_on(before, line):
            self._forget("stain", "wet")

    def read(self, line: Line) -> None:
        text = line.text
        if line.element.speaker:
            self._around.append(self._season.names.canonical(line.element.speaker))
            return
        self._from_ledger(line)
        ends = [end.end() for end in SENTENCE_END.finditer(text)]
        for start, end in pairwise(sorted({0, *ends, len(text)})):
            if v.LONG_AFTER.search(text, start, end):
                self._forget("bandage", "support", "hair", "damage", "stain", "wet")
            if v.NEW_DAY.search(text, start, end):
                self._forget("stain", "wet")
            unreal = v.UNREAL.search(text, start, end)
            end = unreal.start() if unreal else end
            for rule in (self._dressings, self._hair, self._clothes, self._damage, self._things):
                for key, value in list(rule(line, start, end)):
                    if key[1] or key[0] == "thing":
                        self._set(key, value, line)
        self._around = [*self._around, *self._people.named(text)][-6:]

    def _follows_on(self, before: Line, line: Line) -> bool:
        """Whether nobody has had time to change clothes between two scenes."""
        old, new = (self._season.episodes[at.episode].scenes[at.scene - 1] for at in (before, line))
        same_place = (before.episode, old.location) == (line.episode, new.location)
        same_time = old.time.casefold() in (new.time.casefold(), "continuous")
        return new.time.casefold() == "continuous" or (same_place and same_time)

    def _set(self, key: Key, value: str, line: Line, sure: bool = True) -> None:
        old = self.marks.get(key)
        if old and old.value == value and (old.sure or not sure):
            self.marks[key] = replace(old, seen=line.episode)
        elif old or value:
            former = old.former | {old.value} if old else frozenset[str]()
            self.marks[key] = Mark(key, value, line, line.episode, sure, former)

    def _forget(self, *kinds: Kind) -> None:
        for key in [key for key in self.marks if key[0] in kinds]:
            del self.marks[key]

    def _who(self, line: Line, index: int) -> str:
        return self._people.at(line.text, index, list(dict.fromkeys(self._around)))

    def _dressings(self, line: Line, start: int, end: int) -> Iterator[tuple[Key, str]]:
        text = line.text
        if found := v.UNDRESSES.search(text, start, end):
            kind = "bandage" if v.BANDAGE.search(found[0]) else "support"
            owner = self._who(line, found.end())
            # Where the owner is in doubt, it is safer to stop insisting on anyone's.
            yield from ((k, "") for k in self.marks if k[0] == kind and owner in (k[1], ""))
            return
        dressing = v.SUPPORT.search(text, start, end) or v.BANDAGE.search(text, start, end)
        if not dressing:
            return
        parts = [p for p in v.PART.finditer(text, 0, end) if p["side"] or p["part"] == "forehead"]
        if part := min(parts, key=lambda p: abs(p.start() - dressing.start()), default=None):
            limb = f"{part['side'] or ''} {v.PARTS[part['part'].casefold()]}".strip().casefold()
            owner = self._who(line, part.start())
            if dressing.re is v.SUPPORT:
                yield ("support", owner, limb), dressing[0]
            else:
                yield ("bandage", owner, limb), "bandaged"

    def _hair(self, line: Line, start: int, end: int) -> Iterator[tuple[Key, str]]:
        text = line.text
        for cut in v.CUTS_HAIR.finditer(text, start, end):
            if cut["b"]:
                yield ("hair", self._who(line, cut.start()), ""), cut["b"].casefold()
            elif not re.match(r"(?:the|an?) ", cut["a"]):
                yield ("hair", self._who(line, cut.end()), ""), "hair cut short"
        if not v.CUTS_HAIR.search(text) and (
            long := v.WIG.search(text, start, end) or v.LONG_HAIR.search(text, start, end)
        ):
            yield ("hair", self._who(line, long.start()), ""), ""

    def _clothes(self, line: Line, start: int, end: int) -> Iterator[tuple[Key, str]]:
        text = line.text
        for garment in CLOTHES.finditer(text, start, end):
            owner, described = self._who(line, garment.start()), modifiers(text, garment.start())
            key: Key = "stain", owner, garment[0].casefold()
            if stain := v.STAIN.search(described):
                yield key, stain[0].casefold()
            elif v.CLEAN.search(described) or v.DRY.search(described):
                yield from ((key, ""), (("wet", owner, ""), ""))
        if wet := v.WET.search(text, start, end):
            # "The rain drenches Ana" names her after the word, "Ana, soaked" before it.
            acts = wet[0].casefold().startswith("drench") and wet[0][-2:] != "ed"
            clause = text[wet.end() : end].split(",")[0] if acts else text[start : wet.start()]
            names = self._people.named(clause)
            if len(names) == 1 or re.search(r"[A-Z]\w+ and [A-Z]", clause):
                yield from ((("wet", name, ""), "soaked") for name in names)

    def _damage(self, line: Line, start: int, end: int) -> Iterator[tuple[Key, str]]:
        text, place = line.text, place_of(self._season, line.episode, line.scene)
        for fixture in v.FIXTURE.finditer(text, start, end):
            key: Key = "damage", place, fixture[0].casefold()
            verb = re.search(rf"\w+ {v.DETERMINER} {v.MODIFIERS}$", text[start : fixture.start()])
            lead = verb[0] if verb else modifiers(text, fixture.start())
            opens = re.fullmatch(
                rf"(?i){v.DETERMINER} {v.MODIFIERS}", text[start : fixture.start()]
            )
            rest = re.split("[,;]| and | as ", text[fixture.end() : end])[0] if opens else ""
            # Its own verb comes before any object: not "the mirror shows a broken man".
            rest = re.split(rf"(?<=s) {v.DETERMINER} ", rest)[0]
            if v.RESTORED.search(f"{lead} {rest}"):
                yield key, ""
            elif broken := v.BREAKING.search(f"{lead} {rest}"):
                old = self.marks.get(key)
                yield key, (old and old.value) or v.BREAKS[broken[0].casefold()]

    def _things(self, line: Line, start: int, end: int) -> Iterator[tuple[Key, str]]:
        text = line.text
        named = [m for m in self.thing.finditer(text, start, end) if is_noun(text, m)]
        it = _IT.search(text, start, end)
        # "It" is the thing only while no other has come up.
        if not named and (not it or re.search(r"(?i)\b(?:the|an?) ", text[start : it.start()])):
            self._it = ""
        for found in named or ([it] if it and self._it else []):
            self._it = found[0].casefold() if named else self._it
            key: Key = "thing", "", self._it
            if (value := self._fate(line, start, end, found)) is not None:
                yield key, value
            elif named and (old := self.marks.get(key)):
                people = self._people.named(text[start:end])
                # It is back in sight in a way that no rule reads, so nothing is known any more.
                if old.value in (AWAY, LOST) or (people and old.value not in people):
                    yield key, ""

    def _fate(self, line: Line, start: int, end: int, thing: re.Match[str]) -> str | None:
        text = line.text
        before, after = text[start : thing.start()], re.split("[,;]", text[thing.end() : end])[0]
        acted = re.search(rf"\w+(?: off| on)? (?:{v.DETERMINER} {v.MODIFIERS})?$", before)
        verb = acted[0] if acted else ""
        if v.LOSES.match(verb) or (v.THROWS.match(verb) and v.BEYOND_REACH.search(after)):
            return LOST
        if v.VANISHES.match(after):
            return LOST
        if self._it not in v.WORN:
            return None
        if v.PUTS_ON.match(verb) and (onto := v.ONTO.search(after)):
            owner = after[onto.end() :].split()[0]
            return self._who(line, thing.end() + onto.end() + len(owner))
        if v.GIVES_UP.match(verb) or (v.TAKES.match(verb) and v.OFF.search(verb + after)):
            return AWAY
        if thing.re is not _IT and (is_worn(text, thing) or " on " in verb):
            return self._who(line, thing.start()) or None
        return None

    def _from_ledger(self, line: Line) -> None:
        for fact in self._season.ledger.of_episode(line.episode):
            if fact.line_number == line.number and fact.visible and fact.attribute == "holder":
                thing = self.thing.search(fact.subject)
                if (
                    thing
                    and thing[0].casefold() in line.text.casefold()
                    and GONE.search(fact.value)
                ):
                    self._set(("thing", "", thing[0].casefold()), LOST, line, sure=False)


def _head(name: str) -> str:
    """Return "deed" for "the deed of sale"."""
    return "".join(units(re.split(" (?:of|with|from|to) ", name.casefold())[0])[-1:])


def modifiers(text: str, index: int) -> str:
    """Return the describing words just before a noun."""
    found = re.search(rf"(?<![\w'’-]){v.MODIFIERS}$", text[:index])
    return found[0] if found else ""


def is_noun(text: str, thing: re.Match[str]) -> bool:
    """Tell "her ring" from "phones ring" and "a ring of light"."""
    before, after = text[: thing.start()], text[thing.end() :]
    led = re.search(rf"(?i)(?:\b{v.DETERMINER}|\bin|\band|[,:]) {v.MODIFIERS}$", before)
    return bool(led) and not re.match(r" (?:of|finger|box|light)\b", after)


def is_worn(text: str, thing: re.Match[str]) -> bool:
    """Whether the words around a thing say that someone has it on."""
    clause = re.split("[.;]", text[: thing.start()])[-1]
    listed = re.search(rf"(?:[,:]| in| and) {v.MODIFIERS}$", clause)
    after = text[thing.end() :]
    return bool(
        re.search(r"\bwear(?:s|ing)\b", clause)
        or re.match(
            r"(?: \w+ing)? (?:at|on|around) (?:her|his) (?:throat|neck|wrist|finger)", after
        )
        or (listed and re.match(r"[,.;]|$", after))
    )
