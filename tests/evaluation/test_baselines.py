import asyncio
from collections import Counter

import pytest

from dramaloom.errors import AnswerError
from dramaloom.evaluation.baselines.dome import dome
from dramaloom.evaluation.baselines.room import WritersRoom
from dramaloom.evaluation.baselines.storywriter import storywriter
from dramaloom.llm.question import Traits
from dramaloom.story.lines import episode_length, lines_of
from tests.doubles import ScriptedAsker
from tests.evaluation.seasons import BIBLE


def run(method, asker, episodes=8, language="en"):
    return asyncio.run(method(WritersRoom(asker, language, BIBLE, episodes, 400)))


def first(asker, task, about):
    return next(question for question in asker.asked(task) if question.about == about)


def one_triple(question):
    return {"triples": [{"subject": "Ada", "relation": "learns", "object": question.about}]}


@pytest.mark.parametrize("method", [dome, storywriter])
@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("traits", [Traits(16_000), Traits(1920, small=True), Traits(1400)])
def test_a_baseline_writes_every_episode_at_our_length(method, language, traits):
    asker = ScriptedAsker(traits=traits)
    written = run(method, asker, 5, language)
    assert [episode.number for episode in written] == [1, 2, 3, 4, 5]
    assert all(200 <= episode_length(episode) <= 600 for episode in written)
    for question in asker.questions:
        assert question.prompt.startswith(question.about.capitalize())
        assert "Ada" in question.shared[0]


@pytest.mark.parametrize("method", [dome, storywriter])
@pytest.mark.parametrize("seed", range(6))
def test_useless_answers_end_in_a_season_or_a_named_failure(method, seed):
    try:
        assert len(run(method, ScriptedAsker(seed=seed, hostile=True), 2)) == 2
    except AnswerError as error:
        assert "episode" in str(error)


def test_dome_outlines_in_pairs_and_writes_from_history_and_the_last_episode():
    asker = ScriptedAsker({"dome_triples": one_triple})
    written = run(dome, asker)
    tasks = Counter(question.task for question in asker.questions)
    assert tasks == {"dome_stages": 1, "dome_outline": 4, "draft": 8, "dome_triples": 7}
    prompt = first(asker, "draft", "episode 5").prompt
    assert "(Ada; learns; episode 1; episode 1)" in prompt
    assert all(line.text in prompt for line in lines_of(written[3]))
    assert lines_of(written[2])[0].text not in prompt
    last_stage = first(asker, "dome_outline", "episodes 7 to 8").prompt.split("BELONG TO")[1]
    assert "resolution:" in last_stage and "exposition:" not in last_stage


def test_dome_sifts_a_long_history_in_one_call():
    asker = ScriptedAsker({"dome_relevance": lambda _: {"relevant": [0, 0]}})
    run(dome, asker, 12)
    assert len([q for q in asker.asked("dome_relevance") if q.about == "episode 12"]) == 1
    assert first(asker, "draft", "episode 12").prompt.count("; episode ") == 1


def test_storywriter_revises_events_and_rewrites_only_what_strays():
    def review(question):
        strays = ["Ben should stay ashore."] if question.about == "episode 2" else []
        return {"strays": strays, "history": f"All up to {question.about}."}

    critic = {"problems": ["Nobody has a motive."]}
    asker = ScriptedAsker({"storywriter_review": review, "storywriter_critic": lambda _: critic})
    written = run(storywriter, asker, 3)
    assert "Nobody has a motive." in asker.asked("storywriter_events")[1].prompt
    drafts = asker.asked("draft")
    assert [question.about[-1] for question in drafts] == ["1", "2", "2", "3"]
    assert "Ben should stay ashore." in drafts[2].prompt
    assert "All up to episode 2." in drafts[3].prompt
    assert lines_of(written[1])[-1].text in drafts[3].prompt
