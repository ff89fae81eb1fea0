"""Telling what each row of a script is."""

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import Literal

from dramaloom.formats import vocabulary
from dramaloom.formats.cues import (
    BRACKET,
    Cue,
    block_cue,
    colonless_cue,
    inline_cue,
    is_name,
    speeches,
    take_translation,
)
from dramaloom.formats.headings import (
    SENTENCE,
    EpisodeHeading,
    SceneHeading,
    chinese_scene,
    english_scene,
    episode_heading,
)
from dramaloom.formats.markup import words
from dramaloom.formats.source import Row, Source
from dramaloom.formats.vocabulary import ACTION_MARKS, split_names, timeline_marker
from dramaloom.story.base import Timeline
from dramaloom.story.script import Element, ElementKind
from dramaloom.story.text import HAN

_TIME = r"\d{1,2}:\d\d(?::\d\d)?"
_STAMP = re.compile(
    rf"(?:[\[(（【]\s*(?:{_TIME}(?:\s*[-–—~]\s*{_TIME})?|\d+\s*[-–~]\s*\d+\s*[s秒])\s*[\])）】]"
    rf"|{_TIME}\s*[-–—~]\s*{_TIME}|\d\d:\d\d(?::\d\d)?(?=\s+[A-Z]{{2}}))[\s:：|–—-]*"
)
_BULLET = re.compile(r"(?:>\s*|[-*+•]\s+)+")
_RULE = re.compile(r"[-=_*~—─\s]{3,}|```\w*|\(?(?:MORE|CONTINUED)\)|CONTINUED:")
_MAY_BE_CHINESE_SCENE = re.compile(
    r"^[【\[]?\s*[\d第场場]|[内外內][景\s/／,，、·.）)】|-]|[内外內]$|[\s/][内外內]|^(?:地点|时间|[时景])[:：]"
)
_EDGE_MARKER = re.compile(
    r"^[【\[（(][^【\[（(]{2,20}?[】\]）)]|[【\[（(][^【\[（(]{2,20}[】\]）)]$"
)
_WIDE = re.compile(f"[{HAN}\u3000-\u303f\uff00-\uffef]")
FINISHED = re.compile(r"[.!?:。！？：…—-][\"'”’)）」】\]]*$|[)）】\]]$")


@dataclass(slots=True)
class Words:
    """An element, and the pieces of rows that its text came from."""

    element: Element
    rows: list[Row]
    # Kept as action for want of anything better.
    unplaced: bool = False


@dataclass(slots=True)
class Cast:
    names: list[str]


@dataclass(slots=True)
class Shift:
    timeline: Timeline


Meaning = EpisodeHeading | SceneHeading | Words | Cast | Shift


@dataclass(slots=True)
class Part:
    offset: int
    meaning: Meaning


@dataclass
class Habits:
    """How this script as a whole marks speech and action."""

    speakers: set[str] = field(default_factory=set)
    cues: Literal["block", "spaced", "inline"] = "block"
    marks_action: bool = False


def joiner(before: str, after: str) -> str:
    """What a line break between two pieces of text stands for."""
    return "" if _WIDE.match(before[-1:]) or _WIDE.match(after[:1]) else " "


def parts_of(source: Source) -> list[Part]:
    parts = _Classifier(source).run()
    for offset, note in source.masked.notes:
        if cast := vocabulary.CAST.match(note):
            parts.append(Part(offset, Cast(split_names(cast[1]))))
        elif words(note):
            parts.append(Part(offset, Words(Element(kind="note", text=words(note)), [])))
    return sorted(parts, key=lambda part: part.offset) if source.masked.notes else parts


def _habits(source: Source, rows: list[Row]) -> Habits:
    if source.fountain:
        return Habits()
    habits = Habits()
    counts: Counter[Literal["block", "spaced", "inline"]] = Counter(block=0)
    marked = unmarked = 0
    for row, following in zip(rows, rows[1:], strict=False):
        if not (text := row.text):
            continue
        if text[0] in ACTION_MARKS:
            marked += 1
        elif cast := vocabulary.CAST.match(text):
            habits.speakers.update(BRACKET.sub("", name) for name in split_names(cast[1]))
        elif inline := inline_cue(row, source.language):
            habits.speakers.add(inline[0].speaker)
            counts["inline"] += 1
        elif _may_be_cue(text, source):
            counts["block" if following.text else "spaced"] += 1
        else:
            unmarked += text.endswith("。")
    habits.cues = counts.most_common(1)[0][0]
    habits.marks_action = marked > unmarked
    return habits


