"""Episode and scene headings, in English and in the Chinese trade layout."""

import re
from dataclasses import dataclass, field
from typing import Literal

from dramaloom.formats.markup import LITERAL, words
from dramaloom.formats.numbers import CHINESE_NUMBER, ENGLISH_NUMBER, to_number
from dramaloom.formats.vocabulary import (
    CAST,
    CHINESE_TIME,
    ENGLISH_TIME,
    TIMELINE_WORDS,
    split_names,
    timeline_of,
)
from dramaloom.story.base import Timeline

Setting = Literal["interior", "exterior", "both", ""]

_EPISODE = re.compile(
    r"(?:[=*~_—–-]{2,}\s*)?(?P<series>《[^》]{1,40}》\s*|(?-i:[^a-z:：，。]{1,40}?)\s[-–—|]\s)?[【\[（(]?\s*"
    rf"(?:第\s*(?P<zh>{CHINESE_NUMBER})\s*[集话話]|(?P<bare>{CHINESE_NUMBER})\s*集(?!\w)"
    rf"|(?:episode|ep\.?|(?:s\d+\s?)?e(?=\d))\s*[#_-]?\s*(?P<en>{ENGLISH_NUMBER}))"
    r"(?P<gap>\s*[】\]）)]?[\s:：.、|｜·–—-]*)(?P<title>.*)",
    re.IGNORECASE,
)
SENTENCE = re.compile(r"[。！？；…!?]|\w{4}\.$")
_WRAPPED = re.compile(r'["“《「【]([^"“”《》「」【】]*)["”》」】]')

_SLUG = re.compile(
    r"(?:(?:scene|sc\.?)\s*)?(?P<number>\d{1,4}(?:[-.]\d{1,3})?-?[a-z]?[\s.):–—-]+)?"
    r"(?P<setting>(?:int|ext|i|e)\.?\s?/\s?(?:int|ext|i|e)|int|ext|est|(?-i:INTERIOR|EXTERIOR))"
    r"(?:[.:]|\s|$)[\s.:–—-]*(?P<rest>.*)",
    re.IGNORECASE,
)
_ENGLISH_SCENE = re.compile(
    rf"(?:scene|sc\.)\s*#?{ENGLISH_NUMBER}(?:[-.]\d+|[a-z]\b)?(?:\s*[:.–—-]\s*|\s*$|\s+(?=[(\[]|(?-i:[A-Z]{{2}})))(.*)",
    re.IGNORECASE,
)
_LOCATION = re.compile(r"(?i:location|setting):\s*((?:(?:INT|EXT)\.)?[^.!?]{1,60})")
SCENE_LABEL = re.compile(rf"#([^#\s{LITERAL}]{{1,20}})#$")
_LAST_SEGMENT = re.compile(r"(.*\S)(?:\s[-–—]{1,2}\s|[–—]|--|,\s|\s[|/]\s)\s*(\S.*)")
_LAST_BRACKET = re.compile(r"(.*\S)\s*[(\[]([^()\[\]]*)[)\]]")
_ENGLISH_TIME = re.compile(rf"{ENGLISH_TIME}|[{LITERAL}\U00010000-\U0010ffff]+", re.IGNORECASE)
_ENGLISH_TIMELINE = re.compile(
    rf"(?:{TIMELINE_WORDS['en']})(?: sequence)?(?:\s*(\(.*\)))?", re.IGNORECASE
)
_TIMELINE_FIRST = re.compile(
    rf"[(\[]?({TIMELINE_WORDS['en']})[)\]]?\s*[:–—-]?\s+(.+)", re.IGNORECASE
)

