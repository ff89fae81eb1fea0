import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import dramaloom
from dramaloom.errors import InputError
from dramaloom.formats.images import MOST_IMAGE_BYTES
from dramaloom.series.assets import Library
from dramaloom.series.series import Series
from dramaloom.story.bible import Character
from tests.doubles import ScriptedAsker
from tests.keyframes.studio_set import picture, series_at, shots_of
from tests.seasons import files_of, fountain, make, note_fact, season_of


@pytest.fixture
def root(tmp_path):
    return series_at(tmp_path / "series")


def card(root, name):
    return next(one for one in dramaloom.assets(root) if one.name == name)


def write_back(root, season, shots):
    series = Series(root)
    series.folder.save(Library(series).changed_cards(season, shots))


def test_cards_hold_looks_over_time_and_appearances(root):
    lines = "Ida pulls on a red coat.", "Ida cuts her hand.", "Bram: She wore green."
    season = season_of({1: fountain(*lines), 2: fountain("Ida, in her red coat.", "Ida, in grey.")})
    note_fact(season, "1.1", "Ida", "wardrobe", "red coat")
    note_fact(season, "1.2", "Ida", "injury", "cut", aspect="left hand")
    note_fact(season, "1.3", "Ida", "wardrobe", "green", claimed=True)
    note_fact(season, "2.1", "Ida", "wardrobe", "red coat")
    note_fact(season, "2.2", "Ida", "wardrobe", "grey")
    write_back(root, season, shots_of())
    ida = card(root, "Ida")
    assert [(look.episode, look.value) for look in ida.looks] == [
        (1, "red coat"),
        (1, "cut"),
        (2, "grey"),
    ]
    assert ida.looks[1].quote == "Ida cuts her hand."
    # Shot 2 only names her.
    assert ida.appearances == card(root, "compass").appearances == {1: [1]}
    assert card(root, "Lamp Room").appearances == {1: [1, 2, 3]}
    assert card(root, "Jetty").appearances == {}


def test_an_edited_card_is_left_alone_and_the_others_go_on(root):
    season = season_of({1: fountain("Ida waits.")})
    write_back(root, season, shots_of()[2:])
    [path] = root.glob("assets/characters/ida*/card.yaml")
    path.write_text("name: Ida\nappearances: {9: [9]}\n")
    dramaloom.set_note(root, "Bram", "Always from below.")
    write_back(root, season, shots_of())
    assert card(root, "Ida").appearances == {9: [9]}
    assert card(root, "Bram").appearances == {1: [2]}
    assert card(root, "Bram").note == "Always from below."


def test_make_writes_cards_once_and_tells_the_director_the_notes(tmp_path):
    make(tmp_path, ScriptedAsker(), through=1, episodes=2, length=80)
    lead = dramaloom.assets(tmp_path)[0].name
    dramaloom.set_note(tmp_path, lead, "Never smiles on camera.")
    make(tmp_path, asker := ScriptedAsker())
    told = [q for q in asker.questions if f"{lead}: Never smiles on camera." in "".join(q.shared)]
    assert told
    assert {question.role for question in told} == {"storyboard"}
    assert any(2 in one.appearances for one in dramaloom.assets(tmp_path))
    before = files_of(tmp_path)
    make(tmp_path, asker := ScriptedAsker())
    assert not asker.questions
    assert files_of(tmp_path) == before


def test_references_are_kept_once_under_any_name_of_their_owner(root):
    first = dramaloom.add_reference(root, "Ida", picture())
    assert dramaloom.add_reference(root, "THE KEEPER", picture()) == first
    second = dramaloom.add_reference(root, "ida", picture("blue", "WEBP"))
    assert (first.suffix, second.suffix) == (".png", ".webp")
    assert set(card(root, "Ida").references) == {first, second}
    dramaloom.remove_reference(root, "Ida", first)
    assert card(root, "Ida").references == [second]
    with pytest.raises(InputError, match="no reference image"):
        dramaloom.remove_reference(root, "Ida", "../../../bible.yaml")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a whole"),
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", "not a whole"),
        (picture(kind="GIF"), "not a whole"),
        (picture(kind="JPEG", size=(300, 300))[:-900], "not a whole"),
        (picture() + bytes(MOST_IMAGE_BYTES), "limit of 20 MB"),
    ],
    ids=["empty", "svg", "gif", "cut", "large"],
)
def test_only_whole_pictures_are_taken(root, data, cause):
    with pytest.raises(InputError, match=cause):
        dramaloom.add_reference(root, "Ida", data)
    assert not (root / "assets").exists()


def test_unknown_names_and_long_notes_are_refused(root):
    with pytest.raises(InputError, match="no character, location or prop"):
        dramaloom.add_reference(root, "../Ida", picture())
    with pytest.raises(InputError, match="2,000 characters"):
        dramaloom.set_note(root, "Ida", "x" * 2001)


def test_folders_made_by_hand_are_cards(root):
    for folder in ("characters/IDA", "props/Red umbrella"):
        (root / "assets" / folder).mkdir(parents=True)
        (root / "assets" / folder / "Front.JPG").write_bytes(picture(kind="JPEG"))
    (root / "assets/characters/IDA/note.txt").write_bytes("Left-handed.\r\n".encode("utf-16"))
    assert [one.name for one in dramaloom.assets(root) if one.references] == ["Ida", "Red umbrella"]
    assert card(root, "Ida").note == "Left-handed."


def test_a_link_out_of_the_series_is_refused(root, tmp_path):
    (tmp_path / "private.png").write_bytes(picture())
    folder = dramaloom.add_reference(root, "Ida", picture("blue")).parent
    (folder / "link.png").symlink_to(tmp_path / "private.png")
    with pytest.raises(InputError, match="link out of the series"):
        dramaloom.keyframes(root, 1)


AWKWARD = st.sampled_from(
    ["../../x", "/", "..", "CON", "a/b", "a\\b", "a b", "林晚", "长" * 300, "*"]
)
NAMES = AWKWARD | st.text(st.characters(categories=("L", "N", "P", "S")), min_size=1)


@settings(max_examples=25)
@given(st.lists(NAMES, min_size=1, max_size=4, unique_by=str.casefold))
def test_any_name_gets_its_own_folder_inside_the_library(tmp_path_factory, names):
    root = series_at(tmp_path_factory.mktemp("s"), [Character(name=name) for name in names])
    for number, name in reversed(list(enumerate(names))):
        dramaloom.set_note(root, name, f"note {number}")
        assert (
            dramaloom.add_reference(root, name, picture()).parents[1] == root / "assets/characters"
        )
    notes = [one.note for one in dramaloom.assets(root) if one.kind == "character"]
    assert notes == [f"note {number}" for number in range(len(names))]
