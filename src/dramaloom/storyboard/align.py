"""Placing the shots of an imported list in their script."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise

from dramaloom.errors import InputError
from dramaloom.memory.season import Season
from dramaloom.story.lines import Line
from dramaloom.story.shot import Shot
from dramaloom.story.text import terms, units
from dramaloom.storyboard.lexicon import OTHER_TIME, stem

# What each clue is worth. Shared words are scored from 0 to about 2.
_DIALOGUE, _SCENE_NUMBER, _SCENE_CHANGE, _PLACE, _TIMELINE, _SPEAKER = 6, 0.4, 1.2, 1, 0.6, 0.15
# A shot shows an action line besides its main one if their words score this much.
_SHOWS = 0.35
# Another shot on the same line is a little less likely than one on the next.
_REPEAT = 0.1


def align(season: Season, shots: Sequence[Shot]) -> list[Shot]:
    """Return the shots, in the same order, each with its scene, lines and timeline."""
    by_episode: defaultdict[int, list[int]] = defaultdict(list)
    for index, shot in enumerate(shots):
        by_episode[shot.episode].append(index)
    if missing := sorted(number for number in by_episode if not season.lines.get(number)):
        listed = ", ".join(map(str, missing[:10]))
        raise InputError(f"The shot list has shots for episode {listed}, which the script lacks.")
    aligned = list(shots)
    has_cast_column = any(shot.characters for shot in shots)
    for number, indexes in by_episode.items():
        indexes.sort(key=lambda index: shots[index].number)
        covered = _Episode(season, season.lines[number]).cover([shots[i] for i in indexes])
        for index, lines in zip(indexes, covered, strict=True):
            shot = shots[index]
            named = sorted(season.names.mentioned(shot.description) & season.names.cast)
            aligned[index] = shot.model_copy(
                update={
                    "scene": lines[0].scene,
                    "lines": [line.id for line in lines],
                    "timeline": lines[0].timeline,
                    "characters": shot.characters if has_cast_column else named,
                }
            )
    return aligned


class _Episode:
    def __init__(self, season: Season, lines: list[Line]) -> None:
        self._season, self._lines = season, lines
        self._words = [_words(line.text) for line in lines]
        self._phrases = [_phrases(line.text) for line in lines]
        self._places = {line.heading: _words(line.heading) for line in lines}

    def cover(self, shots: Sequence[Shot]) -> list[list[Line]]:
        # What most shots mention, such as a name or a costume, says little about where one is.
        pictures = [_words(shot.description) for shot in shots]
        uses = Counter(word for words in (*self._words, *pictures) for word in words)
        said = [self._said(shot) for shot in shots]
        shown = [self._shown(words, uses) for words in pictures]
        scores = [
            [
                _DIALOGUE * said[row][column] + shown[row][column] + self._hints(shot, line)
                for column, line in enumerate(self._lines)
            ]
            for row, shot in enumerate(shots)
        ]
        anchors = self._best_path(shots, scores)
        bounds = [0, *anchors, len(self._lines) - 1]
        covered = []
        for row, anchor in enumerate(anchors):
            main = self._lines[anchor]
            covered.append(
                [
                    line
                    for column in range(bounds[row], bounds[row + 2] + 1)
                    if ((line := self._lines[column]).scene, line.timeline)
                    == (main.scene, main.timeline)
                    and (
                        column == anchor
                        or said[row][column] > 0.7
                        or (line.element.kind == "action" and shown[row][column] >= _SHOWS)
                    )
                    # A later line that the next shot shows better has not happened yet.
                    and not (
                        column > anchor
                        and column == bounds[row + 2]
                        and row + 1 < len(shots)
                        and shown[row][column] + said[row][column] < shown[row + 1][column]
                    )
                ]
            )
        return covered

    def _said(self, shot: Shot) -> list[float]:
        """Score each line by how much of a speech in the shot it has, or the speech has of it."""
        speeches = [phrases for speech in shot.dialogue if (phrases := _phrases(speech.text))]
        scores = []
        for line, phrases in zip(self._lines, self._phrases, strict=True):
            heard = speeches if line.element.kind != "action" and phrases else []
            share = max((len(s & phrases) / min(len(s), len(phrases)) for s in heard), default=0)
            closeness = max((len(s & phrases) / len(s | phrases) for s in heard), default=0)
            scores.append(0.8 * share + 0.2 * closeness if share >= 0.5 else 0)
        return scores

    def _shown(self, picture: set[str], uses: Counter[str]) -> list[float]:
        return [
            sum(2 / uses[word] for word in sorted(picture & words))
            / math.sqrt(len(words) + 4)
            * (1 if line.element.kind == "action" else 0.5)
            for line, words in zip(self._lines, self._words, strict=True)
        ]

    def _hints(self, shot: Shot, line: Line) -> float:
        canonical = self._season.names.canonical
        place = _words(shot.location) if shot.location else set()
        aside = shot.timeline != "main" or bool(OTHER_TIME.search(shot.description[:40]))
        return (
            _SCENE_NUMBER * (shot.scene == line.scene)
            + _PLACE * len(place & self._places[line.heading]) / (len(place) or 1)
            + _TIMELINE * (aside == (line.timeline != "main")) * (1 if aside else 0.2)
            + _SPEAKER * (canonical(line.element.speaker) in map(canonical, shot.characters))
        )

    def _best_path(self, shots: Sequence[Shot], scores: list[list[float]]) -> list[int]:
        """Give each shot a line, never going back, so that the scores add up to the most."""
        best, steps = scores[0], []
        numbered = len({shot.scene for shot in shots}) > 1
        for (before, shot), row in zip(pairwise(shots), scores[1:], strict=True):
            # Whatever the list's scene numbers are, they change where the script's do.
            change = _SCENE_CHANGE * numbered * (1 if shot.scene != before.scene else -1)
            elsewhere = here = (-math.inf, 0)
            choices = []
            for column, line in enumerate(self._lines):
                if column and line.scene != self._lines[column - 1].scene:
                    elsewhere, here = max(elsewhere, here), (-math.inf, 0)
                # Columns are negated so that a tie goes to the earlier line.
                same = best[column] - _REPEAT, -column
                choices.append(max((elsewhere[0] + change, elsewhere[1]), here, same))
                here = max(here, (best[column], -column))
            best = [total + score for (total, _), score in zip(choices, row, strict=True)]
            steps.append([-column for _, column in choices])
        path = [best.index(max(best))]
        for step in reversed(steps):
            path.append(step[path[-1]])
        return path[::-1]


def _words(text: str) -> set[str]:
    return {stem(part) for term in terms(text) for part in term.split("-")}


def _phrases(text: str) -> set[tuple[str, str]]:
    said = units(text.casefold().replace("’", "'"))
    return set(pairwise(said)) or {(word, "") for word in said}
