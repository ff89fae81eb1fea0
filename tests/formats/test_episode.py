import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dramaloom.errors import InputError
from dramaloom.formats.episode import read_episode, replace_lines, write_episode
from dramaloom.story.lines import lines_of
from tests.formats.stories import as_read, episodes, texts

languages = st.sampled_from(["en", "zh"])
quick = settings(derandomize=True, deadline=None, max_examples=150)

FOUNTAIN = (
    "# Episode 3\r\n\r\nINT. DECK - NIGHT #4#\r\n\r\n"
    "Rain  sweeps the *empty* deck.[[Too wet?]] A horn sounds.\r\n\r\n"
    "/* NOOR\r\nCut line. */\r\n\r\n"
    "   NOOR (V.O.)\r\n(low)\r\nThat is not\r\nmy signature.\r\n(beat)\r\nIs it?\r\n"
)


@quick
@given(episodes, languages)
def test_an_episode_reads_back_as_written(episode, language):
    text = write_episode(episode, language)
    read = read_episode(text, episode.number, language, "script")
    assert read.model_dump() == as_read(episode, language), text


@quick
@given(episodes, languages, st.lists(st.none() | texts, max_size=6))
def test_replacing_lines_changes_only_their_words(episode, language, new_texts):
    text = write_episode(episode, language)
    expected = read_episode(text, episode.number, language, "script")
    changes = {}
    for line, new in zip(lines_of(expected), new_texts, strict=False):
        if new:
            changes[line.id] = line.element.text = new
    edited = replace_lines(text, episode.number, language, changes)
    assert read_episode(edited, episode.number, language, "script") == expected


def test_an_edit_keeps_notes_boneyard_emphasis_and_line_ends():
    action, speech, _ = lines_of(read_episode(FOUNTAIN, 3, "en", "script"))
    changes = {
        action.id: "Rain sweeps the empty deck. A bell sounds.",
        speech.id: "That is not his signature.",
    }
    expected = FOUNTAIN.replace("horn", "bell").replace("my sig", "his sig")
    assert replace_lines(FOUNTAIN, 3, "en", changes) == expected


def test_a_parenthetical_in_mid_speech_starts_a_new_element():
    lines = lines_of(read_episode(FOUNTAIN, 3, "en", "script"))
    assert [line.spoken for line in lines[1:]] == [
        "NOOR (voice-over, low): That is not my signature.",
        "NOOR (voice-over, beat): Is it?",
    ]


def test_ordinary_text_is_written_without_escapes():
    text = (
        "第2集：船票\n2-1 闪回 日 外 渡口\n人物：苏禾、Leo\n△汽笛响起：三声。\n字幕：三年前\n"
        "苏禾（低声，OS）：船票只有一张。\nLeo：第1集我看过。\n\n2-2 夜 内 305号病房\n"
        "【梦境】\n△水漫上来。\n【梦境结束】\n△她惊醒。\n"
    )
    assert write_episode(read_episode(text, 2, "zh", "script"), "zh") == text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("# Episode 1\n\nRain.\n\n# Episode 2\n", "a.fountain, line 5: a heading for episode 2"),
        ("Rain.\n\n/* Cut\n\nSnow.\n", r"a.fountain, line 3: this /\* is never closed"),
    ],
)
def test_a_fault_is_named_with_its_line(text, message):
    with pytest.raises(InputError, match=message):
        read_episode(text, 1, "en", "a.fountain")


def test_an_unknown_line_is_refused():
    with pytest.raises(InputError, match="no longer has the line"):
        replace_lines(FOUNTAIN, 3, "en", {"00000000": "New."})
