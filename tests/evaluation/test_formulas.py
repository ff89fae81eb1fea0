"""Each formula against a value worked out by hand."""

import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from dramaloom.evaluation.dramas import Break
from dramaloom.evaluation.events import Event
from dramaloom.evaluation.homogeneity import conditional_entropy, homogeneity
from dramaloom.evaluation.likeness import bert_score, greedy_match, repeated_events
from dramaloom.evaluation.list_measures import camera_term, list_figures
from dramaloom.evaluation.lookup import clipped
from dramaloom.evaluation.repair_measures import edit_share, repair_figures, targeted_contradiction
from dramaloom.evaluation.stats import holm, jensen_shannon, kendall_tau, spread, wilcoxon
from dramaloom.memory.names import Names
from dramaloom.story.pattern import Pattern
from dramaloom.story.shot import Repair, Shot
from dramaloom.story.text import tokens
from tests.evaluation.seasons import BIBLE, WordModels, shots_of


def pattern(text):
    return Pattern(**dict(zip(Pattern.model_fields, text.split(), strict=True)))


def test_reuse_and_entropy():
    found = homogeneity(
        [
            pattern("debt bluff backfire conceal"),
            pattern("debt bluff backfire conceal"),
            pattern("debt bluff backfire commit"),
            pattern("debt steal backfire withdraw"),
        ]
    )
    assert found["4G"] == 25
    # The first three slots repeat twice in four, and the last three once.
    assert found["3G"] == (50 + 25) / 2
    # Methods split 3:1, a bluff always backfires, and responses split 2:1:1. Four allow 2 bits.
    assert found["H"] == approx((0.811278 / 2 + 0 + 1.5 / 2) / 3)


def test_entropy_is_whole_when_nothing_could_repeat_or_the_vocabulary_is_used_evenly():
    assert conditional_entropy(["ax", "bx", "cx"], 5) == 1
    assert conditional_entropy(["ax", "ay", "ax", "ay"], 2) == 1
    assert conditional_entropy(["ax", "ay", "ax", "ay"], 4) == 0.5


def test_spread_is_over_the_means_of_three_groups():
    found = spread([1, 2, 3, 3, 6, 9])  # Group means 2, 4 and 6.
    assert (found.mean, found.deviation, found.groups) == (4, 2, 3)
    assert spread([7]).deviation is None


def test_divergence():
    assert jensen_shannon("ab", "ba") == 0
    assert jensen_shannon("a", "b") == 1
    assert jensen_shannon("ab", "aa") == approx(0.811278 - 0.5)
    assert jensen_shannon("", "a") is None


def test_kendall_tau():
    assert kendall_tau([0, 2, 1, 3]) == approx((5 - 1) / 6)
    assert kendall_tau([0, 0, 1]) == approx(2 / math.sqrt(3 * 2))
    assert kendall_tau([2, 1, 0]) == -1
    assert kendall_tau([4, 4]) is None


def test_wilcoxon():
    assert wilcoxon([1, 2, 3, 4, 5]) == 2 / 32
    # Three of the 32 ways to sign five ranks give a sum of 2 or less.
    assert wilcoxon([1, -2, 3, 4, 5, 0]) == 2 * 3 / 32
    assert wilcoxon([5, 5, 5, -5]) == 2 * 5 / 16
    assert wilcoxon([0, 0]) == 1
    # With equal ranks it is the sign test: z = (60 - 50) / 5.
    assert wilcoxon([1] * 60 + [-1] * 40) == approx(0.0455, abs=1e-4)


def test_holm():
    assert holm([0.01, 0.04, 0.03, 0.005]) == approx([0.03, 0.06, 0.06, 0.02])
    assert holm([0.6, 0.7]) == [1, 1]


def test_greedy_match():
    found = greedy_match(np.array([[1, 0], [0.6, 0.8]]), np.array([[1.0, 0]]))
    assert found == approx((0.8, 1, 2 * 0.8 / 1.8))


def test_bert_score_does_not_count_the_marks_around_a_text():
    assert bert_score(WordModels(), "red coat", "red hat on hook") == approx((1 / 2, 1 / 4, 1 / 3))
    assert bert_score(WordModels(), "", "red").f1 == 0


