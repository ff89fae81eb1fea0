import zipfile
from pathlib import Path

import openpyxl
import pytest

from dramaloom.errors import InputError
from dramaloom.formats.shot_columns import seconds_in
from dramaloom.formats.shot_lists import read_shot_list

WORKBOOK = Path(__file__).with_name("layouts") / "shots-sheet-per-episode.xlsx"


@pytest.fixture
def read(tmp_path):
    def read_text(text, name="shots.csv", encoding="utf-8", **columns):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return read_shot_list([tmp_path / name], columns)

    return read_text


def places(shot_list):
    return [(shot.episode, shot.scene, shot.number) for shot in shot_list.shots]


def test_a_workbook_with_titles_and_merged_cells_is_read_whole():
    shot_list = read_shot_list([WORKBOOK])
    assert (places(shot_list), shot_list.warnings) == ([(1, 1, 1), (1, 1, 2), (2, 1, 1)], [])
    first, second, third = shot_list.shots
    assert [first.seconds, second.seconds, third.seconds] == [3, 4, 2.5]
    assert second.description == "苏禾低头看单子\n手指收紧"
    assert [(s.speaker, s.text) for s in second.dialogue] == [("苏禾", "这张单子不是我签的。")]
    assert [first.extra, third.extra] == [{"备注": "王导：要快"}, {"备注": "=航拍"}]


def test_writing_back_a_workbook_changes_one_cell(tmp_path):
    read_shot_list([WORKBOOK]).write_back({(1, 2): "=苏禾抬头"}, out := tmp_path / "out.xlsx")
    with zipfile.ZipFile(WORKBOOK) as old, zipfile.ZipFile(out) as new:
        assert [n for n in old.namelist() if old.read(n) != new.read(n)] == [
            "xl/worksheets/sheet1.xml"
        ]
    before, after = (openpyxl.load_workbook(path).worksheets[0] for path in (WORKBOOK, out))
    assert after["E5"].data_type == "s"
    before["E5"] = "=苏禾抬头"
    assert list(before.values) == list(after.values)


@pytest.mark.parametrize(("encoding", "gap"), [("gbk", ","), ("utf-16", "\t"), ("utf-8-sig", ";")])
def test_writing_back_a_csv_keeps_every_other_byte(read, tmp_path, encoding, gap):
    text = (
        "第3集 分镜表\r\n\r\n镜号,画面内容,备注\r\n"
        '"1",她推开病房的门,"要""快"""\r\n2,"他站在窗前\n没有回头",\r\n'
    ).replace(",", gap)
    shot_list = read(text, encoding=encoding)
    shot_list.write_back(
        {(3, 1): f"她{gap}停下", (3, 2): shot_list.shots[1].description}, tmp_path / "o.csv"
    )
    assert (tmp_path / "o.csv").read_bytes() == text.replace(
        "她推开病房的门", f'"她{gap}停下"'
    ).encode(encoding)


def test_markdown_tables_under_episode_headings(read, tmp_path):
    table = (
        "| Shot # | Visual | Dialogue |\n|---|:-:|---|\n"
        "| 1 |  Rain \\| wind | NOOR (V.O.): Go.<br>LEO: No. |\n"
    )
    shot_list = read(text := f"## Episode 4\n\n{table}\n## Episode 5\n\n{table}", "shots.md")
    assert places(shot_list) == [(4, 0, 1), (5, 0, 1)]
    assert [(s.speaker, s.voice) for s in shot_list.shots[0].dialogue] == [
        ("NOOR", "voice_over"),
        ("LEO", "on_screen"),
    ]
    shot_list.write_back({(4, 1): "Sun"}, tmp_path / "o.md")
    assert (tmp_path / "o.md").read_text() == text.replace("Rain \\| wind", "Sun", 1)


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (["1,1,1", ",,2", ",2,1"], [(1, 1, 1), (1, 1, 2), (1, 2, 3)]),
        (["1,1,3", "1,1,3A", "1,1,10"], [(1, 1, 1), (1, 1, 2), (1, 1, 3)]),
        ([",,4-2-1", ",,4-1-2", ",,5-1-1"], [(4, 2, 2), (4, 1, 1), (5, 1, 1)]),
        (["EP02,2-3,20", "第二集,2-3,10"], [(2, 3, 20), (2, 3, 10)]),
        (["1,1,1", "1,2,2", "2,3,1"], [(1, 1, 1), (1, 2, 2), (2, 1, 1)]),
        (["1,1,7", "1,1,7"], [(1, 1, 1), (1, 1, 2)]),
    ],
)
def test_numbers_are_unique_and_in_story_order(read, rows, expected):
    shot_list = read("Episode,Scene,Shot,Description\n" + "".join(f"{row},Rain\n" for row in rows))
    assert places(shot_list) == expected
    assert [shot_list.label(shot) for shot in shot_list.shots] == [
        row.split(",")[2] for row in rows
    ]


def test_a_chosen_column_settles_an_ambiguous_header(read):
    text = "镜号,画面描述,画面内容\n1,甲,乙\n"
    with pytest.raises(InputError, match=r"line 1: .*--column description="):
        read(text)
    (shot,) = read(text, description="画面内容").shots
    assert (shot.description, shot.extra) == ("乙", {"画面描述": "甲"})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("shot,what\n1,Rain\n", "--column description=NAME"),
        ("shot,description\n1,Rain, then sun\n", "line 2: has 3 cells"),
        ("episode,description\npilot,Rain\n", "line 2: 'pilot' is not an episode"),
        ("shot,description\n", "has no shots"),
    ],
)
def test_a_bad_list_is_refused(read, text, message):
    with pytest.raises(InputError, match=message):
        read(text)


@pytest.mark.parametrize(
    ("cell", "seconds"),
    [
        ("3秒", 3),
        ("３ S", 3),
        ("2,5", 2.5),
        ("0:03", 3),
        ("3-4s", 3.5),
        ("00:58-01:02", 4),
        ("long", None),
    ],
)
def test_durations(cell, seconds):
    assert seconds_in(cell) == seconds


def test_shot_numbers_in_scientific_notation(read):
    shot_list = read("episode,shot,description\n1,2.00E+00,Sun.\n1,1E+00,Rain.\n1,1.20E+01,Fog.\n")
    assert ([shot.number for shot in shot_list.shots], shot_list.warnings) == ([2, 1, 12], [])


def test_a_spreadsheet_error_is_not_a_shot_number(read):
    shot_list = read("episode,shot,description\n1,1,Rain.\n1,#DIV/0!,Sun.\n1,3,Fog.\n")
    assert [shot.number for shot in shot_list.shots] == [1, 2, 3]
    assert "numbered in row order" in shot_list.warnings[0]
