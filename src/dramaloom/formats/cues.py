"""Who speaks, and how: "NOOR (V.O.)", "苏禾（震惊OS）：", "VO（陆衡）："."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

from dramaloom.formats.markup import LITERAL, words
from dramaloom.formats.source import Row
from dramaloom.formats.vocabulary import DIRECTION, MANNER, TOGETHER, take_voice
from dramaloom.story.base import Language
from dramaloom.story.script import Voice
from dramaloom.story.text import HAN

_BRACKET = r"[（(](?:[^（()）]|[（(][^（()）]*[）)])*+[）)]|【[^【】]*】|\[[^\[\]]*\]"
BRACKET = re.compile(_BRACKET)
_MARK = r"(?i:v\.?o\.?|o\.?s\.?)"
_CUE = re.compile(
    rf"(?P<name>【[^【】]{{1,12}}】|[^（(\[【:：]*+)(?P<notes>(?:(?:{_BRACKET})\s*){{0,4}}(?:{_MARK})?)\s*"
)
_LOOSE_CUE = re.compile("([^：:。！？]{2,30})[：:]")
_NAME_MARK = re.compile(
    rf"(?:(?<![A-Za-z])|^)(?:{_MARK}|内心\s*{_MARK}|内心独白|画外音?|心声|内心"
    r"|(?<=\w\w)(?:旁白|独白))$"
)
_NOT_IN_NAMES = re.compile(r"[，。！？；…“”\"《》!?;<>=|~^△▲]|^[-.#*@'‘]")
_PARTICLES = {
    "de",
    "van",
    "von",
    "la",
    "le",
    "al",
    "bin",
    "da",
    "del",
    "the",
    "of",
    "and",
    "&",
    "/",
}
_HAN = re.compile(f"[{HAN}]")
# Brackets in mid-sentence that explain a word, where most direct the actor.
_GLOSS = re.compile(
    r"(?:第[\d一二三四五六七八九十]+[版期条章号页份]|含|不含|即|简称|又名|也就是)\w*"
    r"|[\d.%]+[万亿元年岁号]*|\w*(?:复印件|原件|副本)"
)
_LITERAL = re.compile(f"[\U00010000-\U0003ffff]*(?:[{LITERAL}]|$)")
_TRANSLATION = re.compile(rf"[（(【\[](?=[^A-Za-z]{{0,20}}[A-Za-z])([^{HAN}（()）\[\]]+)[）)】\]]$")


@dataclass(slots=True)
class Cue:
    speaker: str
    voice: Voice = "on_screen"
    manners: list[str] = field(default_factory=list)

    def add(self, parenthetical: str, language: Language) -> None:
        voice, manner = take_voice(parenthetical, language)
        self.voice = voice or self.voice
        self.manners += filter(None, [manner])

    def take_manner(self, language: Language) -> str:
        """The parentheticals so far. They do not carry over to the next words."""
        manner = ("，" if language == "zh" else ", ").join(self.manners)
        self.manners = []
        return manner


def block_cue(text: str, language: Language, *, forced: bool = False) -> Cue | None:
    """Read a cue that has its line to itself."""
    if text.endswith("^"):
        cue = block_cue(text.rstrip("^ "), language, forced=forced)
        if cue:
            cue.manners.insert(0, TOGETHER[language])
        return cue
    text = text.rstrip(":：")
    match = _CUE.fullmatch(text)
    if not match or not match["name"].strip():
        return Cue(words(text)) if forced and words(text) else None
    name = match["name"].strip()
    shouted = re.sub(r"\bMa?c(?=[A-Z])", "", name).isupper()
    if forced or (shouted and len(name) <= 50 and "^" not in name):
        return _cue(match, language)
    return None


def inline_cue(row: Row, language: Language, known: Collection[str] = ()) -> tuple[Cue, Row] | None:
    """Read "NAME (manner): words", and return the cue and the words."""
    text = row.text
    if ":" not in text and "：" not in text:
        return None
    match = _CUE.match(text)
    if not match or text[match.end() : match.end() + 1] not in (":", "："):
        return _loose_cue(row, language, known)
    if re.match(r"\d:\d\d|.://", text[max(match.end() - 1, 0) :]):
        return None
    cue = _cue(match, language)
    name = match["name"].strip()
    if (not match["notes"] or cue.speaker not in known) and (
        loose := _loose_cue(row, language, known)
    ):
        return loose
    if cue.speaker not in known and (
        not is_name(_NAME_MARK.sub("", name).strip() or name) or name_before_manner(name, known)
    ):
        return None
    doubled = text[match.end() + 1 : match.end() + 2] == "："
    return cue, row.cut(match.end() + 1 + doubled)


def _loose_cue(row: Row, language: Language, known: Collection[str]) -> tuple[Cue, Row] | None:
    """Read a known speaker whose manner lacks its brackets: "苏禾冷笑道：", "苏禾（低声："."""
    match = _LOOSE_CUE.match(row.text) if language == "zh" and known else None
    if not match:
        return None
    head = match[1].strip()
    if head in known or DIRECTION.fullmatch(head) or not (name := name_before_manner(head, known)):
        return None
    if re.match(r"\s*(?:屏幕|上面[写是显]|只见)", row.text[match.end() :]):
        return None
    cue = Cue(name)
    cue.add(re.sub("[（()）]+", "，", head[len(name) :]).strip("，, "), language)
    return cue, row.cut(match.end())


def name_before_manner(head: str, known: Collection[str]) -> str:
    """The known speaker in "苏禾看着手机", but not in "苏禾妈妈"."""
    for size in range(min(len(head) - 1, 8), 0, -1):
        rest = head[size:].strip()
        if head[:size] in known and MANNER.fullmatch(rest[:1] + BRACKET.sub("", rest[1:])):
            return head[:size]
    return ""


def colonless_cue(row: Row, language: Language, known: Collection[str]) -> tuple[Cue, Row] | None:
    """Read a known speaker's line whose colon is missing or mistyped."""
    match = re.match(
        rf"([^\s（(；;“\"]{{1,12}}?)({_MARK})?(?:[\s；;]+|(?=[（(“\"])|(?(2)|(?!)))", row.text
    )
    if not match or match[1] not in known:
        return None
    rest = row.cut(match.end())
    # "苏禾（26岁）走进来" introduces her.
    if not BRACKET.sub("", rest.text).strip("。 ") or re.match(r"[（(][^）)]{0,9}\d岁", rest.text):
        return None
    cue = Cue(match[1])
    cue.add(match[2] or "", language)
    return cue, rest


