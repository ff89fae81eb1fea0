"""Scripts as studios type them, and what other programs see of ours."""

import csv
import io

import docx
import pytest
from lxml import etree
from screenplain.parsers import fountain
from screenplain.types import DualDialog, Slug

import dramaloom
from dramaloom.formats.episode import read_episode, write_episode
from dramaloom.formats.export import Production, export
from dramaloom.formats.package import season_rows
from dramaloom.formats.scripts import read_script
from dramaloom.story.lines import lines_of
from dramaloom.story.script import Element, Episode, Scene, Script
from dramaloom.story.shot import Shot, Speech

OPENING = "第1集\n1-1 日 内 客厅\n人物：苏禾、陆衡、陆衡笑笑\n△门开了。\n"
NUMBERED = "INT. HOUSE - DAY #1A#\n\nBO\nNow!\n\nAL (V.O.) ^\n(loud)\nNever!\n"


def read(folder, text, name="script.txt"):
    (folder / name).write_text(text, encoding="utf-8")
    return read_script([folder / name]).script


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("苏禾看着手机：还不回。", ["苏禾 (看着手机): 还不回。"]),
        ("苏禾冷笑：你也配？", ["苏禾 (冷笑): 你也配？"]),
        ("苏禾转身，对陆衡说：走。", ["苏禾 (转身，对陆衡说): 走。"]),
        ("苏禾抬头（OS）：是他。", ["苏禾 (inner voice, 抬头): 是他。"]),
        ("苏禾旁白：那年我十岁。", ["苏禾 (voice-over): 那年我十岁。"]),
        ("苏禾妈妈：吃饭。", ["苏禾妈妈: 吃饭。"]),
        ("陆衡的看护：醒了。", ["陆衡的看护: 醒了。"]),
        ("陆衡笑笑：我有名字。", ["陆衡笑笑: 我有名字。"]),
        ("屏幕弹出消息：已到账。", ["屏幕弹出消息：已到账。"]),
        ("苏禾：坐。 陆衡（笑）：好。△灯灭了。", ["苏禾: 坐。", "陆衡 (笑): 好。", "灯灭了。"]),
        ("△她念道：“别走。苏禾：留。”", ["她念道：“别走。苏禾：留。”"]),
        ("苏禾：对不起，\n我来晚了。", ["苏禾: 对不起，我来晚了。"]),
        ("苏禾（26岁）走进来。", ["苏禾（26岁）走进来。"]),
        ("苏禾看着手机：屏幕上是短信。", ["苏禾看着手机：屏幕上是短信。"]),
        ("苏禾：好。【特效：金光】", ["苏禾 (特效：金光): 好。"]),
        ("苏禾：：走。", ["苏禾: 走。"]),
        ("苏禾（虚弱）；收好。", ["苏禾 (虚弱): 收好。"]),
        ("苏禾：把合同（第三版）拿来。", ["苏禾: 把合同（第三版）拿来。"]),
        ("🎣 本集钩子：信是假的。", []),
        ("\x1b[31m苏禾\x1b[0m：走。", ["苏禾: 走。"]),
    ],
)
def test_chinese_lines(tmp_path, text, expected):
    (episode,) = read(tmp_path, f"{OPENING}{text}\n").episodes
    assert [line.spoken for line in lines_of(episode)][1:] == expected


def test_a_bracketed_place_and_an_unlabelled_cast(tmp_path):
    script = read(tmp_path, f"{OPENING}1-2 【堂屋】【夜】【内】【现实】\n苏禾 陆衡\n")
    scene = script.episodes[0].scenes[1]
    assert (scene.location, scene.cast, scene.elements) == ("堂屋", ["苏禾", "陆衡"], [])


def test_english_labels_and_time_stamps(tmp_path):
    text = "Ep 1\nLocation: Boardroom\nTime: Night\n00:05 - Mr. Cole: Sit.\n1:10 Mia: No.\n"
    (scene,) = read(tmp_path, text).episodes[0].scenes
    assert (scene.location, scene.time) == ("Boardroom", "Night")
    assert [(e.speaker, e.text) for e in scene.elements] == [("Mr. Cole", "Sit."), ("Mia", "No.")]


def test_a_bold_name_speaks_among_cues_on_their_own_lines(tmp_path):
    text = "INT. HALL\n\nKAEL\nGo.\n\nAYLA\nNo.\n\n**Elder Rú:** Enough.\n"
    assert read(tmp_path, text, "a.md").episodes[0].scenes[0].elements[2].speaker == "Elder Rú"


def test_a_glimpse_of_the_past_is_one_line_of_flashback(tmp_path):
    (episode,) = read(tmp_path, f"{OPENING}闪回：码头起火。\n苏禾：别提了。\n").episodes
    assert [(line.element.kind, line.timeline) for line in lines_of(episode)][1:] == [
        ("action", "flashback"),
        ("dialogue", "main"),
    ]


def test_a_name_that_looks_like_a_manner_is_written_so_that_it_stays():
    speeches = [
        Element(kind="dialogue", speaker=name, text="走。") for name in ("苏禾", "苏禾笑笑")
    ]
    episode = Episode(number=1, scenes=[Scene(location="客厅", elements=speeches)])
    assert read_episode(write_episode(episode, "zh"), 1, "zh", "script") == episode