def _may_be_cue(text: str, source: Source) -> bool:
    """Whether a row outside Fountain, where cues follow no firm rule, is shaped like one."""
    cue = block_cue(text, source.language, forced=True) if len(text) < 70 else None
    if not cue or not is_name(cue.speaker) or re.search(r"\w{4}\.$|[:：]|\s[-–—]\s", cue.speaker):
        return False
    if episode_heading(text) or english_scene(text) or vocabulary.ENDING.fullmatch(text):
        return False
    if vocabulary.TRANSITION.fullmatch(text) or timeline_marker(text):
        return False
    caseless = cue.speaker.lower() == cue.speaker.upper() and not re.search(r"\d", cue.speaker)
    return bool(block_cue(text, source.language)) or (caseless and len(cue.speaker) <= 6)


class _Classifier:
    def __init__(self, source: Source) -> None:
        self.source, self.language = source, source.language
        self.rows = [*map(self._undecorated, source.rows), Row("", (), len(source.text))]
        self.habits = _habits(source, self.rows)
        self.parts: list[Part] = []
        self.index = 0
        self.next_scene = 1
        # The action on the row above, which this row may continue.
        self.open_action: Words | None = None

    def run(self) -> list[Part]:
        while self.index < len(self.rows) - 1:
            row, before = self.rows[self.index], self.open_action
            self.open_action = None
            if row.text and (row.style or not _RULE.fullmatch(row.text)):
                self._classify(row, before)
            self.index += 1
        return self.parts

    def _undecorated(self, row: Row) -> Row:
        """Drop Markdown's bullets and the time stamps of a timed script."""
        if not self.source.fountain and not row.style:
            for pattern in (_BULLET, _STAMP):
                if match := pattern.match(row.text):
                    row = row.cut(match.end())
        return row

    def _classify(self, row: Row, before: Words | None) -> None:
        if row.style:
            self._styled(row)
        elif not (self._forced(row) or self._layout(row) or self._speech(row)):
            self._unmarked(row, before)

    def _styled(self, row: Row) -> None:
        if row.style == "cue" and (cue := block_cue(row.text, self.language, forced=True)):
            self._block_speech(cue, row)
        elif row.style in ("note", "front"):
            self._add_words("note", row)
        elif row.style in ("dialogue", "parenthetical"):
            self._add_words("action", row).unplaced = True
        elif self._episode(row, forced=row.style in ("episode", "scene")) or self._shift(row):
            pass
        elif row.style == "scene":
            self._scene(row, forced=True)
        elif row.style == "transition":
            self._add_words("transition", row)
        elif row.style == "episode":
            self._add_words("note", row)
        else:
            self._action(row)

    def _forced(self, row: Row) -> bool:
        """Read a row whose first character says what it is."""
        mark, rest = row.text[0], row.cut(1)
        if mark == "#":
            rest = row.cut(len(row.text) - len(row.text.lstrip("#")))
            if rest.text and not (self._episode(rest, forced=True) or self._layout(rest)):
                if self.source.fountain or not self._speech(rest):
                    self._add_words("note", rest)
        elif mark in ACTION_MARKS:
            rest = row.cut(len(row.text) - len(row.text.lstrip(ACTION_MARKS + " :：")))
            if not (self._shift(rest) or self._scene(rest, marked=True)):
                self._action(rest)
        elif not self.source.fountain and mark not in "@.":
            return False
        elif mark == "@" and self.rows[self.index + 1].text:
            cue = block_cue(rest.text, self.language, forced=True)
            return (
                bool(cue) and not inline_cue(rest, self.language) and self._block_speech(cue, row)
            )
        elif mark == "." and re.match(r"\.[^.\s]", row.text):
            return self._episode(rest) or self._scene(rest, forced=True)
        else:
            return self._fountain_mark(mark, rest)
        return True

    def _fountain_mark(self, mark: str, rest: Row) -> bool:
        if mark in "!~":
            self.open_action = self._add_words("action", rest)
        elif mark == "=":
            self._add_words("note", rest)
        elif mark == ">" and rest.text.endswith("<"):
            centred = rest.cut(0, -1)
            if not (self._episode(centred) or self._shift(centred) or self._label(centred)):
                self._add_words("caption", centred)
        elif mark == ">":
            if not self._shift(rest):
                self._add_words("transition", rest)
        else:
            return False
        return True

    def _layout(self, row: Row) -> bool:
        """Read a row that is neither speech nor action."""
        if vocabulary.ENDING.fullmatch(row.text) and not self._heads_a_speech():
            self._add_words("note", row)
        elif self._episode(row) or self._shift(row) or self._scene(row) or self._label(row):
            pass
        elif vocabulary.TRANSITION.fullmatch(row.text):
            self._add_words("transition", row)
        else:
            return False
        return True

    def _heads_a_speech(self) -> bool:
        return self.source.fountain and bool(self.rows[self.index + 1].text)

    def _episode(self, row: Row, *, forced: bool = False) -> bool:
        heading = episode_heading(row.text)
        if not heading or vocabulary.ENDING.fullmatch(row.text):
            return False
        if not (heading.certain or forced):
            following = next((r for r in self.rows[self.index + 1 : self.index + 4] if r.text), row)
            scene = self._scene_heading(following.text.lstrip(ACTION_MARKS + "# "))
            if not scene or (scene.episode, scene.scene) != (heading.number, 1):
                opens = scene and scene.episode is None and not row.text.endswith((".", "。"))
                if not opens or len(heading.title) > 60:
                    return False
        self._add(row, heading)
        self.next_scene = 1
        title = row.text[len(row.text) - len(heading.title) :]
        if (
            title == heading.title
            and (scene := self._scene_heading(title))
            and (scene.setting or scene.time)
        ):
            heading.title = ""
            self._add(row, scene)
            self.next_scene = 2
        return True

    def _scene_heading(self, text: str, *, forced: bool = False) -> SceneHeading | None:
        heading = english_scene(text)
        wide = self.language == "zh" or _WIDE.search(text)
        if not heading and wide and _MAY_BE_CHINESE_SCENE.search(text):
            heading = chinese_scene(text, self.next_scene)
        if not heading and forced:
            if self.language == "zh" and " - " not in text:
                return chinese_scene(re.sub(r"#\S+#$", "", text), self.next_scene, forced=True)
            return english_scene(text, forced=True)
        return heading

    def _scene(self, row: Row, *, forced: bool = False, marked: bool = False) -> bool:
        heading = self._scene_heading(row.text, forced=forced) if row.text else None
        if not heading or (marked and not (heading.setting or heading.time)):
            return False
        if self.source.fountain and not forced and not heading.setting:
            return False
        self._add(row, heading)
        self.next_scene = heading.scene + 1 if heading.scene else self.next_scene + heading.numbered
        return True

    def _shift(self, row: Row) -> bool:
        if timeline := timeline_marker(row.text):
            self._add(row, Shift(timeline))
        return bool(timeline)

    def _label(self, row: Row) -> bool:
        """Read a cast list, a caption or a note."""
        text = row.text
        if not self.source.fountain and (cast := vocabulary.CAST.match(text)):
            self._add(row, Cast(split_names(cast[1])))
        elif (caption := vocabulary.CAPTION.match(text)) and caption.end() < len(text):
            bracketed = text[0] in "【[（(" and "】" not in caption[0]
            if bracketed and text[-1] not in "】]）)":
                return False
            self._add_words("caption", row.cut(caption.end(), -1 if bracketed else None))
        elif not self.source.fountain and (note := vocabulary.NOTE.match(text)):
            self._add_words("note", row.cut(note.end()) if note[0] in ("注：", "Note:") else row)
        elif change := re.match("(?:转场：|Transition:)(?=.)", text):
            self._add_words("transition", row.cut(change.end()))
        else:
            return False
        return True

    def _speech(self, row: Row) -> bool:
        habits, fountain = self.habits, self.source.fountain
        if inline := None if fountain else inline_cue(row, self.language, habits.speakers):
            cue, rest = inline
            if not BRACKET.sub("", rest.text) and not rest.text.startswith("【"):
                list(speeches(cue, rest, self.language))
                return self._block_speech(cue, row)
            if habits.cues == "inline" or not cue.speaker.istitle() or cue.voice != "on_screen":
                return self._inline_speech(cue, rest)
        if fountain:
            after_blank = (
                not self.index or not self.rows[self.index - 1].text or self._after_heading()
            )
            block = block_cue(row.text, self.language) if after_blank else None
            return bool(block) and not row.text.endswith(":") and self._block_speech(block, row)
        if self._is_block_cue(row):
            return self._block_speech(block_cue(row.text, self.language, forced=True), row)
        if self.language == "zh" and (found := colonless_cue(row, "zh", habits.speakers)):
            return self._inline_speech(*found)
        return False

    def _after_heading(self) -> bool:
        return bool(self.parts) and not isinstance(self.parts[-1].meaning, Words)

    def _is_block_cue(self, row: Row) -> bool:
        if self.habits.cues == "inline":
            return BRACKET.sub("", row.text).strip() in self.habits.speakers
        if row.indent > self.rows[self.index + 1].indent > 0 and is_name(BRACKET.sub("", row.text)):
            return True
        return _may_be_cue(row.text, self.source)

    def _inline_speech(self, cue: Cue, row: Row) -> bool:
        row, closing = self._take_markers(row)
        translation = ""
        if self.language == "zh":
            rest, translation = take_translation(row)
            row, translation = (rest, translation) if rest.text else (row, "")
        said = None
        for piece in speeches(cue, row, self.language):
            quoted = re.fullmatch(r'“[^“”]+”|"[^"]+"|「[^「」]+」', piece.text)
            said = self._say(cue, piece.cut(1, -1) if quoted else piece)
        if said:
            said.element.translation = translation
            self.open_action = said
        if closing:
            self._add(row, closing)
        return bool(said)

    def _block_speech(self, cue: Cue | None, cue_row: Row) -> bool:
        """Read the rows under a cue. Return False if there are none."""
        assert cue
        said: Words | None = None
        first = self.index
        for row in self._speech_rows(cue_row):
            if not row.text:
                continue
            if row.style == "parenthetical" or (
                row.style != "dialogue" and re.fullmatch(r"[（(].*[）)]", row.text)
            ):
                rest, translation = take_translation(row)
                if said and self.language == "zh" and not rest.text:
                    said.element.translation = translation
                else:
                    cue.add(re.sub(r"^[（(]|[）)]$", "", row.text), self.language)
            elif said and not cue.manners and cue.voice == said.element.voice:
                _extend(said, row)
            else:
                said = self._say(cue, row.cut(1) if row.text[0] == "~" and not row.style else row)
        if said and cue.manners:
            cue.manners[:0] = filter(None, [said.element.manner])
            said.element.manner = cue.take_manner(self.language)
        if not said:
            self.index = first
            if cue_row.style:
                self._add_words("action", cue_row).unplaced = True
        return bool(said)

    def _speech_rows(self, cue_row: Row) -> list[Row]:
        rows: list[Row] = []
        spaced = self.habits.cues == "spaced" or bool(cue_row.style) or cue_row.text[-1] in ":："
        set_apart = not self.rows[self.index - 1].text and not self.source.paragraphs
        for index in range(self.index + 1, len(self.rows) - 1):
            row = self.rows[index]
            awaited = not rows or bool(re.fullmatch(r"[（(].*[）)]", rows[-1].text))
            if not row.text:
                if row.held_open or (spaced and (awaited or cue_row.style)):
                    continue
                break
            if cue_row.style:
                goes_on = row.style in ("dialogue", "parenthetical") or (awaited and not row.style)
            elif self.source.fountain:
                goes_on = True
            else:
                goes_on = not self._starts_something(row, awaited) and (
                    awaited
                    or row.text[0] in "(（"
                    or row.indent == rows[-1].indent > 0
                    or (
                        set_apart and row.indent >= rows[-1].indent and self.habits.cues != "inline"
                    )
                )
            if not goes_on:
                break
            rows.append(row)
            self.index = index
        return rows

    def _starts_something(self, row: Row, awaited: bool) -> bool:
        text = row.text
        if text[0] in ACTION_MARKS + "#" or vocabulary.TRANSITION.fullmatch(text):
            return True
        scene, episode = self._scene_heading(text), episode_heading(text)
        if (scene and scene.setting) or (episode and episode.certain):
            return True
        if self.habits.cues == "inline":
            return bool(inline_cue(row, self.language))
        return not awaited and _may_be_cue(text, self.source)

    def _unmarked(self, row: Row, before: Words | None) -> None:
        last = self.parts[-1].meaning if self.parts else None
        rest, translation = take_translation(row) if self.language == "zh" else (row, "")
        if not rest.text and isinstance(last, Words) and not last.element.translation:
            last.element.translation = translation
        elif isinstance(last, SceneHeading) and not last.location and _is_place(row.text):
            self._scene(row, forced=True)
        elif before and self._continues(before, row):
            _extend(before, row)
            self.open_action = before
        elif (action := self._action(row)) and self.habits.marks_action:
            directs = row.text[0] in "【（([" or vocabulary.DIRECTION.fullmatch(
                re.split("[:：]", row.text)[0]
            )
            action.unplaced = not directs

    def _continues(self, before: Words, row: Row) -> bool:
        """Whether the row is the rest of a paragraph that was wrapped."""
        if self.source.fountain:
            return True
        above = before.rows[-1].text
        if self.source.paragraphs or _EDGE_MARKER.match(row.text):
            return False
        if self.habits.cues == "block" and self.language == "en":
            return len(above) >= 45 or row.text[0].islower()
        full = len(above) >= (25 if self.language == "zh" else 45)
        return not FINISHED.search(above) and (full or row.text[0].islower())

    def _action(self, row: Row) -> Words | None:
        row, closing = self._take_markers(row)
        action = None
        is_phrase = row.text[:1] in "【[（(" or not re.search(r"[。！？][^”】]", row.text)
        if row.text and not (is_phrase and vocabulary.CAPTION.match(row.text) and self._label(row)):
            if row.text[0] in ACTION_MARKS and row.style:
                row = row.cut(1)
            self.open_action = action = self._add_words("action", row)
        if closing:
            self._add(row, closing)
        return action

    def _take_markers(self, row: Row) -> tuple[Row, Shift | None]:
        """Act on a timeline marker at the start of the row, and return one at its end."""
        closing = None
        for match in reversed(list(_EDGE_MARKER.finditer(row.text))):
            if (timeline := timeline_marker(match[0])) and (
                match[0][0] in "【[" or "闪" in match[0]
            ):
                if match.start():
                    closing, row = Shift(timeline), row.cut(0, match.start())
                else:
                    self._add(row, Shift(timeline))
                    row = row.cut(match.end())
        return row, closing

    def _say(self, cue: Cue, row: Row) -> Words:
        said = self._add_words("dialogue", row)
        said.element.speaker, said.element.voice = cue.speaker, cue.voice
        said.element.manner = cue.take_manner(self.language)
        return said

    def _add_words(self, kind: ElementKind, row: Row) -> Words:
        added = Words(Element(kind=kind, text=words(row.text)), [row])
        if added.element.text:
            self._add(row, added)
        return added

    def _add(self, row: Row, meaning: Meaning) -> None:
        self.parts.append(Part(row.start, meaning))


def _extend(paragraph: Words, row: Row) -> None:
    if row.text[0] == "~" and not row.style:
        row = row.cut(1)
    text = words(row.text)
    paragraph.element.text += joiner(paragraph.element.text, text) + text if text else ""
    paragraph.rows.append(row)


def _is_place(text: str) -> bool:
    return (
        len(text) <= 20
        and not SENTENCE.search(text)
        and not re.search(r"[，,:：.]|^[【（(\[]", text)
    )
