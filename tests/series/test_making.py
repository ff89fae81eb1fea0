import asyncio
import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import dramaloom
from dramaloom.errors import AnswerError, InputError, StoppedError
from dramaloom.llm.question import Traits
from dramaloom.planning.guards import flaw_in
from dramaloom.series.building import redo
from dramaloom.series.series import Series
from dramaloom.story.lines import lines_of
from dramaloom.story.text import tokens
from tests.doubles import ROOMY, ScriptedAsker
from tests.seasons import episode_of, files_of, make, run_on

TRAITS = [ROOMY, Traits(2900), Traits(1900, small=True)]


class SometimesHostile(ScriptedAsker):
    """Always hostile, a run would rarely get past its bible."""

    async def ask(self, question):
        self._hostile = (len(question.prompt) + self._seed) % 3 == 0
        if tokens("\n\n".join([*question.shared, question.prompt])) > self._traits.context:
            raise AnswerError("no usable answer: context overflow")
        return await super().ask(question)


def assert_usable(series, number):
    lines, shots = lines_of(series.episode(number)), series.shots(number)
    assert lines
    assert not any(flaw_in(line.text, series.settings.language) for line in lines)
    said = "".join(line.text for line in lines if line.element.kind == "dialogue")
    shot = "".join(speech.text for one in shots for speech in one.dialogue)
    assert shots
    assert "".join(shot.split()) == "".join(said.split())


@settings(max_examples=40)
@given(
    st.integers(0, 10**6), st.integers(1, 7), st.sampled_from(["en", "zh"]), st.sampled_from(TRAITS)
)
def test_schema_valid_answers_give_usable_episodes_or_name_the_failures(
    tmp_path_factory, seed, episodes, language, traits
):
    root = tmp_path_factory.mktemp("series")
    asker = SometimesHostile(traits=traits, seed=seed)
    try:
        run = make(root, asker, language=language, episodes=episodes, length=120)
    except AnswerError as error:
        assert "no usable answer" in str(error)
        return
    for number in set(range(1, episodes + 1)) - run.failed.keys():
        assert_usable(Series(root), number)
    status = dramaloom.status(root)
    assert status.has_work("shots", episodes) == bool(run.failed)


@pytest.mark.parametrize("traits", TRAITS)
@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_season_is_whole_and_a_second_make_asks_nothing(tmp_path, language, traits):
    run = make(tmp_path, ScriptedAsker(traits=traits), language=language, episodes=7, length=150)
    assert run.failed == {}
    for number in range(1, 8):
        assert_usable(Series(tmp_path), number)
    before, again = files_of(tmp_path), ScriptedAsker(traits=traits)
    shutil.rmtree(tmp_path / ".dramaloom")
    make(tmp_path, again)
    assert (again.questions, files_of(tmp_path)) == ([], before)


def test_a_refused_episode_is_named_and_the_others_go_on(tmp_path):
    def refuse(question):
        if episode_of(question) == 2:
            raise AnswerError("the model refused")
        return {}

    run = make(tmp_path, ScriptedAsker({"draft": refuse}), episodes=3, length=80)
    assert run.failed == {2: "the model refused"}
    assert [bool(one.shots) for one in dramaloom.status(tmp_path).episodes] == [True, False, True]
    third = Series(tmp_path).script_text(3)
    assert make(tmp_path, ScriptedAsker()).failed == {}
    assert_usable(Series(tmp_path), 2)
    assert Series(tmp_path).script_text(3) == third


@pytest.mark.parametrize("bad", ["[insert line]", "She turns to the", "她推开门走进了灯塔"])
def test_a_placeholder_a_cut_line_or_the_wrong_language_is_never_saved(tmp_path, bad):
    def draft(question):
        lines = [{"who": "ACTION", "text": bad}, *[{}] * question.counts["lines"][0]]
        return {"scenes": [{"lines": lines}] * question.counts["scenes"][0]}

    run = make(tmp_path, ScriptedAsker({"draft": draft}), episodes=1, length=80)
    assert list(run.failed) == [1]
    assert dramaloom.status(tmp_path).scripts == 0


def test_in_order_each_writer_sees_the_last_script_and_in_a_wave_its_outline(tmp_path):
    for in_order in (True, False):
        root, asker = tmp_path / str(in_order), ScriptedAsker({"check": lambda _: {"faults": []}})
        make(root, asker, "scripts", episodes=2, length=80, in_order=in_order)
        briefing = next(q for q in asker.asked("draft") if episode_of(q) == 2).shared[-1]
        assert (lines_of(Series(root).episode(1))[-1].text in briefing) == in_order
        assert Series(root).episode_outline(1).cliffhanger in briefing


