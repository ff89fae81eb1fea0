"""The director: where a scene is cut, who is in frame, and what each shot is for."""

from collections.abc import Sequence
from itertools import pairwise

from pydantic import Field

from dramaloom.llm.prompts import render
from dramaloom.llm.question import Answer, Asker, Question
from dramaloom.llm.together import together
from dramaloom.planning.preface import is_brief, room
from dramaloom.storyboard.coverage import Beat, Piece, fewest_beats, people_in
from dramaloom.storyboard.fit import runs_of
from dramaloom.storyboard.stage import Stage

_PIECES_PER_CALL = 30
_MOST_IN_FRAME = 3
_LONGEST_INTENT = 160


class PlannedShot(Answer):
    starts_at: int
    in_frame: list[str] = Field(default_factory=list)
    beat: str


class Coverage(Answer):
    shots: list[PlannedShot]


async def direct(asker: Asker, stage: Stage) -> list[Beat]:
    """Return the scene's beats. Together they hold each of its pieces once, in order."""
    if stage.traits.small:
        beats = fewest_beats(stage.pieces, stage.presets)
    else:
        budget = stage.traits.context // 4
        runs = runs_of(stage.pieces, _PIECES_PER_CALL, budget, lambda piece: f"00. {piece}")
        planned = await together(_plan(asker, stage, run) for run in runs)
        beats = [beat for run in planned for beat in run]
    _frame_the_rest(stage, beats)
    return beats


def _frame_the_rest(stage: Stage, beats: Sequence[Beat]) -> None:
    """Say who is in each shot that the director did not plan."""
    last, present = stage.people[:1], list[str]()
    for beat in beats:
        if not beat.in_frame and not beat.intent:
            named = people_in(stage.season, beat.pieces)[:_MOST_IN_FRAME]
            listeners = [name for name in present if name not in named]
            goes_on = beat.speeches and beat.pieces[0].start and len(beat.pieces) == 1
            if goes_on and listeners and set(named) <= set(last):
                named = listeners[-1:]
            # "She turns away" names nobody: it is whoever was last seen.
            beat.in_frame = named or last
        last = beat.in_frame or last
        present = [*(name for name in present if name not in beat.in_frame), *beat.in_frame]


async def _plan(asker: Asker, stage: Stage, pieces: Sequence[Piece]) -> list[Beat]:
    fewest = len(fewest_beats(pieces, stage.presets))
    most = fewest + max(1, fewest // 4)
    shared = stage.shared(render("storyboard/director", brief=is_brief(stage.traits)))
    script = "\n".join(f"{number}. {piece}" for number, piece in enumerate(pieces, 1))
    lines = stage.season.lines[stage.first.episode]
    one_word = stage.presets.seconds_to_say("a", stage.season.language)
    task = render(
        "storyboard/director_scene",
        script=script,
        people=stage.people,
        fewest=fewest,
        most=most,
        longest=int(stage.presets.longest_shot / one_word),
        language=stage.season.language,
        opens=pieces[0].line is lines[0],
        closes=pieces[-1].line is lines[-1],
    )
    left = room(stage.traits, *shared, stage.heading, task)
    background = stage.background(pieces[0], min(left, 600))
    plan = await asker.ask(
        Question(
            task="direct",
            role="storyboard",
            about=stage.about,
            shared=shared,
            prompt="\n".join(filter(None, [stage.heading, background, task])),
            answer=Coverage,
            counts={"shots": (max(1, fewest - 1), most), "in_frame": (0, _MOST_IN_FRAME)},
            choices={"in_frame": stage.people} if stage.people else {},
            ranges={"starts_at": (0, len(pieces))},
            omit=() if stage.people else ("in_frame",),
            creative=True,
            expected_tokens=50 * most,
        )
    )
    return _beats(stage, pieces, plan.shots)


def _beats(stage: Stage, pieces: Sequence[Piece], plan: Sequence[PlannedShot]) -> list[Beat]:
    """Keep the director's cuts, and cut again wherever a shot could not hold its words."""
    starting: dict[int, PlannedShot] = {}
    silent_after: dict[int, PlannedShot] = {}
    start = None
    for shot in plan:
        if 0 < shot.starts_at <= len(pieces):
            starting.setdefault(start := shot.starts_at - 1, shot)
        elif start is not None and stage.in_language(shot.beat):
            silent_after.setdefault(start, shot)
    beats: list[Beat] = []
    for start, end in pairwise([*sorted({0, *starting}), len(pieces)]):
        run = fewest_beats(pieces[start:end], stage.presets)
        if start in starting:
            _brief(stage, run[0], starting[start])
        if start in silent_after:
            run.append(Beat([], run[-1].last))
            _brief(stage, run[-1], silent_after[start])
        beats += run
    return beats


def _brief(stage: Stage, beat: Beat, shot: PlannedShot) -> None:
    named = dict.fromkeys(map(stage.season.names.canonical, shot.in_frame))
    beat.in_frame = [name for name in named if name in stage.people][:_MOST_IN_FRAME]
    intent = stage.in_language(shot.beat)
    beat.intent = intent if len(intent) <= _LONGEST_INTENT else intent[:_LONGEST_INTENT] + "…"
