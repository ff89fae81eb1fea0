import csv
import io
import json
import re

import openpyxl
import opentimelineio as otio
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from screenplain.parsers import fountain
from screenplain.types import Dialog

from dramaloom.errors import InputError
from dramaloom.formats.export import Production, export, load_generators
from dramaloom.formats.scripts import read_script
from dramaloom.formats.shot_lists import read_shot_list
from dramaloom.formats.write_pdf import pdf_bytes
from dramaloom.story.bible import Bible, Character, Prop
from dramaloom.story.outline import EpisodeOutline
from dramaloom.story.script import Element, Episode, Scene, Script
from dramaloom.story.shot import Shot, Speech
from tests.formats.stories import as_read, episodes, texts

# Enough plain text to settle which language a script is in.
BALLAST = {
    "en": "The ferry leaves the harbour at night. " * 60 + "Rain.",
    "zh": "夜里渡船离开港口。" * 90,
}


def script(language="en"):
    elements = [
        Element(kind="action", text=BALLAST[language]),
        Element(kind="dialogue", speaker="NOOR", text="Is *this* #1 <yours>?", manner="low"),
    ]
    scene = Scene(location="DECK", setting="exterior", elements=elements)
    return Script(
        title="Night Crossing", language=language, episodes=[Episode(number=1, scenes=[scene])]
    )


def production(*changes):
    shots = [
        Shot(
            **{"episode": 1, "number": n, "scene": 1, "seconds": 3, "description": "Rain."} | change
        )
        for n, change in enumerate(changes, 1)
    ]
    return Production(script(), {1: shots})


def says(*texts):
    return {"dialogue": [Speech(speaker="NOOR", text=text) for text in texts]}


@pytest.mark.parametrize("format", ["fountain", "txt", "fdx", "docx"])
@settings(derandomize=True, deadline=None, max_examples=40)
@given(episodes, st.sampled_from(["en", "zh"]), texts, st.lists(texts, max_size=2))
def test_export_then_import_gives_the_same_script(
    tmp_path_factory, format, episode, language, title, front
):
    written = script(language)
    episode.number += 1
    written.episodes.append(episode)
    written.title, written.front_matter = title, front
    out = tmp_path_factory.getbasetemp() / f"round-trip.{format}"
    read = read_script(export(Production(written), format, out)).script
    assert [e.model_dump() for e in read.episodes] == [
        as_read(e, language) for e in written.episodes
    ]
    assert (read.title, read.front_matter, read.language) == (title, front, language)


def test_another_parser_reads_our_fountain(tmp_path):
    (out,) = export(Production(script()), "fountain", tmp_path / "a.fountain")
    (speech,) = [p for p in fountain.parse(io.StringIO(out.read_text())) if isinstance(p, Dialog)]
    assert [str(speech.character), *(str(text) for _, text in speech.blocks)] == [
        "NOOR",
        "(low)",
        "Is *this* #1 <yours>?",
    ]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_pdf_holds_the_whole_script(tmp_path, language):
    """Chinese needs an installed font, such as Debian's fonts-noto-cjk."""
    assert read_script(
        export(Production(script(language)), "pdf", tmp_path / "a.pdf")
    ).script == script(language)


def test_no_pdf_is_made_without_a_font():
    with pytest.raises(InputError, match="Install a Chinese font"):
        pdf_bytes(Production(script("zh")), system_fonts=False)


@pytest.mark.parametrize("format", ["csv", "xlsx"])
def test_a_shot_list_has_no_formula_and_reads_back(tmp_path, format):
    made = production(
        {"description": "=1+1", "extra": {"@note": "-fast"}, "timeline": "former_life"},
        {"description": 'She says "go",\nthen stops.', "seconds": 2.5} | says("Go.", "Now."),
    )
    (out,) = export(made, format, tmp_path / f"shots.{format}")
    assert read_shot_list([out]).shots == made.shots[1]
    if format == "xlsx":
        assert all(c.data_type != "f" for row in openpyxl.load_workbook(out).active for c in row)
    else:
        assert out.read_bytes().startswith(b"\xef\xbb\xbf")
        rows = csv.reader(io.StringIO(out.read_text(encoding="utf-8-sig")))
        assert not any(cell.startswith(tuple("=+-@")) for row in rows for cell in row)