def test_through_writes_the_first_episodes_and_a_season_can_be_extended(tmp_path):
    make(tmp_path, ScriptedAsker(), through=2, episodes=6, length=80)
    status = dramaloom.status(tmp_path)
    assert (status.planned, status.scripts, status.shot_lists) == (True, 2, 2)
    kept = {name: text for name, text in files_of(tmp_path).items() if name.startswith("episodes")}
    make(tmp_path, ScriptedAsker(), "scripts", episodes=9)
    assert dramaloom.status(tmp_path).scripts == 9
    after = files_of(tmp_path)
    assert all(after[name] == kept[name] for name in kept if "outline" in name or "script" in name)
    goals = Series(tmp_path).goals()
    assert [goal.due for goal in goals if goal.parent is None] == [9]
    with pytest.raises(InputError, match="cannot shrink"):
        make(tmp_path, ScriptedAsker(), episodes=4)


def test_an_edited_anchor_replans_its_unwritten_episodes_and_spares_an_edited_outline(tmp_path):
    make(tmp_path, ScriptedAsker(), "plan", episodes=10)
    path, own = tmp_path / "outline.yaml", tmp_path / "episodes/009/outline.yaml"
    path.write_text(
        path.read_text().replace(Series(tmp_path).outline().anchors[1].event[:30], "It burns. ")
    )
    own.write_text(own.read_text() + "# mine\n")
    before, asker = files_of(tmp_path), ScriptedAsker()
    assert "anchor at episode 10" in dramaloom.status(tmp_path).stale[0].why
    make(tmp_path, asker, "plan")
    changed = {name for name, text in files_of(tmp_path).items() if text != before[name]}
    assert {int(name.split("/")[1]) for name in changed if "/" in name} == {6, 7, 8, 10}
    assert "outline.yaml" not in changed
    assert "It burns." in asker.asked("outlines")[0].prompt


def test_a_scene_is_redone_to_a_note_and_the_old_version_comes_back(tmp_path):
    two_scenes = {"scene_plan": lambda _: {"scenes": [{}, {}]}}
    make(tmp_path, ScriptedAsker(two_scenes), "scripts", episodes=2, length=200)
    old, old_text, asker = (
        Series(tmp_path).episode(1),
        Series(tmp_path).script_text(1),
        ScriptedAsker(),
    )
    asyncio.run(redo(run_on(tmp_path, asker), 1, 2, "make her colder"))
    new = Series(tmp_path).episode(1)
    assert "make her colder" in asker.asked("redo")[0].prompt
    assert (new.scenes[0] == old.scenes[0], new.scenes[1] == old.scenes[1]) == (True, False)
    dramaloom.restore(tmp_path, 1)
    assert Series(tmp_path).script_text(1) == old_text
    dramaloom.restore(tmp_path, 1)
    assert Series(tmp_path).episode(1) == new
    dramaloom.lock(tmp_path, 1)
    with pytest.raises(InputError, match="locked"):
        dramaloom.redo(tmp_path, 1)


def test_a_script_typed_during_a_run_is_not_overwritten(tmp_path):
    path = tmp_path / "episodes/001/script.fountain"

    def type_meanwhile(_):
        path.write_text("INT. JETTY - DAY\n\nMine.\n")
        return {}

    with pytest.raises(StoppedError, match="changed by someone else"):
        make(tmp_path, ScriptedAsker({"draft": type_meanwhile}), episodes=1, length=80)
    make(tmp_path, ScriptedAsker())
    assert path.read_text() == "INT. JETTY - DAY\n\nMine.\n"


def test_a_small_model_gets_two_speakers_when_the_outline_names_one(tmp_path):
    def outline(question):
        return {"episodes": [{"cast": question.choices["cast"][:1] * 2}]}

    handlers = {"outlines": outline, "review": lambda _: {"problems": []}}
    asker = ScriptedAsker(handlers, Traits(1900, small=True))
    make(tmp_path, asker, "scripts", episodes=1, length=100)
    assert len(Series(tmp_path).episode_outline(1).cast) == 1
    assert len(asker.asked("draft")[0].choices["who"]) == 2
