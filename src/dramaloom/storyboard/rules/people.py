"""Working out whom a name or a pronoun stands for."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from dramaloom.memory.names import Names
from dramaloom.storyboard.coverage import SENTENCE_END

_PRONOUNS = {"he": "his", "his": "his", "she": "her", "her": "her"}
_WORD = re.compile(r"[^\W\d_]+")


class People:
    def __init__(self, names: Names, texts: Iterable[str]) -> None:
        """Learn each person's pronoun from the texts that name nobody else."""
        self._names = names
        votes: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for text in texts:
            if len(named := self.named(text)) == 1:
                # "Her" also ends a clause as someone else: "Ben stares at her."
                used = re.findall(r"\b(?:he|she|his|her(?= (?!and|to|a|the)\w))\b", text.casefold())
                votes[named[0]].update(_PRONOUNS[word] for word in used)
        self._possessive = {
            name: word
            for name, counts in votes.items()
            for word, count in counts.most_common(1)
            if count * 3 >= counts.total() * 2
        }

    def possessive(self, name: str) -> str:
        return self._possessive.get(name, "the")

    def named(self, text: str) -> list[str]:
        """Return the people whom `text` names, in order."""
        return list(dict.fromkeys(who for _, who in self._references(text) if who not in _PRONOUNS))

    def at(self, text: str, index: int, around: Sequence[str] = ()) -> str:
        """Return who was last referred to before `index`, or "" if that is in doubt.

        `around` are those whom a pronoun may mean when `text` names nobody whom it fits.
        """
        references = self._references(text[:index])
        if not references:
            later = self.named(text) or around
            return later[0] if len(later) == 1 else ""
        start, who = references[-1]
        if who not in _PRONOUNS:
            return who
        sentence = max((end.end() for end in SENTENCE_END.finditer(text, 0, start)), default=0)
        for group in (self.named(text[sentence:start]), self.named(text), around):
            known = [name for name in group if self.possessive(name) == _PRONOUNS[who]]
            if fits := known or [name for name in group if name not in self._possessive]:
                return fits[0] if len(fits) == 1 else ""
        return ""

    def _references(self, text: str) -> list[tuple[int, str]]:
        found = []
        for word in _WORD.finditer(text):
            if word[0].casefold() in _PRONOUNS:
                found.append((word.start(), word[0].casefold()))
            elif word[0][0].isupper():
                pair = _WORD.match(text, word.end() + 1)
                forms = [text[word.start() : pair.end()]] if pair else []
                names = map(self._names.canonical, [*forms, word[0]])
                found += [(word.start(), name) for name in names if name in self._names.cast][:1]
        return found
