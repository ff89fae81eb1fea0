"""Gathering a script's parts into episodes and scenes."""

from dataclasses import dataclass, field

from dramaloom.formats.headings import EpisodeHeading, SceneHeading
from dramaloom.formats.parts import Cast, Part, Shift, Words
from dramaloom.formats.vocabulary import NUMBER_NOTE
from dramaloom.story.base import Timeline
from dramaloom.story.script import Element, Episode, Scene


@dataclass
class Assembly:
    # Each episode with the offset at which it starts.
    episodes: list[tuple[int, Episode]] = field(default_factory=list)
    words: list[tuple[int, Words]] = field(default_factory=list)
    unclosed_shifts: list[int] = field(default_factory=list)


def assemble(parts: list[Part], first_number: int) -> Assembly:
    """`first_number` is the episode of any parts before the first episode heading."""
    assembler = _Assembler(first_number)
    closed = _closed_shifts(parts)
    for index, part in enumerate(parts):
        match part.meaning:
            case EpisodeHeading(number=number, title=title):
                assembler.start_episode(part.offset, Episode(number=number, title=title))
            case SceneHeading() as heading:
                assembler.start_scene(part.offset, heading)
            case Cast(names=names):
                assembler.current_scene(part.offset).cast += names
            case Shift(timeline=timeline):
                assembler.shift(part.offset, timeline, index in closed)
            case Words() as words:
                assembler.add(part.offset, words)
    return assembler.result


def _closed_shifts(parts: list[Part]) -> set[int]:
    """The markers whose end is marked in the same episode or the next."""
    closed, opener, episodes_since = set(), None, 0
    for index, part in enumerate(parts):
        episodes_since += isinstance(part.meaning, EpisodeHeading)
        if isinstance(part.meaning, Shift):
            if part.meaning.timeline == "main" and opener is not None and episodes_since <= 1:
                closed.add(opener)
            opener, episodes_since = None if part.meaning.timeline == "main" else index, 0
    return closed


class _Assembler:
    def __init__(self, first_number: int) -> None:
        self.result = Assembly()
        self.first_number = first_number
        self.scene: Scene | None = None
        self.heading: SceneHeading | None = None
        # Set by a marker. Unless it `carries`, it ends with the first scene that it covers.
        self.timeline: Timeline | None = None
        self.carries = False
        # Nothing has been shown since the marker, so it belongs to the next heading.
        self.fresh = False

    def start_episode(self, offset: int, episode: Episode) -> None:
        self.result.episodes.append((offset, episode))
        self.scene = self.heading = None

    def current_scene(self, offset: int) -> Scene:
        if not self.result.episodes:
            self.start_episode(offset, Episode(number=self.first_number))
        if not self.scene:
            self.scene = Scene(location="")
            self.result.episodes[-1][1].scenes.append(self.scene)
        return self.scene

    def start_scene(self, offset: int, heading: SceneHeading) -> None:
        if not self._is_completed_by(heading):
            self.scene = None
        scene = self.current_scene(offset)
        if scene.location and heading.location:
            scene.elements.append(Element(kind="note", text=scene.location))
        if heading.label:
            scene.elements.append(Element(kind="note", text=NUMBER_NOTE + heading.label))
        scene.location = heading.location or scene.location
        scene.setting = heading.setting or scene.setting
        scene.time = heading.time or scene.time
        scene.cast += heading.cast
        carried = self.timeline if self.carries or self.fresh else None
        scene.timeline = (
            heading.timeline or (carried if carried != "main" else None) or scene.timeline
        )
        if not self.carries:
            self.timeline = None
        self.heading, self.fresh = heading, False

    def _is_completed_by(self, heading: SceneHeading) -> bool:
        """Whether the open scene holds only what may stand above, or be half of, its heading."""
        scene = self.scene
        if not scene or any(e.kind not in ("note", "transition") for e in scene.elements):
            return False
        if not self.heading:
            return True
        if heading.numbered or (scene.time and heading.time) or (scene.setting and heading.setting):
            return False
        # "Scene 1: The Counter" is only a title if a real heading follows.
        titled = (
            self.heading.numbered and bool(heading.setting or heading.labelled) and not scene.time
        )
        return titled or not (scene.location and heading.location)

    def shift(self, offset: int, timeline: Timeline, closed: bool) -> None:
        self.timeline, self.carries, self.fresh = timeline, closed, True
        if timeline != "main" and not closed:
            self.result.unclosed_shifts.append(offset)

    def add(self, offset: int, words: Words) -> None:
        scene = self.current_scene(offset)
        timeline = words.element.timeline or self.timeline
        words.element.timeline = None if timeline == scene.timeline else timeline
        self.fresh = self.fresh and words.element.kind in ("note", "transition")
        scene.elements.append(words.element)
        self.result.words.append((offset, words))
