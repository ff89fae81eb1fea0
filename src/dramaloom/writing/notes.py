"""The checks that need no model."""

from collections import Counter
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import groupby, permutations
from statistics import median

from dramaloom.memory.season import Season
from dramaloom.story.finding import Category, Finding
from dramaloom.story.lines import Line
from dramaloom.story.presets import Presets
from dramaloom.story.text import length, units
from dramaloom.writing.drafting import LENGTH_TOLERANCE

_LONGEST_SPEECH_SECONDS = 20
_LATEST_FIRST_WORD_SECONDS = 30
_MOST_SCENES = 5
_REPEATED_LINES = 3
_MOST_SPEAKERS = 300
_MESSAGES = {
    "length": {
        "en": "This episode has {} words, against {} for the season.",
        "zh": "本集 {} 字，全剧每集约 {} 字。",
    },
    "speech": {
        "en": "This speech runs about {} seconds with no break.",
        "zh": "这段台词约 {} 秒，中间没有停顿。",
    },
    "opening": {
        "en": "Nobody speaks for about {} seconds, so the hook may come late.",
        "zh": "开场约 {} 秒无人开口，钩子可能来得太晚。",
    },
    "scenes": {
        "en": "{} scenes are a lot for one episode; one to three is usual.",
        "zh": "本集有 {} 场，通常为一到三场。",
    },
    "spelling": {"en": "{} may be a misspelling of {}.", "zh": "“{}”可能是“{}”的笔误。"},
    "repeat": {
        "en": "{} lines in a row repeat episode {} word for word.",
        "zh": "连续 {} 行与第 {} 集一字不差。",
    },
}


def plain_findings(season: Season, presets: Presets, target: int | None) -> list[Finding]:
    """`target` is the length asked for. Without one, episodes are held to their median."""
    written = {number: lines for number, lines in sorted(season.lines.items()) if lines}
    return [
        *_lengths(season, written, target),
        *(note for lines in written.values() for note in _pacing(season, lines, presets)),
        *_spellings(season, written),
        *_repeats(season, written),
    ]


def finding_at(
    line: Line, category: Category, message: str, other: Line | None = None, error: bool = False
) -> Finding:
    return Finding(
        category=category,
        severity="error" if error else "note",
        episode=line.episode,
        line=line.id,
        quote=line.text,
        conflicts_with=other.cite() if other else None,
        message=message,
    )


def _say(season: Season, key: str, *values: object) -> str:
    return _MESSAGES[key][season.language].format(*values)


def _lengths(
    season: Season, written: dict[int, list[Line]], target: int | None
) -> Iterator[Finding]:
    sizes = {n: sum(length(line.text) for line in lines) for n, lines in written.items()}
    usual = target or round(median(sizes.values() or [0]))
    tolerance = LENGTH_TOLERANCE if target else 2 * LENGTH_TOLERANCE
    for number, size in sizes.items():
        # A first episode is often half as long again.
        longest = usual * (1 + tolerance) * (1.5 if number == 1 else 1)
        if not usual * (1 - tolerance) <= size <= longest:
            yield finding_at(written[number][0], "length", _say(season, "length", size, usual))


def _pacing(season: Season, lines: list[Line], presets: Presets) -> Iterator[Finding]:
    elapsed, spoken = 0.0, False
    for line in lines:
        seconds = presets.seconds_to_say(line.text, season.language)
        if line.element.kind != "dialogue":
            # Action plays about twice as fast as it reads aloud.
            elapsed += seconds / 2
            continue
        if seconds > _LONGEST_SPEECH_SECONDS:
            yield finding_at(line, "pacing", _say(season, "speech", round(seconds)))
        elif not spoken and elapsed > _LATEST_FIRST_WORD_SECONDS:
            yield finding_at(line, "pacing", _say(season, "opening", round(elapsed)))
        spoken = True
    if lines[-1].scene > _MOST_SCENES:
        yield finding_at(lines[-1], "pacing", _say(season, "scenes", lines[-1].scene))


def _spellings(season: Season, written: dict[int, list[Line]]) -> Iterator[Finding]:
    """Note a rare speaker whose name is a letter off a common one whom they never meet."""
    spoken: dict[str, list[Line]] = {}
    for lines in written.values():
        for line in lines:
            if line.element.speaker:
                spoken.setdefault(line.element.speaker.casefold(), []).append(line)
    counts = Counter({name: len(lines) for name, lines in spoken.items()})
    for (rare, few), (common, many) in permutations(counts.most_common(_MOST_SPEAKERS), 2):
        if (
            few * 3 <= many
            and _is_slip(rare, common)
            and not _converse(spoken[rare], spoken[common])
        ):
            line, other = spoken[rare][0], spoken[common][0]
            message = _say(season, "spelling", line.element.speaker, other.element.speaker)
            yield finding_at(line, "name_spelling", message, other)


def _is_slip(rare: str, common: str) -> bool:
    if min(len(rare), len(common)) < 3 or abs(len(rare) - len(common)) > 1:
        return False
    edits = [op for op in SequenceMatcher(None, rare, common).get_opcodes() if op[0] != "equal"]
    changed = "".join(rare[a:b] + common[c:d] for _, a, b, c, d in edits)
    # Guard 1 and Guard 2 are two people.
    numbered = any(letter in "0123456789甲乙丙丁" for letter in changed) or rare[-2] == " "
    return (
        len(changed) <= 2 and not numbered and (len(edits) == 1 or sorted(rare) == sorted(common))
    )


def _converse(one: list[Line], other: list[Line]) -> bool:
    places = {line.position for line in other}
    return any((line.episode, line.number + step) in places for line in one for step in (-1, 1))


def _repeats(season: Season, written: dict[int, list[Line]]) -> Iterator[Finding]:
    """Report a passage that was pasted twice. Recaps and flashbacks repeat on purpose."""
    first: dict[tuple[str, ...], Line] = {}
    for number, lines in written.items():
        earlier = [first.setdefault(tuple(units(line.spoken.casefold())), line) for line in lines]
        pairs = zip(lines, earlier, strict=True)
        for repeated, grouped in groupby(pairs, lambda pair: _is_repeat(*pair)):
            run = list(grouped)
            line, source = run[0]
            recap = line.number <= _REPEATED_LINES and source.episode == number - 1
            size = sum(length(one.text) for one, _ in run)
            if repeated and len(run) >= _REPEATED_LINES and size >= 20 and not recap:
                message = _say(season, "repeat", len(run), source.episode)
                yield finding_at(line, "repetition", message, source, error=True)


def _is_repeat(line: Line, source: Line) -> bool:
    return source.episode < line.episode and line.timeline == source.timeline == "main"
