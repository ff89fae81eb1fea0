"""StoryWriter: a criticised list of events, dealt out to episodes, and a condensed history."""

from dramaloom.evaluation.baselines.room import Plan, WritersRoom, only, text_of
from dramaloom.llm.question import Answer
from dramaloom.story.lines import lines_of
from dramaloom.story.script import Episode
from dramaloom.story.text import fitting

_EPISODES_PER_EVENT = 2
_MOST_EVENTS = 30
_LAST_LINES = 12


class _Events(Answer):
    events: list[str]


class _Critique(Answer):
    problems: list[str]


class _Review(Answer):
    strays: list[str]
    history: str


async def storywriter(room: WritersRoom) -> list[Episode]:
    events = await _events(room)
    plans = await _assigned(room, events)
    written: list[Episode] = []
    history = ""
    for number, plan in enumerate(plans, 1):
        last = [line.spoken for line in lines_of(written[-1])] if written else []
        passage = fitting(last[::-1][:_LAST_LINES], room.traits.context // 16)[::-1]
        material = {"EVENTS": events, "SO FAR": history, "THE LAST PASSAGE": "\n".join(passage)}
        following = str(plans[number]) if number < len(plans) else ""
        episode = await room.write(number, plan, material)
        review = await _review(room, episode, plan, history, following)
        if review.strays:
            material["A FIRST DRAFT"] = text_of(episode)
            material["WHAT TO PUT RIGHT IN IT, KEEPING THE REST"] = "\n".join(review.strays)
            episode = await room.write(number, plan, material)
            if following:
                review = await _review(room, episode, plan, history, following)
        written.append(episode)
        history = review.history
    return written


async def _events(room: WritersRoom) -> str:
    count = min(max(room.episodes // _EPISODES_PER_EVENT, 4), _MOST_EVENTS)

    async def write(material: dict[str, str]) -> str:
        answer = await room.ask(
            "storywriter_events",
            "planner",
            room.whole_season,
            _Events,
            {"IDEA": room.premise, **material},
            {"count": count},
            counts={"events": (count, count)},
            creative=True,
            expected_tokens=120 * count,
        )
        return "\n".join(f"{n}. {event}" for n, event in enumerate(answer.events, 1))

    events = await write({})
    critique = await room.ask(
        "storywriter_critic",
        "checker",
        room.whole_season,
        _Critique,
        {"IDEA": room.premise, "EVENTS": events},
        counts={"problems": (0, 6)},
    )
    if not critique.problems:
        return events
    return await write({"A FIRST TRY": events, "WHAT TO PUT RIGHT": "\n".join(critique.problems)})


async def _assigned(room: WritersRoom, events: str) -> list[Plan]:
    plans: list[Plan] = []
    step = 1 if room.traits.small else 10
    for start in range(0, room.episodes, step):
        before = [f"Episode {n}: {plan}" for n, plan in enumerate(plans, 1)]
        shown = fitting(reversed(before), room.traits.context // 3)[::-1]
        material = {"EVENTS": events, "ASSIGNED SO FAR": "\n".join(shown)}
        numbers = room.whole_season[start : start + step]
        plans += await room.plan("storywriter_assign", numbers, material)
    return plans


async def _review(
    room: WritersRoom, episode: Episode, plan: Plan, history: str, following: str
) -> _Review:
    """The critic also condenses the history, which saves a call an episode."""
    material = {
        "SO FAR": history,
        "THE PLAN OF THIS EPISODE": str(plan),
        "ITS SCRIPT": text_of(episode),
        "THE PLAN OF THE NEXT": following,
    }
    words = min(room.traits.context // 16, 800)
    return await room.ask(
        "storywriter_review",
        "checker",
        only(episode.number),
        _Review,
        material,
        {"words": words},
        counts={"strays": (0, 4)},
        expected_tokens=2 * words,
    )
