"""The cinematographer: the framing, picture, length and sound of each beat."""

import re
from collections.abc import Sequence
from math import ceil
from typing import get_args

from dramaloom.llm.prompts import render
from dramaloom.llm.question import Answer, Asker, Question, UnusableError
from dramaloom.llm.together import together
from dramaloom.planning.preface import is_brief, room
from dramaloom.story.shot import Shot
from dramaloom.story.text import length, tokens
from dramaloom.storyboard.camera import Angle, Mood, Movement, Size, Transition, expression, label
from dramaloom.storyboard.coverage import Beat
from dramaloom.storyboard.fit import clipped, runs_of
from dramaloom.storyboard.picture import Pictures
from dramaloom.storyboard.stage import Stage

_SHOTS_PER_CALL = 10
_FEWEST_WORDS, _MOST_CHARACTERS = 4, 1200
_PLACEHOLDER = re.compile(
    r"\b(?:tbd|todo|n/a|lorem ipsum|placeholder|same as (?:above|before|shot))\b"
    r"|[{}<>]|同上|待定|待补",
    re.IGNORECASE,
)


class Setup(Answer):
    size: Size
    angle: Angle = "eye level"
    movement: Movement = "static"
    description: str
    seconds: int = 0
    transition: Transition = "cut"
    sound: str | None = None
    music: str | None = None


class Setups(Answer):
    shots: list[Setup]


class Sketch(Answer):
    mood: Mood


async def photograph(asker: Asker, stage: Stage, beats: Sequence[Beat]) -> list[Shot]:
    """Return a shot for each beat. Their numbers are left to the caller."""
    if stage.traits.small:
        setups = await together(_sketch(asker, stage, beat) for beat in beats)
    else:
        runs = runs_of(beats, _SHOTS_PER_CALL, stage.traits.context // 3, _card)
        answers = await together(_set_up(asker, stage, run) for run in runs)
        setups = [setup for answer in answers for setup in answer]
    pictures = Pictures(stage)
    shots = []
    for beat, setup in zip(beats, setups, strict=True):
        size, description = pictures.finish(beat, setup.size, _picture(stage, setup))
        shots.append(_shot(stage, beat, setup, size, description))
    return shots


async def _set_up(asker: Asker, stage: Stage, beats: Sequence[Beat]) -> list[Setup]:
    def accept(answer: Setups) -> None:
        if len(answer.shots) != len(beats):
            raise UnusableError(f"Give exactly {len(beats)} shots, in the order listed.")
        usable = {_picture(stage, setup) for setup in answer.shots} - {""}
        if len(usable) * 3 < len(beats) * 2:
            raise UnusableError(
                "Give each shot its own full description, in the script's language."
            )

    presets = stage.presets
    instructions = render(
        "storyboard/cinematographer", brief=is_brief(stage.traits), language=stage.season.language
    )
    shared = stage.shared(instructions)
    cards = [f"SHOT {number}{_card(beat)}" for number, beat in enumerate(beats, 1)]
    closing = f"Set up these {len(beats)} shots, in order."
    left = room(stage.traits, *shared, stage.heading, closing)
    listed = clipped("\n".join(cards), left)
    start = beats[0].pieces[0] if beats[0].pieces else beats[0].last
    background = stage.background(start, min(left - 4 - tokens(listed), 2000))
    answer = await asker.ask(
        Question(
            task="photograph",
            role="storyboard",
            about=stage.about,
            shared=shared,
            prompt="\n".join(filter(None, [stage.heading, background, listed, closing])),
            answer=Setups,
            counts={"shots": (len(beats), len(beats))},
            ranges={"seconds": (1, ceil(presets.longest_shot))},
            accept=accept,
            creative=True,
            expected_tokens=170 * len(beats),
        )
    )
    return answer.shots


async def _sketch(asker: Asker, stage: Stage, beat: Beat) -> Setup:
    """Ask a small model only how someone feels. Left to describe, it invents scars and rooms."""
    if beat.speeches and beat.in_frame:
        shared = stage.shared(render("storyboard/sketch", moods=get_args(Mood)))
        task = f"How does {beat.in_frame[-1]} feel?"
        script = "\n".join([stage.heading, *map(str, beat.pieces)])
        answer = await asker.ask(
            Question(
                task="sketch",
                role="storyboard",
                about=stage.about,
                shared=shared,
                prompt=f"{clipped(script, room(stage.traits, *shared, task) - 2)}\n{task}",
                answer=Sketch,
                expected_tokens=15,
            )
        )
        beat.expression = expression(answer.mood, stage.season.language)
    if beat.pieces[0] is stage.pieces[0]:
        return Setup(size="wide", description="")
    if beat.last.line is stage.season.lines[stage.first.episode][-1]:
        return Setup(size="close-up", movement="push in", description="")
    alone = len(beat.in_frame) == 1 and not beat.action
    return Setup(size="medium close-up" if alone else "medium", description="")


def _card(beat: Beat) -> str:
    in_frame = f" (in frame: {', '.join(beat.in_frame)})" if beat.in_frame else ""
    script = [f"  {piece}" for piece in beat.pieces] or ["  (silent)"]
    return "\n".join([f"{in_frame}: {beat.intent}".rstrip(), *script])


def _picture(stage: Stage, setup: Setup) -> str:
    text = stage.in_language(setup.description)
    whole = length(text) >= _FEWEST_WORDS and len(text) <= _MOST_CHARACTERS
    return text if whole and not _PLACEHOLDER.search(text) else ""


def _shot(stage: Stage, beat: Beat, setup: Setup, size: Size, description: str) -> Shot:
    presets, language = stage.presets, stage.season.language
    wanted = setup.seconds or sum(piece.seconds for piece in beat.pieces) / 2
    seconds = max(min(wanted, presets.longest_shot), presets.shortest_shot, beat.speaking_time)

    def cue(text: str | None) -> str:
        return "" if not text or _PLACEHOLDER.search(text) else stage.in_language(text)

    return Shot(
        episode=stage.first.episode,
        number=0,
        scene=stage.first.scene,
        timeline=stage.first.timeline,
        location=stage.scene.location,
        size=label(size, language),
        angle=label(setup.angle, language),
        movement=label(setup.movement, language),
        seconds=max(seconds, min(ceil(seconds * 2) / 2, presets.longest_shot)),
        characters=beat.in_frame,
        description=description,
        lines=[line.id for line in beat.lines],
        dialogue=beat.speeches,
        transition=label(setup.transition, language),
        sound=cue(setup.sound),
        music=cue(setup.music),
    )
