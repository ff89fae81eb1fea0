"""Writing a production in the formats that crews open."""

import io
import json
import zipfile
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path

from dramaloom.errors import InputError
from dramaloom.files import write_whole
from dramaloom.formats import package, write_scripts
from dramaloom.formats.clips import clips_for
from dramaloom.formats.generators import Generator, load_generators
from dramaloom.formats.production import Production
from dramaloom.formats.write_pdf import pdf_bytes
from dramaloom.formats.write_shots import otio_bytes, shot_rows, srt_bytes
from dramaloom.formats.write_table import Value, csv_bytes, write_table, xlsx_bytes

__all__ = ["FORMATS", "Generator", "Production", "export", "load_generators", "write_table"]

_SCRIPTS: dict[str, Callable[[Production], bytes]] = {
    "json": write_scripts.json_bytes,
    "fountain": write_scripts.fountain_bytes,
    "txt": write_scripts.txt_bytes,
    "fdx": write_scripts.fdx_bytes,
    "docx": write_scripts.docx_bytes,
    "pdf": pdf_bytes,
}
_SHOT_LISTS: dict[str, Callable[[Production], bytes]] = {
    "csv": lambda production: csv_bytes(shot_rows(production)),
    "xlsx": lambda production: xlsx_bytes(
        {production.say("Shots", "分镜表"): shot_rows(production)}
    ),
}
_TIMED = {"srt": srt_bytes, "otio": otio_bytes}
FORMATS = (*_SCRIPTS, *_SHOT_LISTS, *_TIMED, "kling", "seedance", "veo", "package")
# By path relative to `out`. The key "" is `out` itself.
Files = dict[str, bytes]


def export(production: Production, format: str, out: Path) -> list[Path]:
    """Write the production, and return the files written. If any cannot be made, none is."""
    files = _files(production, format.lower(), out)
    if "" not in files and out.is_file():
        raise InputError(f"{out}: is a file, and {format} needs a folder here")
    for name, content in files.items():
        write_whole(out / name, content)
    return [out / name for name in files]


def _files(production: Production, format: str, out: Path) -> Files:
    suffix = "" if out.is_dir() else out.suffix.lower()
    if format not in FORMATS and format not in production.generators:
        names = ", ".join(dict.fromkeys([*FORMATS, *production.generators]))
        raise InputError(f"there is no format {format!r}. Choose from: {names}")
    if format in (*_SCRIPTS, "package") and format != "json" and not production.script.episodes:
        raise InputError("there is no script to export yet")
    if write := _SCRIPTS.get(format) or _SHOT_LISTS.get(format):
        name = f"{'script' if format in _SCRIPTS else 'shots'}.{format}"
        return {name if out.is_dir() else "": write(production)}
    if format in _TIMED:
        files = (
            {"": _TIMED[format](production, production.story_order())}
            if suffix
            else _by_episode(production, format)
        )
        if not any(files.values()):
            raise InputError("no shot has dialogue, so there are no subtitles to export")
        return files
    if format == "package":
        return {"": _zipped(_package(production))} if suffix == ".zip" else _package(production)
    if suffix:
        return {"": _prompt_pack(production, format, suffix)}
    return {format + kind: _prompt_pack(production, format, kind) for kind in (".txt", ".json")}


def _by_episode(production: Production, format: str, folder: str = "") -> Files:
    return {
        f"{folder}{number:03}.{format}": content
        for number, shots in production.story_order().items()
        if (content := _TIMED[format](production, {number: shots}))
    }


def _prompt_pack(production: Production, name: str, suffix: str) -> bytes:
    generator = production.generators[name]
    clips = clips_for(production, generator)
    if suffix == ".json":
        pack = {
            "generator": name,
            "limits": generator.model_dump(),
            "clips": list(map(asdict, clips)),
        }
        return (json.dumps(pack, ensure_ascii=False, indent=2) + "\n").encode()
    say = production.say
    if suffix in (".csv", ".xlsx"):
        rows: list[list[Value]] = [
            [
                *say(
                    "episode,clip,shots,seconds,used seconds,prompt",
                    "集数,片段,镜号,生成时长,使用时长,提示词",
                ).split(",")
            ]
        ]
        rows += [
            [c.episode, c.number, " ".join(map(str, c.shots)), c.seconds, c.used_seconds, c.prompt]
            for c in clips
        ]
        return csv_bytes(rows) if suffix == ".csv" else xlsx_bytes({"Prompts": rows})
    heading = say("## {}, clip {}: {:g} s, shots {}", "## {} 片段{}：{:g}秒，镜号 {}")
    sections = [
        heading.format(
            production.episode_name(c.episode), c.number, c.seconds, ", ".join(map(str, c.shots))
        )
        + f"\n\n{c.prompt}\n"
        for c in clips
    ]
    return "\n".join([f"# {generator.model or name}\n", *sections]).encode()


def _package(production: Production) -> Files:
    say = production.say
    files = {
        "season.xlsx": xlsx_bytes({say("Season", "全剧总表"): package.season_rows(production)})
    }
    absent = {}
    for name, paragraphs in {
        "synopsis.docx": package.synopsis(production),
        "biographies.docx": package.biographies(production),
        "outlines.docx": package.outlines(production),
    }.items():
        if paragraphs:
            title = [("Title", production.title)] * bool(production.title)
            files[name] = write_scripts.word_bytes(production, title + paragraphs)
        elif production.script.front_matter:
            absent[name] = say(
                "see synopsis.docx for what the script itself gives",
                "剧本自带的内容见 synopsis.docx",
            )
        else:
            absent[name] = say("the series has none", "本剧没有这部分内容")
    if cards := package.card_sheets(production):
        files["cards.xlsx"] = xlsx_bytes(cards)
    for format in (
        ("docx", "txt") if production.script.language == "zh" else ("docx", "fountain", "fdx")
    ):
        files[f"script.{format}"] = _SCRIPTS[format](production)
    files["script.pdf"] = pdf_bytes(production)
    unshot = [
        str(e.number) for e in production.script.episodes if not production.shots.get(e.number)
    ]
    if unshot:
        episodes = ", ".join(unshot)
        absent[say("shots, prompts, subtitles", "分镜、提示词、字幕")] = say(
            f"no shots for episodes {episodes}", f"第 {episodes} 集没有分镜"
        )
    if any(production.shots.values()):
        files["shots.xlsx"] = _SHOT_LISTS["xlsx"](production)
        files |= {
            f"prompts/{name}.txt": _prompt_pack(production, name, ".txt")
            for name in production.generators
        }
        files |= _by_episode(production, "srt", "subtitles/") | _by_episode(
            production, "otio", "timelines/"
        )
    listing = [production.title, "", *files]
    if absent:
        listing += [
            "",
            say("Not included", "未包含"),
            *(f"{name}: {why}" for name, why in absent.items()),
        ]
    return files | {"contents.txt": ("\n".join(listing).strip() + "\n").encode()}


def _zipped(files: Files) -> bytes:
    written = io.BytesIO()
    with zipfile.ZipFile(written, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return written.getvalue()