def is_name(name: str) -> bool:
    if _LITERAL.match(name):
        return True
    if _NOT_IN_NAMES.search(name) or DIRECTION.fullmatch(name) or not any(map(str.isalpha, name)):
        return False
    if _HAN.search(name):
        return (
            all(len(_HAN.findall(one)) <= 9 for one in re.split("[/／、&和]", name))
            and len(name) <= 40
        )
    parts = name.split()
    return len(parts) <= 5 and all(not part[0].islower() or part in _PARTICLES for part in parts)


def speeches(cue: Cue, row: Row, language: Language) -> Iterator[Row]:
    """Yield each run of words, having added the parentheticals before it to `cue`."""
    start = 0
    for bracket in BRACKET.finditer(row.text):
        before = row.cut(start, bracket.start())
        wide = _HAN.search(bracket[0]) or take_voice(bracket[0], language)[0]
        if before.text and not wide and before.text[-1] not in ".!?…—-。！？":
            continue
        if before.text[-1:].isalnum() and _GLOSS.fullmatch(bracket[0][1:-1]):
            continue
        directs = before.text and DIRECTION.fullmatch(bracket[0][1:-1].partition("：")[0])
        if (
            bracket[0][0] == "【"
            and not directs
            and (before.text or bracket.end() == len(row.text))
        ):
            continue
        if not row.text[bracket.end() :].strip("。. "):
            cue.add(bracket[0][1:-1], language)
            if before.text:
                yield before
            return
        if before.text:
            yield before
        cue.add(bracket[0][1:-1], language)
        start = bracket.end() + (row.text[bracket.end()] in ":：;；，")
    if (rest := row.cut(start)).text:
        yield rest


def take_translation(row: Row) -> tuple[Row, str]:
    """Split off the bracketed English that follows Chinese words."""
    match = _TRANSLATION.search(row.text) if row.text.endswith((")", "）", "]", "】")) else None
    if not match or not take_voice(match[1], "zh")[1]:
        return row, ""
    if match.start() and not re.search(r"\w \w|[.!?]", match[1]):
        return row, ""
    return row.cut(0, match.start()), words(match[1])


def _cue(match: re.Match[str], language: Language) -> Cue:
    name = match["name"].strip().strip("【】")
    notes = [bracket[1:-1] for bracket in BRACKET.findall(match["notes"])]
    notes.append(BRACKET.sub("", match["notes"]))
    if mark := _NAME_MARK.search(name):
        if mark.start():
            name = name[: mark.start()]
        elif len(notes) > 1 and notes[0].strip(" ，,"):
            name, *manners = re.split("[，,]", notes.pop(0).strip(" ，,"))
            notes += manners
        notes.append(mark[0])
    # Two-character names are often spaced out to line up with longer ones.
    cue = Cue(
        re.sub(rf"^([{HAN}]) ([{HAN}])$", r"\1\2", words(name))
        if not _LITERAL.match(name)
        else words(name)
    )
    for note in filter(None, notes):
        cue.add(note, language)
    return cue
