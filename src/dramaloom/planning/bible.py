"""The bible of a new series: cast, places, props and rules."""

from collections.abc import Iterable
from typing import TypeVar

from pydantic import Field

from dramaloom.llm.prompts import render
from dramaloom.llm.question import Answer, Asker, Question, UnusableError
from dramaloom.planning.guards import require_written
from dramaloom.planning.preface import is_brief, preface
from dramaloom.story.base import Language
from dramaloom.story.bible import Bible, Character, Entity, Prop
from dramaloom.story.idea import Idea
from dramaloom.story.text import length

E = TypeVar("E", bound=Entity)

_LONGEST_NAME = 10


class _Character(Answer):
    name: str
    aliases: list[str] = Field(default_factory=list)
    role: str
    look: str
    want: str
    voice: str = ""
    secret: str = ""


class _Location(Answer):
    name: str
    look: str


class _Prop(Answer):
    name: str
    look: str
    purpose: str = ""


class _Bible(Answer):
    title: str
    logline: str = ""
    cast: list[_Character]
    locations: list[_Location]
    props: list[_Prop]
    rules: list[str] = Field(default_factory=list)


def cast_size(episodes: int, small: bool) -> int:
    return 3 if small else min(4 + episodes // 15, 8)


async def plan_bible(asker: Asker, language: Language, idea: Idea, episodes: int) -> Bible:
    traits = asker.traits("planner")
    cast = cast_size(episodes, traits.small)
    spare = 0 if traits.small else 2
    counts = {
        "cast": (cast, cast + spare),
        "locations": (cast - 1, cast - 1 + spare),
        "props": (cast // 2, cast // 2 + spare),
        "rules": (1, 5),
        "aliases": (0, 3),
    }
    omit = {"aliases", "voice", "secret", "purpose", "rules", "logline"} if traits.small else set()
    answer = await asker.ask(
        Question(
            task="bible",
            role="planner",
            shared=[preface(traits, language)],
            prompt=render(
                "planning/bible",
                idea=idea,
                episodes=episodes,
                counts=counts,
                small=traits.small,
                brief=is_brief(traits),
            ),
            answer=_Bible,
            counts=counts,
            omit=omit,
            accept=lambda answer: _bible(answer, idea, language),
            creative=True,
            expected_tokens=cast * 300,
        )
    )
    return _bible(answer, idea, language)


def _bible(answer: _Bible, idea: Idea, language: Language) -> Bible:
    taken: set[str] = set()
    bible = Bible(
        title=answer.title,
        logline=answer.logline,
        premise=idea,
        cast=_distinct((Character(**one.model_dump()) for one in answer.cast), taken),
        locations=_distinct((Entity(**one.model_dump()) for one in answer.locations), taken),
        props=_distinct((Prop(**one.model_dump()) for one in answer.props), taken),
        rules=[rule for rule in answer.rules if length(rule)],
    )
    if len(bible.cast) < 2 or not bible.locations:
        raise UnusableError("every character and place needs a short name of its own")
    require_written(language, bible.title, *(character.look for character in bible.cast))
    return bible


def _distinct(entities: Iterable[E], taken: set[str]) -> list[E]:
    kept = []
    for entity in entities:
        if 0 < length(entity.name) <= _LONGEST_NAME and entity.name.casefold() not in taken:
            taken.add(entity.name.casefold())
            entity.aliases = [alias for alias in dict.fromkeys(entity.aliases) if length(alias)]
            entity.look = entity.look.rstrip(",;，；")
            kept.append(entity)
    return kept
