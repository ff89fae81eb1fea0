"""The backward narrative dependency tree: from the ending to what it needs."""

import math
from collections.abc import Mapping, Sequence

from dramaloom.llm.prompts import render
from dramaloom.llm.question import Answer, Asker, Question
from dramaloom.llm.together import together
from dramaloom.memory.goals import goals_of
from dramaloom.memory.season import Season
from dramaloom.planning.guards import require_written
from dramaloom.planning.preface import preface, room
from dramaloom.story.outline import Goal, GoalRole
from dramaloom.story.text import batches, fitting, tokens

MOST_GOALS = 28
_INSTRUCTIONS = 260


class _Goal(Answer):
    goal: str
    needed_for: int
    due: int


class _Goals(Answer):
    goals: list[_Goal]


class _Attachment(Answer):
    goal: str
    role: GoalRole


class _Attachments(Answer):
    episodes: list[_Attachment]


async def plan_goals(asker: Asker, season: Season, stories: Mapping[int, str]) -> list[Goal]:
    """Grow the season's tree over the episodes in `stories` that come after its root."""
    old = [goal.model_copy(deep=True) for goal in season.goals]
    covered = max((goal.due for goal in old), default=-1)
    told = [(n, f"{n}. {story}") for n, story in sorted(stories.items()) if n > covered]
    if not told:
        return old
    traits = asker.traits("planner")
    opening = preface(traits, season.language, season.bible)
    budget = room(traits, opening) - _INSTRUCTIONS
    new = await _tree(asker, season, opening, told, budget)
    for goal in old:
        goal.parent = goal.parent or new[0].id
    listed = fitting((f"{g.id} (by episode {g.due}): {g.text}" for g in new), budget // 2)
    runs = batches(told, min(budget // 2, 500), lambda one: one[1])
    offered = new[: max(1, len(listed))]
    await together(_attach(asker, [opening, "\n".join(listed)], offered, run) for run in runs)
    for goal in new:
        goal.episodes.setdefault(goal.due, "complete")
    goals = [*old, *new]
    for setup in season.outline.setups if season.outline else []:
        # This is what brings a clue back when its payoff is written, however much later.
        for goal in goals_of(goals, setup.paid_in)[:1]:
            goal.episodes.setdefault(setup.planted_in, "setup")
    for goal in goals:
        goal.episodes = dict(sorted(goal.episodes.items()))
    return goals


async def _tree(
    asker: Asker, season: Season, opening: str, told: list[tuple[int, str]], budget: int
) -> list[Goal]:
    first, last = told[0][0], told[-1][0]
    count = min(len(told) // 2 + 2, 6 if asker.traits("planner").small else MOST_GOALS)
    stories = [story for _, story in reversed(told)]
    stride = math.ceil(tokens("\n".join(stories)) / max(budget, 1))
    answer = await asker.ask(
        Question(
            task="goals",
            role="planner",
            shared=[opening],
            prompt=render(
                "planning/goals", stories=fitting(stories[::stride], budget)[::-1], count=count
            ),
            answer=_Goals,
            sentences={"goal": 1},
            counts={"goals": (count, count)},
            ranges={"needed_for": (0, count), "due": (first, last)},
            accept=lambda a: require_written(season.language, *(one.goal for one in a.goals)),
            expected_tokens=60 * count,
        )
    )
    taken = {goal.id for goal in season.goals}
    ids = [name for n in range(1, len(taken) + count + 1) if (name := f"G{n}") not in taken]
    goals = [Goal(id=ids[0], text=answer.goals[0].goal, due=last)]
    for one in answer.goals[1:]:
        # Only an earlier entry can be a parent, so there is no cycle.
        parent = goals[one.needed_for - 1] if 0 < one.needed_for <= len(goals) else goals[0]
        due = min(one.due, parent.due)
        goals.append(Goal(id=ids[len(goals)], parent=parent.id, text=one.goal, due=due))
    return goals


async def _attach(
    asker: Asker, shared: list[str], goals: Sequence[Goal], run: list[tuple[int, str]]
) -> None:
    by_id = {goal.id: goal for goal in goals}
    answer = await asker.ask(
        Question(
            task="attach",
            role="planner",
            about=f"episodes {run[0][0]} to {run[-1][0]}",
            shared=shared,
            prompt=render("planning/attach", stories=[story for _, story in run]),
            answer=_Attachments,
            counts={"episodes": (len(run), len(run))},
            choices={"goal": list(by_id)},
            expected_tokens=25 * len(run),
        )
    )
    for (number, _), attachment in zip(run, answer.episodes, strict=True):
        by_id[attachment.goal].episodes[number] = attachment.role
