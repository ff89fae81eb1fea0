"""Episode and scene numbers in digits, Chinese numerals, English words and Roman numerals."""

import re

_CHINESE = {char: value for value, char in enumerate("零一二三四五六七八九")} | {"〇": 0, "两": 2}
_CHINESE_UNITS = {"十": 10, "百": 100, "千": 1000}
_SMALL = (
    "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen|fourteen|fifteen"
    "|sixteen|seventeen|eighteen|nineteen"
)
_TENS = "twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety"
_WORDS = {word: value for value, word in enumerate(_SMALL.split("|"), 1)} | {
    word: value * 10 for value, word in enumerate(_TENS.split("|"), 2)
}
_ROMAN = {"i": 1, "v": 5, "x": 10, "l": 50, "c": 100}
_WORD = rf"(?:{_TENS}|{_SMALL}|hundred)\b"

CHINESE_NUMBER = r"(?:\d{1,4}|[零〇一二两三四五六七八九十百千]{1,7})"
ENGLISH_NUMBER = (
    rf"(?:\d{{1,4}}(?!\d)|{_WORD}(?:[- ](?:and )?{_WORD}){{0,3}}|(?-i:[IVXLC]{{1,8}})\b)"
)

_LABELLED = re.compile(
    rf"第\s*({CHINESE_NUMBER})\s*[集话話]|(\d{{1,4}})\s*集"
    rf"|(?<![a-z])(?:episode|ep|e(?=\d))[\s._#-]*({ENGLISH_NUMBER})",
    re.IGNORECASE,
)


def to_number(text: str) -> int:
    """Read what `CHINESE_NUMBER` or `ENGLISH_NUMBER` matched."""
    text = text.lower()
    if text.isdecimal():
        return int(text)
    if not text.isascii():
        return _chinese(text)
    if set(text) <= set(_ROMAN):
        values = [_ROMAN[char] for char in text]
        return sum(-a if a < b else a for a, b in zip(values, [*values[1:], 0], strict=True))
    total = 0
    for word in re.split("[- ]", text):
        total = max(total, 1) * 100 if word == "hundred" else total + _WORDS.get(word, 0)
    return total


def labelled_episode(text: str) -> int | None:
    """The episode that a title such as "《夜渡》第3集 分镜表" or "S01E03" names."""
    match = _LABELLED.search(text)
    return to_number(match[match.lastindex or 0]) if match else None


def number_in_name(name: str) -> int | None:
    """The episode that a file or sheet is named for: labelled, or a number that stands alone."""
    if (number := labelled_episode(name)) is not None:
        return number
    alone = re.findall(r"(?<![A-Za-z\d(（])\d{1,3}(?![A-Za-z\d])", name)
    return int(alone[0]) if len(alone) == 1 else None


def _chinese(text: str) -> int:
    total = digits = 0
    for char in text:
        if char in _CHINESE_UNITS:
            total += (digits or 1) * _CHINESE_UNITS[char]
            digits = 0
        else:
            digits = digits * 10 + _CHINESE[char]
    return total + digits
