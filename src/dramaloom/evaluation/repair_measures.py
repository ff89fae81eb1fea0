"""What a continuity pass did to a shot list."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from statistics import fmean, median

from dramaloom.evaluation.dramas import Break
from dramaloom.evaluation.text_models import TextModels
from dramaloom.story.shot import Shot
from dramaloom.story.text import units

Figures = dict[str, float]
# A shot before and after the pass.
Pairs = Sequence[tuple[Shot, Shot]]

CONTRADICTS = 0.5


def edit_share(before: str, after: str) -> float:
    """The share of both texts' words that is not common to them, in order."""
    old, new = units(before.casefold()), units(after.casefold())
    return 1 - SequenceMatcher(None, old, new, autojunk=False).ratio()


def repair_figures(pairs: Pairs, breaks: Sequence[Break]) -> Figures:
    changed = [(old, new) for old, new in pairs if old.description != new.description]
    flagged = sum(len(new.repairs) > len(old.repairs) for old, new in pairs)
    figures: Figures = {
        "shots": len(pairs),
        "flagged": flagged,
        "modified": len(changed),
        "injection_rate": len(changed) / len(pairs),
    }
    if flagged:
        figures["recall_of_flagged"] = len(changed) / flagged
    if changed:
        figures["edit_locality"] = median(
            edit_share(a.description, b.description) for a, b in changed
        )
    if breaks:
        after = {(new.episode, new.number): new.description for _, new in pairs}
        mended = [one for one in breaks if one.is_mended_in(after[one.episode, one.shot])]
        broken = {(one.episode, one.shot) for one in breaks}
        figures |= {
            "breaks": len(breaks),
            "mended": len(mended),
            "recall": len(mended) / len(breaks),
            "cross_episode_breaks": sum(one.set_in_episode < one.episode for one in breaks),
            "cross_episode_mended": sum(one.set_in_episode < one.episode for one in mended),
            "right_shots_modified": sum((a.episode, a.number) not in broken for a, _ in changed),
        }
    return figures


def targeted_contradiction(models: TextModels, pairs: Pairs, breaks: Sequence[Break]) -> Figures:
    """With the true state as premise: the pass's own statement of it, and then the label's."""
    own = [
        (" ".join(repair.state for repair in fresh), old, new)
        for old, new in pairs
        if (fresh := new.repairs[len(old.repairs) :])
    ]
    by_key = {(old.episode, old.number): (old, new) for old, new in pairs}
    labelled = [(one.expected, *by_key[one.episode, one.shot]) for one in breaks]
    figures: Figures = {}
    for name, cases in (("nli", own), ("labelled_nli", labelled)):
        before = models.contradiction([(state, old.description) for state, old, _ in cases])
        after = models.contradiction([(state, new.description) for state, _, new in cases])
        for when, chances in (("before", before), ("after", after)) if cases else ():
            figures[f"{name}_{when}"] = fmean(chances)
            figures[f"{name}_rate_{when}"] = fmean(chance > CONTRADICTS for chance in chances)
    return figures
