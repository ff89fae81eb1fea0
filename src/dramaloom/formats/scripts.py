"""Scripts written elsewhere: reading them, and writing fixes into a copy."""

import gc
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path

from dramaloom.errors import InputError
from dramaloom.files import write_whole
from dramaloom.formats.assembly import Assembly
from dramaloom.formats.classifier import parts_of
from dramaloom.formats.containers import MOST_DOCUMENT_BYTES
from dramaloom.formats.document import Document, source_of
from dramaloom.formats.editing import apply, plan_edits
from dramaloom.formats.folders import files_in
from dramaloom.formats.numbers import labelled_episode, number_in_name
from dramaloom.formats.read_docx import read_docx
from dramaloom.formats.read_fdx import read_fdx
from dramaloom.formats.season import Contents, contents_of, is_speech, unique_numbers
from dramaloom.formats.source import Source
from dramaloom.formats.text import decode, read_bytes
from dramaloom.formats.title_page import title_page
from dramaloom.story.script import Episode, Script

SCRIPT_SUFFIXES = (".fountain", ".spmd", ".fdx", ".docx", ".pdf", ".txt", ".md", ".markdown")
_NOT_SCRIPTS = (".doc", ".wps", ".rtf", ".odt", ".pages", ".html", ".json", ".csv", ".xlsx", ".zip")


@dataclass(frozen=True)
class Unplaced:
    """A line that fits no layout. It is kept in the script as action."""

    file: str
    position: str
    text: str

    def __str__(self) -> str:
        return f"{self.file}, {self.position}: {self.text}"


@dataclass
class ReadScript:
    script: Script
    unplaced: list[Unplaced]
    warnings: list[str]


@contextmanager
def _without_cycle_collection() -> Iterator[None]:
    """Reading makes many objects and no cycles, so collecting only slows long scripts."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@_without_cycle_collection()
def read_script(paths: Sequence[Path]) -> ReadScript:
    """Read one file for the season, or files and folders of episodes."""
    files, passed_over = files_in(paths, SCRIPT_SUFFIXES)
    if not files:
        raise InputError("no script file was given")
    read = ReadScript(
        Script(), [], [f"{path}: not a script file, so not read" for path in passed_over]
    )
    placed: list[tuple[Source, int, Episode]] = []
    sizes = {"en": 0, "zh": 0}
    for path in files:
        document = _open(path)
        source = document.source
        named_for = number_in_name(path.stem) if len(files) > 1 else _named_for(path)
        contents = contents_of(source, named_for, placed[-1][2].number + 1 if placed else 1)
        read.warnings += document.warnings
        if not _holds_a_script(source, contents, alone=named_for is None):
            if len(files) == 1:
                raise _no_script(path, source)
            read.warnings.append(f"{path}: has no scene or dialogue, so it is kept as front matter")
            read.script.front_matter += [
                " ".join(line.split()) for line in source.text.splitlines() if line.strip()
            ]
            continue
        _take(read, source, contents)
        placed += [(source, offset, episode) for offset, episode in contents.assembly.episodes]
        sizes[source.language] += len(source.text)
    if not placed:
        raise InputError(f"{paths[0]}: no episode, scene heading or dialogue was found")
    read.warnings += _renumber(placed)
    read.script.episodes = sorted((episode for *_, episode in placed), key=lambda e: e.number)
    read.script.language = "zh" if sizes["zh"] * 3 > sizes["en"] else "en"
    return read


def write_fixed(source: Path, out: Path, new_text: Mapping[tuple[int, str], str]) -> None:
    """Copy a script file with new words in some lines, each named by episode and line id."""
    document = _open(source)
    if not document.save:
        raise InputError(
            f"{source}: a PDF cannot be edited. Import it into a series folder and fix that, "
            "or use the file that the PDF was made from."
        )

    def read(edited: Source) -> Assembly:
        assembly = contents_of(edited, _named_for(source), 1).assembly
        _renumber([(edited, offset, episode) for offset, episode in assembly.episodes])
        return assembly

    write_whole(out, document.save(plan_edits(document.source, read, new_text)))


def _open(path: Path) -> Document:
    suffix = path.suffix.lower()
    if suffix in _NOT_SCRIPTS:
        raise InputError(f"{path}: scripts are not read from {suffix}. Save it as .docx or .txt.")
    if suffix == ".docx":
        return read_docx(read_bytes(path, MOST_DOCUMENT_BYTES), path)
    if suffix == ".pdf":
        from dramaloom.formats.read_pdf import read_pdf

        return read_pdf(read_bytes(path, MOST_DOCUMENT_BYTES), path)
    content = read_bytes(path)
    if suffix == ".fdx" or b"<FinalDraft" in content[:200]:
        return read_fdx(content, path)
    file = decode(content, path)
    source = _fountain_or_plain(
        source_of(str(path), file.text, []), suffix in (".fountain", ".spmd")
    )
    return Document(source, lambda edits: file.encode(apply(file.text, edits)))


def _fountain_or_plain(plain: Source, named_fountain: bool) -> Source:
    """Go by the file's name, unless its dialogue is plainly in the other layout."""
    fountain = replace(plain, fountain=True)
    if not named_fountain and not title_page(replace(fountain, text=plain.text[:1000])).end:
        return plain
    as_fountain = sum(map(is_speech, parts_of(fountain)))
    if named_fountain and len(re.findall("[:：]", plain.text)) <= 2 * as_fountain + 1:
        return fountain
    as_plain = sum(map(is_speech, parts_of(plain)))
    if named_fountain:
        body = plain.text[title_page(fountain).end :]
        inline = len(re.findall(r"(?m)^[^:：\r\n]{1,40}[:：] ?\S", body))
        return plain if min(as_plain, inline) > 2 * as_fountain + 2 else fountain
    return fountain if as_fountain >= max(as_plain, 1) else plain