def test_an_event_repeats_only_one_of_an_earlier_episode():
    told = [(1, "a b c d"), (1, "a b c d"), (2, "a b c d"), (3, "a b x y")]
    same = pattern("debt bluff backfire conceal")
    events = [Event(episode=number, text=text, pattern=same) for number, text in told]
    found = repeated_events(WordModels(), events)
    assert found == approx({"event_similarity": 0.75, "events_repeated": 50})
    assert repeated_events(WordModels(), events[:2]) == {}


def repaired(shot, after, status="applied"):
    repair = Repair(
        kind="contradiction",
        dimension="wardrobe",
        state="Her hand is bare.",
        before=shot.description,
        after=after,
        status=status,
    )
    description = after if status == "applied" else shot.description
    return shot.model_copy(update={"description": description, "repairs": [repair]})


@pytest.fixture
def pairs():
    old = shots_of("Her gloved hand waves", "A gloved fist", "Rain falls", "Ben sits", episode=2)
    new = [
        repaired(old[0], "Her bare hand waves"),
        repaired(old[1], "A bare fist", "suggested"),
        old[2],
        repaired(old[3], "Ben stands"),
    ]
    return list(zip(old, new, strict=True))


BREAKS = [
    Break(episode=2, shot=1, set_in_episode=1, expected="It is bare.", must_not_match="glove"),
    Break(episode=2, shot=2, set_in_episode=2, expected="It is bare.", must_match="bare"),
]


def test_recall_injection_rate_and_locality(pairs):
    assert edit_share("她戴着手套", "她没戴手套") == approx(0.2)
    assert repair_figures(pairs, BREAKS) == approx(
        {
            "shots": 4,
            "flagged": 3,
            "modified": 2,
            "injection_rate": 0.5,
            "recall_of_flagged": 2 / 3,
            "edit_locality": (1 / 4 + 1 / 2) / 2,
            "breaks": 2,
            "mended": 1,
            "recall": 0.5,
            "cross_episode_breaks": 1,
            "cross_episode_mended": 1,
            "right_shots_modified": 1,
        }
    )


def test_a_repair_that_is_only_suggested_still_contradicts(pairs):
    assert targeted_contradiction(WordModels(), pairs, BREAKS) == approx(
        {
            "nli_before": 1.9 / 3,
            "nli_rate_before": 2 / 3,
            "nli_after": 1.1 / 3,
            "nli_rate_after": 1 / 3,
            "labelled_nli_before": 0.9,
            "labelled_nli_rate_before": 1,
            "labelled_nli_after": 0.5,
            "labelled_nli_rate_after": 0.5,
        }
    )


def test_a_list_against_a_directors_and_on_its_own():
    ours = shots_of("Ada bare hand waves", "Ada Ben gloved hand", sizes=["CU", "wide"])
    theirs = shots_of(
        "Ada Ben gloved hand", "Ada bare hand waves", "rain", sizes=["MS", "特写", ""]
    )
    assert list_figures(ours, theirs, Names(BIBLE), WordModels(), english=True) == approx(
        {
            "entity_overlap": 0.5,
            "adjacent_similarity": 0.5,
            "adjacent_similarity_least": 0.5,
            "adjacent_nli": 0.9,
            "adjacent_nli_rate": 1,
            "js_size": 0.5,
            "soft_precision": 1,
            "soft_recall": 2 / 3,
            "soft_f1": 0.8,
            "bertscore_f1": 1,
            "size_accuracy": 0.5,
            "kendall_tau": -1,
        }
    )


@pytest.mark.parametrize("written", ["MCU", "Medium Close Up", "medium close-up shot", "近景"])
def test_spellings_of_a_size_are_one_size(written):
    shot = Shot(episode=1, number=1, description="", size=written)
    assert camera_term(shot, "size") == "medium close-up"


@settings(derandomize=True, deadline=None)
@given(st.text("ab 门，", max_size=300), st.integers(-5, 100))
def test_clipped_text_is_a_start_that_fits(text, budget):
    cut = clipped(text, budget)
    assert text.startswith(cut)
    assert not cut or tokens(cut) <= budget
    assert cut == text or tokens(text) > budget
