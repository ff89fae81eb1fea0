import asyncio
import re
from typing import Any

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dramaloom.errors import AnswerError, InputError
from dramaloom.llm.question import Question, Traits
from dramaloom.memory.season import Season
from dramaloom.story.bible import Bible, Character
from dramaloom.story.presets import Presets
from dramaloom.story.shot import Shot
from dramaloom.story.text import language_of, length
from dramaloom.storyboard.shoot import shoot
from tests.doubles import ScriptedAsker
from tests.storyboard.story import BIBLE, SMALL, harbour, learn, scene, season_of, text_of

PRESETS = Presets()
TRAITS = st.sampled_from([Traits(16_000), Traits(1400), Traits(1000), SMALL])
CHINESE = Bible(cast=[Character(name="林岚", look="三十岁，黑色长发"), Character(name="老周")])
WORDS = {
    "en": [
        "debt ",
        "you ",
        "Mr. ",
        "don't ",
        "1,000 ",
        "no, ",
        "why? ",
        "go. ",
        "and ",
        "so—",
        '"x" ',
    ],
    "zh": ["欠债", "你", "不行，", "为什么？", "走。", "三百万", "“好”", "……", "他说"],
}


def shots_of(asker: ScriptedAsker, season: Season, number: int = 1, *notes: str) -> list[Shot]:
    return asyncio.run(shoot(asker, season, number, PRESETS, notes))


@st.composite
def seasons(draw: st.DrawFn) -> Season:
    language = draw(st.sampled_from(["en", "zh"]))
    bible = CHINESE if language == "zh" else BIBLE
    words = st.lists(st.sampled_from(WORDS[language]), min_size=1, max_size=70)
    cue = st.sampled_from(["", *(f"{character.name}: " for character in bible.cast)])
    line = st.builds(lambda cue, words: cue + "".join(words).strip(), cue, words)
    place = "码头" if language == "zh" else "PIER"
    scenes = [
        scene(place, *lines, time="", timeline=draw(st.sampled_from(["main", "flashback"])))
        for lines in draw(st.lists(st.lists(line, min_size=1, max_size=12), min_size=1, max_size=3))
    ]
    return season_of(scenes, language=language, bible=bible)


@settings(derandomize=True, max_examples=80, deadline=None)
@given(seasons(), TRAITS, st.integers(0, 99), st.booleans())
def test_every_spoken_word_lands_once_in_order_in_a_shot_long_enough(
    season: Season, traits: Traits, seed: int, hostile: bool
) -> None:
    try:
        shots = shots_of(ScriptedAsker(traits=traits, seed=seed, hostile=hostile), season)
    except AnswerError:
        assert hostile
        return
    lines = season.lines[1]
    assert [shot.number for shot in shots] == list(range(1, len(shots) + 1))
    assert list(dict.fromkeys(i for shot in shots for i in shot.lines)) == [x.id for x in lines]
    speeches = iter([(shot, speech) for shot in shots for speech in shot.dialogue])
    for line in (line for line in lines if line.element.speaker):
        rest = line.text
        while rest:
            shot, speech = next(speeches)
            assert speech.text and rest.startswith(speech.text)
            assert speech.speaker == line.element.speaker and line.id in shot.lines
            rest = rest.removeprefix(speech.text).lstrip()
    assert next(speeches, None) is None
    for shot in shots:
        spoken = sum(PRESETS.seconds_to_say(s.text, season.language) for s in shot.dialogue)
        assert shot.seconds and spoken <= shot.seconds <= PRESETS.longest_shot
        assert length(shot.description) >= 3
        assert language_of(shot.description) == season.language == language_of(shot.size)


@pytest.mark.parametrize("traits", [Traits(16_000), SMALL])
def test_a_long_speech_is_cut_at_clauses_and_each_part_has_its_own_picture(traits: Traits) -> None:
    speech = (
        "I kept this harbour open through three bad winters for Mr. Dahl, and not one of you "
        "came down to help me. Now you want the keys, the boats and the name over the door?"
    )
    shots = shots_of(ScriptedAsker(traits=traits), season_of([scene("PIER", f"Ivo: {speech}")]))
    parts = [part.text for shot in shots for part in shot.dialogue]
    assert " ".join(parts) == speech
    assert [part[-1] for part in parts] == [",", ".", "?"]
    assert len({shot.description for shot in shots}) == len(shots) >= 3


