"""Time reading and writing at the usual size and at ten times that.

Run: python benchmarks/formats.py
"""

import random
import tempfile
import time
import zipfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from dramaloom.errors import InputError
from dramaloom.formats.episode import read_episode, write_episode
from dramaloom.formats.export import Production, export
from dramaloom.formats.scripts import read_script
from dramaloom.formats.shot_lists import read_shot_list
from dramaloom.story.base import Language
from dramaloom.story.script import Element, Episode, Scene, Script
from dramaloom.story.shot import Shot

WORDS = {
    "en": ["the ", "ferry ", "leaves ", "without ", "her ", "signature ", "tonight ", "again "],
    "zh": ["渡船", "今晚", "没有", "她的", "签字", "已经", "离开", "港口"],
}
NAMES = {"en": ["NOOR", "ÉMILE"], "zh": ["苏禾", "陆衡"]}


def season(episodes: int, language: Language) -> Production:
    """Episodes of 3 scenes, 45 lines and 20 shots, in random words."""
    choose = random.Random(0).choices

    def sentence() -> str:
        words = "".join(choose(WORDS[language], k=9)).strip().capitalize()
        return words + ("。" if language == "zh" else ".")

    def scene() -> Scene:
        speakers = ["", *NAMES[language]] * 5
        lines = [
            Element(kind="dialogue" if s else "action", speaker=s, text=sentence())
            for s in speakers
        ]
        return Scene(
            location=WORDS[language][7].strip().upper(), setting="interior", elements=lines
        )

    numbers = range(1, episodes + 1)
    script = Script(
        language=language,
        episodes=[Episode(number=n, scenes=[scene() for _ in range(3)]) for n in numbers],
    )
    shots = {
        n: [Shot(episode=n, number=s, seconds=4, description=sentence()) for s in range(1, 21)]
        for n in numbers
    }
    return Production(script, shots)


def timed(name: str, job: Callable[[], object]) -> None:
    start = time.perf_counter()
    job()
    print(f"{name:<46}{time.perf_counter() - start:6.2f} s", flush=True)


def read_all(texts: list[str], language: Language) -> list[Episode]:
    return [read_episode(text, n, language, "script") for n, text in enumerate(texts, 1)]


def refuse(path: Path) -> None:
    try:
        read_script([path])
    except InputError:
        return
    raise AssertionError(f"{path} was not refused")


def main(folder: Path) -> None:
    for language in ("zh", "en"):
        made = season(100, language)
        texts = [write_episode(episode, language) for episode in made.script.episodes]
        timed(f"{language} read 100 episode files", partial(read_all, texts, language))
        for format in ("docx", "fdx", "pdf", "xlsx") if language == "zh" else ("docx", "fountain"):
            path = folder / f"season.{format}"
            read = read_shot_list if format == "xlsx" else read_script
            timed(f"{language} write {format}, 100 episodes", partial(export, made, format, path))
            timed(f"{language} read {format}, 100 episodes", partial(read, [path]))
        (path,) = export(season(1000, language), "docx", folder / "long.docx")
        timed(f"{language} read docx, 1,000 episodes", partial(read_script, [path]))
    timed("en write package, 100 episodes", partial(export, made, "package", folder / "package"))
    with (
        zipfile.ZipFile(
            folder / "large.docx", "w", zipfile.ZIP_DEFLATED, compresslevel=1
        ) as archive,
        archive.open("word/document.xml", "w") as member,
    ):
        for _ in range(1024):
            member.write(bytes(2**20))
    timed("refuse a docx that unpacks to 1 GB", partial(refuse, folder / "large.docx"))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
