"""Comparing a description with the tracked states, and wording the edit."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from dramaloom.memory.season import Season
from dramaloom.memory.shot_graph import ShotState
from dramaloom.story.shot import Repair
from dramaloom.storyboard.edits import Span, spliced
from dramaloom.storyboard.lexicon import CLOTHES
from dramaloom.storyboard.rules import vocabulary as v
from dramaloom.storyboard.rules.marks import AWAY, LOST, Mark, Tracker, is_noun, is_worn, modifiers
from dramaloom.storyboard.rules.people import People

# Scripts seldom say when a wound has healed.
_EPISODES_TO_HEAL = 6
# A shot may be placed a line or two early, so a state that is about to change is left alone.
_MARGIN = 2
_DIMENSIONS = {
    "bandage": "injury",
    "support": "injury",
    "hair": "hair",
    "stain": "wardrobe",
    "wet": "wardrobe",
    "damage": "set",
    "thing": "prop",
}


class _Edit(NamedTuple):
    kind: Literal["contradiction", "omission"]
    span: Span
    sure: bool = True


def repairs_by_rule(
    season: Season, states: Sequence[ShotState]
) -> Iterator[tuple[ShotState, Mark, Repair]]:
    """Yield a repair, with its state, for each break in the shots that a rule can word."""
    last = max((state.shot.episode for state in states), default=0)
    lines = [
        line for number in sorted(season.lines) if number <= last for line in season.lines[number]
    ]
    action = [line.text for line in lines if not line.element.speaker]
    people = People(season.names, [*action, *(state.shot.description for state in states)])
    tracker = Tracker(season, people)
    waiting = sorted(states, key=lambda state: state.lines[0].position, reverse=True)
    watched: list[tuple[ShotState, list[Mark]]] = []
    for line, following in zip(lines, [*lines[1:], None], strict=False):
        tracker.enter(line)
        while waiting and waiting[-1].lines[0] is line:
            watched.append((waiting.pop(), list(tracker.marks.values())))
        tracker.read(line)
        scene_goes_on = following and following.number > 1 and following.heading == line.heading
        for state, marks in list(watched):
            if scene_goes_on and line.number < state.now.number + _MARGIN:
                continue
            watched.remove((state, marks))
            picture = _Picture(state, people, tracker.thing)
            for mark in marks:
                if (now := tracker.marks.get(mark.key)) and now.line is mark.line:
                    yield from ((state, mark, repair) for repair in picture.repairs(now))


@dataclass(frozen=True)
class _Picture:
    state: ShotState
    people: People
    thing: re.Pattern[str]

    @property
    def text(self) -> str:
        return self.state.shot.description

    def repairs(self, mark: Mark) -> Iterator[Repair]:
        kind, owner, _ = mark.key
        if kind != "thing" and owner not in (*self.state.characters, self.state.place):
            return
        dressed = kind in ("bandage", "support") and bool(mark.value)
        healed = dressed and self.state.shot.episode - mark.seen > _EPISODES_TO_HEAL
        for edit in getattr(self, f"_{kind}")(mark):
            yield Repair(
                kind=edit.kind,
                dimension=_DIMENSIONS[kind],
                state=_statement(mark),
                before=self.text,
                after=spliced(self.text, edit.span),
                source=mark.line.cite(),
                status="applied" if edit.sure and mark.sure and not healed else "suggested",
            )

    def _of(self, owner: str, pattern: re.Pattern[str]) -> list[re.Match[str]]:
        """Return the matches that are about `owner`."""
        return [
            found
            for found in pattern.finditer(self.text)
            if self.people.at(self.text, found.start(), self.state.characters) == owner
        ]

    def _limbs(self, owner: str, limb: str) -> list[re.Match[str]]:
        return [
            found
            for found in self._of(owner, v.PART)
            if f"{found['side'] or ''} {v.PARTS[found['part'].lower()]}".strip().lower() == limb
        ]

    def _bandage(self, mark: Mark) -> Iterator[_Edit]:
        _, owner, limb = mark.key
        if not mark.value:
            for found in self._of(owner, re.compile(r"\b(?:[a-z]+-)?bandaged (?=\w)")):
                if v.PART.match(self.text, found.end()):
                    yield _Edit("contradiction", Span(*found.span(), ""))
                    return
            yield from (self._removal(found) for found in self._of(owner, v.BANDAGE)[:1])
        elif not v.BANDAGE.search(self.text) and not re.search("wrapped|glove", self.text):
            for found in self._limbs(owner, limb)[:1]:
                bare = re.search(r"\b(?:bare|uninjured|unmarked) $", self.text[: found.start()])
                start = bare.start() if bare else found.start()
                edit = Span(start, found.end(), f"bandaged {found[0].lower()}")
                yield _Edit("contradiction" if bare else "omission", edit)

    def _support(self, mark: Mark) -> Iterator[_Edit]:
        _, owner, limb = mark.key
        if not mark.value:
            yield from (self._removal(found) for found in self._of(owner, v.SUPPORT)[:1])
            return
        if v.SUPPORT.search(self.text) or not limb.endswith(("arm", "wrist")):
            return
        phrase, side = f"{limb} in a {mark.value}", limb.split()[0]
        both = self._of(owner, re.compile(r"(?<=, )(?:both )?arms [^,.;]+"))
        named = self.people.named(self.text)
        if both:
            yield _Edit("contradiction", Span(*both[0].span(), phrase))
        elif v.BODY_IN_FRAME.fullmatch(self.state.shot.size.strip()) and owner in named:
            whose = self.people.possessive(owner) if named == [owner] else f"{owner}'s"
            yield _Edit("omission", self._appended(f"{whose} {phrase}"))
        for found in self._limbs(owner, f"{side} hand") if mark.value == "sling" else []:
            if re.search(r"\b(?:in|with) (?:his|her) $", self.text[: found.start()]):
                other = "left" if side == "right" else "right"
                yield _Edit("contradiction", Span(*found.span("side"), other))

    def _hair(self, mark: Mark) -> Iterator[_Edit]:
        owner = mark.key[1]
        if not mark.value or v.SHORT_HAIR.search(self.text) or v.WIG.search(self.text):
            return
        long = self._of(owner, v.LONG_HAIR)
        for found in long:
            if clause := self._own_clause(found):
                yield _Edit("contradiction", Span(*clause, mark.value))
            else:
                yield _Edit("contradiction", Span(*found.span(), "short hair"))
        for found in [] if long else self._of(owner, re.compile(r"(?<=\bher |\bhis )hair\b"))[:1]:
            yield _Edit("omission", Span(*found.span(), "short hair"))

    def _stain(self, mark: Mark) -> Iterator[_Edit]:
        _, owner, garment = mark.key
        if mark.value and not v.STAIN.search(self.text):
            worn = [found for found in self._of(owner, CLOTHES) if found[0].lower() == garment]
            yield from (self._described(found, mark.value, v.CLEAN) for found in worn[:1])

    def _wet(self, mark: Mark) -> Iterator[_Edit]:
        worn = self._of(mark.key[1], CLOTHES)[:1] if mark.value else []
        for found in worn:
            edit = self._described(found, mark.value, v.DRY)
            if edit.kind == "contradiction" or not v.DAMP.search(self.text):
                yield edit

    def _damage(self, mark: Mark) -> Iterator[_Edit]:
        fixture = mark.key[2]
        found = re.search(rf"\b{fixture}\b(?!-)", self.text, re.IGNORECASE)
        if mark.value and found and not v.DAMAGED.search(self.text):
            edit = self._described(found, mark.value, v.INTACT)
            yield edit._replace(sure=fixture in v.ONE_OF_A_KIND.split())

    def _thing(self, mark: Mark) -> Iterator[_Edit]:
        thing, text = mark.key[2], self.text
        seen = [m for m in self.thing.finditer(text) if m[0].lower() == thing and is_noun(text, m)]
        if mark.value in self.state.characters:
            where, spot = v.WORN[thing]
            if mark.former and thing not in text.lower() and self._of(mark.value, spot):
                alone = self.people.named(text) == [mark.value]
                whose = self.people.possessive(mark.value) if alone else f"{mark.value}'s"
                bare = self._of(mark.value, re.compile(r"\bbare\b"))
                edit = self._appended(f"the {thing} {where.format(whose)}")
                yield _Edit("omission", edit, sure=not bare)
        elif mark.value == LOST:
            yield from map(self._removal, seen)
        elif mark.value:
            # Someone else may have come by it in words that no rule reads, but not these.
            former = mark.former - {""}
            for found in seen:
                had_it = self.people.at(text, found.start(), self.state.characters) in former
                if had_it and (mark.value != AWAY or is_worn(text, found)):
                    yield self._removal(found)

    def _described(self, noun: re.Match[str], word: str, opposite: re.Pattern[str]) -> _Edit:
        """Say `word` of a noun, in place of its opposite if that is said."""
        start = noun.start() - len(modifiers(self.text, noun.start()))
        for found in opposite.finditer(self.text):
            predicate = re.fullmatch(
                r" (?:is|looks) (?:still )?", self.text[noun.end() : found.start()]
            )
            if start <= found.end() <= noun.start() or predicate:
                return _Edit("contradiction", self._with_article(*found.span(), word))
        led = re.search(rf"(?i)(?:\b{v.DETERMINER}|\bin|,) $", self.text[:start])
        size = re.match(r"(?:(?:big|large|huge|tall|small|little|old) )*", self.text[start:])
        at = start + size.end() if led and size else noun.start()
        return _Edit("omission", self._with_article(at, at, f"{word} "))

    def _with_article(self, start: int, end: int, text: str) -> Span:
        if article := re.search(r"\b([Aa])n? $", self.text[:start]):
            return Span(article.start(), end, f"{article[1]}{'n' * (text[0] in 'aeiou')} {text}")
        return Span(start, end, text)

    def _appended(self, phrase: str) -> Span:
        end = len(self.text.rstrip(" .!"))
        return Span(end, end, f", {phrase}")

    def _own_clause(self, noun: re.Match[str]) -> tuple[int, int] | None:
        """Return the clause that a noun heads, if the sentence can do without it."""
        opening = rf"(?<=[,:] )(?:{v.DETERMINER} )?{v.MODIFIERS}$"
        start = re.search(opening, self.text[: noun.start()])
        rest = re.match(r"[^,.;]*", self.text[noun.end() :])
        if not start or not rest or re.match(r" and\b| [a-z]+s\b", rest[0]):
            return None
        # "…, drops the ring" is something that a person does.
        if re.match(r"[a-z]+s ", start[0]) and not start[0].startswith("his "):
            return None
        return start.start(), noun.end() + rest.end()

    def _removal(self, noun: re.Match[str]) -> _Edit:
        """Stop mentioning a thing. Cutting out more than its own words is only suggested."""
        text, phrase = self.text, rf"(?:{v.DETERMINER} )?{v.MODIFIERS}$"
        before, after = text[: noun.start()], text[noun.end() :]
        if clause := self._own_clause(noun):
            start, end = clause
            if text[start - 2] == ",":
                # Both commas go from "Ana, ring on her finger, waits".
                lone = text[end : end + 1] == "," and re.search(r"(?:^|\. )\w+$", text[: start - 2])
                lone = lone and re.match(r", [a-z]+s\b", text[end:])
                return _Edit("contradiction", Span(start - 2, end + bool(lone), ""))
            return _Edit("contradiction", Span(start, end + 2 * text.startswith(", ", end), ""))
        joined = re.search(rf",? (?:and|with|wearing|holding|clutching|carrying) {phrase}", before)
        if joined and re.match(r"[,.;]|$", after):
            return _Edit("contradiction", Span(joined.start(), noun.end(), ""))
        if after.startswith(" and ") and (listed := re.search(rf"(?<=, ){phrase}", before)):
            return _Edit("contradiction", Span(listed.start(), noun.end() + len(" and "), ""))
        start = max(before.rfind(", "), before.rfind(". ") + 1, before.rfind(" and "), 0)
        end = noun.end() + len(re.split("[,.;]", after)[0])
        whole_sentence = not before[:start] or before[:start].endswith(".")
        return _Edit("contradiction", Span(start, min(end + whole_sentence, len(text)), ""), False)


def _statement(mark: Mark) -> str:
    kind, owner, part = mark.key
    if kind == "thing":
        held = mark.value if mark.value in (AWAY, LOST) else f"worn by {mark.value}"
        return f"The {part} is {held}"
    if kind == "damage":
        return f"The {part} is {mark.value}"
    value = f"in a {mark.value}" if kind == "support" else mark.value
    return f"{owner}: {f'{part} ' if part else ''}{value if mark.value else 'no longer dressed'}"
