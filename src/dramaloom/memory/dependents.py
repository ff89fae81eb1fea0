"""What an edit reaches: the later scenes and shots that rest on a fact that it changed."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from dramaloom.memory.season import Season
from dramaloom.story.fact import Fact
from dramaloom.story.lines import Line
from dramaloom.story.shot import Shot
from dramaloom.story.text import terms


def changed_facts(old: Sequence[Fact], new: Sequence[Fact]) -> list[Fact]:
    """Return the facts that only one side has, wherever in the episode they are set."""
    both = {_meaning(fact) for fact in old} & {_meaning(fact) for fact in new}
    return [fact for fact in [*new, *old] if _meaning(fact) not in both]


def dependent_scenes(season: Season, fact: Fact) -> Iterator[list[Line]]:
    """Yield the scenes of later episodes that name the fact's subject while it could hold."""
    for scene in scenes_in_reach(season, fact):
        text = "\n".join([scene[0].heading, *(line.spoken for line in scene)])
        if scene[0].episode > fact.source.episode and _concerns(season, fact, text):
            yield scene


def dependent_shots(season: Season, fact: Fact, shots: Iterable[Shot]) -> Iterator[Shot]:
    """Yield the shots that could show the fact, or were repaired from its line."""
    if not fact.visible:
        return
    reach = {(scene[0].episode, scene[0].scene) for scene in scenes_in_reach(season, fact)}
    for shot in shots:
        text = "\n".join([shot.location, *shot.characters, shot.description])
        if (shot.episode, shot.scene) in reach and (
            season.names.refers_to(text, fact.subject)
            or any(repair.source == fact.source for repair in shot.repairs)
        ):
            yield shot


def scenes_in_reach(season: Season, fact: Fact) -> Iterator[list[Line]]:
    """Yield the scenes from the fact's own to the one that sets its state anew."""
    if fact.lasts in ("moment", "scene") and fact.attribute != "event":
        return
    # Line numbers within the edited episode have moved, so look from its end.
    last_line = len(season.lines.get(fact.source.episode, []))
    end = season.ledger.ended_by(fact.model_copy(update={"line_number": last_line}))
    for number in sorted(n for n in season.lines if n >= fact.source.episode):
        for _, grouped in groupby(season.lines[number], key=lambda line: line.scene):
            scene = list(grouped)
            if end and scene[0].position > end.position:
                return
            if (number, scene[0].scene) < (fact.source.episode, fact.scene):
                continue
            if fact.timeline != "main" or any(line.timeline == "main" for line in scene):
                yield scene


def _concerns(season: Season, fact: Fact, text: str) -> bool:
    topic = set(terms(f"{fact.aspect} {fact.value}")) - set(terms(" ".join(season.names.cast)))
    shared = len(topic.intersection(terms(text)))
    if fact.attribute in ("event", "rule", "schedule", "new_day", "payoff"):
        # These have no state to look up, so a scene must speak of the same things.
        return shared >= min(2, len(topic)) > 0
    # What someone knows matters only where it comes up.
    return season.names.refers_to(text, fact.subject) and (fact.attribute != "knows" or shared > 0)


def _meaning(fact: Fact) -> tuple[str, ...]:
    return fact.statement.casefold(), fact.lasts
