import asyncio
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dramaloom.evaluation.judge import LOGIC, QUALITY
from dramaloom.evaluation.paired import gains, judge_prompts
from dramaloom.evaluation.parts import verified
from dramaloom.evaluation.scoring import score_outlines, score_script
from dramaloom.llm.question import Traits
from dramaloom.story.lines import lines_of
from dramaloom.story.outline import EpisodeOutline
from tests.doubles import ScriptedAsker
from tests.evaluation.seasons import script_of, shots_of

SCRIPT = script_of(
    ["Ada throws the brass key into the river.", "Ben watches her go."],
    ["Ada opens the shed with the brass key.", "Ben watches her work."],
    title="Written by our method",
)


def claim(line, quote, against="", against_quote=""):
    return {"line": line, "quote": quote, "against": against, "against_quote": against_quote}


def state_auditor(*claims):
    return lambda question: {"faults": claims if "RS" in question.choices["dimension"] else []}


def long_season(episodes, lines=30):
    return [
        [f"Ben stacks crate {number} {row} beside the long grey wall." for row in range(lines)]
        for number in range(episodes)
    ]


def test_only_faults_with_true_quotes_reach_the_referee_and_only_upheld_ones_count():
    asker = ScriptedAsker(
        {
            "judge_audit": state_auditor(
                claim("2.1", "with the brass key", "1.1", "into the river"),
                claim("2.1", "opens the shed"),
                claim("2.2", "Ben draws a gun"),
                claim("1.2", "watches her go", "1.1", "Ada swallows the key"),
                claim("2.2", "watches her work"),
            ),
            "judge_referee": lambda _: {
                "upheld": [True, False],
                "scores": dict.fromkeys(LOGIC, 70),
            },
            "judge_critic": lambda _: {
                name: {"line": "1.1", "quote": "the brass key", "score": 40 + 10 * index}
                for index, name in enumerate(QUALITY)
            },
        }
    )
    card = asyncio.run(score_script(asker, SCRIPT))
    (fault,) = card.faults
    assert (fault.at.quote, fault.conflicts_with.quote) == ("with the brass key", "into the river")
    assert (card.unverified_quotes, card.overruled_faults, len(card.remarks)) == (2, 1, 5)
    assert [card.scores[key] for key in ("logic", "quality", "faults_per_episode")] == [70, 60, 0.5]
    assert len(asker.questions) == 5
    for question in asker.questions:
        assert question.role == "judge"
        assert question.prompt.startswith("Episodes 1 to 2")
        assert "our method" not in "".join([*question.shared, question.prompt])


@pytest.mark.parametrize(
    ("label", "quote", "episode"),
    [
        ("[2.1]", "The Brass Key.", 2),
        ("9.9", "into the river", 1),
        ("9.9", "the brass key", None),
        ("1.1", "", None),
        ("1.1", "the", None),
        ("1.1", "rows the brass", None),
    ],
)
def test_a_quote_must_be_whole_words_of_one_line(label, quote, episode):
    lines = [line for one in SCRIPT.episodes for line in lines_of(one)]
    cite = verified(lines, label, quote)
    assert (cite and cite.episode) == episode


def test_a_fault_is_proved_across_a_season_longer_than_the_context():
    episodes = long_season(40)
    episodes[0][3], episodes[39][5] = "Ada is buried on the hill.", "She pours the tea."

    def reader(question):
        return {"episodes": [{"lasting": ["1.4"]}] * question.counts["episodes"][0]}

    def auditor(question):
        shown = "".join(question.shared)
        sees_both = "buried on the hill" in shown and "pours the tea" in shown
        found = [claim("40.6", "pours the tea", "1.4", "buried on the hill")]
        return state_auditor(*found * sees_both)(question)

    def referee(question):
        count = question.counts["upheld"][0]
        return {"upheld": [True] * count, "scores": dict.fromkeys(LOGIC, 0 if count else 100)}

    handlers = {"judge_events": reader, "judge_audit": auditor, "judge_referee": referee}
    asker = ScriptedAsker(handlers, Traits(context=5000))
    card = asyncio.run(score_script(asker, script_of(*episodes)))
    assert [(f.at.episode, f.conflicts_with.episode) for f in card.faults] == [(40, 1)]
    assert 90 < card.scores["logic"] < 100
    assert [event.episode for event in card.events] == sorted([*range(1, 41)] * 2)
    read = "".join(question.shared[1] for question in asker.asked("judge_critic"))
    assert all(line in read for episode in episodes for line in episode)


@settings(derandomize=True, deadline=None, max_examples=25)
@given(
    st.integers(1, 14),
    st.integers(1, 90),
    st.sampled_from([920, 1920, 4000, 16_000]),
    st.booleans(),
)
def test_any_valid_answers_at_any_context_give_every_score(episodes, lines, context, chinese):
    script = script_of(*long_season(episodes, lines), ["门" * 3000 if chinese else "Ada waits."])
    script.language = "zh" if chinese else "en"

    def auditor(question):
        shown = re.findall(r"\[(\S+)\] (.*)", question.shared[1])[: question.counts["faults"][1]]
        return {"faults": [claim(*line) for line in shown]}

    asker = ScriptedAsker({"judge_audit": auditor}, Traits(context), seed=lines, hostile=True)
    scores = asyncio.run(score_script(asker, script)).scores
    assert all(0 <= scores[key] <= 100 for key in [*LOGIC, *QUALITY, "4G", "3G"])
    assert 0 <= scores["H"] <= 1


def test_outlines_get_only_homogeneity_and_a_small_model_reads_one_at_a_time():
    outlines = [
        EpisodeOutline(number=n, hook="a", story="b", cliffhanger="c") for n in (1, 2, 3, 4)
    ]
    event = {"cause": "debt", "method": "bluff", "outcome": "backfire", "response": "commit"}
    handlers = {"judge_events": lambda _: {"episodes": [{"events": [event]}]}}
    asker = ScriptedAsker(handlers, Traits(1920, small=True))
    card = asyncio.run(score_outlines(asker, "en", outlines))
    assert card.scores == {"4G": 75, "3G": 75, "H": 0}


def judged_pairs(mark, context=16_000):
    old = shots_of(*(f"Gloved hand {n}" for n in range(30)), "Rain", episode=2)
    new = shots_of(*(f"Bare hand {n}" for n in range(30)), "Rain", episode=2)

    def judge(question):
        shown = re.findall(r"^a: (.*)\nb: (.*)", question.prompt, re.MULTILINE)
        return {"shots": [{"a": mark("a", a), "b": mark("b", b)} for a, b in shown]}

    asker = ScriptedAsker({"judge_prompts": judge}, Traits(context))
    script = script_of(*long_season(2), ["A later twist."])
    marked = asyncio.run(judge_prompts(asker, script, list(zip(old, new, strict=True))))
    assert len(marked) == 30
    assert not any("later twist" in "".join(question.shared) for question in asker.questions)
    return gains(marked)


@pytest.mark.parametrize("context", [920, 16_000])
def test_paired_marks_return_to_the_right_side(context):
    found = judged_pairs(lambda _, t: {"props": 90 if "Bare" in t else 40, "scene": 70}, context)
    assert (found["props"].before, found["props"].after) == (40, 90)
    assert found["props"].p == 5 * 2 / 2**30
    assert found["scene"].p == 1


def test_a_judge_that_prefers_the_first_prompt_shows_no_gain():
    assert judged_pairs(lambda side, _: {"props": 90 if side == "a" else 40})["props"].p > 0.05
