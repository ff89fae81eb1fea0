"""What a shot list's columns are called, and what their cells mean."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache

from dramaloom.errors import InputError
from dramaloom.formats.cues import Cue, inline_cue, speeches
from dramaloom.formats.source import Row
from dramaloom.story.base import Language
from dramaloom.story.shot import Speech
from dramaloom.story.text import one_line

# For each field, its names from the surest to the least sure.
NAMES = {
    "episode": ["episode(no|number)?|ep(no)?|集数|集号|集次|集|剧集|分集"],
    "scene": ["scene(no|number|id)|sc|场次|场号|场次号|场景(编)?号|场", "scene|场景"],
    "number": [
        "shot(no|number|id)|镜号|分镜号|(镜头|分镜)(编|序)?号|镜次",
        "shot|镜头|分镜",
        "no|number|id|序号|编号",
    ],
    "timeline": ["timeline|时间线"],
    "location": ["location|地点|场地|拍摄地点|场景名称?", "setting|set|place|scene|场景"],
    "size": ["(shot)?size|shottype|framing|景别"],
    "angle": ["(camera|shot)?angle|拍摄角度|镜头角度|角度", "机位|视角"],
    "movement": [
        "(camera)?(movement|move|motion)|运镜(方式)?|镜头运动|摄法",
        "camera|拍摄手法|拍摄方式",
    ],
    "seconds": [
        "(shot)?duration|seconds|secs?|dur|时长|镜头时长|预估时长|秒数",
        "length|time|时间",
    ],
    "characters": ["characters?|cast|(出场|出镜)?(人物|角色)", "subjects?|演员"],
    "description": [
        "(shot|visual)?description|画面描述|画面内容|(镜头|分镜)(描述|内容)",
        "visuals?|desc|画面|描述",
        "action|content|内容|scenedescription|场景描述",
        "(image|video)?prompt|(画面|视频)?提示词",
    ],
    "dialogue": ["dialog(ue)?|台词|对白|对话", "lines?|vo|voiceover|旁白|字幕"],
    "transition": ["transition|转场"],
    "sound": ["sound(effects?)?|sfx|音效", "audio|声音"],
    "music": ["music|bgm|音乐|配乐|背景音乐"],
}
_ALIASES = {"shot": "number", "duration": "seconds"}
_NOTHING = re.compile(
    r"[-—–/\\\s]*|[（(]?(?:无|无台词|无对白|none|n/a|no dialogue)[）)]?", re.IGNORECASE
)
_AMOUNT = r"(\d+(?:[.,]\d+)?|[.,]\d+)"
_UNIT = r"\s*(?:s|secs?|seconds?|秒钟?|[\"”″]|''|′′)?\.?"
_CLOCK = r"(?:(\d+):)?(\d+):(\d\d(?:\.\d+)?)"


def is_nothing(cell: str) -> bool:
    return bool(_NOTHING.fullmatch(cell))


def fit(row: list[str]) -> int:
    """How many cells of a row are names of columns."""
    return sum(bool(_ranks(cell)) for cell in row if 0 < len(cell) < 60)


def checked_columns(columns: Mapping[str, str]) -> dict[str, str]:
    chosen = {
        _ALIASES.get(field.strip().lower(), field.strip().lower()): name
        for field, name in columns.items()
    }
    if unknown := sorted(set(chosen) - set(NAMES)):
        raise InputError(f"--column {unknown[0]}: not one of {', '.join(NAMES)}")
    return chosen


def header_of(row: list[str], chosen: Mapping[str, str], place: str) -> dict[str, int] | None:
    """The column of each field, if the row is a header."""
    plain = [_plain(cell) for cell in row] if chosen else []
    columns = {
        field: plain.index(_plain(name)) for field, name in chosen.items() if _plain(name) in plain
    }
    if len(columns) + fit(row) < min(2, len(row)) or not any(row):
        return None
    ranks = [_ranks(cell) if len(cell) < 60 else {} for cell in row]
    if "description" not in columns and (
        "description" in chosen or not any("description" in r for r in ranks)
    ):
        return None
    if missing := [field for field in chosen if field not in columns]:
        raise InputError(f"{place}: no column is called {chosen[missing[0]]!r}")
    for field in NAMES:
        free = {
            i: rank[field]
            for i, rank in enumerate(ranks)
            if field in rank and i not in columns.values()
        }
        best = [i for i, rank in free.items() if rank == min(free.values())]
        if field in columns or not best:
            continue
        if len(best) > 1 and field in ("episode", "scene", "number", "description"):
            first, second = (one_line(row[i]) for i in best[:2])
            fix = "Rename one." if first == second else f"Choose with --column {field}={first}"
            raise InputError(f"{place}: both {first!r} and {second!r} could be the {field}. {fix}")
        columns[field] = best[0]
    return columns if "description" in columns else None


def _plain(name: str) -> str:
    return re.sub(r"[\s\u200b\ufeff]", "", unicodedata.normalize("NFKC", name).casefold())


@lru_cache(maxsize=4096)
def _ranks(name: str) -> dict[str, int]:
    """The fields that a header could mean. "台词/对白", "时长(秒)" and "景别 Size" all count."""
    name = re.sub(r"\(.*\)|\[.*\]|(?<=duration)_?(?:s|secs?|seconds)$", "", _plain(name))
    whole = re.sub(r"[\W_]", "", name.replace("#", "no"))
    pieces = re.findall(r"[a-z]+|[^\Wa-z]+", re.sub(r"[_.-]", "", name.replace("#", "no")))
    for weight, candidates in enumerate(
        [[whole], pieces[:1], pieces[1:2] if len(pieces) == 2 else []]
    ):
        found = {
            field: rank * 3 + weight
            for field, patterns in NAMES.items()
            for rank, pattern in reversed(list(enumerate(patterns)))
            if any(re.fullmatch(pattern, candidate) for candidate in candidates)
        }
        if found and len(pieces) <= 3 and not re.search(r"\d|[,;|]", name):
            return found
    return {}


def seconds_in(cell: str) -> float | None:
    """Read "3秒", "2.5s", "0:03", "3-4s" (its middle) or "00:03-00:07" (its length)."""
    cell = re.sub(
        r"^(?:约|~|about|approx\.?)\s*|左右$",
        "",
        unicodedata.normalize("NFKC", cell).lower().strip(),
    )
    if match := re.fullmatch(rf"{_AMOUNT}{_UNIT}(?:\s*[-–—~至到]\s*{_AMOUNT}{_UNIT})?", cell):
        amounts = [float(amount.replace(",", ".")) for amount in match.groups() if amount]
        return sum(amounts) / len(amounts) or None
    if re.fullmatch(r"[1-9](?:\.\d+)?e\+0[01]", cell):
        return float(cell)
    if re.fullmatch(rf"{_CLOCK}(?:\s*[-–—~]\s*{_CLOCK})?", cell):
        times = [
            int(h or 0) * 3600 + int(m) * 60 + float(s) for h, m, s in re.findall(_CLOCK, cell)
        ]
        seconds = times[-1] - sum(times[:-1])
        return seconds if seconds > 0 else None
    return None


def speeches_in(cell: str, language: Language, only_character: str) -> list[Speech]:
    """Read a dialogue cell. Words with no name are the last speaker's, or the only character's."""
    found = []
    cue = Cue(only_character)
    next_cue = (
        r"\n| / | \| |(?<=[。！？…”])\s*(?=[^\W\d]{1,5}(?:（[^（）]{1,20}）)?：)"
        r"|(?<=[.!?\"]) (?=[A-Z]{2}[A-Z .]{0,20}(?:\([^()]{1,20}\))?: )"
    )
    for line in filter(None, map(str.strip, re.split(next_cue, cell))):
        row = Row(line, range(len(line)), 0)
        cue, row = inline_cue(row, language) or (cue, row)
        for piece in speeches(cue, row, language):
            text = re.sub(r'^“([^“”]+)”$|^"([^"]+)"$', r"\1\2", one_line(piece.text))
            found.append(Speech(speaker=cue.speaker, text=text, voice=cue.voice))
    return found
