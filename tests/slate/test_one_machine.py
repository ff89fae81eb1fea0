import io
import time

from rich.console import Console

import dramaloom
from benchmarks.cluster import files_of
from benchmarks.simulator import Response
from dramaloom.api import slates
from dramaloom.api.slates import Row, Slate
from dramaloom.cli import slate_table


def test_a_slate_is_what_make_makes_under_one_limit(cli, ideas, simulator, small, tmp_path):
    simulator.handler = lambda _: time.sleep(0.02)
    ran = cli("slate", ideas, "--into=out", "--concurrency=2", *small)
    assert ran.status == 0
    assert "s02: done, 1 script, 1 shot list" in ran.out
    assert simulator.stats["peak_concurrency"] == 2
    calls, simulator.handler = simulator.stats["calls"], None
    assert f"Used: {calls} calls" in ran.out
    assert cli("slate", ideas, "--into=out", *small).status == 0
    assert simulator.stats["calls"] == calls
    assert cli("make", "alone", "--idea=out/s01/idea.yaml", *small).status == 0
    assert files_of(tmp_path / "alone") == files_of(tmp_path / "out/s01")


def test_bad_ideas_and_failed_series_do_not_stop_the_others(cli, ideas, simulator, small):
    ideas.write_text(ideas.read_text() + "{not json\n")
    refusal = Response(400, {"error": {"message": "not this story"}})
    simulator.handler = lambda asked: refusal if "night baker" in asked.prompt else None
    ran = cli("slate", ideas, "--into=out", *small)
    assert ran.status == 3
    assert "2 done, 1 refused, 1 stopped" in ran.out
    assert "ideas.jsonl, line 4: not valid JSON" in ran.err
    assert "not this story" in ran.err
    simulator.handler = None
    ran = cli("slate", ideas, "--into=out", *small)
    assert ran.status == 2
    assert "3 done, 1 refused" in ran.out
    assert not simulator.stats["paid_twice"]


def test_a_crash_in_one_series_does_not_stop_the_others(cli, ideas, small, monkeypatch):
    make_with = slates.make_with

    def crashing(models, root, *rest):
        return 1 / 0 if root.name == "s00" else make_with(models, root, *rest)

    monkeypatch.setattr(slates, "make_with", crashing)
    ran = cli("slate", ideas, "--into=out", "--until=plan", "--concurrency=1", *small)
    assert (ran.status, ran.out.count(": done")) == (3, 2)
    assert "s00: ZeroDivisionError" in ran.err


def test_one_budget_holds_for_all_and_a_rerun_finishes(cli, ideas, simulator, small):
    ran = cli("slate", ideas, "--into=out", "--budget=30k tokens", *small)
    assert ran.status == 3
    assert "budget of 30,000 tokens" in ran.err
    assert 15_000 < simulator.stats["prompt_tokens"] + simulator.stats["output_tokens"] <= 30_000
    assert cli("slate", ideas, "--into=out", *small).status == 0
    assert not simulator.stats["paid_twice"]


def test_a_folder_of_ideas_and_a_series_that_holds_another_story(cli, small, tmp_path):
    (tmp_path / "ideas").mkdir()
    (tmp_path / "ideas/harbour.txt").write_text("A pilot hides her brother.")
    (tmp_path / "ideas/面馆.yaml").write_text("core_plot: 面馆老板娘认出了失踪的丈夫。", "utf-8")
    assert cli("slate", "ideas", "--into=out", "--until=plan", *small).status == 0
    assert dramaloom.status("out/面馆").language == "zh"
    before = files_of(tmp_path / "out")
    (tmp_path / "ideas/harbour.txt").write_text("A baker buys a racehorse.")
    ran = cli("slate", "ideas", "--into=out", "--until=plan", *small)
    assert ran.status == 2
    assert "different story" in ran.err
    assert files_of(tmp_path / "out") == before
    assert cli("slate", "ideas", "--into=out/harbour", *small).status == 2


def test_an_estimate_asks_and_writes_nothing(cli, ideas, simulator, small, tmp_path):
    ran = cli("slate", ideas, "--into=out", "--estimate", "--price=3,15", *small)
    assert ran.status == 0
    assert "3 series: " in ran.out
    assert not simulator.requests
    assert not (tmp_path / "out").exists()


def test_the_live_table_fits_the_terminal_and_shows_work_first(monkeypatch, tmp_path):
    screen = Console(file=io.StringIO(), force_terminal=True, width=60, height=10, record=True)
    monkeypatch.setattr(slate_table, "Console", lambda **_: screen)
    rows = [Row(f"s{n}", "done") for n in range(40)] + [Row("[b]last", "making", "scripts 3/20")]
    table = slate_table.SlateTable()
    table.listed(Slate(tmp_path, rows))
    screen.print(table._view())
    lines = screen.export_text().splitlines()
    assert len(lines) <= 10
    assert lines[1].split() == ["[b]last", "making", "scripts", "3/20"]
