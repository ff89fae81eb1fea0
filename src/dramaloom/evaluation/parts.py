"""A season in parts that fit the judge's context, and the quotes that are taken from them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from dramaloom.evaluation.lookup import clipped
from dramaloom.llm.prompts import render
from dramaloom.llm.question import Traits
from dramaloom.planning.preface import is_brief
from dramaloom.story.base import Language
from dramaloom.story.lines import Cite, Line, numbered
from dramaloom.story.text import batches, digest, length, tokens, units
from dramaloom.writing.reading import passages

_SHORTEST_QUOTE = 2


@dataclass(frozen=True)
class Part:
    """Whole episodes, or a piece of one that is too long."""

    lines: Sequence[Line]
    budget: int
    whole: bool = True

    @property
    def episodes(self) -> list[int]:
        return list(dict.fromkeys(line.episode for line in self.lines))

    @cached_property
    def text(self) -> str:
        # Only a single line that is longer than a whole part is ever cut.
        return clipped(numbered(self.lines), self.budget)

    @property
    def about(self) -> str:
        return span(self.lines[0].episode, self.lines[-1].episode)

    @property
    def heading(self) -> str:
        """Names the text by its hash, which tells nothing of who wrote it."""
        return f"{self.about.capitalize()}, text {digest(self.text)[:6]}"

    @property
    def weight(self) -> int:
        return sum(length(line.text) for line in self.lines) or 1


def span(first: int, last: int) -> str:
    return f"episode {first}" if first == last else f"episodes {first} to {last}"


def opening(traits: Traits, language: Language) -> str:
    return render("evaluation/judge", language=language, brief=is_brief(traits))


def parts_of(episodes: Iterable[Sequence[Line]], budget: int, most: int) -> list[Part]:
    """Pack at most `most` episodes into a part of at most `budget` tokens."""
    parts: list[Part] = []
    for run in batches(episodes, budget, numbered):
        if tokens(numbered(run[0])) > budget:
            parts += [Part(piece, budget, whole=False) for piece in passages(run[0], budget)]
            continue
        for start in range(0, len(run), most):
            parts.append(Part([line for one in run[start : start + most] for line in one], budget))
    return parts


def verified(lines: Sequence[Line], label: str, quote: str) -> Cite | None:
    """Cite the line that has the quoted words: the labelled one, or else the only one."""
    words = _plain(quote)
    having = [line for line in lines if words in _plain(line.spoken)]
    found = [line for line in having if line.label == label.strip("[] ")] or having
    if len(found) != 1 or length(quote) < min(_SHORTEST_QUOTE, length(found[0].text) or 1):
        return None
    return found[0].cite(quote)


def _plain(text: str) -> str:
    return f" {' '.join(units(text.casefold().replace('’', chr(39))))} "
