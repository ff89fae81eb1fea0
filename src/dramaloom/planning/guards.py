"""What code demands of text that a model wrote."""

import re

from dramaloom.llm.question import UnusableError
from dramaloom.story.base import Language
from dramaloom.story.text import language_of, length

_LANGUAGES = {"en": "English", "zh": "Simplified Chinese"}
_PLACEHOLDER = re.compile(
    r"^\W*(tbd|todo|n/?a|null|string|placeholder|待补充|待定|同上)\W*$"
    r"|\[(insert|placeholder)|lorem ipsum",
    re.IGNORECASE,
)
_BROKEN_OFF = re.compile(r"([,，、]|\b(a|an|the|and|of|to))$")
# Shorter text may be a name or a brand, in any alphabet.
_TELLS_LANGUAGE = 6


def flaw_in(text: str, language: Language) -> str | None:
    """Say why `text` cannot stand in a script or plan, if it cannot."""
    if not length(text) or _PLACEHOLDER.search(text):
        return "is empty or a placeholder"
    if length(text) >= _TELLS_LANGUAGE and language_of(text) != language:
        return f"is not in {_LANGUAGES[language]}"
    return "breaks off mid-sentence" if _BROKEN_OFF.search(text) else None


def require_written(language: Language, *texts: str) -> None:
    for text in texts:
        if flaw := flaw_in(text, language):
            raise UnusableError(f'"{text[:60]}" {flaw}')
