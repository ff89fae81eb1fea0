"""The pictures of a season's structure."""

from collections import Counter, defaultdict

from dramaloom.api.views import View
from dramaloom.memory.names import Names
from dramaloom.series.viewing import ViewedSeries
from dramaloom.story.bible import Bible
from dramaloom.story.fact import Fact
from dramaloom.story.outline import Goal

_MOST_PEOPLE = 12


def goals(series: ViewedSeries) -> View:
    """List the tree from the ending down, each goal before its prerequisites."""
    listed = sorted(series.goals(), key=lambda goal: goal.due)
    ids, rows, seen = {goal.id for goal in listed}, [], set()
    # The others come after the roots, so that goals edited into a circle are still shown.
    starts = sorted(listed, key=lambda goal: goal.parent in ids)
    waiting: list[tuple[Goal, int]] = [(goal, 0) for goal in reversed(starts)]
    while waiting:
        goal, depth = waiting.pop()
        if goal.id not in seen:
            seen.add(goal.id)
            rows.append({**dict(goal), "depth": depth})
            waiting += [(one, depth + 1) for one in reversed(listed) if one.parent == goal.id]
    return {"goals": rows}


def search(series: ViewedSeries, span: int | None) -> View:
    searched = [one for one in series.searches() if one.candidates]
    chosen = next((one for one in searched if one.last_episode == span), None)
    chosen, outline = chosen or next(iter(searched), None), series.outline()
    anchors = {anchor.episode: anchor.event for anchor in (outline.anchors if outline else [])}
    return {
        "spans": [[one.first_episode, one.last_episode] for one in searched],
        "span": chosen,
        "anchor": anchors.get(chosen.last_episode, "") if chosen else "",
    }


def setups(series: ViewedSeries) -> View:
    outline, ledger = series.outline(), series.ledger()
    written = []
    for fact in _facts(series):
        if fact.attribute == "setup":
            end = ledger.ended_by(fact)
            paid = end if end and end.attribute == "payoff" else None
            written.append({"plant": fact, "payoff": paid})
    return {"planned": outline.setups if outline else [], "written": written}


def knowledge(series: ViewedSeries) -> View:
    """For each secret, the line where each person first knows it."""
    names = Names(series.bible() or Bible())
    secrets: dict[object, View] = {}
    for fact in _facts(series):
        learning = fact.attribute == "knows"
        knowers = [*([fact.subject] if learning else []), *fact.known_by]
        if knowers and fact.timeline == "main":
            topic = fact.aspect or fact.value
            key = topic.casefold() if learning else (fact.subject, fact.attribute, topic)
            about = fact.aspect if learning else fact.subject
            secret = secrets.setdefault(key, {"about": about, "value": fact.value, "known": {}})
            for name in knowers:
                secret["known"].setdefault(names.canonical(name), fact.source)
    people = Counter(name for secret in secrets.values() for name in secret["known"])
    return {
        "people": [name for name, _ in people.most_common(_MOST_PEOPLE)],
        "secrets": list(secrets.values()),
    }


def mechanisms(series: ViewedSeries) -> View:
    """Group the episodes' main turns by method. A repeat has an earlier turn's outcome too."""
    methods: defaultdict[str, list[View]] = defaultdict(list)
    for number in series.numbers:
        reading = series.reading(number)
        if reading and (pattern := reading.pattern):
            uses = methods[pattern.method]
            same = (use["episode"] for use in uses if use["outcome"] == pattern.outcome)
            use = {"episode": number, "line": reading.turn, "summary": reading.summary}
            uses.append({**use, **dict(pattern), "repeats": next(same, None)})
    ranked = sorted(methods.items(), key=lambda item: -len(item[1]))
    return {"methods": [{"method": method, "uses": uses} for method, uses in ranked]}


def _facts(series: ViewedSeries) -> list[Fact]:
    ledger = series.ledger()
    return [fact for number in series.numbers for fact in ledger.of_episode(number)]
