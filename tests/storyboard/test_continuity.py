import re
from typing import Any

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dramaloom.errors import InputError
from dramaloom.llm.question import Question, Traits
from dramaloom.memory.season import Season
from dramaloom.memory.shot_graph import ShotGraph
from dramaloom.story.shot import Shot
from tests.doubles import ScriptedAsker
from tests.storyboard.story import (
    SMALL,
    harbour,
    learn,
    proposing,
    repaired,
    scene,
    season_of,
    shot_at,
    text_of,
)

PLAIN = "Mara stands by the wall in her yellow coat, one hand raised, in flat grey light."
WEARING = "Mara bends over the register in her yellow coat, the jade pendant swinging, pen in hand."
DROP = {"shot": "S2-1", "source": "1.3", "old": "the jade pendant swinging,", "new": ""}


def plain_shots(season: Season) -> list[Shot]:
    return [shot_at(season, line.label, PLAIN) for lines in season.lines.values() for line in lines]


def raised(shot: str, source: str, new: str = "one bandaged hand") -> dict[str, str]:
    return {"shot": shot, "source": source, "old": "one hand", "new": new}


@pytest.mark.parametrize("asker", [proposing(DROP), ScriptedAsker(traits=SMALL)])
def test_a_prop_lost_in_one_episode_is_gone_in_the_next(asker: ScriptedAsker) -> None:
    season = harbour()
    shots = [shot_at(season, "1.1", WEARING), shot_at(season, "2.1", WEARING)]
    before, after = repaired(asker, season, shots)
    assert before == shots[0]
    assert after.description == "Mara bends over the register in her yellow coat, pen in hand."
    (repair,) = after.repairs
    assert repair.source and repair.source.quote == "Mara throws the jade pendant into the sea."


@pytest.mark.parametrize("scope", ["episode", "previous_shot"])
def test_the_controls_neither_see_nor_use_what_lies_beyond_them(scope: str) -> None:
    season, asker = harbour(), proposing(DROP)
    shots = [shot_at(season, "1.1", PLAIN), shot_at(season, "2.1", WEARING)]
    assert repaired(asker, season, shots, only=[(2, 1)], scope=scope) == shots[1:]
    assert not any("the sea" in text_of(question) for question in asker.questions)


def test_no_shot_takes_a_state_from_a_later_place_or_another_timeline() -> None:
    season = harbour()
    shots = plain_shots(season)
    main = ["1.1", "1.2", "1.3", "2.1", "2.2", "2.4", "2.5", "2.6"]
    for line in (line for lines in season.lines.values() for line in lines):
        earlier = main[: main.index(line.label)] if line.label in main else []
        label = f"S{line.episode}-{line.number}"
        for other in (f"{shot.episode}.{shot.number}" for shot in shots):
            for source, allowed in (
                (other, other in (*earlier, line.label)),
                ("S" + other.replace(".", "-"), other in earlier),
            ):
                asker = proposing(raised(label, source))
                (shot,) = repaired(asker, season, shots, only=[line.position])
                assert bool(shot.repairs) == (shot.description != PLAIN) == allowed, (label, source)


def test_a_model_is_shown_nothing_later_and_no_state_of_another_timeline() -> None:
    season, asker = harbour(), proposing()
    repaired(asker, season, plain_shots(season), only=[(2, 4)])
    (question,) = asker.questions
    assert question.prompt.startswith("Episode 2") and "episode 2" in question.about
    assert not re.search(r"smash|S2-[3567]|Mara, injury", text_of(question))


def test_the_graph_joins_episodes_by_character_and_place_and_only_backward() -> None:
    season = season_of(
        [scene("PIER", "Ivo waits."), scene("OFFICE", "Mara reads.")],
        [scene("BAR", *(f"A glass falls {n} times." for n in range(5)))],
        [scene("PIER", "Mara runs.", "Mara stops.")],
    )
    shots = [shot_at(season, x.label, x.text) for lines in season.lines.values() for x in lines]
    graph = ShotGraph(season, shots)
    found = {state.key for state in graph.retrieve([graph.state((3, 1))], depth=1)}
    assert found == {(2, 5), (1, 1), (1, 2)}


def test_a_state_that_has_since_ended_is_only_suggested() -> None:
    season = harbour()
    asker = proposing(raised("S2-1", "1.1", "jade pendant shining, one hand"))
    (shot,) = repaired(asker, season, [shot_at(season, "2.1", PLAIN)])
    assert shot.description == PLAIN
    assert [repair.status for repair in shot.repairs] == ["suggested"]


def test_a_state_that_the_ledger_only_restates_still_holds() -> None:
    season = season_of([scene("PIER", "Ivo crops her hair.", "Mara is wet.", "Mara waits.")])
    learn(season, "1.1", "Mara", "hair", "cropped at the ear")
    learn(season, "1.2", "Mara", "hair", "short and wet")
    asker = proposing(raised("S1-3", "1.1", "hair cropped at the ear, one hand"))
    (shot,) = repaired(asker, season, [shot_at(season, "1.3", PLAIN)])
    assert "cropped" in shot.description


