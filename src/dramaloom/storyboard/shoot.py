"""From an episode's script to its shot list."""

from collections.abc import Collection, Sequence

from dramaloom.errors import InputError
from dramaloom.llm.question import Asker
from dramaloom.llm.together import together
from dramaloom.memory.season import Season
from dramaloom.story.presets import Presets
from dramaloom.story.shot import Shot
from dramaloom.storyboard.cinematographer import photograph
from dramaloom.storyboard.coverage import pieces_of, scenes_of
from dramaloom.storyboard.director import direct
from dramaloom.storyboard.stage import Stage


async def shoot(
    asker: Asker,
    season: Season,
    number: int,
    presets: Presets,
    guidance: Sequence[str] = (),
    only_scenes: Collection[int] | None = None,
) -> list[Shot]:
    """Return shots that cover every line, with each spoken word once, verbatim and in order.

    `guidance` holds the director's past decisions and asset notes, oldest first.
    """
    if not season.lines.get(number):
        raise InputError(f"Episode {number} has no action or dialogue to make shots from.")
    traits = asker.traits("storyboard")

    async def cover(stage: Stage) -> list[Shot]:
        return await photograph(asker, stage, await direct(asker, stage))

    scenes = await together(
        cover(Stage(season, traits, presets, guidance, pieces_of(season, lines, presets)))
        for lines in scenes_of(season.lines[number])
        if only_scenes is None or lines[0].scene in only_scenes
    )
    shots = [shot for scene in scenes for shot in scene]
    return [shot.model_copy(update={"number": n}) for n, shot in enumerate(shots, 1)]