@pytest.mark.parametrize("format", ["txt", "docx", "fdx"])
def test_no_escape_shows_in_other_programs(tmp_path, format):
    texts = ["把合同（红的那份）拿来。", "“别走。”", "【注意】门没锁。"]
    speeches = [Element(kind="dialogue", speaker="苏禾", text=text) for text in texts]
    script = Script(
        language="zh",
        front_matter=["第1集：两人相遇。"],
        episodes=[Episode(number=1, scenes=[Scene(location="客厅", elements=speeches)])],
    )
    (out,) = export(Production(script), format, tmp_path / f"script.{format}")
    if format == "docx":
        shown = "\n".join(paragraph.text for paragraph in docx.Document(out).paragraphs)
    else:
        shown = out.read_text(encoding="utf-8")
    assert not {"\\", "`"} & set(shown)
    assert all(text in shown.replace("\u200c", "") for text in texts)
    assert read_script([out]).script == script


def test_an_empty_scene_stays_apart_from_the_next(tmp_path):
    rain = [Element(kind="action", text="Rain.")]
    scenes = [Scene(location="ROOF"), Scene(location="HALL", setting="interior", elements=rain)]
    script = Script(episodes=[Episode(number=1, scenes=scenes)])
    assert read_script(export(Production(script), "txt", tmp_path / "a.txt")).script == script


def test_scene_numbers_and_dual_dialogue_reach_other_programs(tmp_path):
    script = read(tmp_path, NUMBERED, "a.fountain")
    dramaloom.import_script(tmp_path / "a.fountain", into=tmp_path / "series")
    for format in ("fountain", "fdx", "docx", "txt"):
        (out,) = dramaloom.export(tmp_path / "series", format, tmp_path / f"b.{format}").files
        assert read_script([out]).script == script
    parsed = fountain.parse(io.StringIO((tmp_path / "b.fountain").read_text(encoding="utf-8")))
    slug, dual = [p for p in parsed if isinstance(p, Slug | DualDialog)]
    assert (str(slug.scene_number), str(dual.right.character)) == ("1A", "AL (V.O.)")
    fdx = etree.parse(tmp_path / "b.fdx")
    assert fdx.xpath("//Paragraph[@Number='1A']/Text/text()") == ["INT. HOUSE - DAY"]
    assert fdx.xpath("//DualDialogue//Text/text()") == [
        "BO",
        "Now!",
        "AL (V.O.)",
        "(loud)",
        "Never!",
    ]


def test_a_shot_list_keeps_its_labels_asides_columns_and_order(tmp_path):
    read(tmp_path, f"{OPENING}苏禾：走。\n")
    (tmp_path / "shots.csv").write_text(
        "镜号,画面,台词,时长,备注\n1A,苏禾起身,苏禾（低声）：走。,待定,快\n1,门开了,,3秒,\n",
        encoding="utf-8",
    )
    source = tmp_path / "shots.csv"
    for name in ("first", "second"):
        dramaloom.import_script(tmp_path / "script.txt", into=tmp_path / name, shots=source)
        (source,) = dramaloom.export(tmp_path / name, "csv", tmp_path / f"{name}.csv").files
        rows = csv.DictReader(io.StringIO(source.read_text(encoding="utf-8-sig")))
        assert [
            [row[key] for key in ("镜号", "原镜号", "原台词", "时长", "备注")] for row in rows
        ] == [
            ["2", "1A", "苏禾（低声）：走。", "待定", "快"],
            ["1", "", "", "3", ""],
        ]


def test_the_season_sheet_goes_by_the_script(tmp_path):
    text = "第1集\n1-1 日 内 客厅\n人物：苏禾（女主）、保镖*2\n苏禾OS：糟了。\n"
    text += "苏禾/陆衡：走！\n【付费卡点】\n"
    _, row = season_rows(Production(read(tmp_path, text)))
    assert row[5:9] == ["苏禾（OS）：糟了。", "苏禾/陆衡：走！", "是", "苏禾、保镖、陆衡"]


def test_a_short_subtitle_does_not_last_through_a_long_shot(tmp_path):
    said = [Speech(speaker="NOOR", text="Go.")]
    shot = Shot(episode=1, number=1, seconds=20, description="Rain.", dialogue=said)
    (out,) = export(Production(Script(), {1: [shot]}), "srt", tmp_path / "a.srt")
    assert "00:00:00,000 --> 00:00:07,000" in out.read_text(encoding="utf-8")


def test_a_title_with_a_remark(tmp_path):
    script = read(tmp_path, f"剧名：《夜渡》（1-30集）\n{OPENING}")
    assert (script.title, script.front_matter) == ("夜渡", ["剧名：《夜渡》（1-30集）"])


def test_our_pdf_keeps_notes_and_headings_without_a_setting(tmp_path):
    script = read(tmp_path, f"{NUMBERED}\n.ROOF #2#\n\n[[Wet?]]\n\nRain.\n", "a.fountain")
    (out,) = export(Production(script), "pdf", tmp_path / "a.pdf")
    assert read_script([out]).script.episodes == script.episodes


def test_action_straight_under_a_title_page_is_action(tmp_path):
    script = read(tmp_path, "Title: Rain\nIt pours.\nПривет\n你好\n", "a.fountain")
    assert [line.text for line in lines_of(script.episodes[0])] == ["It pours. Привет 你好"]
