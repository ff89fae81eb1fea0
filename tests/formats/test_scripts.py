import json
from pathlib import Path

import pytest

from dramaloom.errors import InputError
from dramaloom.formats.export import Production, export
from dramaloom.formats.scripts import read_script, write_fixed
from dramaloom.story.lines import lines_of

LAYOUTS = Path(__file__).with_name("layouts")
SAMPLES = sorted([*LAYOUTS.glob("en-*"), *LAYOUTS.glob("zh-*")])
OPENING = "第1集\n1-1 日 内 客厅\n人物：苏禾、陆衡\n△门开了。\n△灯亮了。\n"


@pytest.fixture
def read(tmp_path):
    def read_text(text, name="script.txt"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return read_script([tmp_path / name])

    return read_text


def spoken(read):
    return [line.spoken for episode in read.script.episodes for line in lines_of(episode)]


def numbers(read):
    return [episode.number for episode in read.script.episodes]


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.name)
def test_every_layout_gives_the_same_story(path, tmp_path):
    read = read_script([path])
    (out,) = export(Production(read.script), "json", tmp_path / "out.json")
    story = [
        [
            {
                "location": scene["location"],
                "speeches": [
                    [e["speaker"], e["text"]] for e in scene["elements"] if e["kind"] == "dialogue"
                ],
            }
            for scene in episode["scenes"]
        ]
        for episode in json.loads(out.read_bytes())["episodes"]
    ]
    assert story == json.loads((LAYOUTS / "expected.json").read_bytes())[path.name[:2]]
    assert (read.unplaced, read.warnings) == ([], [])


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.name)
def test_a_fix_changes_only_its_words_in_every_layout(path, tmp_path):
    script = read_script([path]).script
    line = next(line for line in lines_of(script.episodes[0]) if line.element.speaker)
    old, new = ("不是我", "确是他") if script.language == "zh" else ("not my", "surely his")
    line.element.text = line.text.replace(old, new)
    out = tmp_path / path.name
    write_fixed(path, out, {(1, line.id): line.text})
    assert read_script([out]).script == script
    if path.suffix != ".docx":
        encoding = "gbk" if "gbk" in path.name else "utf-8"
        assert out.read_bytes() == path.read_bytes().replace(
            old.encode(encoding), new.encode(encoding)
        )


@pytest.mark.parametrize(
    "heading",
    [
        "第2集",
        "第 2 集",
        "第二集：船票",
        "EP002",
        "【第二集】",
        "第02集 船票",
        "第二集船票",
        "第２集",
        "《夜渡》第2集",
        "EPISODE TWO",
        "Episode II - The Horn",
        "Ep. 2",
        "S01E02",
        "=== 第2集 ===",
        "第二集：你是谁？",
        "第2集（付费）",
        "第2集（完结）",
        "△第二集",
    ],
)
def test_episode_headings(read, heading):
    assert numbers(script := read(f"{OPENING}{heading}\n2-1 日 外 渡口\n苏禾：走。\n")) == [1, 2]
    assert script.warnings == []


