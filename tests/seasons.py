"""Small stories, and running a series folder on a test double."""

import asyncio
import re
from pathlib import Path

from dramaloom.formats.episode import read_episode
from dramaloom.memory.season import Season
from dramaloom.series.building import build
from dramaloom.series.creating import Order, place_order
from dramaloom.series.run import Run
from dramaloom.series.series import Series
from dramaloom.story.bible import Bible, Character, Entity, Prop
from dramaloom.story.fact import Fact, Reading
from dramaloom.story.idea import Idea

IDEAS = {
    "en": Idea(core_plot="A lighthouse keeper's daughter inherits a debt and a locked room."),
    "zh": Idea(core_plot="灯塔看守人的女儿继承了一笔债和一间上锁的房间。"),
}


def bible() -> Bible:
    return Bible(
        title="The Locked Room",
        cast=[
            Character(name="Ida", aliases=["the keeper"]),
            *(Character(name=n) for n in ("Bram", "Cora")),
        ],
        locations=[Entity(name="Lamp Room"), Entity(name="Jetty")],
        props=[Prop(name="compass"), Prop(name="logbook")],
    )


def fountain(*lines: str, place: str = "LAMP ROOM") -> str:
    """`Ida: words` is dialogue, and anything else is action."""
    blocks = [re.sub(r"^(\w+): ", lambda m: f"{m[1].upper()}\n", line) for line in lines]
    return "\n\n".join([f"INT. {place} - NIGHT", *blocks]) + "\n"


def season_of(scripts: dict[int, str]) -> Season:
    season = Season("en", bible())
    for number, text in scripts.items():
        season.put_script(read_episode(text, number, "en", "test"))
    return season


def note_fact(season: Season, label: str, subject: str, attribute, value: str, **more) -> Fact:
    line = season.labelled(label)
    fact = Fact(
        subject=subject,
        attribute=attribute,
        value=value,
        source=line.cite(),
        scene=line.scene,
        line_number=line.number,
        **{"timeline": line.timeline} | more,
    )
    ids = [one.id for one in season.lines[line.episode]]
    facts = [*season.ledger.of_episode(line.episode), fact]
    season.put_reading(line.episode, Reading(lines=ids, facts=facts))
    return fact


def make(root: Path, asker, until="shots", through=None, language="en", **order) -> Run:
    idea = None if (root / "series.yaml").exists() else IDEAS[language]
    run = Run(place_order(root, Order(idea, **order)), asker, "double")
    asyncio.run(build(run, until, through))
    return run


def run_on(root: Path, asker) -> Run:
    return Run(Series(root), asker, "double")


def files_of(root: Path) -> dict[str, bytes]:
    """Everything that a person sees in a series folder."""
    paths = (path for path in sorted(root.rglob("*")) if path.is_file())
    named = {path.relative_to(root).as_posix(): path for path in paths}
    return {name: path.read_bytes() for name, path in named.items() if not name.startswith(".dr")}


def episode_of(question) -> int:
    return int(re.search(r"\d+", question.about)[0])
