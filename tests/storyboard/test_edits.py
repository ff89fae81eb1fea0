from itertools import permutations

import pytest

from dramaloom.errors import InputError
from dramaloom.story.shot import Repair, Shot
from dramaloom.storyboard.continuity import apply_repair, as_suggestions, revert_repair
from dramaloom.storyboard.edits import replaced, with_repairs

TEXT = "Mara, long hair loose, pendant swinging, lifts her left hand to the mirror in the hall."
SHOT = Shot(episode=1, number=1, description=TEXT)
REPAIRS = [
    Repair(kind="omission", dimension="prop", state=old, before=TEXT, after=TEXT.replace(old, new))
    for old, new in (("long", "cropped"), (" pendant swinging,", ""), ("left", "bandaged left"))
]
MENDED = with_repairs(SHOT, REPAIRS)


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_repairs_are_taken_back_and_up_in_any_order(order: tuple[int, ...]) -> None:
    shot = MENDED
    for index in order:
        shot = revert_repair(shot, REPAIRS[index])
    assert shot == as_suggestions(SHOT, MENDED) and shot.description == TEXT
    assert apply_repair(shot, REPAIRS[order[1]]).description == REPAIRS[order[1]].after
    for index in order:
        shot = apply_repair(apply_repair(shot, REPAIRS[index]), REPAIRS[index])
    assert shot == MENDED
    assert "cropped hair loose, lifts her bandaged left hand" in shot.description


def test_a_repair_is_taken_back_around_a_persons_own_edit() -> None:
    edited = MENDED.model_copy(update={"description": "At dusk, " + MENDED.description})
    assert "dusk, Mara, cropped hair loose, pendant swinging, lifts her bandaged" in (
        revert_repair(edited, REPAIRS[1]).description
    )


def test_a_repair_whose_words_are_gone_is_refused() -> None:
    with pytest.raises(InputError, match="Episode 1, shot 1"):
        revert_repair(MENDED.model_copy(update={"description": "An empty pier."}), REPAIRS[0])


def test_a_rejected_repair_is_not_made_again() -> None:
    rejected = as_suggestions(SHOT, MENDED)
    assert with_repairs(rejected, REPAIRS) == rejected


def test_of_two_repairs_to_the_same_words_the_second_is_suggested() -> None:
    rival = REPAIRS[0].model_copy(update={"after": TEXT.replace("long", "shaved")})
    shot = with_repairs(SHOT, [REPAIRS[0], rival])
    assert shot.description == REPAIRS[0].after
    assert [repair.status for repair in shot.repairs] == ["applied", "suggested"]


@pytest.mark.parametrize(
    ("text", "old", "new", "result"),
    [
        ("Ivo waits, ring on.", "ring on", "", "Ivo waits."),
        ("A ring, then rain ,  cold.", "A ring", "", "Then rain ,  cold."),
        ("Ivo’s  bare hand", "ivo's bare hand", "Ivo's cut hand", "Ivo's cut hand"),
        ("Staring at a ring", "ring", "cup", "Staring at a cup"),
        ("她抬手，腕上戴着玉镯，望向门口。", "腕上戴着玉镯", "", "她抬手，望向门口。"),
        ("a hand and a hand", "a hand", "a fist", None),
        ("a hand", "", "a fist", None),
    ],
)
def test_a_span_is_found_once_and_leaves_no_scar(
    text: str, old: str, new: str, result: str | None
) -> None:
    assert replaced(text, old, new) == result
