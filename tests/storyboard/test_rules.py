import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dramaloom.story.base import Timeline
from dramaloom.story.shot import Shot
from tests.doubles import ScriptedAsker
from tests.storyboard.story import SMALL, repaired, scene, season_of, shot_at

PRONOUNS = ("Mara shuts her bag.", "Ivo rubs his chin.")
BANDAGED = "Ivo wraps a bandage around Mara's right wrist."
RING = "Mara wears a gold ring. Ivo pulls the ring off her finger."
TAIL = " Grey light falls through the office blinds."


def mended(action: str, description: str, timeline: Timeline = "main") -> Shot:
    """Repair a shot that comes an episode after the action."""
    season = season_of(
        [scene("OFFICE", *PRONOUNS, action, timeline=timeline)],
        [scene("OFFICE", "Ivo: Well?", time="CONTINUOUS")],
    )
    shots = [shot_at(season, "2.1", description + TAIL)]
    return repaired(ScriptedAsker(traits=SMALL), season, shots)[0]


BREAKS = [
    (BANDAGED, "Mara rubs her right wrist.", "Mara rubs her bandaged right wrist."),
    (
        f"{BANDAGED} Mara peels off the bandage.",
        "Mara lifts her bandaged wrist.",
        "Mara lifts her wrist.",
    ),
    (
        "Ivo limps in, his left arm in a sling.",
        "Ivo waits, arms folded.",
        "Ivo waits, left arm in a sling.",
    ),
    ("Mara chops off her hair.", "Mara combs her long black hair.", "Mara combs her short hair."),
    (
        "Mara stares at her ink-stained blouse.",
        "Mara sits in an immaculate blouse.",
        "Mara sits in an ink-stained blouse.",
    ),
    ("A wave drenches Ivo.", "Ivo sits in his dry uniform.", "Ivo sits in his soaked uniform."),
    ("Ivo smashes the blue vase.", "An intact vase stands there.", "A smashed vase stands there."),
    (RING, "Mara waves, a gold ring on her finger.", "Mara waves."),
    (
        "Ivo hurls the brass compass into the harbour.",
        "Ivo paces, holding the brass compass.",
        "Ivo paces.",
    ),
]


@pytest.mark.parametrize(("action", "wrong", "right"), BREAKS)
def test_a_break_is_mended_from_the_script_alone(action: str, wrong: str, right: str) -> None:
    shot = mended(action, wrong)
    assert shot.description == right + TAIL
    assert [repair.source and repair.source.quote for repair in shot.repairs] == [action]
    assert not mended(action, right).repairs


@pytest.mark.parametrize(("action", "wrong", "_"), BREAKS)
def test_a_state_does_not_leave_its_dream(action: str, wrong: str, _: str) -> None:
    assert not mended(action, wrong, "dream").repairs


@pytest.mark.parametrize(
    ("action", "description"),
    [
        (BANDAGED, "Mara rubs her left wrist."),
        (BANDAGED, "Mara watches Ivo rub his right wrist."),
        (f"{BANDAGED} Three weeks later, she is back.", "Mara rubs her right wrist."),
        ("Mara: Ivo smashes the vase every year.", "A vase stands there."),
        ("Ivo almost smashes the vase.", "A vase stands there."),
        ("Mara never cuts her hair.", "Mara combs her long black hair."),
        ("Ivo cracks a smile at the mirror.", "A mirror hangs there."),
        ("The mirror shows a broken man.", "A mirror hangs there."),
        ("Ivo cuts Mara's hair.", "Ivo ties back his long grey hair."),
        ("Ivo drops the brass compass on the desk.", "Ivo paces, holding the brass compass."),
        (f"{RING} Mara snatches the ring back.", "Mara waves, a gold ring on her finger."),
        (RING, "Ivo waves, a gold ring on his finger."),
        (RING, "Mara waits, a ring of light around her."),
        ("Ivo loses the compass. Mara finds the compass.", "Ivo paces, holding the compass."),
    ],
)
def test_a_right_shot_is_left_alone(action: str, description: str) -> None:
    assert mended(action, description).description == description + TAIL


def test_a_later_line_does_not_reach_back() -> None:
    season = season_of([scene("OFFICE", *PRONOUNS, BANDAGED)])
    shots = [shot_at(season, "1.1", "Mara rubs her right wrist." + TAIL)]
    assert repaired(ScriptedAsker(traits=SMALL), season, shots) == shots


def test_a_removal_that_takes_other_words_with_it_is_only_suggested() -> None:
    description = "Ivo sits down, then taps the brass compass against his teeth."
    shot = mended("Ivo loses the brass compass.", description)
    assert shot.description == description + TAIL
    assert [repair.status for repair in shot.repairs] == ["suggested"]


WORDS = sorted({word for case in BREAKS for text in case for word in text.split()})
TEXTS = st.lists(st.sampled_from(WORDS), min_size=1, max_size=14).map(" ".join)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.sampled_from([case[0] for case in BREAKS]), TEXTS, TEXTS)
def test_any_words_leave_most_of_a_description(action: str, more: str, description: str) -> None:
    shot = mended(f"{action} {more}", description)
    assert "office blinds" in shot.description
    assert len(shot.description) < 2 * len(description + TAIL)