_GAP = r"\s/／\\|｜,，、·.。:：;；—–－\-"
_SETTING = r"(?:室?内景?[/／、转]?室?外景?|室?外景?[/／、转]?室?内景?|[室户]?[内外內]景?)"
_PAIR = rf"(?:{CHINESE_TIME})[{_GAP}]*{_SETTING}|{_SETTING}[{_GAP}]*(?:{CHINESE_TIME})"
_TAG = rf"(?:{_PAIR}|{CHINESE_TIME}|{_SETTING}|{TIMELINE_WORDS['zh']}|现实)"
_TAGS = [
    re.compile(rf"[（(【\[]\s*({_TAG})\s*[）)】\]]"),
    re.compile(rf"^({_TAG})(?![^{_GAP}])"),
    re.compile(rf"(?<![^{_GAP}])({_TAG})$"),
    re.compile(rf"(?<=\s)({_PAIR})(?=\s)"),
]
_RUN_IN_PAIR = re.compile(rf"^((?:{_PAIR}))|((?:{_PAIR}))$")
_TAG_PART = re.compile(
    rf"(?P<timeline>{TIMELINE_WORDS['zh']}|现实)|(?P<time>{CHINESE_TIME})|(?P<setting>{_SETTING})"
)
_EDGE_GAPS = re.compile(rf"^[{_GAP}]+|(?<![{_GAP}])[{_GAP}]+$")
_LABELLED_TIME = re.compile(r"(?:^|(?<=[\s，,；;]))(?:时间|時間|时)\s*[:：]\s*([^\s，,；;]+)")
_PLACE_LABEL = re.compile(r"(?:^|(?<=[\s，,；;]))(?:场景|場景|地点|地點|场地|内外景|景)\s*[:：]")
_NUMBER = re.compile(
    r"(?:第|场景?|場景?|场次)?\s*[:：]?\s*(?P<episode>\d{1,4})\s*(?:[-－—–‑_]{1,2}|[.．](?=\d))\s*(?P<scene>\d+)"
    r"(?:[A-Za-z](?![A-Za-z\u4e00-\u9fff])|-\d\b)?(?P<closed>\s*[场場](?![地馆景])|[】\]])?"
    rf"|(?P<named>第\s*{CHINESE_NUMBER}\s*[场場幕]|[场場][景次]?\s*{CHINESE_NUMBER})[】\]]?(?![^{_GAP}])"
    rf"|(?P<listed>{CHINESE_NUMBER})[\s.、．]"
)


@dataclass(slots=True)
class EpisodeHeading:
    number: int
    title: str = ""
    series: str = ""
    # False if it could as well be a sentence that starts with an episode's number.
    certain: bool = True


@dataclass(slots=True)
class SceneHeading:
    location: str = ""
    setting: Setting = ""
    time: str = ""
    timeline: Timeline | None = None
    cast: list[str] = field(default_factory=list)
    numbered: bool = False
    # Given as "Location: Boardroom".
    labelled: bool = False
    # The production's own number, such as Fountain's #12A#.
    label: str = ""
    # The two halves of "3-2".
    episode: int | None = None
    scene: int | None = None


def episode_heading(text: str) -> EpisodeHeading | None:
    match = _EPISODE.fullmatch(text) if len(text) < 2000 else None
    if not match:
        return None
    title = match["title"].rstrip("=*~_—–- ")
    if re.match(r"[-~—至到]\s*第?\d", text[match.start("gap") :]) or re.search(
        r"\.{4}|\t\d+$", title
    ):
        return None  # A range of episodes, or a table of contents.
    if wrapped := _WRAPPED.fullmatch(title):
        title = wrapped[1]
    elif re.match(r"[^【\[]*[】\]]$", title):
        title = title[:-1]
    spaced_words = match["en"] and match["gap"].isspace() and not (wrapped or title.isupper())
    certain = not title or bool(
        (wrapped or match["gap"])
        and len(title) <= 60
        and not SENTENCE.search(title)
        and not spaced_words
    )
    number = to_number(match["zh"] or match["bare"] or match["en"])
    series = (match["series"] or "").strip(" 《》-–—|")
    return EpisodeHeading(number, words(title), words(series), certain)


def english_scene(text: str, *, forced: bool = False) -> SceneHeading | None:
    if len(text) > 200 and not forced:
        return None
    heading = SceneHeading()
    text = SCENE_LABEL.sub("", text).rstrip()
    if (first := _TIMELINE_FIRST.match(text)) and _SLUG.match(first[2]):
        heading.timeline, text = timeline_of(first[1]), first[2]
    if not forced and (labelled := _LOCATION.fullmatch(text)):
        heading.labelled, text, forced = True, labelled[1], True
    if not _SLUG.match(text) and (scene := _ENGLISH_SCENE.fullmatch(text)):
        heading.numbered, text, forced = True, scene[1], True
    if slug := _SLUG.fullmatch(text):
        setting, text = slug["setting"].lower(), slug["rest"]
        heading.setting = (
            "both" if "/" in setting else "interior" if setting[0] == "i" else "exterior"
        )
        if slug["number"]:
            heading.numbered = True
            # Shooting scripts print the number in both margins.
            text = text.removesuffix(" " + slug["number"].strip()).rstrip()
    elif not forced:
        return None
    _take_english_tags(heading, text)
    return heading


def _take_english_tags(heading: SceneHeading, text: str) -> None:
    year = ""
    while last := _LAST_BRACKET.fullmatch(text) or _LAST_SEGMENT.fullmatch(text):
        if (aside := _ENGLISH_TIMELINE.fullmatch(last[2])) and not heading.timeline:
            heading.timeline = timeline_of(last[2])
            year = aside[1] or year
        elif not heading.time and _ENGLISH_TIME.fullmatch(last[2]):
            heading.time = words(last[2])
        elif last.re is _LAST_BRACKET and not year and not heading.time and _ends_in_tag(last[1]):
            year = f"({last[2]})"
        else:
            break
        text = last[1]
    heading.time = f"{heading.time} {words(year)}".strip()
    heading.location = words(text)


