"""Scoring a season from its text alone: no title, bible, plan or ledger is shown."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from statistics import fmean

from pydantic import Field

from dramaloom.evaluation.events import Event, Notes, take_notes
from dramaloom.evaluation.homogeneity import homogeneity
from dramaloom.evaluation.judge import LOGIC, QUALITY, Fault, Panel, Remark, Verdict
from dramaloom.evaluation.lookup import Lookup
from dramaloom.evaluation.parts import Part, opening, parts_of
from dramaloom.llm.prompts import render
from dramaloom.llm.question import Asker, Traits
from dramaloom.llm.together import together
from dramaloom.planning.preface import is_brief, room
from dramaloom.story.base import Data, Language
from dramaloom.story.lines import Line, lines_of
from dramaloom.story.outline import EpisodeOutline
from dramaloom.story.script import Element, Episode, Scene, Script
from dramaloom.story.text import fitting, length, tokens

EVENTS_PER_SCRIPT, EVENTS_PER_OUTLINE = 2, 1
_MOST_EPISODES_IN_A_PART = 12


class Scorecard(Data):
    episodes: int
    length: int
    # By abbreviation, and "logic", "quality" and "faults_per_episode". Outlines have 4G, 3G and H.
    scores: dict[str, float]
    events: list[Event]
    faults: list[Fault] = Field(default_factory=list)
    remarks: list[Remark] = Field(default_factory=list)
    unverified_quotes: int = 0
    overruled_faults: int = 0


async def score_script(asker: Asker, script: Script) -> Scorecard:
    traits, language = asker.traits("judge"), script.language
    episodes = list(filter(None, map(lines_of, script.episodes)))
    budget = _text_budget(traits, language)
    parts = parts_of(episodes, budget, _MOST_EPISODES_IN_A_PART)
    if len(parts) == 1:
        panel = Panel(asker, language, parts[0])
        both = await together(
            [take_notes(asker, language, parts[0], EVENTS_PER_SCRIPT, False), panel.verdict()]
        )
        notes = [one for one in both if isinstance(one, Notes)]
        verdicts = [one for one in both if isinstance(one, Verdict)]
    else:
        parts = parts_of(episodes, budget // 2, _MOST_EPISODES_IN_A_PART)
        notes = await together(
            take_notes(asker, language, p, EVENTS_PER_SCRIPT, True) for p in parts
        )
        others = _Elsewhere(parts, notes)
        verdicts = await together(
            Panel(asker, language, part, *others.shown(part, budget // 2)).verdict()
            for part in parts
        )
    card = _card(episodes, notes)
    card.faults = [fault for verdict in verdicts for fault in verdict.faults]
    card.remarks = [remark for verdict in verdicts for remark in verdict.remarks]
    card.unverified_quotes = sum(verdict.unverified for verdict in verdicts)
    card.overruled_faults = sum(verdict.overruled for verdict in verdicts)
    weights = [part.weight for part in parts]
    marks = {d: fmean([one.scores[d] for one in verdicts], weights) for d in LOGIC | QUALITY}
    card.scores = {
        **marks,
        "logic": fmean(marks[dimension] for dimension in LOGIC),
        "quality": fmean(marks[dimension] for dimension in QUALITY),
        "faults_per_episode": len(card.faults) / len(episodes),
        **card.scores,
    }
    return card


async def score_outlines(
    asker: Asker, language: Language, outlines: Iterable[EpisodeOutline]
) -> Scorecard:
    """Only the homogeneity: an outline has no lines whose logic or writing could be judged."""
    traits = asker.traits("judge")
    episodes = [lines_of(outline_as_episode(outline)) for outline in outlines]
    most = 1 if traits.small else _MOST_EPISODES_IN_A_PART
    parts = parts_of(episodes, _text_budget(traits, language), most)
    notes = await together(take_notes(asker, language, p, EVENTS_PER_OUTLINE, False) for p in parts)
    return _card(episodes, notes)


def outline_as_episode(outline: EpisodeOutline) -> Episode:
    texts = filter(None, [outline.hook, outline.story, outline.turn, outline.cliffhanger])
    elements = [Element(kind="action", text=text) for text in texts]
    return Episode(number=outline.number, scenes=[Scene(location="outline", elements=elements)])


def _card(episodes: Sequence[Sequence[Line]], notes: Sequence[Notes]) -> Scorecard:
    events = [event for one in notes for event in one.events]
    return Scorecard(
        episodes=len(episodes),
        length=sum(length(line.text) for lines in episodes for line in lines),
        scores=homogeneity([event.pattern for event in events]),
        events=events,
    )


def _text_budget(traits: Traits, language: Language) -> int:
    """What is left beside the longest instructions and the faults that the referee is shown."""
    instructions = 250 if is_brief(traits) else 900
    return room(traits, opening(traits, language)) - instructions - traits.context // 8


class _Elsewhere:
    """The rest of a season, for a panel that can read only a part of it."""

    def __init__(self, parts: Sequence[Part], notes: Sequence[Notes]) -> None:
        self._lines = [line for part in parts for line in part.lines]
        self._lasting = {line.position for one in notes for line in one.lasting}
        self._summaries = [pair for one in notes for pair in one.summaries.items()]
        self._line_lookup = Lookup([line.spoken for line in self._lines])
        self._summary_lookup = Lookup([summary for _, summary in self._summaries])

    def shown(self, part: Part, budget: int) -> tuple[str, list[Line]]:
        budget -= 100  # The headings.
        own, start = set(part.episodes) if part.whole else set(), part.lines[0].position
        told = [self._summaries[index] for index in self._summary_lookup.ranked(part.text)]
        told = fitting((one for one in told if one[0] not in own), budget * 2 // 5, _summary)
        budget -= tokens("\n".join(map(_summary, told)))
        alike = [self._lines[index] for index in self._line_lookup.ranked(part.text)]
        alike = [line for line in alike if line.position < start]
        lasting = [line for line in alike if line.position in self._lasting]
        nearest = sorted(alike, key=lambda line: line.position, reverse=True)[:8]
        # Two lines that the reader marked for each that only shares words.
        rows = zip_longest(lasting[::2], lasting[1::2], alike)
        wanted = {line.position: line for row in [nearest, *rows] for line in row if line}
        quoted = sorted(fitting(wanted.values(), budget), key=lambda line: line.position)
        summaries = list(map(_summary, sorted(told)))
        return render("evaluation/elsewhere", summaries=summaries, lines=quoted), quoted


def _summary(told: tuple[int, str]) -> str:
    return f"Episode {told[0]}: {told[1]}"
