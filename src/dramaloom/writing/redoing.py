"""Writing a scene or an episode again, to a writer's note."""

from dataclasses import replace

from dramaloom.llm.prompts import render
from dramaloom.llm.question import Asker
from dramaloom.memory.evidence import bearing_on
from dramaloom.memory.season import Season
from dramaloom.planning.preface import is_brief, preface, room
from dramaloom.story.script import Episode
from dramaloom.story.text import fitting, length
from dramaloom.writing.drafting import filled, script_question


async def redo_script(
    asker: Asker, season: Season, number: int, scene: int | None, note: str
) -> Episode:
    """Return the episode with `scene`, or every scene, rewritten under the same headings."""
    traits, episode = asker.traits("writer"), season.episodes[number]
    lines = season.lines[number]
    chosen = [scene] if scene else list(range(1, len(episode.scenes) + 1))
    frames = [episode.scenes[index - 1] for index in chosen]
    target = sum(length(line.text) for line in lines if line.scene in chosen)
    speakers = {one.name.casefold(): one.name for one in season.bible.cast}
    speakers |= {line.element.speaker.casefold(): line.element.speaker for line in lines}
    question = script_question(
        traits, season.language, list(filter(None, speakers.values())), len(frames), target
    )
    opening = preface(traits, season.language, season.bible)
    values = {
        "lines": [line for line in lines if not is_brief(traits) or line.scene in chosen],
        "chosen": chosen,
        "note": note,
        "target": target,
        "counts": question.counts["lines"],
        "language": season.language,
        "small": traits.small,
        "brief": is_brief(traits),
    }
    left = room(traits, opening, render("writing/redo", facts=[], **values)) - 20
    known = bearing_on(season, lines, (number, 0)) if lines else []
    facts = sorted(fitting(known, min(left, 2500)), key=lambda fact: fact.position)
    draft = await asker.ask(
        replace(
            question,
            task="redo",
            about=f"episode {number}",
            shared=[opening],
            prompt=render("writing/redo", facts=facts, **values),
            accept=lambda draft: filled(frames, draft, season.language),
        )
    )
    new = dict(zip(chosen, filled(frames, draft, season.language), strict=True))
    scenes = [new.get(index, old) for index, old in enumerate(episode.scenes, 1)]
    return episode.model_copy(update={"scenes": scenes})
