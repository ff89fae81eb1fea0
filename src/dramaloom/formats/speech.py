"""Walking a script's rows and reading its speeches, which may take several rows each."""

import re
from itertools import pairwise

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
from dramaloom.formats.habits import habits_of, may_be_cue
from dramaloom.formats.headings import (
    SCENE_LABEL,
    SceneHeading,
    chinese_scene,
    english_scene,
    episode_heading,
)
from dramaloom.formats.markup import EMPHASIS, words
from dramaloom.formats.parts import WIDE, Meaning, Part, Shift, Words, extend
from dramaloom.formats.source import Row, Source
from dramaloom.formats.vocabulary import ACTION_MARKS, timeline_marker
from dramaloom.story.script import Element, ElementKind

_TIME = r"\d{1,2}:\d\d(?::\d\d)?"
_STAMP = re.compile(
    rf"(?:[\[(（【]\s*(?:{_TIME}(?:\s*[-–—~]\s*{_TIME})?|\d+\s*[-–~]\s*\d+\s*[s秒])\s*[\])）】]"
    rf"|{_TIME}\s*[-–—~]\s*{_TIME}|\d\d:\d\d(?::\d\d)?(?=\s+[A-Z]{{2}})"
    rf"|0?0:\d\d(?::\d\d)?(?=\s)"
    rf"|{_TIME}(?=\s[\s|–—-]{{0,4}}[^\W\d][\w. ]{{1,24}}[:：(（]))[\s:：|–—-]*"
)
_BULLET = re.compile(r"(?:>\s*|[-*+•]\s+)+")
_MAY_BE_CHINESE_SCENE = re.compile(
    r"^[【\[]?\s*[\d第场場]|[内外內][景\s/／,，、·.）)】|-]|[内外內]$|[\s/][内外內]|^(?:地点|时间|[时景])[:：]"
)
_JOIN = re.compile(
    r"[。！？…!?][”）]?\s{0,9}"
    r"(?=[△▲]\s?\w|(?P<name>\w{1,8}?)(?i:os|vo)?(?:[（(][^（()）]{1,30}[）)])?[：:].)"
)
EDGE_MARKER = re.compile(
    r"^[【\[（(][^【\[（(]{2,20}?[】\]）)]|[【\[（(][^【\[（(]{2,20}[】\]）)]$"
)


class SpeechReader:
    def __init__(self, source: Source) -> None:
        self.source, self.language = source, source.language
        self.rows = [*map(self._undecorated, source.rows), Row("", (), len(source.text))]
        self.habits = habits_of(source, self.rows)
        if self.language == "zh" and not source.fountain:
            self.rows = [piece for row in self.rows for piece in self._unjoined(row)]
        self.parts: list[Part] = []
        self.index = 0
        self.episode: int | None = None
        self.next_scene = 1
        # The action on the row above, which this row may continue.
        self.open_action: Words | None = None

    def _undecorated(self, row: Row) -> Row:
        """Drop Markdown's bullets and the time stamps of a timed script."""
        if not self.source.fountain and not row.style:
            for pattern in (_BULLET, _STAMP):
                if match := pattern.match(row.text):
                    row = row.cut(match.end())
        return row

    def _unjoined(self, row: Row) -> list[Row]:
        """Split a row that lost a line break before an action mark or a known speaker's cue."""
        starts = [0]
        for join in () if row.style else _JOIN.finditer(row.text):
            before = row.text[starts[-1] : join.end()]
            enclosed = len(re.findall("[（(“【]", before)) > len(re.findall("[）)”】]", before))
            if not enclosed and (not join["name"] or join["name"] in self.habits.speakers):
                starts.append(join.end())
            elif len(before) > 1000:
                break
        return (
            [row.cut(a, b) for a, b in pairwise([*starts, len(row.text)])] if starts[1:] else [row]
        )

    def _speech(self, row: Row) -> bool:
        habits, fountain = self.habits, self.source.fountain
        if inline := None if fountain else inline_cue(row, self.language, habits.speakers):
            cue, rest = inline
            if not BRACKET.sub("", rest.text) and not rest.text.startswith("【"):
                list(speeches(cue, rest, self.language))
                return self._block_speech(cue, row)
            # Among cues on lines of their own, "Monday: rain again." is action.
            prose = habits.cues != "inline" and self.language == "en" and cue.speaker.istitle()
            bold = row.at[0] > 0 and self.source.masked.text[row.at[0] - 1] == EMPHASIS
            if not prose or bold or cue.voice != "on_screen":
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
        return may_be_cue(row.text, self.source)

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
        first, first_part = self.index, len(self.parts)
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
                extend(said, row)
            else:
                said = self._say(cue, row.cut(1) if row.text[0] == "~" and not row.style else row)
        if said and cue.manners:
            cue.manners[:0] = filter(None, [said.element.manner])
            said.element.manner = cue.take_manner(self.language)
        if said and self.parts[first_part:]:
            self.parts[first_part].offset = cue_row.start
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
        return not awaited and may_be_cue(text, self.source)

    def _scene_heading(self, text: str, *, forced: bool = False) -> SceneHeading | None:
        label = SCENE_LABEL.search(text) if text.endswith("#") else None
        heading = self._heading_in(text[: label.start()].rstrip() if label else text, forced)
        if heading and label:
            heading.label, heading.numbered = label[1], True
        return heading

    def _heading_in(self, text: str, forced: bool) -> SceneHeading | None:
        heading = english_scene(text)
        wide = self.language == "zh" or WIDE.search(text)
        if not heading and wide and _MAY_BE_CHINESE_SCENE.search(text):
            heading = chinese_scene(text, self.next_scene)
        if not heading and forced:
            if self.language == "zh" and " - " not in text:
                return chinese_scene(text, self.next_scene, forced=True)
            return english_scene(text, forced=True)
        return heading

    def _take_markers(self, row: Row) -> tuple[Row, Shift | None]:
        """Act on a timeline marker at the start of the row, and return one at its end."""
        closing = None
        for match in reversed(list(EDGE_MARKER.finditer(row.text))):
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