@pytest.mark.parametrize("traits", [Traits(16_000), SMALL])
def test_a_hundred_words_make_about_six_shots(traits: Traits) -> None:
    lines = [
        "Mara drops a wet ledger on the desk and leans over it.",
        "Mara: You signed for a boat that never docked.",
        "Ivo: I sign what they bring me.",
        "She turns the page and presses one finger to a line.",
        "Mara: My brother was on that boat, Ivo.",
        "Ivo: Then ask your mother who paid for the ticket.",
        "He slides a stub from under the blotter. Mara reads it twice.",
        "Mara: She told me that she was in hospital that night.",
        "Ivo: She was. So was he.",
        "The telephone rings. Neither of them moves. The door handle slowly turns.",
    ]
    assert (
        5 <= len(shots_of(ScriptedAsker(traits=traits), season_of([scene("OFFICE", *lines)]))) <= 8
    )


def describing(*descriptions: str) -> ScriptedAsker:
    def handler(question: Question[Any]) -> dict[str, Any]:
        count = question.counts["shots"][0]
        return {"shots": [{"description": text} for text in (descriptions * count)[:count]]}

    return ScriptedAsker({"photograph": handler})


@pytest.mark.parametrize("text", ["", "...", "TBD, same as above shot", "她站在码头上望着远方的海"])
def test_descriptions_that_are_no_pictures_end_in_an_error_that_names_the_episode(
    text: str,
) -> None:
    with pytest.raises(AnswerError, match="episode 1"):
        shots_of(describing(text), harbour())


def test_a_prop_lost_in_one_episode_is_gone_from_the_looks_of_the_next() -> None:
    season = harbour()
    first, second = (shots_of(ScriptedAsker(traits=SMALL), season, n) for n in (1, 2))
    assert "pendant" in first[0].description
    assert "yellow coat" in second[0].description
    assert "pendant" not in second[0].description


def test_a_look_that_a_description_lacks_is_added_as_it_now_stands() -> None:
    season = season_of([scene("PIER", "Mara shaves her head.")], [scene("PIER", "Mara: Look.")])
    learn(season, "1.1", "Mara", "hair", "shaved head")
    handlers = {
        "direct": lambda _: {"shots": [{"starts_at": 1, "in_frame": ["Mara"]}]},
        "photograph": lambda _: {
            "shots": [{"size": "medium", "description": "Mara lifts her chin."}]
        },
    }
    (shot,) = shots_of(ScriptedAsker(handlers), season, 2)
    assert "shaved head" in shot.description and "yellow coat" in shot.description
    assert "long black hair" not in shot.description


def test_each_scene_is_told_only_the_states_of_its_own_past() -> None:
    asker = ScriptedAsker()
    shots_of(asker, harbour(), 2)
    told = {question.about[-1]: question.prompt for question in asker.asked("photograph")}
    assert "lost in the sea" in told["1"] and "smashed" not in told["1"]
    assert "bandaged" not in told["3"] + told["4"]
    assert "lost in the sea" not in told["2"]


def test_the_note_that_bears_on_a_scene_is_kept_when_not_all_fit() -> None:
    asker = ScriptedAsker(traits=Traits(1400))
    others = [f"Never pan across window {number}." for number in range(200)]
    shots_of(asker, harbour(), 1, "Always shoot Mara from the left.", *others)
    assert {question.task for question in asker.questions} == {"direct", "photograph"}
    assert all("Mara from the left" in text_of(question) for question in asker.questions)
    assert all(re.match(r"Episode 1\b", question.prompt) for question in asker.questions)


def test_an_episode_without_lines_is_refused() -> None:
    with pytest.raises(InputError, match="Episode 1"):
        shots_of(ScriptedAsker(), season_of([scene("PIER")]))
