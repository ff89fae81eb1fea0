"""Span edits of a description: making them, and taking each one back or up on its own."""

import re
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from itertools import takewhile
from typing import NamedTuple

from dramaloom.errors import InputError
from dramaloom.story.shot import Repair, Shot
from dramaloom.story.text import HAN, units

# A repair that keeps less of a description has replaced the shot.
_LEAST_KEPT = 0.45
# One that grows it more has pasted in states that nobody would see.
_MOST_GROWTH = 1.9
_TOKEN = re.compile(rf"[^\W{HAN}]+|.", re.DOTALL)
_PLAIN_QUOTES = str.maketrans("‘’“”", "''\"\"")
# What a cut leaves behind: a space before a stop, two commas, or a comma before a stop.
_SCARS = re.compile(
    r"^[\s,;，；、]+|\s+(?=[\s,;.!?])|[,;，；、]\s*(?=[,;.!?，；、。！？])|[\s,，、]+$"
)


class Span(NamedTuple):
    """Put `text` in place of the characters from `start` up to `end`."""

    start: int
    end: int
    text: str

    def applied_to(self, description: str) -> str:
        return description[: self.start] + self.text + description[self.end :]

    def touches(self, other: "Span") -> bool:
        return self.start <= other.end and other.start <= self.end


def replaced(description: str, old: str, new: str) -> str | None:
    """Put `new` in place of the words `old`, unless the description has them twice or never."""
    if not old.strip():
        return None
    if old != old.strip():
        old, new = old.strip(), new.strip()
    start = "(?<![a-zA-Z])" if old[0].isascii() and old[0].isalpha() else ""
    end = "(?![a-zA-Z])" if old[-1].isascii() and old[-1].isalpha() else ""
    pattern = start + r"\s+".join(map(re.escape, old.translate(_PLAIN_QUOTES).split())) + end
    plain = description.translate(_PLAIN_QUOTES)
    found = list(re.finditer(pattern, plain)) or list(re.finditer(pattern, plain, re.IGNORECASE))
    return spliced(description, Span(*found[0].span(), new)) if len(found) == 1 else None


def spliced(description: str, span: Span) -> str:
    """Apply a span, and tidy the punctuation at its two ends and nowhere else."""
    text = span.applied_to(description)
    for edge in (span.start + len(span.text), span.start):
        for scar in reversed(list(_SCARS.finditer(text))):
            if scar.start() <= edge <= scar.end():
                text = text[: scar.start()] + text[scar.end() :]
    opens_sentence = re.search(r"(?:^|[.!?]\s+)$", text[: span.start])
    if opens_sentence and description[span.start : span.start + 1].isupper():
        text = (
            text[: span.start] + text[span.start : span.start + 1].upper() + text[span.start + 1 :]
        )
    return text


def difference(before: str, after: str) -> Span:
    """Return the shortest run of whole words whose change turns `before` into `after`."""
    old, new = _TOKEN.findall(before), _TOKEN.findall(after)
    head = _common(old, new)
    tail = _common(old[head:][::-1], new[head:][::-1])
    start = len("".join(old[:head]))
    end = len("".join(old[: len(old) - tail]))
    return Span(start, end, "".join(new[head : len(new) - tail]))


def is_local(before: str, after: str) -> bool:
    old, new = units(before.casefold()), units(after.casefold())
    blocks = SequenceMatcher(None, old, new, autojunk=False).get_matching_blocks()
    kept = sum(block.size for block in blocks)
    return kept >= _LEAST_KEPT * len(old) and len(after) <= _MOST_GROWTH * len(before)


def with_repairs(shot: Shot, repairs: Iterable[Repair]) -> Shot:
    """Append repairs that were each made from the shot's description as it is now.

    One that would collide with another, or take the whole too far, is only suggested.
    """
    base, known = shot.description, {(repair.before, repair.after) for repair in shot.repairs}
    spans: list[Span] = []
    description, fresh = base, []
    for repair in repairs:
        if repair.after == base or (base, repair.after) in known:
            continue
        known.add((base, repair.after))
        span, text = difference(base, repair.after), base
        for each in sorted([*spans, span], reverse=True):
            text = each.applied_to(text)
        if (
            repair.status == "applied"
            and is_local(base, text)
            and not any(map(span.touches, spans))
        ):
            spans.append(span)
            description = text
            fresh.append(repair)
        else:
            fresh.append(repair.model_copy(update={"status": "suggested"}))
    return shot.model_copy(update={"description": description, "repairs": [*shot.repairs, *fresh]})


def apply_repair(shot: Shot, repair: Repair) -> Shot:
    """Make one of a shot's repairs, whichever of the others are made."""
    return _switch(shot, repair, "applied", repair.before, repair.after)


def revert_repair(shot: Shot, repair: Repair) -> Shot:
    """Take one of a shot's repairs back, and leave it as a suggestion."""
    return _switch(shot, repair, "suggested", repair.after, repair.before)


def as_suggestions(shot: Shot, repaired: Shot) -> Shot:
    """Return `shot` unchanged, with the repairs that `repaired` gained as suggestions."""
    fresh = repaired.repairs[len(shot.repairs) :]
    suggested = [repair.model_copy(update={"status": "suggested"}) for repair in fresh]
    return shot.model_copy(update={"repairs": [*shot.repairs, *suggested]})


def _switch(shot: Shot, repair: Repair, status: str, source: str, target: str) -> Shot:
    where = f"Episode {shot.episode}, shot {shot.number}"
    edits = [(each.before, each.after) for each in shot.repairs]
    if (repair.before, repair.after) not in edits:
        raise InputError(f'{where} has no repair for "{repair.state}".')
    index = edits.index((repair.before, repair.after))
    if shot.repairs[index].status == status:
        return shot
    repairs = list(shot.repairs)
    repairs[index] = repairs[index].model_copy(update={"status": status})
    description = _rebuilt(shot, repairs, repair.before)
    if description is None:
        description = _carried_over(source, target, shot.description)
    if description is None:
        raise InputError(
            f'{where}: the words that the repair for "{repair.state}" changes are no longer '
            "in the description. Edit the description by hand."
        )
    return shot.model_copy(update={"description": description, "repairs": repairs})


def _rebuilt(shot: Shot, repairs: Sequence[Repair], base: str) -> str | None:
    """Make the description anew from `base`, if only repairs of `base` have changed it."""

    def made(listed: Sequence[Repair]) -> str | None:
        applied = [r for r in listed if r.before == base and r.status == "applied"]
        spans = sorted((difference(base, repair.after) for repair in applied), reverse=True)
        if any(map(Span.touches, spans, spans[1:])):
            return None
        text = base
        for span in spans:
            text = span.applied_to(text)
        return text

    return made(repairs) if made(shot.repairs) == shot.description else None


def _carried_over(source: str, target: str, current: str) -> str | None:
    """Make the change from `source` to `target` where `current` reads most like `source`."""
    span = difference(source, target)
    old, left, right = source[span.start : span.end], source[: span.start], source[span.end :]

    def likeness(at: int) -> int:
        return _common(left[::-1], current[:at][::-1]) + _common(right, current[at + len(old) :])

    places = [at for at in range(len(current) + 1) if current.startswith(old, at)]
    at = max(places, key=likeness, default=None)
    if at is None or likeness(at) + len(old) < min(8, len(source)):
        return None
    return Span(at, at + len(old), span.text).applied_to(current)


def _common(one: Sequence[str], other: Sequence[str]) -> int:
    return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False)))