def _named_for(path: Path) -> int | None:
    """A lone file's name counts only if it says so: "draft 3" is not episode 3."""
    if re.search(r"\d\s*[-~至到]\s*\d+\s*集|(?<![第\d])\d+\s*集\w", path.stem):
        return None
    return int(path.stem) if re.fullmatch("[0-9]{1,3}", path.stem) else labelled_episode(path.stem)


def _holds_a_script(source: Source, contents: Contents, *, alone: bool) -> bool:
    if not any(episode.scenes for _, episode in contents.assembly.episodes):
        return False
    if source.fountain or source.name.lower().endswith(".fdx") or not alone:
        return True
    scenes = [scene for _, episode in contents.assembly.episodes for scene in episode.scenes]
    return any(scene.location or scene.setting for scene in scenes) or any(
        words.element.speaker for _, words in contents.assembly.words
    )


def _no_script(path: Path, source: Source) -> InputError:
    if not source.text.strip():
        return InputError(f"{path}: has no text")
    return InputError(
        f"{path}: no scene heading or dialogue was found. A script has lines such as "
        '"INT. KITCHEN - DAY" and "NAME: words", or "1-1 日 内 客厅" and "名：台词".'
    )


def _take(read: ReadScript, source: Source, contents: Contents) -> None:
    script = read.script
    script.title = script.title or contents.title
    script.front_matter += [contents.title] * (contents.title not in ("", script.title))
    script.front_matter += contents.front_matter
    read.unplaced += [
        Unplaced(source.name, source.place(offset), words.element.text)
        for offset, words in contents.assembly.words
        if words.unplaced
    ]
    read.warnings += contents.warnings
    read.warnings += [source.about(offset, doubt) for offset, doubt in _doubts(source, contents)]


def _doubts(source: Source, contents: Contents) -> Iterator[tuple[int, str]]:
    for offset in source.masked.boneyards:
        yield offset, "the text between /* and */ is left out"
    if source.masked.unclosed_boneyard is not None and source.fountain:
        yield source.masked.unclosed_boneyard, "this /* is never closed, so it is read as text"
    for offset in contents.assembly.unclosed_shifts:
        yield offset, "no end is marked for this flashback or dream, so it ends with its scene"
    for offset, episode in contents.assembly.episodes:
        if not any(scene.elements for scene in episode.scenes):
            yield offset, f"episode {episode.number} is empty"


def _renumber(placed: list[tuple[Source, int, Episode]]) -> list[str]:
    warnings, shift, highest = [], 0, -1
    numbers = unique_numbers([episode.number for *_, episode in placed])
    for (source, offset, episode), number in zip(placed, numbers, strict=True):
        if number - episode.number not in (0, shift):
            note = f"episode {episode.number} is repeated or out of step, so it is read as {number}"
            warnings.append(source.about(offset, f"{note}. Later ones move up if they must."))
        elif number < highest and source is placed[0][0] is placed[-1][0]:
            note = f"episode {number} stands after episode {highest}, and is put in order"
            warnings.append(source.about(offset, note))
        shift, episode.number, highest = number - episode.number, number, number
    for before, after in pairwise(sorted(numbers)):
        if after - before > 1:
            gap = (
                f"episode {before + 1} is"
                if after - before == 2
                else f"episodes {before + 1} to {after - 1} are"
            )
            warnings.append(f"{gap} missing")
    return warnings