@pytest.mark.parametrize(
    "heading",
    [
        "1-2 夜 外 3号码头",
        "1-2场 3号码头 夜 外",
        "第 1 -2 场 3号码头 夜/外",
        "1-23号码头 夜 外",
        "▲1-2 3号码头 夜外",
        "1-2\n夜 外 3号码头",
        "1-2 3号码头\n夜 外",
        "1-2 夜 外\n3号码头",
        "1-2夜外3号码头",
        "场1-2 外景 3号码头 夜",
        "第二场：3号码头（夜/外）",
        "【1-2 夜 外 3号码头】",
        "1－2、3号码头，夜，外",
        "2. 夜 外 3号码头",
        "1-1 夜 外 3号码头",
        "1-2\n场景：3号码头\n时间：夜 外",
        "1-2 夜/外 场景：3号码头",
        "1-2 3号码头 夜 外 人物：苏禾",
        "夜 外 3号码头",
        "1-9 夜·外·3号码头",
        "1.2 3号码头-夜-外",
        "1-2 3号码头夜外",
        "场景二：3号码头 夜 外",
        "1-2：3号码头 夜 外。",
    ],
)
def test_chinese_scene_headings(read, heading):
    _, scene = read(f"{OPENING}{heading}\n苏禾：走。\n").script.episodes[0].scenes
    assert (scene.location, scene.time, scene.setting) == ("3号码头", "夜", "exterior")
    assert [element.text for element in scene.elements] == ["走。"]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("苏禾OS：走。", ["苏禾 (inner voice): 走。"]),
        ("苏禾（震惊os）：走。", ["苏禾 (inner voice, 震惊): 走。"]),
        ("苏禾vo（哭）:走。", ["苏禾 (voice-over, 哭): 走。"]),
        ("VO（陆衡）：走。", ["陆衡 (voice-over): 走。"]),
        ("苏禾/陆衡：走！", ["苏禾/陆衡: 走！"]),
        ("苏  禾：走！", ["苏禾: 走！"]),
        ("第1集 完", []),
        ("人物 苏禾 陆衡", []),
        ("路人2：走！", ["路人2: 走！"]),
        ("苏禾（低声）走吧。", ["苏禾 (低声): 走吧。"]),
        ("苏禾；走吧。", ["苏禾: 走吧。"]),
        ("苏禾 走吧。", ["苏禾: 走吧。"]),
        ("苏禾：\n走吧。", ["苏禾: 走吧。"]),
        ("苏禾（看着他，笑了：很淡）：走。", ["苏禾 (看着他，笑了：很淡): 走。"]),
        ("苏禾（笑（假））：走。", ["苏禾 (笑（假）): 走。"]),
        ("苏禾（低声：走。", ["苏禾 (低声): 走。"]),
        ("苏禾，低声：走。", ["苏禾 (低声): 走。"]),
        ("苏禾冷笑道：走。", ["苏禾 (冷笑道): 走。"]),
        ("苏禾母亲：走。", ["苏禾母亲: 走。"]),
        ("苏禾：不。（转身）你走。", ["苏禾: 不。", "苏禾 (转身): 你走。"]),
        ("苏禾：不。（转身）", ["苏禾 (转身): 不。"]),
        ("苏禾：（沉默）\n△他走了。", ["苏禾：（沉默）", "他走了。"]),
        ("苏禾：“走。”", ["苏禾: 走。"]),
        ("苏禾：……", ["苏禾: ……"]),
        ("苏禾：走。\n（Go now.）", ["苏禾: 走。"]),
        ("苏禾：走。(Go now.)", ["苏禾: 走。"]),
        ("Leo：第一集我看过。", ["Leo: 第一集我看过。"]),
        ("△第二集团的人到了。", ["第二集团的人到了。"]),
        ("第二集的悬念就此埋下。", ["第二集的悬念就此埋下。"]),
        ("△2-3个保镖冲进来。", ["2-3个保镖冲进来。"]),
        ("△保镖*2和路人*3上场。", ["保镖*2和路人*3上场。"]),
        ("纸条上写着：快走。", ["纸条上写着：快走。"]),
        ("【字幕：三年后】", ["三年后"]),
    ],
)
def test_chinese_lines(read, line, expected):
    script = read(f"{OPENING}{line}\n")
    assert spoken(script)[2:] == expected
    assert len(script.script.episodes[0].scenes) == 1


@pytest.mark.parametrize(
    "text",
    [
        "EPISODE 1\n\n1  INT. DECK - DAY  1\n\n     Rain falls on\n"
        "     the deck.\n\n               ZOË (O.S.)\n"
        "          (low)\n        Turn the\n        boat.\n\n     She waits.\n",
        "Episode One\nINT. DECK - DAY\nRain falls on the deck.\n"
        "ZOË (O.S.)\n(low)\nTurn the boat.\nShe waits.\n",
        "# Ep 1\n\n### INT. DECK - DAY\n\nRain falls on the deck.\n"
        "\n**ZOË** (O.S.)\n\n*(low)*\n\nTurn the boat.\n\nShe waits.\n",
        "EP01\nScene 1: INT. DECK, DAY\n(0:00-0:05) Rain falls on the deck.\n"
        '- ZOË (O.S., low): "Turn the boat."\nShe waits.\n',
    ],
)
def test_english_layouts(read, text):
    script = read(text)
    assert [scene.location for scene in script.script.episodes[0].scenes] == ["DECK"]
    assert spoken(script) == [
        "Rain falls on the deck.",
        "ZOË (off screen, low): Turn the boat.",
        "She waits.",
    ]


