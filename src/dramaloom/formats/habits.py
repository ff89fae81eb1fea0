"""How a script as a whole marks speech and action."""

import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal

from dramaloom.formats import vocabulary
from dramaloom.formats.cues import (
    BRACKET,
    block_cue,
    inline_cue,
    is_name,
    name_before_manner,
)
from dramaloom.formats.headings import (
    english_scene,
    episode_heading,
)
from dramaloom.formats.parts import WIDE
from dramaloom.formats.source import Row, Source
from dramaloom.formats.vocabulary import ACTION_MARKS, split_names, timeline_marker


@dataclass
class Habits:
    speakers: set[str] = field(default_factory=set)
    cues: Literal["block", "spaced", "inline"] = "block"
    marks_action: bool = False


def habits_of(source: Source, rows: list[Row]) -> Habits:
    if source.fountain:
        return Habits()
    habits = Habits()
    counts: Counter[Literal["block", "spaced", "inline"]] = Counter({"block": 0})
    marked = unmarked = 0
    listed: set[str] = set()
    for row, following in pairwise(rows):
        if not (text := row.text):
            continue
        if text[0] in ACTION_MARKS:
            marked += 1
        elif cast := vocabulary.CAST.match(text):
            listed.update(BRACKET.sub("", name) for name in split_names(cast[1]))
        elif vocabulary.NOTE.match(text) or vocabulary.CAPTION.match(text):
            continue
        elif inline := inline_cue(row, source.language):
            habits.speakers.add(inline[0].speaker)
            counts["inline"] += 1
        elif may_be_cue(text, source):
            counts["block" if following.text else "spaced"] += 1
        else:
            unmarked += text.endswith("。")
    named = habits.speakers | listed
    habits.speakers = listed | {name for name in named if not name_before_manner(name, named)}
    habits.cues = counts.most_common(1)[0][0]
    habits.marks_action = marked > unmarked
    return habits


def may_be_cue(text: str, source: Source) -> bool:
    """Whether a row outside Fountain, where cues follow no firm rule, is shaped like one."""
    cue = block_cue(text, source.language, forced=True) if len(text) < 70 else None
    if not cue or not is_name(cue.speaker) or re.search(r"\w{4}\.$|[:：]|\s[-–—]\s", cue.speaker):
        return False
    if episode_heading(text) or english_scene(text) or vocabulary.ENDING.fullmatch(text):
        return False
    if vocabulary.TRANSITION.fullmatch(text) or timeline_marker(text):
        return False
    caseless = cue.speaker.lower() == cue.speaker.upper() and not re.search(r"\d", cue.speaker)
    if caseless or WIDE.search(cue.speaker):
        return caseless and len(cue.speaker) <= 6
    return bool(block_cue(text, source.language))