def _ends_in_tag(text: str) -> bool:
    last = _LAST_SEGMENT.fullmatch(text)
    return bool(last and (_ENGLISH_TIME.fullmatch(last[2]) or _ENGLISH_TIMELINE.fullmatch(last[2])))


def english_time(text: str) -> SceneHeading | None:
    """Read "Time: Night", which completes the heading above it."""
    time = re.fullmatch(rf"time(?: of day)?:\s*({ENGLISH_TIME})", text, re.IGNORECASE)
    return SceneHeading(time=time[1]) if time else None


def chinese_scene(text: str, expected: int, *, forced: bool = False) -> SceneHeading | None:
    """`expected` is the next scene number, which settles where it ends in "1-1305号病房"."""
    if len(text) > 300 and not forced:
        return None
    if text[:1] in "【[" and text[-1:] in "】]" and text.count(text[:1]) == 1:
        text = text[1:-1]
    elif text[:1] in "【[" and _NUMBER.match(text, 1):
        text = text[1:]
    heading = SceneHeading()
    text, sure = _take_number(heading, text, expected)
    if (cast := CAST.search(text)) and cast.start():
        heading.cast, text = split_names(cast[1]), text[: cast.start()]
    if not forced and SENTENCE.search(text.rstrip("。")):
        return None
    labelled = bool(_PLACE_LABEL.match(text) or _LABELLED_TIME.match(text))
    if time := _LABELLED_TIME.search(text):
        if re.fullmatch(_PAIR, time[1]):
            text = f"{time[1]} {text.replace(time[0], '')}"
        else:
            heading.time, text = words(time[1]), text.replace(time[0], "")
    place = _take_chinese_tags(heading, _PLACE_LABEL.sub(" ", text))
    heading.location = words(re.sub(r"^【([^【】]+)】$", r"\1", place))
    tags = bool(heading.time) + bool(heading.setting)
    short = len(re.sub(f"[{LITERAL}]", "", place)) <= 40 and (sure or not re.search("[:：]", place))
    if heading.episode is not None:
        likely = tags or (sure and not text.endswith("。"))
    else:
        likely = (
            sure
            or labelled
            or (tags == 2 and not text.endswith("。"))
            or text.startswith(("内景", "外景"))
        )
    return heading if forced or (short and likely) else None


def _take_number(heading: SceneHeading, text: str, expected: int) -> tuple[str, bool]:
    """Return the rest of the text, and whether the number alone shows it to be a heading."""
    match = _NUMBER.match(text)
    if not match:
        return text, False
    heading.numbered = True
    rest = text[match.end() :]
    if not (digits := match["scene"]):
        return rest, bool(match["named"])
    closed = bool(match["closed"] or not rest or re.match(f"[{_GAP}（(]", rest))
    if not closed and match.end() == match.end("scene"):
        size = len(str(expected))
        run_in = digits.startswith(str(expected)) and not re.match(_PAIR, rest)
        if len(digits) > size and (run_in or len(digits) > 2):
            digits, rest = digits[:size], digits[size:] + rest
    if len(digits) > 3 or (
        re.match(r"\s*(?:[秒个名年岁天分]|小时)(?![台桥])", rest[:4]) and not closed
    ):
        return text, False
    heading.episode, heading.scene = int(match["episode"]), int(digits)
    return rest, closed or (heading.scene in (1, expected) and len(rest) <= 15 and "，" not in rest)


def _take_chinese_tags(heading: SceneHeading, text: str) -> str:
    """Take the time, setting and timeline from either end. What remains is the place."""
    while True:
        text = _EDGE_GAPS.sub("", text)
        patterns = (
            _TAGS
            if heading.time or heading.setting or not heading.numbered
            else [*_TAGS, _RUN_IN_PAIR]
        )
        for pattern in patterns:
            if (match := pattern.search(text)) and _fill(heading, match[match.lastindex or 0]):
                text = f"{text[: match.start()]} {text[match.end() :]}"
                break
        else:
            return text


def _fill(heading: SceneHeading, tag: str) -> bool:
    parts = {part.lastgroup or "": part[0] for part in _TAG_PART.finditer(tag)}
    if any(getattr(heading, name) for name in parts):
        return False
    heading.time = parts.get("time", heading.time)
    if "timeline" in parts:
        heading.timeline = timeline_of(parts["timeline"])
    if setting := parts.get("setting"):
        inside, outside = "内" in setting or "內" in setting, "外" in setting
        heading.setting = "both" if inside and outside else "interior" if inside else "exterior"
    return True
