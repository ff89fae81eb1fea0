"""Telling what each row of a script is."""

import re

from dramaloom.formats import vocabulary
from dramaloom.formats.cues import (
    block_cue,
    inline_cue,
    take_translation,
)
from dramaloom.formats.headings import (
    SENTENCE,
    SceneHeading,
    english_time,
    episode_heading,
)
from dramaloom.formats.markup import words
from dramaloom.formats.parts import FINISHED, Cast, Part, Shift, Words, extend
from dramaloom.formats.source import Row, Source
from dramaloom.formats.speech import EDGE_MARKER, SpeechReader
from dramaloom.formats.title_page import title_page
from dramaloom.formats.vocabulary import ACTION_MARKS, split_names, timeline_marker, timeline_of
from dramaloom.story.script import Element

_RULE = re.compile(r"[-=_*~—─\s]{3,}|```\w*|\(?(?:MORE|CONTINUED)\)|CONTINUED:")
# One line of another timeline: "△闪回：冷宫起火。"
_GLIMPSE = re.compile(r"(?:插入)?(?:闪回|回忆|梦境)(?:画面|片段|镜头)?[:：]|(?:QUICK )?FLASHBACK: ")


def parts_of(source: Source) -> list[Part]:
    parts = _Classifier(source).run()
    for offset, note in source.masked.notes:
        if cast := vocabulary.CAST.match(note):
            parts.append(Part(offset, Cast(split_names(cast[1]))))
        elif words(note):
            parts.append(Part(offset, Words(Element(kind="note", text=words(note)), [])))
    return sorted(parts, key=lambda part: part.offset) if source.masked.notes else parts


class _Classifier(SpeechReader):
    def run(self) -> list[Part]:
        body = title_page(self.source).end
        while self.index < len(self.rows) - 1:
            row, before = self.rows[self.index], self.open_action
            self.open_action = None
            if row.text and row.start >= body and (row.style or not _RULE.fullmatch(row.text)):
                self._classify(row, before)
            self.index += 1
        return self.parts

    def _classify(self, row: Row, before: Words | None) -> None:
        place = self.source.place
        if (
            row.style == "action"
            and before
            and place(before.rows[-1].start) == place(row.start) != ""
        ):
            extend(before, row)
            self.open_action = before
        elif row.style:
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
            placed = not rest.text or self._episode(rest, forced=True) or self._layout(rest)
            if not placed and (self.source.fountain or not self._speech(rest)):
                self._add_words("note", rest)
        elif mark in ACTION_MARKS:
            rest = row.cut(len(row.text) - len(row.text.lstrip(ACTION_MARKS + " :：")))
            bare_episode = len(rest.text) <= 7 and rest.text.endswith("集") and self._episode(rest)
            if not (bare_episode or self._shift(rest) or self._scene(rest, marked=True)):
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
        if self._is_ending(row) and not self._heads_a_speech():
            self._add_words("note", row)
        elif self._episode(row) or self._shift(row) or self._scene(row) or self._label(row):
            pass
        elif vocabulary.TRANSITION.fullmatch(row.text):
            self._add_words("transition", row)
        else:
            return False
        return True

    def _is_ending(self, row: Row) -> bool:
        """In episode 79, "第80集（完结）" is the next heading. In episode 80 it is the end."""
        if not vocabulary.ENDING.fullmatch(row.text):
            return False
        heading = episode_heading(row.text)
        return not heading or self.episode in (None, heading.number)

    def _heads_a_speech(self) -> bool:
        return self.source.fountain and bool(self.rows[self.index + 1].text)

    def _episode(self, row: Row, *, forced: bool = False) -> bool:
        heading = episode_heading(row.text)
        if not heading or self._is_ending(row):
            return False
        if not (heading.certain or forced):
            following = next((r for r in self.rows[self.index + 1 : self.index + 4] if r.text), row)
            scene = self._scene_heading(following.text.lstrip(ACTION_MARKS + "# "))
            if not scene or (scene.episode, scene.scene) != (heading.number, 1):
                opens = scene and scene.episode is None and not row.text.endswith((".", "。"))
                if not opens or len(heading.title) > 60:
                    return False
        self._add(row, heading)
        self.episode, self.next_scene = heading.number, 1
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

    def _scene(self, row: Row, *, forced: bool = False, marked: bool = False) -> bool:
        heading = self._scene_heading(row.text, forced=forced) if row.text else None
        if not heading or (marked and not (heading.setting or heading.time)):
            return False
        if self.source.fountain and not forced and not heading.setting:
            return False
        # Under a full heading, "Setting: cold and damp" describes it.
        above = self._heading_above()
        if heading.labelled and not forced and above and above.setting:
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
        elif (above := self._heading_above()) and not above.time and (time := english_time(text)):
            self._add(row, time)
        elif above and self._lists_the_cast(row):
            self._add(row, Cast(split_names(text)))
        elif change := re.match("(?:转场：|Transition:)(?=.)", text):
            self._add_words("transition", row.cut(change.end()))
        else:
            return False
        return True

    def _heading_above(self) -> SceneHeading | None:
        last = self.parts[-1].meaning if self.parts else None
        return last if isinstance(last, SceneHeading) else None

    def _lists_the_cast(self, row: Row) -> bool:
        """Whether the row is only known names, with no label."""
        names = split_names(row.text) if self.language == "zh" else []
        return len(names) > 1 and self.habits.speakers.issuperset(names)

    def _unmarked(self, row: Row, before: Words | None) -> None:
        last = self.parts[-1].meaning if self.parts else None
        rest, translation = take_translation(row) if self.language == "zh" else (row, "")
        if not rest.text and isinstance(last, Words) and not last.element.translation:
            last.element.translation = translation
        elif isinstance(last, SceneHeading) and not last.location and _is_place(row.text):
            self._scene(row, forced=True)
        elif before and self._continues(before, row):
            extend(before, row)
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
        if before.element.speaker and above.endswith(("，", "、")) and row.text[0].isalnum():
            return True
        if self.source.paragraphs or EDGE_MARKER.match(row.text):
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
            if row.text[0] in "△▲" and row.style:
                row = row.cut(1)
            self.open_action = action = self._add_words("action", row)
            if glimpse := _GLIMPSE.match(row.text):
                action.element.timeline = timeline_of(glimpse[0])
        if closing:
            self._add(row, closing)
        return action


def _is_place(text: str) -> bool:
    return (
        len(text) <= 20
        and not SENTENCE.search(text)
        and not re.search(r"[，,:：.]|^[【（(\[]", text)
    )
