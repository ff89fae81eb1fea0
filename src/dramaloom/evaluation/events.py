"""The plot events of finished text, read afresh and without the writer's own labels."""

from dataclasses import dataclass

from pydantic import Field

from dramaloom.evaluation.parts import Part, opening
from dramaloom.llm.prompts import render
from dramaloom.llm.question import Answer, Asker, Question
from dramaloom.planning.preface import is_brief
from dramaloom.story.base import Data, Language
from dramaloom.story.lines import Line
from dramaloom.story.pattern import Cause, Method, Outcome, Pattern, Response

_LASTING_PER_EPISODE = 8


class Event(Data):
    episode: int
    # Told without names, so that events can be compared by what happens in them.
    text: str
    pattern: Pattern


@dataclass(frozen=True)
class Notes:
    events: list[Event]
    # For those who judge other parts: what happens here, and the lines that bind later episodes.
    summaries: dict[int, str]
    lasting: list[Line]


class _Event(Answer):
    event: str
    cause: Cause
    method: Method
    outcome: Outcome
    response: Response


class _Episode(Answer):
    events: list[_Event]
    summary: str = ""
    lasting: list[str] = Field(default_factory=list)


class _Notes(Answer):
    episodes: list[_Episode]


async def take_notes(
    asker: Asker, language: Language, part: Part, per_episode: int, for_others: bool
) -> Notes:
    traits, numbers = asker.traits("judge"), part.episodes
    count = per_episode if part.whole else 1
    answer = await asker.ask(
        Question(
            task="judge_events",
            role="judge",
            about=part.about,
            shared=[opening(traits, language), part.text],
            prompt=render(
                "evaluation/events",
                part=part,
                count=count,
                lasting=_LASTING_PER_EPISODE * for_others,
                brief=is_brief(traits),
            ),
            answer=_Notes,
            counts={
                "episodes": (len(numbers), len(numbers)),
                "events": (count, count),
                "lasting": (0, _LASTING_PER_EPISODE),
            },
            sentences={"event": 1, "summary": 2, "lasting": 1},
            omit=() if for_others else {"summary", "lasting"},
            expected_tokens=len(numbers) * (70 * count + 120 * for_others),
        )
    )
    told = dict(zip(numbers, answer.episodes, strict=True))
    labels = {label.strip("[] ") for one in answer.episodes for label in one.lasting}
    return Notes(
        events=[
            Event(episode=number, text=e.event, pattern=Pattern(**e.model_dump(exclude={"event"})))
            for number, one in told.items()
            for e in one.events
        ],
        summaries={number: one.summary for number, one in told.items()},
        lasting=[line for line in part.lines if line.label in labels],
    )
