"""The lines of an episode that can be cited."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from dramaloom.story.base import Data, Timeline
from dramaloom.story.script import Element, Episode, Scene
from dramaloom.story.text import digest, length

# Episode number and line number: the order in which an audience meets things.
Position = tuple[int, int]

_VOICES = {"off_screen": "off screen", "voice_over": "voice-over", "inner": "inner voice"}


class Cite(Data):
    """A place in the script. `quote` is the line's text or a part of it."""

    episode: int
    line: str
    quote: str


@dataclass(frozen=True)
class Line:
    episode: int
    scene: int
    number: int
    # Made from the words, so that it survives edits to other lines.
    id: str
    element: Element
    heading: str
    timeline: Timeline

    @property
    def text(self) -> str:
        return self.element.text

    @property
    def position(self) -> Position:
        return self.episode, self.number

    @property
    def label(self) -> str:
        """How prompts and answers name this line."""
        return f"{self.episode}.{self.number}"

    @cached_property
    def spoken(self) -> str:
        """The text, after its speaker if it has one."""
        element = self.element
        if not element.speaker:
            return element.text
        notes = ", ".join(filter(None, [_VOICES.get(element.voice), element.manner]))
        return f"{element.speaker}{f' ({notes})' if notes else ''}: {element.text}"

    def __str__(self) -> str:
        return f"[{self.label}] {self.spoken}"

    def cite(self, part: str = "") -> Cite:
        """Quote `part` if the line really has it, and otherwise the whole line."""
        part = part.strip()
        quote = part if length(part) >= 3 and len(part) >= 8 and part in self.text else self.text
        return Cite(episode=self.episode, line=self.id, quote=quote)


def lines_of(episode: Episode) -> list[Line]:
    """Number what is seen or heard. Scenes and lines count from 1."""
    lines: list[Line] = []
    seen: Counter[str] = Counter()
    for scene_number, scene in enumerate(episode.scenes, 1):
        for element in scene.elements:
            if element.kind in ("note", "transition"):
                continue
            words = digest(element.speaker.casefold(), element.text)[:8]
            seen[words] += 1
            line_id = words if seen[words] == 1 else f"{words}-{seen[words]}"
            timeline = element.timeline or scene.timeline
            heading = _heading(scene, timeline)
            number = len(lines) + 1
            lines.append(
                Line(episode.number, scene_number, number, line_id, element, heading, timeline)
            )
    return lines


def numbered(lines: Iterable[Line]) -> str:
    """Show lines to a model, each with its label, under their scene headings."""
    shown, place = [], None
    for line in lines:
        if place != (place := (line.episode, line.scene, line.heading)):
            shown.append(f"Episode {line.episode}, scene {line.scene}: {line.heading}")
        shown.append(str(line))
    return "\n".join(shown)


def episode_length(episode: Episode) -> int:
    return sum(length(line.text) for line in lines_of(episode))


def _heading(scene: Scene, timeline: Timeline) -> str:
    aside = "" if timeline == "main" else timeline.replace("_", " ").upper()
    return ", ".join(filter(None, [scene.location, scene.time, aside]))
