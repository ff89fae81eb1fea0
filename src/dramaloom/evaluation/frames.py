"""The double-blind judge of two renderings of the same shots."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from dramaloom.errors import InputError
from dramaloom.evaluation.paired import Evidence, Marked, is_swapped
from dramaloom.evaluation.parts import opening
from dramaloom.formats.images import MOST_IMAGE_BYTES, small_jpeg
from dramaloom.formats.text import read_bytes
from dramaloom.llm.prompts import render
from dramaloom.llm.question import IMAGE_TOKENS, Answer, Asker, Question
from dramaloom.llm.together import together
from dramaloom.planning.preface import room
from dramaloom.series.keyframes import Keyframes
from dramaloom.series.series import Series
from dramaloom.story.script import Script
from dramaloom.story.shot import Shot

_LONGEST_SEQUENCE = 4
# Both sequences, and some of the script.
LEAST_CONTEXT = 2 * _LONGEST_SEQUENCE * IMAGE_TOKENS + 1200
_AT_A_TIME = 32


@dataclass(frozen=True)
class Frame:
    shot: Shot
    before: Path
    after: Path


class _Marks(Answer):
    appearance: int
    layout: int
    props: int
    flow: int


class _Pair(Answer):
    a: _Marks
    b: _Marks


def sequences(before: Series, after: Series) -> list[list[Frame]]:
    """Runs of a scene's shots that both series have drawn, where some prompt differs."""
    scenes: defaultdict[tuple[int, int], list[tuple[Frame, bool]]] = defaultdict(list)
    boards = Keyframes(before), Keyframes(after)
    for number in before.numbers:
        old, new = (
            {
                one.shot: (one.image, one.prompt)
                for one in board.of_episode(number)
                if one.image and not one.stale
            }
            for board in boards
        )
        if old and new and before.episode(number) != after.episode(number):
            raise InputError(
                f"Episode {number} of {before.root} and of {after.root} differ in script."
            )
        for shot in before.shots(number):
            if shot.number in old and shot.number in new:
                (first, prompt), (second, other) = old[shot.number], new[shot.number]
                scenes[number, shot.scene].append((Frame(shot, first, second), prompt != other))
    found = []
    for frames in scenes.values():
        size, runs = len(frames), -(-len(frames) // _LONGEST_SEQUENCE)
        for run in (frames[size * n // runs : size * (n + 1) // runs] for n in range(runs)):
            if any(differs for _, differs in run):
                found.append([frame for frame, _ in run])
    return found


async def judge_frames(asker: Asker, script: Script, runs: list[list[Frame]]) -> list[Marked]:
    evidence, traits = Evidence(script), asker.traits("judge")

    async def mark(run: list[Frame]) -> Marked:
        shots, sides = (
            [frame.shot for frame in run],
            [[f.before for f in run], [f.after for f in run]],
        )
        swapped = is_swapped(*(path.name for side in sides for path in side))
        paths = [path for side in sides[:: -1 if swapped else 1] for path in side]
        lines = [", ".join(line.label for line in evidence.covered(shot)[:4]) for shot in shots]
        prompt = render("evaluation/frames", number=shots[0].episode, lines=lines)
        first = opening(traits, script.language)
        budget = room(traits, first, prompt) - IMAGE_TOKENS * len(paths)
        answer = await asker.ask(
            Question(
                task="judge_frames",
                role="judge",
                about=f"episode {shots[0].episode}",
                shared=[first, evidence.for_shots(shots, budget)],
                prompt=prompt,
                images=tuple(small_jpeg(read_bytes(p, MOST_IMAGE_BYTES), str(p)) for p in paths),
                answer=_Pair,
                ranges=dict.fromkeys(_Marks.model_fields, (0, 100)),
                expected_tokens=80,
            )
        )
        old, new = (answer.b, answer.a) if swapped else (answer.a, answer.b)
        return Marked(
            episode=shots[0].episode, shot=shots[0].number, before=dict(old), after=dict(new)
        )

    marked = []
    # Only so many sequences' pictures are in memory at once.
    for start in range(0, len(runs), _AT_A_TIME):
        marked += await together(map(mark, runs[start : start + _AT_A_TIME]))
    return marked
