"""Laying an episode out as paragraphs that read back as the same episode.

Text is written plainly where that reads back rightly, and escaped or quoted only where it does not.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import product
from typing import Literal

from dramaloom.formats.assembly import assemble
from dramaloom.formats.classifier import parts_of
from dramaloom.formats.markup import escape, escape_asides, quote
from dramaloom.formats.source import Paragraph, Source, Style
from dramaloom.formats.vocabulary import NUMBER_NOTE, TOGETHER
from dramaloom.story.base import Language, Timeline
from dramaloom.story.script import Element, Episode, Scene
from dramaloom.story.text import one_line

# "styled" is the screenplay layout of documents that name each paragraph's type.
Dialect = Literal["fountain", "trade", "styled"]
Block = list[tuple[Style, str]]

_TIMELINES = {
    "en": {"flashback": "FLASHBACK", "dream": "DREAM", "former_life": "FORMER LIFE"},
    "zh": {"flashback": "闪回", "dream": "梦境", "former_life": "前世"},
}
_SETTINGS = {
    "en": {"interior": "INT.", "exterior": "EXT.", "both": "INT./EXT."},
    "zh": {"interior": "内", "exterior": "外", "both": "内/外"},
}
VOICE_MARKS = {
    "en": {"off_screen": "O.S.", "voice_over": "V.O.", "inner": "INNER V.O."},
    "zh": {"off_screen": "画外", "voice_over": "VO", "inner": "OS"},
}
_PLAIN, _ESCAPED, _QUOTED = range(3)
# Which blocks to read back one by one, and the least protection for speeches, cheapest first.
# A speech that reads rightly alone may not among others: 苏禾 makes 苏禾笑笑 a manner.
_PASSES = [
    (re.compile("(?!)"), _PLAIN),
    (re.compile(r'[\\`*_\[\]【】]|^[^：]*：(?:.*[（(]|[“"])'), _PLAIN),
    (re.compile(""), _PLAIN),
    (re.compile(""), _QUOTED),
]


@dataclass(frozen=True)
class Layout:
    dialect: Dialect
    language: Language
    final_draft: bool = False

    @property
    def _has_marks(self) -> bool:
        """Whether the format has scene numbers and dual dialogue of its own."""
        return self.dialect == "fountain" or self.final_draft

    def blocks(self, episode: Episode) -> list[Block]:
        episode = self._tidy(episode)
        for checked, least in _PASSES:
            blocks = list(self._blocks(episode, checked, least))
            if least or _gist(self._read(blocks)) == _gist([episode]):
                break
        return blocks

    def text(self, blocks: Sequence[Block]) -> str:
        lines: list[str] = []
        for block in blocks:
            after_episode = len(lines) == 1 or (len(lines) > 1 and not lines[-2])
            spaced = block[0][0] == "episode" or (block[0][0] == "scene" and not after_episode)
            if lines and (self.dialect == "fountain" or (self.dialect == "trade" and spaced)):
                lines.append("")
            lines += [text for _, text in block]
        return "\n".join(lines) + "\n"

    def source(self, blocks: Sequence[Block]) -> Source:
        styles = (
            [style for block in blocks for style, _ in block] if self.dialect == "styled" else []
        )
        paragraphs = [Paragraph("", style) for style in styles]
        return Source("", self.text(blocks), self.language, self.dialect == "fountain", paragraphs)

    def protect(self, text: str, level: int) -> str:
        if not text:
            return ""
        if level == _QUOTED:
            return quote(text)
        fountain = self.dialect == "fountain"
        if level == _ESCAPED:
            return escape(text, fountain=fountain)
        if self.dialect == "styled":
            return text
        plain = re.sub(r"[*_]", r"\\\g<0>", text) if fountain else text
        return escape_asides(plain, fountain=fountain)

    def _read(self, blocks: Sequence[Block]) -> list[Episode]:
        return [episode for _, episode in assemble(parts_of(self.source(blocks)), 0).episodes]

    def _tidy(self, episode: Episode) -> Episode:
        """The episode as it will read back: on single lines, with English cues in capitals."""
        case: Callable[[str], str] = str.upper if self.language == "en" else str
        scenes = []
        for scene in episode.scenes:
            elements = []
            for element in scene.elements:
                speaker = case(one_line(element.speaker)) if element.kind == "dialogue" else ""
                tidy = Element(
                    kind="action" if element.kind == "dialogue" and not speaker else element.kind,
                    text=one_line(element.text),
                    speaker=speaker,
                    manner=one_line(element.manner) if speaker else "",
                    voice=element.voice if speaker else "on_screen",
                    timeline=None if element.timeline == scene.timeline else element.timeline,
                    translation=one_line(element.translation) if self.language == "zh" else "",
                )
                elements += [tidy] if tidy.text else []
            changes = {
                "location": case(one_line(scene.location)),
                "time": case(one_line(scene.time)),
                "cast": list(filter(None, map(one_line, scene.cast))),
                "elements": elements,
            }
            scenes.append(scene.model_copy(update=changes))
        return Episode(number=episode.number, title=one_line(episode.title), scenes=scenes)

    def _blocks(self, episode: Episode, checked: re.Pattern[str], least: int) -> Iterator[Block]:
        def choose(
            lay_out: Callable[..., Block], fields: int, above: list[Block], wanted: Episode
        ) -> Block:
            block = lay_out(*[_PLAIN] * fields)
            if not any(checked.search(text) for _, text in block):
                return block
            choices = sorted(product(range(3), repeat=fields), key=sum)
            if least and block[0][0] == "dialogue":
                choices = [levels for levels in choices if min(levels[:2]) >= least]
            for levels in choices:
                block = lay_out(*levels)
                if _gist(self._read([*above, block])) == _gist([wanted]):
                    break
            return block

        alone = Episode(number=episode.number, title=episode.title)
        yield choose(partial(self._episode, episode), 1, [], alone)
        stage = Scene(location="X", setting="interior")
        above = [self._scene(stage, 1, 1, _PLAIN, _PLAIN, _PLAIN)]
        after_empty = False
        for number, scene in enumerate(episode.scenes, 1):
            bare = Episode(number=0, scenes=[scene.model_copy(update={"elements": []})])
            heading = choose(partial(self._scene, scene, episode.number, number), 3, [], bare)
            text, elements = heading[0][1], scene.elements
            if label := self._label_of(scene):
                text, elements = f"{text} {label}", elements[1:]
            elif after_empty and scene.setting and self.language == "en":
                # Unnumbered, it would be read as the second half of the heading above.
                text = f"{'.' * (self.dialect == 'fountain')}SCENE {number}: {text}"
            yield [("scene", text), *heading[1:]]
            after_empty = (
                not scene.setting
                and (self.dialect == "trade" or not scene.location or bool(label))
                and all(element.kind in ("note", "transition") for element in elements)
            )
            marked: Timeline | None = None
            may_overlap = False
            for element in elements:
                if (element.timeline or scene.timeline) != (marked or scene.timeline):
                    shown, marked = marked or scene.timeline, element.timeline or scene.timeline
                    yield self._marker(marked, shown)
                    may_overlap = False
                stage.elements = [element.model_copy(update={"timeline": None})]
                dual = may_overlap and self._is_dual(element)
                yield choose(
                    partial(self._dual if dual else self._element, element),
                    3 if element.speaker else 1,
                    above,
                    Episode(number=0, scenes=[stage]),
                )
                may_overlap = bool(element.speaker) and not dual
            if marked not in (None, "main"):
                yield self._marker("main", marked)

    def _label_of(self, scene: Scene) -> str:
        first = scene.elements[0] if scene.elements and self._has_marks else None
        if not first or first.kind != "note" or first.timeline:
            return ""
        number = re.fullmatch(rf"{NUMBER_NOTE}([A-Za-z0-9.-]{{1,20}})", first.text)
        return f"#{number[1]}#" if number else ""

    def _is_dual(self, element: Element) -> bool:
        first = re.split(", |，", element.manner)[0]
        return self._has_marks and first == TOGETHER[self.language]

    def _dual(self, element: Element, *levels: int) -> Block:
        manner = element.manner.removeprefix(TOGETHER[self.language]).lstrip(",， ")
        (_, cue), *rest = self._element(element.model_copy(update={"manner": manner}), *levels)
        return [("cue", f"{cue} ^"), *rest]

    def _episode(self, episode: Episode, level: int) -> Block:
        title = self.protect(episode.title, level)
        if self.language == "zh":
            heading = f"第{episode.number}集" + _around("：", title)
        else:
            heading = f"Episode {episode.number}" + _around(": ", title)
        return [("episode", f"# {heading}" if self.dialect == "fountain" else heading)]

    def _scene(self, scene: Scene, episode: int, number: int, *levels: int) -> Block:
        place, time = self.protect(scene.location, levels[0]), self.protect(scene.time, levels[1])
        setting = _SETTINGS[self.language].get(scene.setting, "")
        aside = _TIMELINES[self.language].get(scene.timeline, "")
        if self.language == "zh":
            time, labelled = (time, "") if levels[1] == _PLAIN else ("", _around("时间：", time))
            heading = " ".join(
                filter(None, [f"{episode}-{number}", aside, time, setting, place, labelled])
            )
        else:
            place = place or ("" if setting and not (time or aside) else quote(" "))
            heading = " - ".join(filter(None, [f"{setting} {place}".strip(), time, aside]))
            if heading == quote(" "):
                heading = f"SCENE {number}"
            elif self.dialect == "trade" and not setting:
                heading = f"SCENE {number}: {heading}"
        if self.dialect == "fountain" and (self.language == "zh" or not setting):
            heading = f".{heading}"
        block: Block = [("scene", heading)]
        if scene.cast:
            label, gap = ("人物：", "、") if self.language == "zh" else ("Cast: ", ", ")
            if self.dialect == "fountain":
                names = [
                    re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", n)
                    if levels[2]
                    else escape(n, fountain=True)
                    for n in scene.cast
                ]
                block += [("", ""), ("", f"[[{label}{gap.join(names)}]]")]
            else:
                block.append(("", label + gap.join(self.protect(n, levels[2]) for n in scene.cast)))
        return block

    def _marker(self, timeline: Timeline, ending: Timeline) -> Block:
        name = _TIMELINES[self.language][ending if timeline == "main" else timeline]
        if self.language == "zh":
            return [("action", f"【{name}结束】" if timeline == "main" else f"【{name}】")]
        text = f"END {name}." if timeline == "main" else f"BEGIN {name}:"
        return [("transition", f"> {text}" if self.dialect == "fountain" else text)]

    def _element(self, element: Element, level: int, *cue_levels: int) -> Block:
        text = self.protect(element.text, level)
        if element.speaker:
            block = self._dialogue(element, text, *cue_levels)
        elif element.kind == "note":
            block = [("note", self._note(element.text, level))]
        elif element.kind == "caption":
            block = [("action", f"字幕：{text}" if self.language == "zh" else f"SUPER: {text}")]
        elif element.kind == "transition":
            label = "转场：" if self.language == "zh" else "Transition: "
            mark = {"fountain": "> ", "trade": label if level else "", "styled": ""}[self.dialect]
            block = [("transition", mark + text)]
        else:
            # Other programs would take a line in capitals for a cue or a heading.
            forced = "!" if level or text.isupper() else ""
            block = [
                ("action", {"fountain": forced, "trade": "△", "styled": ""}[self.dialect] + text)
            ]
        if element.translation:
            style: Style = "parenthetical" if element.speaker else ""
            block.append((style, f"({self.protect(element.translation, min(level, _ESCAPED))})"))
        return block

    def _note(self, text: str, level: int) -> str:
        if self.dialect == "fountain":
            return (
                "[[" + re.sub(r"[\\\[\]:：】]" if level else r"[\\\[\]]", r"\\\g<0>", text) + "]]"
            )
        label = "注：" if self.language == "zh" else "Note: "
        return ("" if self.dialect == "styled" else label) + self.protect(text, level)

    def _dialogue(
        self, element: Element, text: str, speaker_level: int, manner_level: int
    ) -> Block:
        speaker = self.protect(element.speaker, speaker_level)
        manner = self.protect(element.manner, manner_level)
        voice = VOICE_MARKS[self.language].get(element.voice, "")
        if self.dialect == "trade":
            if self.language == "zh":
                notes = _around("（", "，".join(filter(None, [manner, voice])), "）")
                return [("dialogue", f"{speaker}{notes}：{text}")]
            return [
                (
                    "dialogue",
                    f"{speaker}{_around(' (', voice, ')')}{_around(' (', manner, ')')}: {text}",
                )
            ]
        forced = self.dialect == "fountain" and (
            speaker_level or not (speaker.isupper() and speaker[0].isalpha())
        )
        block: Block = [("cue", f"{'@' if forced else ''}{speaker}{_around(' (', voice, ')')}")]
        block += [("parenthetical", f"({manner})")] if manner else []
        return [*block, ("dialogue", text)]


def _around(before: str, text: str, after: str = "") -> str:
    return f"{before}{text}{after}" if text else ""


def _gist(episodes: list[Episode]) -> list[object]:
    return [episode.model_dump() for episode in episodes]
