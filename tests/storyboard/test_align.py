import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dramaloom.errors import InputError
from dramaloom.story.shot import Shot, Speech
from dramaloom.storyboard.align import align
from tests.storyboard.story import harbour

PICTURES = [
    ("Mara signing a register at a desk.", ""),
    ("Close on Mara, tired.", "nothing left to pawn"),
    ("Flashback: she sleeps in a hospital bed, bandaged.", ""),
    ("A rubber stamp hits the page.", ""),
    ("Ivo's fist smashing a mirror.", ""),
    ("A girl runs across a yard.", ""),
]


@pytest.mark.parametrize("scenes", [(0,) * 6, (1, 1, 2, 3, 3, 4), (14, 14, 15, 16, 16, 17)])
def test_shots_find_their_lines_whatever_their_scene_numbers(scenes: tuple[int, ...]) -> None:
    season = harbour()
    shots = [
        Shot(
            episode=2,
            number=number,
            scene=scenes[number],
            description=description,
            dialogue=[Speech(speaker="", text=said)] if said else [],
        )
        for number, (description, said) in enumerate(PICTURES)
    ]
    aligned = align(season, shots)
    ids = [line.id for line in season.lines[2]]
    assert [ids.index(shot.lines[-1]) + 1 for shot in aligned] == [1, 2, 3, 4, 5, 7]
    assert [shot.scene for shot in aligned] == [1, 1, 2, 3, 3, 4]
    assert [shot.timeline for shot in aligned[1:4]] == ["main", "flashback", "main"]
    assert aligned[4].characters == ["Ivo"]


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.tuples(st.sampled_from([*PICTURES, ("", "?")]), st.integers(0, 5)), max_size=12))
def test_any_list_keeps_its_order_and_words_and_never_goes_back_a_scene(
    rows: list[tuple[tuple[str, str], int]],
) -> None:
    shots = [
        Shot(
            episode=2,
            number=n,
            scene=hint,
            description=text,
            dialogue=[Speech(speaker="", text=said)],
        )
        for n, ((text, said), hint) in enumerate(rows)
    ]
    aligned = align(harbour(), shots)
    assert [(s.number, s.description) for s in aligned] == [
        (s.number, s.description) for s in shots
    ]
    assert [shot.scene for shot in aligned] == sorted(shot.scene for shot in aligned)
    assert all(shot.lines for shot in aligned)


def test_an_episode_that_the_script_lacks_is_named() -> None:
    with pytest.raises(InputError, match="episode 9"):
        align(harbour(), [Shot(episode=9, number=1, description="A pier.")])
