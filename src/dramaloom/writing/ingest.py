"""A bible and facts for a script that was written elsewhere."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TypeVar

from pydantic import Field

from dramaloom.llm.prompts import render
from dramaloom.llm.question import Answer, Asker, Question
from dramaloom.llm.together import together
from dramaloom.memory.names import Names
from dramaloom.memory.season import Season
from dramaloom.planning.preface import is_brief, preface, room
from dramaloom.story.bible import Bible, Character, Entity, Prop
from dramaloom.story.lines import Line, lines_of, numbered
from dramaloom.story.script import Script
from dramaloom.story.text import length
from dramaloom.writing.reading import passages, read_episode

E = TypeVar("E", bound=Entity)

_LONGEST_PASSAGE = 8000


class _Entry(Answer):
    name: str
    aliases: list[str]
    look: str = ""


class _Person(_Entry):
    role: str = ""


class _Survey(Answer):
    cast: list[_Person] = Field(default_factory=list)
    props: list[_Entry]


async def ingest(asker: Asker, script: Script) -> Season:
    """Read a whole script into a season."""
    season = bare_season(script, await survey(asker, script))
    numbers = list(season.episodes)
    readings = await together(read_episode(asker, season, number) for number in numbers)
    for number, reading in zip(numbers, readings, strict=True):
        season.put_reading(number, reading)
    return season


def bare_season(script: Script, bible: Bible | None = None) -> Season:
    """Return a season that has its scripts and no facts. It needs no model."""
    season = Season(script.language, bible or _with_speakers(Bible(title=script.title), script))
    for episode in script.episodes:
        season.put_script(episode)
    return season


async def survey(asker: Asker, script: Script) -> Bible:
    """Find the cast with their aliases, the places and the props."""
    traits = asker.traits("checker")
    if traits.small:
        # It merges people who are not the same, so it gets only what code can see.
        return _with_speakers(Bible(title=script.title), script)
    opening = preface(traits, script.language)
    bare = render("writing/survey", script="", about="")
    budget = min(room(traits, opening, bare) - 20, _LONGEST_PASSAGE)
    episodes = [lines_of(episode) for episode in script.episodes]
    wholes = episodes if is_brief(traits) else [[line for one in episodes for line in one]]
    runs = [run for lines in wholes for run in passages(lines, budget)]
    answers = await together(_ask(asker, opening, run) for run in runs)
    text = "\n".join(line.spoken for lines in episodes for line in lines).casefold()
    cast = (Character(**one.model_dump()) for answer in answers for one in answer.cast)
    props = (Prop(**one.model_dump()) for answer in answers for one in answer.props)
    bible = Bible(title=script.title, cast=_merged(cast, text), props=_merged(props, text))
    return _with_speakers(bible, script)


async def _ask(asker: Asker, opening: str, run: Sequence[Line]) -> _Survey:
    about = "episode " + " to ".join(dict.fromkeys(str(run[end].episode) for end in (0, -1)))
    return await asker.ask(
        Question(
            task="survey",
            role="checker",
            about=about,
            shared=[opening],
            prompt=render("writing/survey", script=numbered(run), about=about.capitalize()),
            answer=_Survey,
            counts={"cast": (0, 30), "props": (0, 20), "aliases": (0, 6)},
            expected_tokens=1500,
        )
    )


def _merged(entries: Iterable[E], text: str) -> list[E]:
    """Join entries when one's name is the other's name or alias. Names must be in the text."""
    merged: list[E] = []
    for entry in entries:
        forms = [f for f in (entry.name, *entry.aliases) if length(f) and f.casefold() in text]
        if not forms:
            continue
        same = [
            known
            for known in merged
            if known.name.casefold() in map(str.casefold, forms)
            or forms[0].casefold() in map(str.casefold, known.aliases)
        ]
        if not same:
            same = [entry.model_copy(update={"name": forms[0], "aliases": []})]
            merged += same
        first = same[0]
        merged = [known for known in merged if known is first or known not in same]
        forms += [form for known in same for form in (known.name, *known.aliases)]
        aliases = {form.casefold(): form for form in forms}
        del aliases[first.name.casefold()]
        first.aliases, first.look = list(aliases.values()), first.look or entry.look
    return merged


def _with_speakers(bible: Bible, script: Script) -> Bible:
    """Add every speaker and location that the bible lacks."""
    scenes = [scene for episode in script.episodes for scene in episode.scenes]
    speakers = Counter(element.speaker for scene in scenes for element in scene.elements)
    names = Names(bible)
    for speaker, _ in speakers.most_common():
        if speaker and names.canonical(speaker) not in names.cast:
            bible.cast.append(Character(name=speaker.title() if speaker.isupper() else speaker))
    places = {scene.location.casefold(): scene.location for scene in scenes if scene.location}
    bible.locations = [Entity(name=place) for place in places.values()]
    return bible
