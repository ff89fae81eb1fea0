"""Keyframes. Each is a file named after all that it was drawn from, so it is paid for once."""

import hashlib
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path

from dramaloom.errors import AnswerError, InputError
from dramaloom.files import write_whole
from dramaloom.formats.images import IMAGE_SUFFIXES, MOST_IMAGE_BYTES, image_suffix, small_jpeg
from dramaloom.formats.text import read_bytes
from dramaloom.llm.images import ImageModel
from dramaloom.llm.together import together
from dramaloom.series.assets import Library, inside
from dramaloom.series.run import OnStep
from dramaloom.series.series import Series, as_yaml, file_of
from dramaloom.story.base import Data
from dramaloom.story.shot import Shot
from dramaloom.story.text import digest
from dramaloom.storyboard.keyframes import Brief, Casting

FOLDER = "keyframes"


class _Entry(Data):
    """An item of an episode's keyframes.yaml: the picture that a shot last had."""

    shot: int
    # Stands for the shot's lines, which it keeps when shots are renumbered.
    covers: str
    image: str


@dataclass(frozen=True)
class Keyframe:
    shot: int
    image: Path | None
    # The picture is of an earlier prompt, or of other reference images.
    stale: bool
    prompt: str
    references: tuple[Path, ...]


@dataclass
class Drawing:
    drawn: int = 0
    kept: int = 0
    # Why each of these has no picture, by episode and shot.
    failed: dict[tuple[int, int], str] = field(default_factory=dict)


class Keyframes:
    def __init__(self, series: Series) -> None:
        self._series, self._casting = series, Casting(Library(series).assets)
        self._folder = inside(series, series.root / FOLDER)

    def of_episode(self, number: int) -> list[Keyframe]:
        return self._frames(number, self._series.shots(number))

    async def draw(
        self, model: ImageModel, episodes: Iterable[int], only: Collection[int], on_step: OnStep
    ) -> Drawing:
        """Draw what is missing or stale. With `only`, just the shots of those numbers."""
        boards = {number: self._series.shots(number) for number in episodes}
        result, wanted = Drawing(), dict[Brief, list[tuple[int, int]]]()
        for number, shots in boards.items():
            for frame in self._frames(number, [s for s in shots if not only or s.number in only]):
                if frame.image and not frame.stale:
                    result.kept += 1
                else:
                    brief = Brief(frame.prompt, frame.references)
                    wanted.setdefault(brief, []).append((number, frame.shot))
        total, waiting = sum(map(len, wanted.values())), iter(wanted.items())
        shrunk = cache(lambda path: small_jpeg(read_bytes(path, MOST_IMAGE_BYTES), str(path)))
        # A bad reference is refused before anything is paid for.
        names = {brief: _name(brief) for brief in wanted if all(map(shrunk, brief.references))}

        async def work() -> None:
            for brief, shots in waiting:
                about = "episode {}, shot {}".format(*shots[0])
                try:
                    await self._draw(model, brief, names[brief], shrunk, about)
                    result.drawn += len(shots)
                except AnswerError as error:
                    result.failed |= dict.fromkeys(shots, str(error))
                on_step("keyframes", result.drawn + len(result.failed), total)

        on_step("keyframes", 0, total)
        try:
            await together(work() for _ in range(model.concurrency))
        finally:
            self._record(boards)
        return result

    async def _draw(
        self,
        model: ImageModel,
        brief: Brief,
        name: str,
        shrunk: Callable[[Path], bytes],
        about: str,
    ) -> None:
        data = await model.draw(brief.prompt, [shrunk(path) for path in brief.references], about)
        try:
            suffix = image_suffix(data, "the model's answer")
        except InputError as error:
            raise AnswerError(str(error)) from None
        try:
            write_whole(self._folder / f"{name}{suffix}", data)
        except BaseException:
            model.stop()
            raise

    def _frames(self, number: int, shots: list[Shot]) -> list[Keyframe]:
        entries, frames = self._entries(number), []
        for shot in shots:
            brief = self._casting.brief(shot, self._series.settings.language)
            fresh = self._stored(_name(brief))
            earlier = sorted(
                (entry for entry in entries if entry.covers == _covers(shot)),
                key=lambda entry: abs(entry.shot - shot.number),
            )
            image = fresh or (self._stored(Path(earlier[0].image).stem) if earlier else None)
            frames.append(
                Keyframe(shot.number, image, image != fresh, brief.prompt, brief.references)
            )
        return frames

    def _record(self, boards: dict[int, list[Shot]]) -> None:
        files = {}
        for number, shots in boards.items():
            entries = [
                _Entry(shot=shot.number, covers=_covers(shot), image=f"{FOLDER}/{frame.image.name}")
                for shot, frame in zip(shots, self._frames(number, shots), strict=True)
                if frame.image
            ]
            if entries != self._entries(number):
                files[file_of(number, "keyframes.yaml")] = as_yaml(entries)
        if files:
            self._series.folder.save(files)

    def _entries(self, number: int) -> list[_Entry]:
        return self._series.load(file_of(number, "keyframes.yaml"), list[_Entry]) or []

    def _stored(self, name: str) -> Path | None:
        paths = (self._folder / f"{name}{suffix}" for suffix in IMAGE_SUFFIXES)
        return next((inside(self._series, path) for path in paths if path.is_file()), None)


def _covers(shot: Shot) -> str:
    said = [speech.text for speech in shot.dialogue]
    return digest(*shot.lines, *said) if shot.lines else f"shot {shot.number}"


def _name(brief: Brief) -> str:
    contents = (_content(path, path.stat().st_mtime_ns) for path in brief.references)
    return digest(brief.prompt, *contents)


@lru_cache(maxsize=4096)
def _content(path: Path, modified: int) -> str:
    return hashlib.sha256(read_bytes(path, MOST_IMAGE_BYTES)).hexdigest()
