"""Finding a file's front matter and episodes, and giving each episode a number of its own."""

import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise

from dramaloom.formats.assembly import Assembly, assemble
from dramaloom.formats.classifier import parts_of
from dramaloom.formats.headings import EpisodeHeading, SceneHeading
from dramaloom.formats.markup import words
from dramaloom.formats.parts import Part, Words
from dramaloom.formats.source import Source
from dramaloom.formats.title_page import title_page

_TITLE = re.compile(
    r"(?:剧本名称?|剧名|片名|标题|作品名称?|title)\s*[:：]\s*《?([^《》]+?)》?|(?:\w{0,4}[:：]?\s*)《([^《》]+)》\s*\w{0,6}",
    re.IGNORECASE,
)
_PLAIN_TITLE = re.compile(
    r"(?!.*(?:简介|梗概|大纲|小传|目录|介绍))[^:：。，【\U00040000-\U0004ffff]{1,60}(?<!\.)"
)
_CONTINUED = re.compile(r"[（(]?(?:续|接上|cont(?:['’]?d|inued|\.)?)[）)]?", re.IGNORECASE)


@dataclass
class Contents:
    title: str
    front_matter: list[str]
    assembly: Assembly
    warnings: list[str] = field(default_factory=list)


def contents_of(source: Source, named_for: int | None, otherwise: int) -> Contents:
    """With no heading, the episode is `named_for`, or what its scenes say, or `otherwise`."""
    page = title_page(source)
    parts = [part for part in parts_of(source) if part.offset >= page.end]
    first = _first_of_body(source, parts)
    start = parts[first].offset if first < len(parts) else len(source.text)
    warnings: list[str] = []
    body = _with_every_heading(source, parts[first:], named_for, warnings)
    front = [row.text.lstrip("# ") for row in source.rows if page.end <= row.start < start]
    front += [note for offset, note in source.masked.notes if offset < start]
    title, front = (page.title, front) if page.title else _take_title(list(filter(words, front)))
    series = next((p.meaning.series for p in body if isinstance(p.meaning, EpisodeHeading)), "")
    front_matter = [*page.other_lines, *filter(None, map(words, front))]
    assembly = assemble(body, otherwise if named_for is None else named_for)
    return Contents(title or series, front_matter, assembly, warnings)


def is_speech(part: Part) -> bool:
    return isinstance(part.meaning, Words) and part.meaning.element.kind == "dialogue"


def _is_firm_scene(part: Part) -> bool:
    heading = part.meaning
    return isinstance(heading, SceneHeading) and bool(
        heading.setting or heading.time or heading.scene
    )


def _first_of_body(source: Source, parts: list[Part]) -> int:
    """Where the script proper starts, after any title, synopsis, biographies and outlines."""
    headings = [
        (i, p.meaning.number) for i, p in enumerate(parts) if isinstance(p.meaning, EpisodeHeading)
    ]
    scenes = [i for i, part in enumerate(parts) if _is_firm_scene(part)]
    if not headings:
        if source.fountain or source.styled:
            fronts = {row.start for row in source.rows if row.style == "front"}
            return sum(part.offset in fronts for part in parts)
        return next(
            iter(scenes or [i for i, p in enumerate(parts) if isinstance(p.meaning, SceneHeading)]),
            0,
        )
    # An outline names episodes that come again later, and has no scenes.
    played = scenes or [i for i, part in enumerate(parts) if is_speech(part)]
    first_played = next((i for i in played if i > headings[0][0]), 0)
    opening = [(i, number) for i, number in headings if i < first_played] or headings[:1]
    restarts = [i for (_, before), (i, number) in pairwise(opening) if number < before]
    repeats = [i for i, number in opening if number == opening[0][1]]
    first = max(restarts + repeats)
    # Scenes above the first heading are a prologue, or an episode that lost its heading.
    if scenes and scenes[0] < first == headings[0][0]:
        scene = parts[scenes[0]].meaning
        assert isinstance(scene, SceneHeading)
        if (scene.setting or scene.time) and any(map(is_speech, parts[scenes[0] : first])):
            return scenes[0]
    return first


def _with_every_heading(
    source: Source, parts: list[Part], named_for: int | None, warnings: list[str]
) -> list[Part]:
    """Add the episode headings that scene numbers imply, and drop those that only repeat."""
    headings = [part for part in parts if isinstance(part.meaning, EpisodeHeading)]
    stated = [part.meaning.number for part in parts if isinstance(part.meaning, EpisodeHeading)]
    if headings and parts[0] is not headings[0]:
        if stated[0] > 1:
            parts = [Part(parts[0].offset, EpisodeHeading(stated[0] - 1)), *parts]
            stated.append(stated[0] - 1)
            note = f"no episode heading here, so this is taken as episode {stated[-1]}"
        else:
            parts = [headings[0], *(part for part in parts if part is not headings[0])]
            note = (
                f"the scenes above the first heading are taken as the start of episode {stated[0]}"
            )
        warnings.append(source.about(parts[1].offset, note))
    taken = set(stated)
    body: list[Part] = []
    current = scenes_say = None
    for index, part in enumerate(parts):
        heading = part.meaning
        if isinstance(heading, EpisodeHeading):
            if heading.number == current and _only_repeats(
                heading, body[-1], parts[index + 1 : index + 2]
            ):
                continue
            current, scenes_say = heading.number, None
        elif isinstance(heading, SceneHeading) and heading.episode is not None:
            opens = current is None and named_for is None and not body
            follows = (
                scenes_say == current
                and current is not None
                and (heading.episode, heading.scene) == (current + 1, 1)
            )
            if (
                opens or (follows and (named_for is None or stated[1:]))
            ) and heading.episode not in taken:
                current = heading.episode
                body.append(Part(part.offset, EpisodeHeading(current)))
                if stated:
                    note = f"no episode heading here, so the scene number starts episode {current}"
                    warnings.append(source.about(part.offset, note))
            scenes_say = heading.episode
        body.append(part)
    return body


def _only_repeats(heading: EpisodeHeading, above: Part, below: list[Part]) -> bool:
    if isinstance(above.meaning, EpisodeHeading):
        above.meaning.title = above.meaning.title or heading.title
        return True
    scene = below[0].meaning if below else None
    goes_on = (
        isinstance(scene, SceneHeading)
        and scene.episode == heading.number
        and (scene.scene or 0) > 1
    )
    return goes_on or bool(_CONTINUED.fullmatch(heading.title))


def _take_title(front: list[str]) -> tuple[str, list[str]]:
    for index, line in enumerate(front[:5]):
        if match := _TITLE.fullmatch(line):
            return words(match[1] or match[2]), front[:index] + front[index + 1 :]
        if match := re.match(r"(?:剧名|片名|剧本名称?)?[:：]?\s*《([^《》]+)》\s*[（(]", line):
            return words(match[1]), front
    if front and _PLAIN_TITLE.fullmatch(front[0]):
        return words(front[0]), front[1:]
    return "", front


def unique_numbers(stated: list[int]) -> list[int]:
    """Mend a slip between two right numbers. If any still repeat, go by the text's order."""
    numbers, counts = list(stated), Counter(stated)
    for index in range(1, len(numbers) - 1):
        between = numbers[index - 1] + 1
        if numbers[index + 1] == between + 1 and not counts[between]:
            numbers[index] = between
    if len(set(numbers)) < len(numbers):
        for index in range(1, len(numbers)):
            numbers[index] = max(numbers[index], numbers[index - 1] + 1)
    return numbers
