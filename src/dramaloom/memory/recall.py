"""Future-aware retrieval: what the writer of an episode is told of the past."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice, zip_longest

from pydantic import Field

from dramaloom.memory.goals import goals_of, with_prerequisites
from dramaloom.memory.ledger import Moment
from dramaloom.memory.season import Season
from dramaloom.story.base import Data
from dramaloom.story.fact import Fact
from dramaloom.story.outline import EpisodeOutline
from dramaloom.story.text import fitting, tokens

_FACTS_PER_SOURCE = 80
_PLANNED_EPISODES = 40


class Recalled(Data):
    goals: list[str] = Field(default_factory=list)
    # Written facts that those goals and their prerequisites rest on.
    for_goals: list[str] = Field(default_factory=list)
    # Written facts about the people and things of the episode.
    state: list[str] = Field(default_factory=list)
    # What earlier episodes that are still being written will change.
    planned: list[str] = Field(default_factory=list)


def recall(season: Season, outline: EpisodeOutline, budget: int, by_goals: bool = True) -> Recalled:
    """Fill `budget` tokens. With `by_goals` off, shared words stand in for the goal tree."""
    number = outline.number
    text = " ".join([outline.telling, *outline.pays, *outline.cast, *outline.places])
    served = goals_of(season.goals, number) if by_goals else []
    aims = fitting((f"{goal.text} ({goal.episodes[number]})" for goal in served), budget // 6)
    budget -= tokens("\n".join(aims))
    similar = sorted(season.ledger.similar(text, (number, 0)), key=lambda found: -found[1])
    alike = [fact for fact, _ in similar if _stands(season, fact, number)]
    subjects = sorted(season.names.mentioned(text))
    planned = fitting(_planned(season, number, set(subjects)), budget // 3)
    budget -= tokens("\n".join(planned))
    needed = _shown(_for_goals(season, number) if by_goals else alike)
    for_goals = fitting(needed, budget * 2 // 5)
    budget -= tokens("\n".join(for_goals))
    states = [islice(season.ledger.state(name, Moment(number)), 40) for name in subjects]
    in_turn = (fact for row in zip_longest(*states, alike) for fact in row if fact)
    state = fitting((shown for shown in _shown(in_turn) if shown not in for_goals), budget)
    return Recalled(goals=aims, for_goals=for_goals, state=state, planned=planned[::-1])


def _for_goals(season: Season, number: int) -> list[Fact]:
    """Open setups come first however old they are, then the rest by nearness in the tree."""
    ledger, before = season.ledger, (number, 0)
    setups = [fact for fact in ledger.with_attribute("setup", before) if fact.goals]
    clues: list[Fact] = []
    others: list[Fact] = []
    for goal in with_prerequisites(season.goals, number):
        clues += reversed([fact for fact in setups if goal.id in fact.goals])
        others += islice(ledger.for_goal(goal.id, before), _FACTS_PER_SOURCE)
        attached = sorted((n for n in goal.episodes if n < number), reverse=True)
        events = (fact for n in attached for fact in ledger.of_episode(n))
        others += islice((f for f in events if f.attribute in ("setup", "event")), 10)
    return [fact for fact in chain(clues, others) if _stands(season, fact, number)]


def _stands(season: Season, fact: Fact, number: int) -> bool:
    """Events and other timelines stay part of the story though they hold no state now."""
    if fact.attribute == "event" or fact.timeline != "main":
        return True
    return fact.attribute != "new_day" and season.ledger.holds(fact, Moment(number))


def _planned(season: Season, number: int, subjects: set[str]) -> Iterator[str]:
    for earlier in range(number - 1, max(0, number - 1 - _PLANNED_EPISODES), -1):
        if earlier in season.readings or earlier not in season.outlines:
            continue
        for change in season.outlines[earlier].changes:
            named = season.names.mentioned(change)
            if not named or named & subjects:
                yield f"(episode {earlier}) {change}"


def _shown(facts: Iterable[Fact]) -> list[str]:
    return list(dict.fromkeys(f"(episode {f.source.episode}) {f.statement}" for f in facts))