@pytest.mark.parametrize(
    "edit", [{"old": PLAIN, "new": "An empty pier at night."}, {"new": "one hand" + " so red" * 20}]
)
def test_an_edit_that_replaces_or_swamps_the_shot_is_only_suggested(edit: dict[str, str]) -> None:
    season = harbour()
    asker = proposing(raised("S2-1", "1.1") | edit)
    (shot,) = repaired(asker, season, [shot_at(season, "2.1", PLAIN)])
    assert shot.description == PLAIN
    assert [repair.status for repair in shot.repairs] == ["suggested"]


def test_a_mend_with_a_slip_is_asked_for_once_more() -> None:
    season = harbour()
    asker = ScriptedAsker(
        {
            "continuity": lambda _: {"mends": [DROP | {"old": "her pendant"}]},
            "continuity again": lambda _: {"mends": [DROP]},
        }
    )
    (shot,) = repaired(asker, season, [shot_at(season, "2.1", WEARING)])
    assert "pendant" not in shot.description
    assert "exactly once" in asker.questions[1].prompt


def long_season() -> Season:
    talk = [
        f"Ivo: The tide tables for week {n} are wrong again, and nobody cares." for n in range(90)
    ]
    opening = [scene("PIER", "Mara tears her left palm on a hook and binds it with gauze.", *talk)]
    season = season_of(opening, *([scene("OFFICE", "Mara waits.", *talk)] for _ in range(11)))
    learn(season, "1.1", "Mara", "injury", "bound with gauze", aspect="left hand")
    return season


@pytest.mark.parametrize("context", [1000, 1400, 2000, 16_000])
def test_an_old_state_reaches_every_call_of_a_long_scene_within_the_context(context: int) -> None:
    season, asker = long_season(), proposing(traits=Traits(context))
    shots = plain_shots(season)
    only = [(12, number) for number in range(1, 92)]
    repaired(asker, season, shots, only=only)
    examined = [label for question in asker.questions for label in question.choices["shot"]]
    assert examined == [f"S12-{number}" for _, number in only]
    assert len(asker.questions) * 3 <= len(only)
    assert all("[1.1] Mara, injury" in question.prompt for question in asker.questions)


def test_a_line_that_the_ledger_missed_is_found_through_the_shots_of_its_place() -> None:
    talk = [f"Ivo paces the deck for hour number {n}." for n in range(90)]
    hall = scene("HALL", "Ivo rips the tapestry down.", "Ivo sweeps up.")
    season = season_of([hall], [scene("DECK", *talk)], [scene("HALL", "Mara enters.")])
    shots = [*plain_shots(season)[:-1], shot_at(season, "3.1", "Mara passes under the tapestry.")]
    asker = proposing(traits=Traits(1400))
    repaired(asker, season, shots, only=[(3, 1)])
    assert "[1.1] Ivo rips the tapestry down." in asker.questions[0].prompt
    assert "sweeps" not in asker.questions[0].prompt


def test_a_description_longer_than_the_context_is_read_to_its_end() -> None:
    season, asker = harbour(), proposing(DROP, traits=Traits(1400))
    (shot,) = repaired(asker, season, [shot_at(season, "2.1", "Gulls wheel. " * 600 + WEARING)])
    assert "pendant" not in shot.description
    assert any("pendant swinging" in question.prompt for question in asker.questions)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.data())
def test_hostile_mends_never_wreck_a_shot(data: st.DataObject) -> None:
    def handler(question: Question[Any]) -> dict[str, Any]:
        cut = st.integers(0, len(PLAIN))
        mend = st.fixed_dictionaries(
            {
                "shot": st.sampled_from(list(question.choices["shot"])),
                "source": st.sampled_from(["1.1", "[2.1]", "S1-1", "S9-9", "9" * 40, "", "0.0"]),
                "old": st.builds(lambda a, b: PLAIN[a:b], cut, cut),
            }
        )
        return {"mends": data.draw(st.lists(mend, max_size=question.counts["mends"][1]))}

    season, seed = harbour(), data.draw(st.integers(0, 99))
    asker = ScriptedAsker({"continuity": handler}, seed=seed, hostile=True)
    for shot in repaired(asker, season, plain_shots(season)):
        assert len(shot.description) < 2 * len(PLAIN)
        assert len(set(shot.description.split()) & set(PLAIN.split())) >= 5
        assert all(repair.source or repair.source_shot for repair in shot.repairs)
        assert shot.description == PLAIN or any(r.status == "applied" for r in shot.repairs)


def test_shots_without_a_script_or_with_one_number_twice_are_refused() -> None:
    season = harbour()
    with pytest.raises(InputError, match="Episode 7"):
        repaired(proposing(), season, [Shot(episode=7, number=1, description=PLAIN)])
    with pytest.raises(InputError, match="two shots numbered 1"):
        repaired(proposing(), season, [shot_at(season, "1.1", PLAIN)] * 2)
