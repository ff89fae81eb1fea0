"""Who and what is in a shot, and what an image model is told about it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path

from dramaloom.llm.prompts import render
from dramaloom.memory.names import Names
from dramaloom.story.asset import Asset
from dramaloom.story.base import Language
from dramaloom.story.bible import Bible, Character, Entity
from dramaloom.story.shot import Shot

# The providers take 14 and 16, and hold fewer than that to a likeness.
MOST_REFERENCES = 8


@dataclass(frozen=True)
class Brief:
    prompt: str
    references: tuple[Path, ...]


class Casting:
    def __init__(self, assets: Sequence[Asset]) -> None:
        self._assets = assets
        people = [asset for asset in assets if asset.kind == "character"]
        things = [asset for asset in assets if asset.kind != "character"]
        self._names = Names(
            Bible(
                cast=[Character(name=one.name, aliases=one.aliases) for one in people],
                locations=[Entity(name=one.name, aliases=one.aliases) for one in things],
            )
        )

    def in_shot(self, shot: Shot) -> list[Asset]:
        described = self._names.mentioned(shot.description)
        # A description may name someone who is out of frame: "she looks at Ann's photo".
        people = self._names.mentioned("\n".join(shot.characters)) if shot.characters else described
        places = self._names.mentioned(shot.location) if shot.location else described
        names = (asset.name for asset in self._assets)
        props = {name for name in names if self._names.refers_to(shot.description, name)}
        seen = {"character": people, "location": places, "prop": props}
        return [asset for asset in self._assets if asset.name in seen[asset.kind]]

    def brief(self, shot: Shot, language: Language) -> Brief:
        assets = self.in_shot(shot)
        # Everyone's first picture goes before anyone's second.
        rounds = zip_longest(*([(a, path) for path in a.references] for a in assets))
        shown = [pair for pairs in rounds for pair in pairs if pair][:MOST_REFERENCES]
        prompt = render(
            f"storyboard/keyframe_{language}",
            description=shot.description,
            camera=list(filter(None, [shot.size, shot.angle])),
            noted=[asset for asset in assets if asset.note],
            shown=[asset for asset, _ in shown],
        )
        return Brief(prompt, tuple(path for _, path in shown))
