"""Walking the backward narrative dependency tree."""

from collections.abc import Sequence

from dramaloom.story.outline import Goal


def goals_of(goals: Sequence[Goal], episode: int) -> list[Goal]:
    return [goal for goal in goals if episode in goal.episodes]


def with_prerequisites(goals: Sequence[Goal], episode: int) -> list[Goal]:
    """Return an episode's goals, then everything that they rest on, nearest first."""
    reached = goals_of(goals, episode)
    seen = {goal.id for goal in reached}
    for parent in reached:
        children = [goal for goal in goals if goal.parent == parent.id and goal.id not in seen]
        seen.update(goal.id for goal in children)
        reached.extend(children)
    return reached
