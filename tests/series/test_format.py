"""The examples were stored in format 1, which every later release must open whole."""

import shutil
from pathlib import Path

import pytest

import dramaloom
from dramaloom.series.series import Series
from tests.doubles import ScriptedAsker
from tests.seasons import make

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.mark.parametrize("name", ["dead-for-one-night", "wangfu"])
def test_a_series_in_format_1_opens_whole_and_needs_no_call(tmp_path, name):
    root = shutil.copytree(EXAMPLES / name, tmp_path / name)
    series, asker = Series(root), ScriptedAsker()
    season = series.season()
    assert len(season.readings) == len(season.outlines) == dramaloom.status(root).shot_lists == 10
    for number, lines in season.lines.items():
        ids = [line.id for line in lines]
        assert season.readings[number].lines == ids
        assert {line for shot in series.shots(number) for line in shot.lines} == set(ids)
    make(root, asker)
    assert asker.questions == []
