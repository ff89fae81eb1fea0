"""Reading the facts out of a script, each with the line that sets it."""

from collections.abc import Sequence
from itertools import pairwise

from pydantic import Field

from dramaloom.llm.prompts import render
from dramaloom.llm.question import Answer, Asker, Question, Traits
from dramaloom.llm.together import together
from dramaloom.memory.season import Season
from dramaloom.planning.preface import is_brief, preface, room
from dramaloom.story.fact import Attribute, Fact, Lasts, Reading
from dramaloom.story.lines import Line, numbered
from dramaloom.story.pattern import Cause, Method, Outcome, Pattern, Response
from dramaloom.story.text import batches, fitting, length, terms

MOST_FACTS = 36
_NO_GOAL = "none"
# So that one answer can hold a passage's facts.
_LONGEST_PASSAGE = 3000


class _Fact(Answer):
    line: str
    name: str
    attribute: Attribute
    aspect: str = ""
    value: str
    lasts: Lasts = "until_changed"
    claimed: bool = False
    known_by_names: list[str] = Field(default_factory=list)
    goal: str = _NO_GOAL


class _Turn(Answer):
    line: str
    cause: Cause
    method: Method
    outcome: Outcome
    response: Response


class _Reading(Answer):
    facts: list[_Fact]
    summary: str = ""
    turn: _Turn | None = None


def passages(lines: Sequence[Line], budget: int) -> list[list[Line]]:
    """Split lines into runs that fit `budget` tokens as `numbered` shows them."""
    headed = {
        line.position
        for last, line in pairwise(lines)
        if (last.episode, last.scene, last.heading) != (line.episode, line.scene, line.heading)
    }
    return batches(
        lines, budget - 30, lambda line: numbered([line]) if line.position in headed else str(line)
    )


async def read_episode(asker: Asker, season: Season, number: int) -> Reading:
    """Read the lines that are new since the last reading. The others keep their facts."""
    lines, old = season.lines[number], season.readings.get(number, Reading(lines=[]))
    by_id = {line.id: line for line in lines}
    kept = [
        _placed(fact, by_id[fact.source.line]) for fact in old.facts if fact.source.line in by_id
    ]
    lost = [fact for fact in old.facts if fact.source.line not in by_id]
    unread = set(by_id) - set(old.lines)
    whole = len(unread) * 2 > len(lines)
    traits = asker.traits("checker")
    shared = _shared(traits, season)
    lost = fitting(lost, traits.context // 8)
    bare = _prompt(traits, season, number, [], [], lost, MOST_FACTS, whole)
    runs = passages(lines, min(room(traits, *shared, bare) * 9 // 10, _LONGEST_PASSAGE))
    answers = await together(
        _ask(asker, season, shared, run, fresh, lost, whole)
        for run in runs
        if (fresh := [line for line in run if line.id in unread])
    )
    facts = [fact for answer in answers for one in answer.facts if (fact := _fact(season, one))]
    if traits.small:
        facts = list(filter(_is_in_its_line, facts))
    unique = {(fact.position, fact.statement): fact for fact in [*kept, *facts]}
    reading = old.model_copy(
        update={"lines": list(by_id), "facts": sorted(unique.values(), key=lambda f: f.position)}
    )
    if whole:
        reading.summary = " ".join(answer.summary for answer in answers)
        for turn in filter(None, (answer.turn for answer in answers)):
            reading.pattern = Pattern(**turn.model_dump(exclude={"line"}))
            reading.turn = next(line.id for line in lines if line.label == turn.line)
    return reading


def _shared(traits: Traits, season: Season) -> list[str]:
    opening = preface(traits, season.language, season.bible)
    if traits.small:
        return [opening]
    goals = [f"{goal.id}: {goal.text}" for goal in season.goals] if not is_brief(traits) else []
    listed = fitting(goals, traits.context // 10)
    return [opening, render("writing/read_rules", goals=listed, brief=is_brief(traits))]


def _prompt(
    traits: Traits,
    season: Season,
    number: int,
    run: list[Line],
    fresh: list[Line],
    lost: list[Fact],
    most: int,
    whole: bool,
) -> str:
    return render(
        "writing/read",
        number=number,
        script=numbered(run),
        only=[line.label for line in fresh] if len(fresh) < len(run) else [],
        lost=lost,
        outline=None if is_brief(traits) or not whole else season.outlines.get(number),
        most=most,
        whole=whole,
        small=traits.small,
    )


async def _ask(
    asker: Asker,
    season: Season,
    shared: list[str],
    run: list[Line],
    fresh: list[Line],
    lost: list[Fact],
    whole: bool,
) -> _Reading:
    traits, number = asker.traits("checker"), run[0].episode
    most = len(fresh) // 3 + 1 if traits.small else min(len(fresh) * 3 // 2 + 3, MOST_FACTS)
    omit = set() if whole else {"summary", "turn"}
    if is_brief(traits) or not season.goals:
        omit.add("goal")
    if traits.small:
        omit |= {"aspect", "lasts", "claimed", "known_by_names", "turn"}
    choices = {
        "line": [line.label for line in fresh],
        "goal": [_NO_GOAL, *(goal.id for goal in season.goals)],
    }
    if traits.small and season.bible.entities:
        choices["name"] = [entity.name for entity in season.bible.entities]
    return await asker.ask(
        Question(
            task="read" if whole else "reread",
            role="checker",
            about=f"episode {number}",
            shared=shared,
            prompt=_prompt(traits, season, number, run, fresh, lost, most, whole),
            answer=_Reading,
            sentences={"summary": 1},
            counts={"facts": (int(whole), most)},
            choices=choices,
            omit=omit,
            expected_tokens=60 * most + 150,
        )
    )


def _fact(season: Season, answer: _Fact) -> Fact | None:
    line = season.labelled(answer.line)
    if line is None or not length(answer.name) or not length(answer.value):
        return None
    return Fact(
        subject=season.names.canonical(answer.name),
        attribute=answer.attribute,
        aspect=answer.aspect,
        value=answer.value,
        source=line.cite(),
        scene=line.scene,
        line_number=line.number,
        lasts=answer.lasts,
        timeline=line.timeline,
        claimed=answer.claimed,
        known_by=list(dict.fromkeys(map(season.names.canonical, answer.known_by_names))),
        goals=[] if answer.goal == _NO_GOAL else [answer.goal],
    )


def _is_in_its_line(fact: Fact) -> bool:
    """A weak model invents facts, so its words must come from the line that it cites."""
    words = set(terms(fact.value)) - set(terms(fact.subject))
    return len(words & set(terms(fact.source.quote))) * 3 >= len(words) * 2 > 0


def _placed(fact: Fact, line: Line) -> Fact:
    place = {"scene": line.scene, "line_number": line.number, "timeline": line.timeline}
    return fact.model_copy(update=place)
