"""What directors' decisions mean for later runs: they stand, and they guide new shots."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from dramaloom.series.records import Decision
from dramaloom.story.shot import Repair, Shot
from dramaloom.story.text import digest, terms
from dramaloom.storyboard.edits import as_suggestions, difference, with_repairs


def repair_id(shot: Shot, repair: Repair) -> str:
    return digest(str(shot.episode), str(shot.number), repair.before, repair.after)[:8]


def same_edit(one: Repair | None, other: Repair | None) -> bool:
    if one is None or other is None:
        return one is other
    return (one.before, one.after) == (other.before, other.after)


def by_shot(
    decisions: Iterable[Decision], shots: Sequence[Shot]
) -> defaultdict[int | None, list[Decision]]:
    """Sort an episode's decisions by their shot's present number, or None if it is gone."""
    found: defaultdict[int | None, list[Decision]] = defaultdict(list)
    for decision in decisions:
        if shots and decision.episode == shots[0].episode:
            numbers = [
                shot.number
                for shot in shots
                if shot.description == decision.description
                or any(same_edit(decision.repair, repair) for repair in shot.repairs)
            ]
            nearest = min(numbers, key=lambda number: abs(number - decision.shot), default=None)
            found[nearest].append(decision)
    return found


def honoured(
    decisions: Iterable[Decision], shots: Sequence[Shot], examined: Iterable[Shot]
) -> list[Shot]:
    """Return the examined shots of an episode, less the new repairs that were decided before.

    A shot that a director has decided on is not changed: its other repairs are only suggested.
    """
    decided, unexamined = by_shot(decisions, shots), {shot.number: shot for shot in shots}
    kept = []
    for shot in examined:
        own, before = decided[shot.number], unexamined[shot.number]
        # What was refused for a shot is also refused for the one that took its place.
        inherited = [
            decision
            for decision in decided[None]
            if decision.verdict != "accepted" and set(decision.lines) & set(shot.lines)
        ]
        if settled := [*own, *inherited]:
            fresh = [
                repair
                for repair in shot.repairs[len(before.repairs) :]
                if not any(one.repair and _same_point(one.repair, repair) for one in settled)
            ]
            shot = with_repairs(before, fresh)
        kept.append(as_suggestions(before, shot) if own else shot)
    return kept


def guidance_from(decisions: Iterable[Decision], episode: int) -> list[str]:
    """Word the decisions for whoever shoots an episode. Later episodes' would be spoilers."""
    notes = (_guidance(decision) for decision in decisions if decision.episode <= episode)
    return list(dict.fromkeys(filter(None, notes)))


def _guidance(decision: Decision) -> str:
    repair, said = decision.repair, f' The director says: "{decision.note}"' * bool(decision.note)
    if repair and decision.verdict == "accepted":
        what = f"approved showing this, for as long as the script keeps it true: {repair.state}"
    elif repair:
        refused = "ruled out as unsafe" if decision.verdict == "unsafe" else "turned down"
        what = f'{refused} adding "{repair.state}" to this shot: {repair.before}'
    elif decision.verdict == "edited":
        what = f'rewrote "{decision.replaced}" as "{decision.description}". Learn from the change.'
    elif decision.verdict != "accepted" or said:
        what = f"{decision.verdict} this shot: {decision.description}"
    else:
        return ""
    return f"In episode {decision.episode} the director {what}{said}"


def _same_point(one: Repair, other: Repair) -> bool:
    """Whether two repairs of a shot ask for the same thing, however a model worded them."""
    added = [set(terms(difference(each.before, each.after).text)) for each in (one, other)]
    states = [set(terms(each.state)) for each in (one, other)]
    if one.after == other.after or states[0] == states[1] or (added[0] and added[0] == added[1]):
        return True
    sources = [(each.source and each.source.line, each.source_shot) for each in (one, other)]
    alike = added[0] & added[1] or 2 * len(states[0] & states[1]) >= min(map(len, states))
    return sources[0] == sources[1] and one.dimension == other.dimension and bool(alike)
