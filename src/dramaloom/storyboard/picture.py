"""Making a description stand alone: an image model knows no names and no earlier shot."""

import re
from collections.abc import Sequence

from dramaloom.llm.prompts import render
from dramaloom.story.fact import Fact
from dramaloom.story.text import one_line, terms
from dramaloom.storyboard.camera import Size, label
from dramaloom.storyboard.coverage import Beat
from dramaloom.storyboard.lexicon import GONE, SAID_OF
from dramaloom.storyboard.stage import Stage

_CLAUSE = re.compile(r"[,;.]\s+|[，；。、]|\s(?:and|with)\s")
_TIGHTER: dict[Size, Size] = {"medium": "medium close-up", "medium close-up": "close-up"}
_NO_FACE = ("insert", "extreme close-up")
_MOST_DETAILS = 6


class Pictures:
    """Finishes the descriptions of one scene, in order."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._used: set[str] = set()
        self._size: Size | None = None

    def finish(self, beat: Beat, size: Size, drawn: str) -> tuple[Size, str]:
        """Add the looks that `drawn` lacks. If it is empty or a repeat, draw from the script."""
        stage = self._stage
        if drawn in self._used:
            drawn = ""
        if not drawn and size == self._size and not beat.action:
            size = _TIGHTER.get(size, "medium")
        self._used.add(drawn)
        self._size = size
        words = set(terms(drawn))
        looks = {name: self._look(name, beat) for name in beat.in_frame}
        if drawn:
            looks = {
                name: look
                for name, look in looks.items()
                if look and size not in _NO_FACE and words.isdisjoint(terms(" ".join(look)))
            }
        place = next((e.look for e in stage.season.bible.locations if e.name in stage.entities), "")
        speakers = [stage.season.names.canonical(speech.speaker) for speech in beat.speeches]
        text = render(
            f"storyboard/picture_{stage.season.language}",
            drawn=drawn,
            expression=beat.expression,
            heard=bool(speakers),
            location=stage.scene.location,
            time=stage.scene.time,
            timeline=stage.first.timeline,
            place=place.rstrip(".。") if size in ("wide", "full") else "",
            action=beat.action,
            intent=beat.intent.rstrip(".。"),
            speakers=[name for name in dict.fromkeys(speakers) if name in beat.in_frame],
            in_frame=beat.in_frame,
            size=size,
            size_label=label(size, stage.season.language),
            looks={name: look for name, look in looks.items() if look},
        )
        return size, one_line(text)

    def _look(self, name: str, beat: Beat) -> list[str]:
        """Return the details of someone's usual look that still hold, and what has changed."""
        stage, now = self._stage, beat.last.line
        facts = stage.state_after(now)
        own = [fact for fact in facts if fact.subject == name and fact.attribute != "holder"]
        usual = stage.entities[name].look.rstrip(".。") if name in stage.entities else ""
        kept = [
            detail.strip()
            for detail in _CLAUSE.split(usual)
            if detail.strip() and not self._outdated(detail, name, facts)
        ]
        changed = [_detail(fact) for fact in own if stage.in_language(fact.value)]
        return list(dict.fromkeys([*kept[:_MOST_DETAILS], *changed[:_MOST_DETAILS]]))

    def _outdated(self, detail: str, name: str, facts: Sequence[Fact]) -> bool:
        names = self._stage.season.names
        for fact in facts:
            kind = SAID_OF.get(fact.attribute)
            if kind and fact.subject == name and kind.search(detail):
                if fact.attribute == "hair" or kind.search(fact.value):
                    return True
            elif fact.attribute == "holder" and names.refers_to(detail, fact.subject):
                holders = names.mentioned(fact.value) & names.cast
                return name not in holders if holders else bool(GONE.search(fact.value))
        return False


def _detail(fact: Fact) -> str:
    value = fact.value.rstrip(".。")
    part = fact.aspect if fact.attribute == "injury" else ""
    return value if part.casefold() in value.casefold() else f"{part} {value}"
