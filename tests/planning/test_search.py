import asyncio
import re
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dramaloom.planning.search import search_season
from dramaloom.planning.stages import spans
from dramaloom.story.outline import Anchor, Candidate, Outline, SpanSearch
from dramaloom.story.pattern import Pattern
from dramaloom.story.presets import Presets, Search
from tests.doubles import ScriptedAsker
from tests.seasons import season_of

USED = Pattern(cause="debt", method="bluff", outcome="clean_win", response="conceal")
FRESH = Pattern(cause="duty", method="rescue", outcome="ally_lost", response="forgive")


def searched(asker, done=(), episodes=4, **size):
    anchors = [
        Anchor(first_episode=a, episode=a + 1, stage=1, event="x") for a in range(1, episodes, 2)
    ]
    outline = Outline(stages=["s"], ending="e", anchors=anchors)
    presets = Presets(search=Search(**size))
    return asyncio.run(search_season(asker, season_of({}), outline, done, presets))


def marks(*values):
    return lambda question: {
        "marks": [dict.fromkeys(("logic", "drive", "appeal"), value) for value in values][
            -question.counts["marks"][0] :
        ]
    }


@pytest.mark.parametrize(("remembers", "chosen"), [(True, FRESH), (False, USED)])
def test_the_search_passes_over_a_used_pattern_that_the_judge_prefers(remembers, chosen):
    step = Candidate(id=0, parent=None, event="e", pattern=USED, verdict="chosen")
    done = [SpanSearch(first_episode=1, last_episode=2, candidates=[step])]
    events = {"events": [USED.model_dump(), FRESH.model_dump()]}
    asker = ScriptedAsker({"propose": lambda _: events, "judge_steps": marks(9, 7)})
    span = searched(asker, done, candidates=2, keep=1, mutation=0, trope_memory=remembers)[1]
    assert [step.pattern for step in span.chain] == [chosen]
    assert [step.verdict for step in span.candidates].count("rejected") == 1


def test_a_mutation_is_handed_another_mechanism_and_can_win():
    asker = ScriptedAsker(
        {
            "propose": lambda _: {"events": [USED.model_dump()] * 2},
            "mutate": lambda _: {"events": [FRESH.model_dump()]},
            "judge_steps": lambda q: (marks(10) if q.counts["marks"][0] == 1 else marks(3, 2))(q),
        }
    )
    [span] = searched(asker, episodes=2, candidates=2, keep=1, mutation=1)
    assert [(step.pattern, step.mutated_from) for step in span.chain] == [(FRESH, 0)]
    assert re.findall(r"`method`: (.*)\.", asker.asked("mutate")[0].prompt) not in ([], ["bluff"])


def test_spans_that_are_searched_together_get_different_mechanisms():
    asker = ScriptedAsker()
    searched(asker, episodes=6, mutation=0)
    hands = [re.findall(r"`method`: (.*)\.", q.prompt) for q in asker.asked("propose")]
    assert len({method for hand in hands for method in hand}) == 12


@given(st.integers(1, 50), st.integers(0, 1000))
def test_spans_cover_every_episode_once(first, more):
    found = spans(first, first + more)
    assert (found[0][0], found[-1][1]) == (first, first + more)
    assert all(a[1] + 1 == b[0] for a, b in pairwise(found))
    assert all(0 <= last - start < 5 for start, last in found)
