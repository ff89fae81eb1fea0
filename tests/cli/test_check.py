import csv
import json
from pathlib import Path

import pytest

from benchmarks.simulator import Simulator
from tests.seasons import fountain

SCRIPT = "\n".join(
    [
        "# Episode 1\n",
        fountain("The compass sinks off the jetty.", "Bram: Gone."),
        "# Episode 2\n",
        fountain("Ida opens the <b>compass</b>.", "[[check this]]", "Ida: North."),
    ]
)
SHOTS = (
    "Episode;Shot;Description;Lens\r\n"
    "1;1;A compass sinks into green water off the jetty.;35\r\n"
    "2;1;Ida stands in the dark lamp room with the compass, facing north.;50\r\n"
)


def reader(request):
    fields = request.schema["properties"]
    if "faults" in fields:
        fault = {
            "line": "2.1",
            "other_line": "1.1",
            "category": "resource_state",
            "fix": "Ida waits.",
        }
        wrong = "Episode 2 is" in request.prompt and "[2.1] Ida opens" in request.prompt
        return {"faults": [fault] * wrong}
    if "mends" in fields:
        mend = {"source": "1.1", "old": " with the compass", "new": "", "state": "=it sank"}
        labels = fields["mends"]["items"]["properties"]["shot"]["enum"]
        return {"mends": [mend | {"shot": label} for label in labels]}
    return None


@pytest.fixture
def model(cli):
    Path("season.fountain").write_text(SCRIPT)
    Path("shots.csv").write_bytes(SHOTS.encode())
    with Simulator(handler=reader) as server:
        yield ["--model", "sim", "--base-url", server.url]


def errors(ran):
    return [one for one in json.loads(ran.out)["findings"] if one["severity"] == "error"]


@pytest.mark.parametrize("source", ["season.fountain", "series"])
def test_a_finding_is_reported_until_it_is_dismissed(cli, model, source):
    assert "2 episodes, 2 scenes" in cli("import", "season.fountain", "--into", "series").out
    ran = cli("check", source, "--json", *model)
    [error] = errors(ran)
    assert (ran.status, error["episode"], error["conflicts_with"]["episode"]) == (1, 2, 1)
    assert "&lt;b&gt;compass" in Path(json.loads(ran.out)["report"]).read_text("utf-8")
    assert cli("dismiss", source, error["id"]).status == 0
    again = cli("check", source, "--json", "--fix", *model)
    assert (again.status, errors(again), json.loads(again.out)["mends"]) == (0, [], [])


def test_an_imported_series_gets_a_bible_and_a_goal_tree(cli, model):
    cli("import", "season.fountain", "--into", "series")
    cli("check", "series", *model)
    assert "Bram" in Path("series/bible.yaml").read_text("utf-8")
    assert json.loads(cli("status", "series", "--json").out)["planned"]


def test_fix_writes_a_copy_with_one_line_changed(cli, model):
    assert cli("check", "season.fountain", "--fix", *model).status == 0
    assert Path("season.fountain").read_text() == SCRIPT
    fixed = SCRIPT.replace("Ida opens the <b>compass</b>.", "Ida waits.")
    assert Path("season.fixed.fountain").read_text() == fixed


def test_without_a_model_the_output_says_what_was_skipped(cli, model):
    ran = cli("check", "season.fountain", "--model", "none")
    assert (ran.status, "Skipped: causal_chain" in ran.out) == (0, True)


def test_repair_changes_only_the_broken_description(cli, model):
    ran = cli("repair", "shots.csv", "--script", "season.fountain", "--out", "new.csv", *model)
    assert ran.status == 0
    assert Path("new.csv").read_bytes() == SHOTS.replace(" with the compass", "").encode()
    with Path("new.changes.csv").open(encoding="utf-8-sig") as file:
        [change] = csv.DictReader(file)
    assert change["set by"] == "episode 1: The compass sinks off the jetty."
    assert not change["state"].startswith("=")
    over = cli("repair", "shots.csv", "--script", "season.fountain", "--out", "./shots.csv", *model)
    assert (over.status, Path("shots.csv").read_bytes()) == (2, SHOTS.encode())
