"""Finding people, places and things in text, under any of their names."""

import re
from collections import Counter

from dramaloom.story.bible import Bible
from dramaloom.story.text import HAN, terms

_NOT_A_NAME = {"the", "old", "young", "little", "big", "mrs", "miss", "madam", "lady", "lord"}
_LATIN_LETTER = f"[^\\W{HAN}]"


class Names:
    def __init__(self, bible: Bible) -> None:
        known = _short_names(bible)
        for entity in bible.entities:
            known |= {alias.casefold(): entity.name for alias in entity.aliases}
        # A name outranks an alias, and a person outranks a thing.
        known |= {entity.name.casefold(): entity.name for entity in reversed(bible.entities)}
        self._known = {form: name for form, name in known.items() if form.strip()}
        self.cast = frozenset(character.name for character in bible.cast)
        forms = sorted(self._known, key=lambda form: (-len(form), form))
        self._pattern = re.compile("|".join(map(_whole_word, forms)) or "(?!)")

    def canonical(self, name: str) -> str:
        """Return the bible's name for `name`, or `name` if the bible lacks it."""
        return self._known.get(name.casefold(), name)

    def mentioned(self, text: str) -> set[str]:
        return {self._known[form] for form in self._pattern.findall(text.casefold())}

    def refers_to(self, text: str, subject: str) -> bool:
        """Also true of a thing called by its last word: "the key" for "brass key"."""
        if subject in self.mentioned(text):
            return True
        return subject not in self.cast and not set(terms(subject)[-1:]).isdisjoint(terms(text))


def _short_names(bible: Bible) -> dict[str, str]:
    """Map each first name or surname that only one character has."""
    parts = [
        (part, character.name)
        for character in bible.cast
        for part in set(character.name.casefold().split())
        if len(part) > 2 and part.isalpha() and part not in _NOT_A_NAME
    ]
    owners = Counter(part for part, _ in parts)
    return {part: name for part, name in parts if owners[part] == 1}


def _whole_word(form: str) -> str:
    # Chinese has no spaces, so only Latin ends need a boundary.
    # The first is tested after the first letter, which lets the regex engine skip ahead.
    start = f"(?<!{_LATIN_LETTER}.)" if re.match(_LATIN_LETTER, form[0]) else ""
    end = f"(?!{_LATIN_LETTER})" if re.match(_LATIN_LETTER, form[-1]) else ""
    return re.escape(form[0]) + start + re.escape(form[1:]) + end
