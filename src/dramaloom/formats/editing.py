"""Changing the words of some lines in a script's source, and nothing else."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from dramaloom.errors import InputError
from dramaloom.formats.assembly import Assembly
from dramaloom.formats.markup import ASIDE, EMPHASIS, ESCAPE, escape, quote, restore
from dramaloom.formats.parts import Words, joiner
from dramaloom.formats.source import Source
from dramaloom.story.lines import lines_of
from dramaloom.story.text import one_line


class Edit(NamedTuple):
    start: int
    end: int
    text: str


def apply(text: str, edits: Iterable[Edit]) -> str:
    pieces, at = [], 0
    for edit in sorted(edits):
        pieces += [text[at : edit.start], edit.text]
        at = edit.end
    return "".join([*pieces, text[at:]])


def plan_edits(
    source: Source, read: Callable[[Source], Assembly], new_text: Mapping[tuple[int, str], str]
) -> list[Edit]:
    """Find edits after which `read` gives the same script but for the new words."""
    assembly = read(source)
    changes = _changes(source, assembly, new_text)

    def holds(edits: list[Edit]) -> bool:
        try:
            edited = read(replace(source, text=apply(source.text, edits)))
        except InputError:
            return False
        return [e.model_dump() for _, e in edited.episodes] == [
            e.model_dump() for _, e in assembly.episodes
        ]

    def settle(group: list[tuple[Words, str]], done: list[Edit]) -> list[Edit]:
        """Try the least edit for the whole group at once, and halve it if that misreads."""
        old = [words.element.text for words, _ in group]
        for words, text in group:
            words.element.text = text
        ways = (
            _ways(source, *group[0])
            if len(group) == 1
            else [[edit for change in group for edit in next(_ways(source, *change))]]
        )
        for edits in ways:
            if holds(done + edits):
                return done + edits
        if len(group) == 1:
            raise source.error(group[0][0].rows[0].start, "the new text cannot be put in this line")
        for (words, _), text in zip(group, old, strict=True):
            words.element.text = text
        half = len(group) // 2
        return settle(group[half:], settle(group[:half], done))

    return settle(changes, []) if changes else []


def _changes(
    source: Source, assembly: Assembly, new_text: Mapping[tuple[int, str], str]
) -> list[tuple[Words, str]]:
    words_of = {id(words.element): words for _, words in assembly.words}
    lines = {
        (line.episode, line.id): words_of[id(line.element)]
        for _, episode in assembly.episodes
        for line in lines_of(episode)
    }
    changes = []
    for (episode, line), text in new_text.items():
        if (episode, line) not in lines:
            raise InputError(f"{source.name}: episode {episode} no longer has the line {line}")
        words, text = lines[episode, line], one_line(text)
        if not text:
            raise source.error(words.rows[0].start, "the new text for this line is empty")
        if text != words.element.text:
            changes.append((words, text))
    return changes


def _ways(source: Source, words: Words, new: str) -> Iterator[list[Edit]]:
    """Yield ways to make the change, from the least to the surest."""
    old = ""
    # For each character of `old`, the offsets that it stands for.
    places: list[list[int]] = []
    for row in filter(lambda row: row.text, words.rows):
        if places:
            # A document's paragraphs stay, even if they are left empty.
            gap = (
                []
                if source.paragraphs
                else _between(source, places[-1][-1] + 1, row.at[0], ASIDE + EMPHASIS + ESCAPE)
            )
            old += "\n" if joiner(old, restore(row.text)) else "\0"
            places.append(gap)
        old += restore(row.text)
        places += [[offset] for offset in row.at]
    head, new_head = _common(old, new)
    tail, new_tail = _common(old[head:][::-1], new[new_head:][::-1])
    changed = [offset for place in places[head : len(old) - tail] for offset in place]
    kept = [offset for place in places[:head] for offset in place]
    at = changed[0] if changed else kept[-1] + 1 if kept else places[0][0]
    yield _edits(changed, at, new[new_head : len(new) - new_tail])

    masked = source.masked.text
    for markup in (ESCAPE, ESCAPE + EMPHASIS):
        start, end = places[0][0], places[-1][-1] + 1
        while start and masked[start - 1] in markup:
            start -= 1
        while end < len(masked) and masked[end] in markup:
            end += 1
        whole = _between(source, start, end, ASIDE + ("\n" if source.paragraphs else ""))
        escaped = escape(new, fountain=source.fountain)
        for text in (new, escaped, f"!{escaped}", quote(new)):
            yield _edits(whole, start, text)


def _common(old: str, new: str) -> tuple[int, int]:
    """How much of each text is the same at the start, however it is spaced."""
    i = j = 0
    while i < len(old) and j < len(new):
        if old[i] == "\0" or (i and old[i].isspace() and old[i - 1].isspace()):
            i += 1
        elif old[i] == new[j] or (old[i].isspace() and new[j] == " "):
            i, j = i + 1, j + 1
        else:
            break
    return i, j


def _between(source: Source, start: int, end: int, but: str) -> list[int]:
    return [at for at in range(start, end) if source.masked.text[at] not in but]


def _edits(removed: list[int], at: int, text: str) -> list[Edit]:
    """Remove the characters at some offsets. `text` goes in place of the first of them."""
    edits: list[Edit] = []
    for _, run in groupby(enumerate(removed), lambda pair: pair[1] - pair[0]):
        offsets = [offset for _, offset in run]
        edits.append(Edit(offsets[0], offsets[-1] + 1, "" if edits else text))
    return edits or [Edit(at, at, text)]
