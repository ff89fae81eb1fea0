"""Packing shots into clips that fit a video generator's length and prompt limits."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass

from dramaloom.errors import InputError
from dramaloom.formats.generators import Generator
from dramaloom.formats.production import Production
from dramaloom.story.shot import Shot, Speech
from dramaloom.story.text import one_line

_CLAUSE_END = re.compile(r"(?<=[，。！？；])(?![”」])|(?<=[,.!?;] )")
_MOST_PARTS = 50


@dataclass(frozen=True)
class Clip:
    episode: int
    number: int
    shots: list[int]
    # What to ask the generator for, and how much of it the shots use.
    seconds: float
    used_seconds: float
    prompt: str


def clips_for(production: Production, generator: Generator) -> list[Clip]:
    packer = _Packer(production, generator)
    return [
        packer.clip(number, run)
        for shots in production.story_order().values()
        for number, run in enumerate(packer.runs(shots), 1)
    ]


class _Packer:
    def __init__(self, production: Production, generator: Generator) -> None:
        self.production, self.generator = production, generator
        self.longest = max(generator.seconds)
        self.limit: int = getattr(generator.prompt_characters, production.script.language)

    def runs(self, shots: list[Shot]) -> Iterator[list[Shot]]:
        """A clip never crosses a change of scene, place or timeline."""
        run: list[Shot] = []
        for part in (part for shot in shots for part in self._parts(shot)):
            if run and (_setting(part) != _setting(run[0]) or not self._fits([*run, part])):
                yield run
                run = []
            run.append(part)
        yield run

    def clip(self, number: int, run: list[Shot]) -> Clip:
        used = self._seconds(run)
        asked = min(seconds for seconds in self.generator.seconds if seconds >= used)
        shots = list(dict.fromkeys(shot.number for shot in run))
        return Clip(run[0].episode, number, shots, asked, used, self._prompt(run))

    def _seconds(self, run: list[Shot]) -> float:
        return round(sum(map(self.production.seconds, run)), 3)

    def _fits(self, run: list[Shot]) -> bool:
        short = len(run) <= self.generator.shots and self._seconds(run) <= self.longest
        return short and len(self._prompt(run)) <= self.limit

    def _parts(self, shot: Shot) -> list[Shot]:
        """Spread a shot that is too long or wordy over several clips. No word is cut."""
        if self._fits([shot]):
            return [shot]
        seconds = self.production.seconds(shot)
        fewest = max(math.ceil(seconds / self.longest), 2)
        speeches = [(s, clause) for s in shot.dialogue for clause in _CLAUSE_END.split(s.text)]
        clauses = _CLAUSE_END.split(shot.description)
        for count in range(fewest, _MOST_PARTS):
            said: list[list[Speech]] = [[] for _ in range(count)]
            above = None
            for (speech, clause), part in zip(
                speeches, _shares([c for _, c in speeches], count), strict=True
            ):
                if said[part] and speech is above:
                    said[part][-1].text += clause
                elif clause:
                    said[part].append(speech.model_copy(update={"text": clause}))
                above = speech
            shared = [""] * count
            for clause, part in zip(clauses, _shares(clauses, count), strict=True):
                shared[part] += clause
            # Each part shows the whole picture if there is room.
            for descriptions in ([shot.description] * count, shared):
                parts = [
                    shot.model_copy(
                        update={"seconds": seconds / count, "dialogue": d, "description": text}
                    )
                    for d, text in zip(said, descriptions, strict=True)
                ]
                if all(self._fits([part]) for part in parts):
                    return parts
        raise InputError(
            f"episode {shot.episode}, shot {shot.number}: cannot be split into clips of at most "
            f"{self.longest:g} s and {self.limit} characters. Shorten it, or edit generators.yaml."
        )

    def _prompt(self, run: list[Shot]) -> str:
        say = self.production.say
        comma, stop = say(", ", "，"), say(". ", "。")
        opening = [
            say("Vertical 9:16, no subtitles", "竖屏9:16，无字幕"),
            one_line(run[0].location),
        ]
        lines, clock = [stop.join(filter(None, opening)) + stop.strip()], 0.0
        for number, shot in enumerate(run, 1):
            start, clock = clock, clock + self.production.seconds(shot)
            times = f"{round(start, 1):g}-{round(clock, 1):g}"
            camera = comma.join(
                filter(None, [times + say("s", "秒"), shot.size, shot.angle, shot.movement])
            )
            pieces = [
                say(f"Shot {number} ({camera}):", f"镜头{number}（{camera}）："),
                shot.description,
            ]
            pieces += [
                self.production.cue(s) + say('"{}"', "“{}”").format(s.text.strip())
                for s in shot.dialogue
            ]
            pieces += [say("Sound: ", "音效：") + shot.sound] * bool(shot.sound)
            lines.append(one_line(" ".join(pieces)))
        return "\n".join(lines)


def _setting(shot: Shot) -> tuple[int, str, str]:
    return shot.scene, shot.location, shot.timeline


def _shares(clauses: list[str], count: int) -> Iterator[int]:
    """For each clause, which of `count` even parts of the text it falls in."""
    total, before = sum(map(len, clauses)) + 1, 0
    for clause in clauses:
        yield (before + len(clause) // 2) * count // total if before else 0
        before += len(clause)
