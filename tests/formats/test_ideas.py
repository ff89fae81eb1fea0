import pytest

from dramaloom.errors import InputError
from dramaloom.formats.ideas import read_idea, read_ideas
from dramaloom.formats.yaml_files import dump_yaml, read_yaml
from dramaloom.story.idea import Idea

IDEA = Idea(genre="复仇", core_plot="她回到故乡，夺回父亲留下的酱园。", characters="苏禾\n陆衡")


@pytest.mark.parametrize(
    ("name", "text", "encoding"),
    [
        ("a.yaml", f"Genre: 复仇\nCore plot: {IDEA.core_plot}\ncharacters: [苏禾, 陆衡]", "utf-16"),
        ("a.json", IDEA.model_dump_json(), "utf-8-sig"),
        ("a.jsonl", IDEA.model_dump_json() + "\r\n\r\n", "utf-8"),
        ("a.txt", f"题材：复仇\n核心剧情：{IDEA.core_plot}\n人物：苏禾\n陆衡", "gbk"),
    ],
)
def test_an_idea_in_any_form(tmp_path, name, text, encoding):
    (tmp_path / name).write_bytes(text.encode(encoding))
    assert read_idea(str(tmp_path / name)) == IDEA


@pytest.mark.parametrize(
    "text", ["A cook and/or boxer: she returns.", "word " * 2000 + "end"], ids=["short", "long"]
)
def test_free_text_is_the_plot(text):
    assert read_idea(text) == Idea(core_plot=text)


@pytest.mark.parametrize("text", ["idea.yaml", "ideas/first", "./x", "", "  "])
def test_a_missing_file_or_no_text_is_not_an_idea(text):
    with pytest.raises(InputError):
        read_idea(text)


def test_one_bad_idea_does_not_hide_the_others(tmp_path):
    (path := tmp_path / "slate.jsonl").write_text(
        '{"id": "../a", "plot": "One."}\n{oops\n"Three."\n'
    )
    (first, one), (_, bad), (third, three) = read_ideas(path)
    assert (first, one.core_plot, third, three.core_plot) == ("a", "One.", "slate-003", "Three.")
    assert "line 2" in str(bad)


def test_yaml_keeps_text_as_text(tmp_path):
    (path := tmp_path / "a.yaml").write_text("a: No\nb: 12:30\nc: 007\nd: 2024-03-08\ne: 3\n")
    value = read_yaml(path)
    assert value == {"a": "No", "b": "12:30", "c": "007", "d": "2024-03-08", "e": 3}
    value |= {"名": "两\n行", "f": ["true", "1.5", 1e-9, None, "😆"]}
    path.write_text(dump_yaml(value), encoding="utf-8")
    assert read_yaml(path) == value


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a: 1\nb: c: d\n", "line 2"),
        ("a: 1\na: 2\n", "line 2.*given twice"),
        ("[" * 100_000, "nest"),
        ("a: &a [*a]", "aliases"),
        (
            "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)),
            "aliases",
        ),
    ],
    ids=["syntax", "repeat", "deep", "cycle", "blow-up"],
)
def test_bad_yaml_is_refused(tmp_path, text, message):
    (path := tmp_path / "a.yaml").write_text(text)
    with pytest.raises(InputError, match=message):
        read_yaml(path)


@pytest.mark.parametrize(
    "text",
    [
        "```yaml\ngenre: Noir\nplot: She returns.\n```\n",
        "genre:\xa0Noir\nplot:\n\xa0\xa0She returns.",
    ],
    ids=["fenced", "no-break-spaces"],
)
def test_yaml_pasted_from_a_chat(tmp_path, text):
    (tmp_path / "a.yaml").write_text(text, encoding="utf-8")
    assert read_idea(tmp_path / "a.yaml") == Idea(genre="Noir", core_plot="She returns.")
