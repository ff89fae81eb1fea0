"""Everything that can be exported, and the words that label it in each language."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from dramaloom.errors import InputError
from dramaloom.formats.generators import Generator, load_generators
from dramaloom.formats.layout import VOICE_MARKS
from dramaloom.story.bible import Bible
from dramaloom.story.outline import EpisodeOutline, Outline
from dramaloom.story.presets import Presets
from dramaloom.story.script import Script
from dramaloom.story.shot import Shot, Speech


@dataclass
class Production:
    script: Script
    shots: Mapping[int, list[Shot]] = field(default_factory=dict)
    bible: Bible | None = None
    outline: Outline | None = None
    outlines: Mapping[int, EpisodeOutline] = field(default_factory=dict)
    presets: Presets = field(default_factory=Presets)
    generators: Mapping[str, Generator] = field(default_factory=load_generators)

    @property
    def title(self) -> str:
        return self.script.title or (self.bible.title if self.bible else "")

    def say(self, english: str, chinese: str) -> str:
        return chinese if self.script.language == "zh" else english

    def episode_name(self, number: int) -> str:
        return self.say(f"Episode {number}", f"第{number}集")

    def story_order(self) -> dict[int, list[Shot]]:
        """The shots of each episode that has any."""
        if not any(self.shots.values()):
            raise InputError("there are no shots to export. Make them, or import a shot list.")
        return {
            episode: sorted(shots, key=lambda shot: shot.number)
            for episode, shots in sorted(self.shots.items())
            if shots
        }

    def seconds(self, shot: Shot) -> float:
        """A shot's length, or the time that its dialogue takes if it has none."""
        words = " ".join(speech.text for speech in shot.dialogue)
        spoken = self.presets.seconds_to_say(words, self.script.language)
        return shot.seconds or round(max(spoken, self.presets.shortest_shot), 1)

    def cue(self, speech: Speech) -> str:
        """What stands before a speech's words, colon and all."""
        voice = VOICE_MARKS[self.script.language].get(speech.voice)
        name = speech.speaker + (self.say(f" ({voice})", f"（{voice}）") if voice else "")
        return name + self.say(": ", "：") if speech.speaker else ""
