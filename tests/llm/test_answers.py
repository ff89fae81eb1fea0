import asyncio
import contextlib
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dramaloom.errors import AnswerError
from dramaloom.llm.answers import GarbledError, find_json, validated
from dramaloom.llm.question import Traits, UnusableError
from dramaloom.llm.schema import in_words, schema_of
from dramaloom.story.text import language_of, tokens
from tests.doubles import ScriptedAsker
from tests.llm.asking import SCENE, Scene, question

SCHEMA = schema_of(question())
TEXT = json.dumps(SCENE)
QUICK = settings(derandomize=True, max_examples=150, deadline=None, database=None)


def read(**changes):
    return validated(question(), SCHEMA, SCENE | changes)


def line(**changes):
    return [SCENE["lines"][0] | changes]


def test_limits_reach_fields_at_any_depth_and_a_field_may_be_called_title():
    fields = SCHEMA["properties"]
    assert SCHEMA["required"] == [*fields] == ["title", "lines", "cites", "tension"]
    assert fields["title"] == {"type": "string"}
    assert (fields["lines"]["minItems"], fields["lines"]["maxItems"]) == (1, 3)
    assert fields["lines"]["items"]["properties"]["speaker"]["enum"] == ["Mara Voss", "林晚"]
    assert fields["lines"]["items"]["additionalProperties"] is False
    assert fields["cites"]["items"]["enum"] == ["L1", "L2"]
    assert fields["tension"] == {"type": "integer", "minimum": 1, "maximum": 5}


def test_one_questions_limits_do_not_leak_into_the_next():
    free = json.dumps(schema_of(question(counts={}, choices={}, ranges={}, omit=())))
    assert "note" in free
    assert not any(word in free for word in ("minItems", "Mara", "minimum", "$ref", "default"))


def test_a_list_with_no_choices_must_be_empty():
    asked = question(choices={"cites": []}, counts={"cites": (1, 2)})
    assert validated(asked, schema_of(asked), SCENE | {"cites": []}).cites == []
    with pytest.raises(UnusableError, match="cites has 1 items, but must have exactly 0"):
        validated(asked, schema_of(asked), SCENE)


@pytest.mark.parametrize(
    "text",
    [
        f"```json\n{TEXT}\n```",
        f"Sure! Here is {{the}} answer: {TEXT}\nTell me {{more}}.",
        f'<think>Perhaps {{"title": "x</think>{TEXT}',
        f"Let me think.</think>\nHere: {TEXT}",
        f'The shape is {{"title": "..."}}, so: {TEXT} and not {{"a": 1}}',
        f"[{TEXT}]",
    ],
)
def test_json_is_found_in_its_wrapping(text):
    assert find_json(text, SCHEMA) == SCENE


def test_no_part_of_a_cut_off_answer_or_of_unfinished_reasoning_is_taken():
    cuts = [TEXT[:end] for end in range(len(TEXT))]
    for text in (*cuts, f"<think>A draft: {TEXT} but", '{"a":' * 100_000):
        with pytest.raises(GarbledError):
            find_json(text, SCHEMA)


@pytest.mark.parametrize("said", ["MARA VOSS", " mara  voss ", "[Mara Voss]", "mara_voss"])
def test_a_choice_is_matched_leniently_and_normalised(said):
    assert read(lines=line(speaker=said, kind="Dialogue")).lines == read().lines


def test_chinese_brackets_and_full_width_letters_match():
    answer = read(lines=line(speaker="【林晚】"), cites=["（Ｌ１）"])
    assert (answer.lines[0].speaker, answer.cites) == ("林晚", ["L1"])


def test_text_becomes_one_line_and_omitted_fields_keep_their_defaults():
    answer = read(title=" a\n\tb\x00\ud800 ", note="unasked", extra=1)
    assert (answer.title, answer.note) == ("a b", None)


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"lines": []}, "lines has 0 items, but must have 1 to 3"),
        ({"lines": line(speaker="Julian")}, r'lines\[0\].speaker is "Julian", but must be one of'),
        ({"lines": [{"kind": "action"}]}, "lacks speaker, text"),
        ({"tension": 6}, "tension is 6, but must be 1 to 5"),
        ({"tension": float("nan")}, "must be a number"),
        ({"tension": 2.5}, "tension"),
        ({"title": None}, "title"),
    ],
)
def test_a_wrong_answer_is_turned_down_with_its_place_and_cause(changes, reason):
    with pytest.raises(UnusableError, match=reason):
        read(**changes)


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["kind", "text"]), inner),
    max_leaves=6,
)


@QUICK
@given(st.sampled_from([*SCENE]), JSON, st.text())
def test_any_reply_is_an_answer_or_is_turned_down(field, value, noise):
    with contextlib.suppress(UnusableError):
        found = find_json(noise + json.dumps(SCENE | {field: value}), SCHEMA)
        answer = validated(question(), SCHEMA, found)
        assert 1 <= answer.tension <= 5
        assert set(answer.cites) <= {"L1", "L2"}


def test_the_schema_in_words_shrinks_to_its_room():
    schema = schema_of(question(choices={"cites": [f"L{n}" for n in range(100)]}))
    assert '"L99"' in in_words(schema, 1000)
    short = in_words(schema, 100)
    assert tokens(short) <= 100
    assert '"tension": integer (1 to 5)' in short


@QUICK
@given(st.integers(), st.booleans())
def test_the_doubles_filler_is_always_valid(seed, hostile):
    asker = ScriptedAsker(seed=seed, hostile=hostile)
    assert isinstance(asyncio.run(asker.ask(question(omit=()))), Scene)
    assert not asker.rejections


def test_the_double_completes_a_handlers_answer_in_the_prompts_language():
    asker = ScriptedAsker({"scene": lambda _: {"lines": [{"speaker": "林晚"}]}})
    (only,) = asyncio.run(asker.ask(question("写一场戏"))).lines
    assert (only.speaker, language_of(only.text)) == ("林晚", "zh")


def test_the_double_enforces_validation_and_context():
    with pytest.raises(AnswerError, match="tension is 9"):
        asyncio.run(ScriptedAsker({"scene": lambda _: {"tension": 9}}).ask(question()))
    with pytest.raises(AssertionError, match="over the 10 allowed"):
        asyncio.run(ScriptedAsker(traits=Traits(10)).ask(question("word " * 20)))
