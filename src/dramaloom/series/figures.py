"""The five figures of SEAM's production loop, from a series' shots and its directors' decisions."""

from collections import Counter, defaultdict
from difflib import SequenceMatcher
from functools import lru_cache
from statistics import median

from dramaloom.series.decisions import by_shot
from dramaloom.series.records import Decision
from dramaloom.series.series import Series
from dramaloom.story.base import Data
from dramaloom.story.shot import Repair
from dramaloom.story.text import units


class Share(Data):
    count: int
    of: int


class EpisodeFigures(Data):
    number: int
    shots: int
    repaired: int
    reviewed: int
    accepted: int


class Figures(Data):
    # Of the shots decided on, those with nothing rejected, unsafe or edited.
    acceptance: Share
    # The same, with a shot counted as a miss if it took a repair from another episode.
    acceptance_without_memory: Share
    # Of the shots that had their continuity pass, those with a repair made or proposed.
    injection: Share
    # The median share of a description's words that a repair changes.
    locality: float | None
    unsafe: Share
    dimensions: dict[str, int]
    episodes: list[EpisodeFigures]


def figures_of(series: Series) -> Figures:
    decisions: defaultdict[int, list[Decision]] = defaultdict(list)
    # Shots that were since replaced still count, so that reshooting cannot flatter the rate.
    reviewed: defaultdict[object, list[Decision]] = defaultdict(list)
    for decision in series.review().shots:
        decisions[decision.episode].append(decision)
        reviewed[decision.episode, decision.shot, decision.description].append(decision)
    accepted = [own for own in reviewed.values() if is_accepted(own)]
    unaided = [own for own in accepted if not any(map(_crosses_episodes, own))]
    ruled = [one for own in reviewed.values() for one in own if one.repair]
    episodes, repairs, examined = [], [], 0
    for number in series.numbers:
        if shots := series.shots(number):
            proposals, decided = (
                series.findings(number).proposals,
                by_shot(decisions[number], shots),
            )
            made = [[*shot.repairs, *proposals.get(shot.number, [])] for shot in shots]
            repairs += [repair for own in made for repair in own]
            examined += len(shots) if any(made) or series.progress(number).examined else 0
            own_decisions = [decided[shot.number] for shot in shots]
            episodes.append(
                EpisodeFigures(
                    number=number,
                    shots=len(shots),
                    repaired=sum(map(bool, made)),
                    reviewed=sum(map(bool, own_decisions)),
                    accepted=sum(map(is_accepted, own_decisions)),
                )
            )
    return Figures(
        acceptance=Share(count=len(accepted), of=len(reviewed)),
        acceptance_without_memory=Share(count=len(unaided), of=len(reviewed)),
        injection=Share(count=sum(episode.repaired for episode in episodes), of=examined),
        locality=median(map(share_changed, repairs)) if repairs else None,
        unsafe=Share(count=sum(one.verdict == "unsafe" for one in ruled), of=len(ruled)),
        dimensions=dict(Counter(repair.dimension for repair in repairs).most_common()),
        episodes=episodes,
    )


def is_accepted(decisions: list[Decision]) -> bool:
    return {decision.verdict for decision in decisions} == {"accepted"}


def share_changed(repair: Repair) -> float:
    return _share_changed(repair.before, repair.after)


@lru_cache(maxsize=20_000)
def _share_changed(before: str, after: str) -> float:
    old, new = units(before), units(after)
    blocks = SequenceMatcher(None, old, new, autojunk=False).get_matching_blocks()
    return 1 - sum(block.size for block in blocks) / max(len(old), len(new), 1)


def _crosses_episodes(decision: Decision) -> bool:
    repair = decision.repair
    if repair and repair.source:
        return repair.source.episode != decision.episode
    return bool(repair and repair.source_shot and repair.source_shot[0] != decision.episode)