def test_names_in_any_alphabet(read):
    script = read(
        "INT. DECK - DAY\nИван: Stop the boat now.\n민지: I will not do that.\nMrs. de Vries: Go.\n"
    )
    assert [line.split(":")[0] for line in spoken(script)] == ["Иван", "민지", "Mrs. de Vries"]


def test_front_matter_is_kept_and_is_not_dialogue(read):
    front = [
        "人物小传：",
        "苏禾：二十六岁，医生。",
        "主要场景：医院",
        "第1集：相遇",
        "两人相遇。",
        "第2集：别离",
        "两人别离。",
    ]
    script = read("\n".join(["《夜渡》", *front, OPENING])).script
    assert (script.title, script.front_matter, len(script.episodes)) == ("夜渡", front, 1)


def test_a_flashback_spans_scenes_until_its_end(read):
    script = read(
        f"{OPENING}【闪回】\n1-2 日 外 渡口\n△甲。\n"
        "1-3 日 外 船上\n△乙。\n【闪出】\n△丙。\n1-4 日 内 客厅\n△丁。\n"
    )
    timelines = [line.timeline for line in lines_of(script.script.episodes[0])]
    assert timelines == ["main", "main", "flashback", "flashback", "main", "main"]


def test_an_unclosed_flashback_ends_with_its_scene(read):
    script = read(f"{OPENING}【闪回】\n△甲。\n1-2 日 内 客厅\n△乙。\n")
    assert [line.timeline for line in lines_of(script.script.episodes[0])][2:] == [
        "flashback",
        "main",
    ]
    assert "line 6: no end is marked" in script.warnings[0]


def test_a_line_that_fits_nothing_is_kept_and_reported(read):
    script = read(f"{OPENING}苏禾这不是我签的\n")
    assert [(line.position, line.text) for line in script.unplaced] == [
        ("line 6", "苏禾这不是我签的")
    ]
    assert spoken(script)[-1] == "苏禾这不是我签的"


@pytest.mark.parametrize(
    ("stated", "expected", "order", "warning"),
    [
        ([11, 12], [11, 12], "01", None),
        ([1, 2, 2, 4], [1, 2, 3, 4], "0123", "read as 3"),
        ([1, 2, 2, 3], [1, 2, 3, 4], "0123", "read as 3"),
        ([1, 20, 3], [1, 2, 3], "012", "read as 2"),
        ([1, 3, 2], [1, 2, 3], "021", "put in order"),
        ([1, 4], [1, 4], "01", "episodes 2 to 3 are missing"),
    ],
)
def test_episode_numbers_end_up_unique(read, stated, expected, order, warning):
    script = read("".join(f"第{n}集\n{n}-1 日 内 客厅\n△{i}\n" for i, n in enumerate(stated)))
    assert (numbers(script), "".join(spoken(script))) == (expected, order)
    assert warning in script.warnings[0] if warning else not script.warnings


def test_scene_numbers_stand_in_for_a_lost_heading(read):
    assert numbers(read(f"{OPENING}2-1 日 外 渡口\n△甲。\n第3集\n3-1 日 外 渡口\n△乙。\n")) == [
        1,
        2,
        3,
    ]


def test_a_folder_of_episodes_is_read_in_number_order(tmp_path):
    for name, text in {"第十集.txt": "甲", "第九集.txt": "乙", "第11集.md": "丙"}.items():
        (tmp_path / name).write_text(f"日 内 客厅\n苏禾：{text}\n", encoding="utf-16")
    script = read_script([tmp_path])
    assert (numbers(script), spoken(script)) == ([9, 10, 11], ["苏禾: 乙", "苏禾: 甲", "苏禾: 丙"])


def test_chinese_in_fountain(read):
    script = read("# 第1集\n\n.内景 客厅 - 夜\n\n门开了。\n\n@苏禾\n（低声）\n走。\n", "a.fountain")
    assert script.script.episodes[0].scenes[0].location == "客厅"
    assert spoken(script) == ["门开了。", "苏禾 (低声): 走。"]


@pytest.mark.parametrize(
    ("text", "message"), [("", "has no text"), ("Dear Sam, hello.\n", "no scene heading")]
)
def test_what_is_not_a_script_is_refused(read, text, message):
    with pytest.raises(InputError, match=message):
        read(text)
