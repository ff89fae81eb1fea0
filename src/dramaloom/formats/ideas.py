"""Ideas as plain text, YAML, JSON and JSON Lines."""

import json
import os
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from dramaloom.errors import InputError
from dramaloom.formats.folders import files_in
from dramaloom.formats.text import read_text
from dramaloom.formats.yaml_files import MOST_DEPTH, parse_yaml
from dramaloom.story.idea import Idea
from dramaloom.story.text import length, one_line

MOST_IDEA_CHARACTERS = 50_000
_LINES = (".jsonl", ".ndjson")
_SUFFIXES = (".yaml", ".yml", ".json", *_LINES, ".txt", ".md")
_FIELD_NAMES = {
    "genre": "genres?|题材|类型|题材类型",
    "core_plot": "coreplot|plot|idea|story|synopsis"
    "|premise|text|核心剧情|核心情节|剧情|(故事|剧情)?梗概|故事|创意",
    "characters": "(main)?characters?|cast|(主要)?(人物|角色)|(人物|角色)设定|人设|人物小传",
    "world_setting": "world|(world)?settings?|世界观?(设定)?|(故事)?背景|背景设定",
}
_NAME_KEYS = ("id", "name", "title")
_LABEL = re.compile(r"[#*【\s-]*+([^:：*】]{1,20})(?:[*】]*+\s*+[:：]\**|】|\**+\s*+$)\s*(.*)")
_PATH = re.compile(
    r"(?i)[^\n]*\.(ya?ml|jsonl?|ndjson|txt|md|docx?|pdf|rtf|csv|fountain)"
    r"|(~|\.{0,2}|[a-z]:)[/\\]\S*|(?a:[\w.-]+([/\\][\w.-]*)+)"
)
_Reader = Callable[[], Idea]


def read_idea(text_or_path: str | Path) -> Idea:
    """Read the file of that name if there is one, and otherwise take the text as the idea."""
    if isinstance(text_or_path, str):
        text = text_or_path.strip()
        # Unlike Path.exists, this takes text that is too long to be a file's name.
        if not os.path.exists(text) and not _PATH.fullmatch(text[:4096]):  # noqa: PTH110
            return _idea(text, "the idea")
        text_or_path = Path(os.path.expanduser(text))  # noqa: PTH111
    readers = _readers(text_or_path)
    if len(readers) > 1:
        raise InputError(f"{text_or_path}: holds {len(readers)} ideas. `slate` takes several.")
    return readers[0][1]()


def read_ideas(path: Path) -> list[tuple[str, Idea | InputError]]:
    """Read a folder of ideas, or a file of several. Names are unique and safe for folders."""
    ideas: list[tuple[str, Idea | InputError]] = []
    taken: set[str] = set()

    def add(name: str, idea: Idea | InputError) -> None:
        unique = name = re.sub(r"[^\w]+", "-", name)[:60].strip("-") or "idea"
        copy = 1
        while unique.casefold() in taken:
            copy += 1
            unique = f"{name}-{copy}"
        taken.add(unique.casefold())
        ideas.append((unique, idea))

    for file in files_in([path], _SUFFIXES)[0]:
        try:
            readers = _readers(file)
        except InputError as error:
            if file == path:
                raise
            add(file.stem, error)
            continue
        for name, read in readers:
            try:
                add(name, read())
            except InputError as error:
                add(name, error)
    return ideas


def _readers(path: Path) -> list[tuple[str, _Reader]]:
    # Text pasted from a chat or a web page brings fences and no-break spaces.
    text = re.sub(r"(?m)^```\w*", "", read_text(path)).replace("\xa0", " ")
    suffix = path.suffix.lower()
    if not text.strip():
        raise InputError(f"{path}: the idea is empty")
    value: object = text
    if suffix in _LINES:
        lines = [(n, line) for n, line in enumerate(re.split("\r\n?|\n", text), 1) if line.strip()]
        return [_json_line(line, path, number) for number, line in lines]
    if suffix == ".json":
        value = _json(text, path)
    elif suffix in (".yaml", ".yml") and not re.search(r"(?m)^\w{1,20}：", text[:40]):
        value = parse_yaml(text, str(path))
    if isinstance(value, dict) and list(value) == ["ideas"]:
        value = value["ideas"]
    if isinstance(value, list) and value:
        return [
            (_name(item, path, n), partial(_idea, item, f"{path}, idea {n}"))
            for n, item in enumerate(value, 1)
        ]
    return [(path.stem, partial(_idea, value, str(path)))]


def _json_line(line: str, path: Path, number: int) -> tuple[str, _Reader]:
    try:
        name = _name(_json(line, path, number), path, number)
    except InputError:
        name = _name(None, path, number)
    return name, lambda: _idea(_json(line, path, number), f"{path}, line {number}")


def _json(text: str, path: Path, first_line: int = 1) -> object:
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        line = first_line + error.lineno - 1
        raise InputError(f"{path}, line {line}: not valid JSON: {error.msg}") from error
    except RecursionError as error:
        raise InputError(f"{path}: nested more than {MOST_DEPTH} deep") from error
    except ValueError as error:
        raise InputError(f"{path}, line {first_line}: not valid JSON: {error}") from error


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    if len(dict(pairs)) < len(pairs):
        raise ValueError("a key is given twice")
    return dict(pairs)


def _name(value: object, path: Path, number: int) -> str:
    given = [value.get(key) for key in _NAME_KEYS] if isinstance(value, dict) else []
    names = [str(name) for name in given if isinstance(name, str | int) and name != ""]
    return names[0] if names else f"{path.stem}-{number:03}"


def _idea(value: object, source: str) -> Idea:
    fields: dict[str, list[str]] = {field: [] for field in _FIELD_NAMES}
    others = []
    if isinstance(value, dict):
        for key, item in value.items():
            words = _words(item, source)
            if field := _field(str(key)):
                fields[field].append(words)
            elif words and key != "id":
                others.append(f"{key}: {words}")
    else:
        field = "core_plot"
        for line in _words(value, source).splitlines():
            if (label := _LABEL.fullmatch(line[: MOST_IDEA_CHARACTERS + 1])) and _field(label[1]):
                field, line = _field(label[1]), label[2]
            fields[field].append(line)
    if not length("".join(fields["core_plot"])):
        empty = not others and not any(map("".join, fields.values()))
        raise InputError(f"{source}: {'is empty' if empty else 'has no core_plot'}")
    # Keys that are not one of the four fields still say something about the story.
    fields["core_plot"] += others
    idea = Idea(
        **{
            f: "\n".join(filter(None, map(one_line, "\n".join(parts).splitlines())))
            for f, parts in fields.items()
        }
    )
    if len(idea.text) > MOST_IDEA_CHARACTERS:
        raise InputError(f"{source}: longer than {MOST_IDEA_CHARACTERS:,} characters")
    return idea


def _field(key: str) -> str:
    key = re.sub(r"[\s_-]", "", key.casefold())
    return next((field for field, names in _FIELD_NAMES.items() if re.fullmatch(names, key)), "")


def _words(value: object, source: str, depth: int = 0) -> str:
    """Flatten a list of genres, or characters given as a mapping, to text."""
    if depth > MOST_DEPTH:
        raise InputError(f"{source}: nested more than {MOST_DEPTH} deep")
    if isinstance(value, dict):
        return "; ".join(f"{key}: {_words(item, source, depth + 1)}" for key, item in value.items())
    if isinstance(value, list):
        return "\n".join(_words(item, source, depth + 1) for item in value)
    return "" if value is None else str(value).strip()