def test_subtitles_and_timeline_share_one_clock(tmp_path):
    made = production({}, says("Turn the boat.", "Now.") | {"seconds": 4})
    (srt,) = export(made, "srt", tmp_path / "a.srt")
    assert srt.read_text() == (
        "1\n00:00:03,000 --> 00:00:06,000\nTurn the boat.\n"
        "\n2\n00:00:06,000 --> 00:00:07,000\nNow.\n\n"
    )
    (timeline,) = export(made, "otio", tmp_path / "timelines")
    clips = otio.adapters.read_from_file(str(timeline)).find_clips()
    assert [clip.duration().to_seconds() for clip in clips] == [3, 4]


@pytest.mark.parametrize("name", ["kling", "seedance", "veo"])
def test_clips_fit_their_generator_and_lose_no_word(tmp_path, name):
    wordy = " ".join(f"Thing w{n} moves." for n in range(300))
    long_speech = says(" ".join(f"Hear w{n}," for n in range(300, 340)))
    made = production(
        {}, {}, {"scene": 2}, {"scene": 2, "description": wordy}, {"seconds": 31} | long_speech
    )
    (out,) = export(made, name, tmp_path / "pack.json")
    clips, limits = json.loads(out.read_bytes())["clips"], made.generators[name]
    assert clips[0]["shots"] == [1, 2]
    for clip in clips:
        assert clip["used_seconds"] <= clip["seconds"] in limits.seconds
        assert len(clip["prompt"]) <= limits.prompt_characters.en
    assert sum(clip["used_seconds"] for clip in clips) == pytest.approx(43, abs=0.01)
    assert re.findall(r"w(\d+)", " ".join(c["prompt"] for c in clips)) == list(map(str, range(340)))


def test_a_series_can_override_a_generator(tmp_path):
    (path := tmp_path / "generators.yaml").write_text("veo: {prompt_characters: {en: 900}}")
    assert load_generators(path)["veo"].prompt_characters.model_dump() == {"en": 900, "zh": 800}
    path.write_text("veo: {second: [4]}")
    with pytest.raises(InputError, match=r"veo\.second"):
        load_generators(path)


@pytest.mark.parametrize("format", ["csv", "xlsx", "srt", "otio", "veo"])
def test_no_shots_is_an_error(tmp_path, format):
    with pytest.raises(InputError, match="no shots"):
        export(Production(script()), format, tmp_path / "out")
    assert not list(tmp_path.iterdir())


def test_the_package(tmp_path):
    made = production(says("Go."))
    made.bible = Bible(
        logline="A ferry.", cast=[Character(name="Noor", look="tall")], props=[Prop(name="ferry")]
    )
    made.outlines = {
        1: EpisodeOutline(number=1, hook="A slip.", story="s", cliffhanger="A horn.", paywall=True)
    }
    names = {path.relative_to(tmp_path).as_posix() for path in export(made, "package", tmp_path)}
    assert names >= {
        "synopsis.docx",
        "biographies.docx",
        "outlines.docx",
        "script.pdf",
        "shots.xlsx",
    }
    assert names >= {"prompts/kling.txt", "subtitles/001.srt", "timelines/001.otio"}
    _, row = openpyxl.load_workbook(tmp_path / "season.xlsx").active.values
    assert row == (1, None, 425, 3, 1, "A slip.", "A horn.", "yes", "NOOR", "DECK")
    cards = openpyxl.load_workbook(tmp_path / "cards.xlsx")
    assert list(cards["Characters"].values) == [("name", "look", "episodes"), ("Noor", "tall", "1")]
