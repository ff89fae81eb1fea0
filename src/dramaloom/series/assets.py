"""The asset library: a folder for each person, place and thing.

People own a folder's note and pictures. The storyboard keeps its card, until someone edits that.
"""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import get_args

from dramaloom.errors import InputError
from dramaloom.files import write_whole
from dramaloom.formats.images import IMAGE_SUFFIXES, image_suffix
from dramaloom.memory.season import Season
from dramaloom.series.series import Series, as_yaml
from dramaloom.story.asset import Asset, Card, Kind, Look, Record
from dramaloom.story.bible import Bible, Entity
from dramaloom.story.shot import Shot
from dramaloom.story.text import digest, one_line
from dramaloom.storyboard.keyframes import Casting

MOST_NOTE_CHARACTERS = 2000


class Library:
    def __init__(self, series: Series) -> None:
        self._series = series
        bible = series.bible() or Bible()
        listed: list[Iterable[Entity]] = [bible.cast, bible.locations, bible.props]
        # By folder, relative to the series.
        self._assets: dict[str, Asset] = {
            folder: self._read(kind, folder, entity)
            for kind, entities in zip(get_args(Kind), listed, strict=True)
            for folder, entity in self._folders(kind, entities)
        }

    @property
    def assets(self) -> list[Asset]:
        """People, then places, then things."""
        return list(self._assets.values())

    def cards(self) -> list[Card]:
        return [
            Card(**dict(self._record(folder) or {}) | dict(asset))
            for folder, asset in self._assets.items()
        ]

    def guidance(self) -> list[str]:
        return [f"{asset.name}: {asset.note}" for asset in self.assets if asset.note]

    def set_note(self, name: str, note: str) -> None:
        if len(note) > MOST_NOTE_CHARACTERS:
            raise InputError(f"A note may have {MOST_NOTE_CHARACTERS:,} characters at most.")
        lines = (f"{one_line(line)}\n" for line in note.strip().splitlines())
        self._series.folder.save({}, {f"{self._find(name)}/note.txt": "".join(lines)})

    def add_reference(self, name: str, data: bytes) -> Path:
        folder = self._series.root / self._find(name)
        suffix = image_suffix(data, f"the picture of {name}")
        path = folder / f"{hashlib.sha256(data).hexdigest()[:16]}{suffix}"
        write_whole(path, data)
        return path

    def remove_reference(self, name: str, file: str) -> None:
        for path in self._assets[self._find(name)].references:
            if path.name == file:
                path.unlink()
                return
        raise InputError(f"{name} has no reference image {file!r}.")

    def changed_cards(self, season: Season, shots: Iterable[Shot]) -> dict[str, str]:
        """Return the files that bring the cards in step. One that a person edited is left out."""
        casting, files = Casting(self.assets), {}
        seen: dict[int, dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
        for shot in shots:
            for asset in casting.in_shot(shot):
                seen[id(asset)][shot.episode].append(shot.number)
        for folder, asset in self._assets.items():
            name = f"{folder}/card.yaml"
            looks = _looks(season, asset.name)
            text = as_yaml(Record(name=asset.name, looks=looks, appearances=seen[id(asset)]))
            old = self._series.folder.text(name)
            if old is None or (old != text and self._series.folder.is_generated(name)):
                files[name] = text
        return files

    def _folders(self, kind: Kind, entities: Iterable[Entity]) -> Iterator[tuple[str, Entity]]:
        """Pair the bible's entries with their folders. Other folders stand for themselves."""
        shelf = f"assets/{kind}s"
        paths = sorted((self._series.root / shelf).glob("[!.]*"))
        spare = [path.name for path in paths if path.is_dir()]
        for entity in entities:
            # A folder may be named by hand, or after a name that is now an alias.
            forms = [f for name in (entity.name, *entity.aliases) for f in (_slug(name), name)]
            found = (one for form in forms for one in spare if _plain(one) == _plain(form))
            folder = next(found, _slug(entity.name))
            if folder in spare:
                spare.remove(folder)
            yield f"{shelf}/{folder}", entity
        for folder in spare:
            record = self._record(f"{shelf}/{folder}")
            entity = Entity(name=record.name if record else folder)
            asset = self._read(kind, f"{shelf}/{folder}", entity)
            if asset.note or asset.references:
                yield f"{shelf}/{folder}", entity

    def _read(self, kind: Kind, folder: str, entity: Entity) -> Asset:
        series = self._series
        paths = [inside(series, path) for path in sorted((series.root / folder).glob("[!.]*"))]
        return Asset(
            name=entity.name,
            kind=kind,
            aliases=entity.aliases,
            look=entity.look,
            note=(series.folder.text(f"{folder}/note.txt") or "").replace("\r\n", "\n").strip(),
            references=[p for p in paths if p.suffix.lower() in IMAGE_SUFFIXES and p.is_file()],
        )

    def _record(self, folder: str) -> Record | None:
        return self._series.load(f"{folder}/card.yaml", Record)

    def _find(self, name: str) -> str:
        folders = [f for f, asset in self._assets.items() if asset.name == name] or [
            folder
            for folder, asset in self._assets.items()
            if name.casefold() in (form.casefold() for form in (asset.name, *asset.aliases))
        ]
        if not folders:
            raise InputError(f"{self._series.root} has no character, location or prop {name!r}.")
        inside(self._series, self._series.root / folders[0])
        return folders[0]


def inside(series: Series, path: Path) -> Path:
    """Refuse a link that leads out, as what it points to would be shown or sent to a model."""
    if not path.resolve().is_relative_to(series.root.resolve()):
        raise InputError(f"{path} is a link out of the series. Put a copy there instead.")
    return path


def _looks(season: Season, name: str) -> list[Look]:
    facts = list(season.ledger.about(name, (max(season.readings, default=0) + 1, 0)))
    looks: list[Look] = []
    latest: dict[object, str] = {}
    for fact in reversed(facts):
        state = fact.timeline, fact.attribute, fact.aspect.casefold()
        if fact.visible and fact.lasts != "moment" and latest.get(state) != fact.value:
            latest[state] = fact.value
            kept = fact.model_dump(include=set(Look.model_fields))
            looks.append(Look(episode=fact.source.episode, quote=fact.source.quote, **kept))
    return looks


def _slug(name: str) -> str:
    # The digest keeps apart names that differ only in signs, and makes "CON" safe on Windows.
    return f"{_plain(name)[:40].strip('-')}-{digest(name.casefold())[:6]}".lstrip("-")


def _plain(name: str) -> str:
    return re.sub(r"[\W_]+", "-", name.casefold()).strip("-")
