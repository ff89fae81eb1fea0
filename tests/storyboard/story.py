"""A short season for the storyboard's tests, with its facts and a shot for each line."""

import asyncio
from collections.abc import Mapping
from typing import Any

from dramaloom.llm.question import Question, Traits
from dramaloom.memory.season import Season
from dramaloom.story.base import Language, Timeline
from dramaloom.story.bible import Bible, Character, Prop
from dramaloom.story.fact import Fact, Reading
from dramaloom.story.script import Element, Episode, Scene
from dramaloom.story.shot import Shot
from dramaloom.storyboard.continuity import repair_shots
from tests.doubles import ScriptedAsker

SMALL = Traits(context=2000, small=True)
BIBLE = Bible(
    cast=[
        Character(name="Mara", look="thirty, long black hair, yellow coat, jade pendant"),
        Character(name="Ivo", look="sixty, bald, harbour uniform"),
    ],
    props=[Prop(name="jade pendant"), Prop(name="brass compass")],
)


def scene(location: str, *lines: str, timeline: Timeline = "main", time: str = "DAY") -> Scene:
    """A line with a colon is dialogue."""
    elements = [
        Element(kind="dialogue", speaker=speaker, text=text)
        if text
        else Element(kind="action", text=speaker)
        for speaker, _, text in (line.partition(": ") for line in lines)
    ]
    return Scene(location=location, time=time, timeline=timeline, elements=elements)


def season_of(*episodes: list[Scene], language: Language = "en", bible: Bible = BIBLE) -> Season:
    season = Season(language, bible)
    for number, scenes in enumerate(episodes, 1):
        season.put_script(Episode(number=number, scenes=scenes))
    return season


def learn(
    season: Season, label: str, subject: str, attribute: Any, value: str, **more: Any
) -> None:
    line = season.labelled(label)
    assert line
    fact = Fact(
        subject=subject,
        attribute=attribute,
        value=value,
        source=line.cite(),
        scene=line.scene,
        line_number=line.number,
        timeline=line.timeline,
        **more,
    )
    facts = [*season.ledger.of_episode(line.episode), fact]
    season.put_reading(line.episode, Reading(lines=[], facts=facts))


def shot_at(season: Season, label: str, description: str, size: str = "MS") -> Shot:
    """The shot has its line's number."""
    line = season.labelled(label)
    assert line
    return Shot(
        episode=line.episode,
        number=line.number,
        scene=line.scene,
        timeline=line.timeline,
        size=size,
        characters=sorted(season.names.mentioned(description) & season.names.cast),
        description=description,
        lines=[line.id],
    )


def harbour() -> Season:
    season = season_of(
        [
            scene(
                "PIER",
                "Mara, jade pendant at her throat, waits in the wind.",
                "Ivo: The ferry has gone.",
                "Mara throws the jade pendant into the sea.",
            )
        ],
        [
            scene("OFFICE", "Mara signs the register.", "Mara: I have nothing left to pawn."),
            scene("WARD", "Mara, her left hand bandaged, sleeps.", timeline="flashback"),
            scene("OFFICE", "Ivo stamps the page.", "Ivo smashes the mirror.", "Mara leaves."),
            scene("SCHOOL", "Mara runs through the yard.", timeline="flashback"),
        ],
    )
    learn(season, "1.1", "jade pendant", "holder", "Mara")
    learn(season, "1.3", "jade pendant", "holder", "nobody: lost in the sea")
    learn(season, "2.3", "Mara", "injury", "bandaged", aspect="left hand")
    learn(season, "2.5", "mirror", "condition", "smashed")
    return season


def proposing(*mends: Mapping[str, str], traits: Traits | None = None) -> ScriptedAsker:
    """A model that proposes these mends wherever it is shown their shots."""

    def handler(question: Question[Any]) -> dict[str, Any]:
        return {"mends": [mend for mend in mends if mend["shot"] in question.choices["shot"]]}

    handlers = {"continuity": handler, "continuity again": handler}
    return ScriptedAsker(handlers, traits or Traits(context=16_000))


def repaired(asker: ScriptedAsker, season: Season, shots: list[Shot], **options: Any) -> list[Shot]:
    return asyncio.run(repair_shots(asker, season, shots, **options))


def text_of(question: Question[Any]) -> str:
    return "\n".join([*question.shared, question.prompt])
