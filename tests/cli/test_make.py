import json
import random
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from benchmarks.simulator import Response, Simulator, completion
from tests.seasons import files_of

IDEA = ["--idea", "A ferry cook finds the captain's will in a flour sack."]
SMALL = [*IDEA, "--episodes", "3", "--length", "80"]


def on(server):
    return ["--model", "sim", "--base-url", server.url]


def test_from_an_idea_to_exports(cli):
    with Simulator() as server:
        made = cli("make", "s", *SMALL, *on(server))
        calls = server.stats["calls"]
        assert (made.status, cli("make", "s", *SMALL, *on(server)).status) == (0, 0)
        assert server.stats["calls"] == calls
    assert "3 scripts, 3 shot lists" in made.out
    assert f"{calls} calls" in made.out
    assert json.loads(cli("status", "s", "--json").out)["scripts"] == 3
    for kind in ("json", "fountain", "csv"):
        assert cli("export", "s", "--format", kind, "--out", f"out.{kind}").status == 0
    episodes = json.loads(Path("out.json").read_text("utf-8"))["episodes"]
    assert [(one["number"], bool(one["shots"])) for one in episodes] == [
        (n, True) for n in (1, 2, 3)
    ]
    assert not any(
        b"127.0.0.1" in path.read_bytes() for path in Path("s").rglob("*") if path.is_file()
    )


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--idea", " "], "empty"),
        (["--idea", "broken.yaml"], "broken.yaml, line"),
        (["--idea", "absent.yaml"], "absent.yaml"),
        ([], "--idea"),
        ([*IDEA, "--episodes", "0"], "--episodes"),
        ([*IDEA, "--episodes", "10000"], "--episodes"),
        ([*IDEA, "--episodes", "3", "--through", "4"], "--through"),
        ([*IDEA, "--model", "nonesuch"], "nonesuch"),
        (["--idea", "厨娘在面粉袋里发现了船长的遗嘱", "--model", "local:tiny"], "only English"),
    ],
)
def test_bad_input_is_named_and_nothing_is_created(cli, arguments, message):
    Path("broken.yaml").write_text("genre: [unclosed\ncore_plot: x\n")
    ran = cli("make", "s", *arguments)
    assert (ran.status, message in ran.err) == (2, True), ran.err
    assert not Path("s").exists()


def test_a_folder_of_other_files_is_left_alone(cli):
    Path("papers").mkdir()
    Path("papers/tax.txt").write_text("mine")
    for arguments in (["make", "papers", *IDEA], ["status", "papers"]):
        ran = cli(*arguments)
        assert (ran.status, "not a series" in ran.err) == (2, True)
    assert [path.name for path in Path("papers").iterdir()] == ["tax.txt"]


def test_a_wrong_key_a_dead_server_and_a_spent_budget_all_resume(cli):
    with Simulator(handler=lambda _: Response(401, {"error": {"message": "bad key"}})) as server:
        assert cli("make", "s", *SMALL, *on(server)).status == 2
    assert cli("make", "s", *on(server)).status == 3
    with Simulator() as server:
        assert cli("make", "s", "--budget", "20k tokens", *on(server)).status == 3
        assert 0 < server.stats["prompt_tokens"] + server.stats["output_tokens"] <= 20_000
        assert cli("make", "s", *on(server)).status == 0
        assert server.stats["paid_twice"] == 0


def test_a_refusal_ends_with_status_3_and_names_the_episode(cli):
    def refuse(request):
        return completion(None, "content_filter") if "WRITING EPISODE 2" in request.prompt else None

    with Simulator(handler=refuse) as server:
        ran = cli("make", "s", *SMALL, *on(server))
    assert (ran.status, "episode 2:" in ran.err, "2 scripts" in ran.out) == (3, True, True)


def test_a_broken_file_in_the_series_is_named(cli):
    with Simulator() as server:
        cli("make", "s", *SMALL, "--until", "plan", *on(server))
        with Path("s/bible.yaml").open("a") as bible:
            bible.write("casst: []\n")
        ran = cli("make", "s", *on(server))
    assert (ran.status, "bible.yaml: casst" in ran.err) == (2, True)


def test_a_run_that_is_killed_again_and_again_gives_the_same_files(cli):
    with Simulator() as server:
        cli("make", "whole", *SMALL, *on(server))
        total = server.stats["calls"]
    with Simulator() as server:
        command = [sys.executable, "-m", "dramaloom", "make", "cut", *SMALL, *on(server)]
        for moment in sorted(random.Random(1).sample(range(1, total - 8), 3)):
            process = subprocess.Popen([*command, "--concurrency", "2"], stderr=subprocess.PIPE)
            while server.stats["calls"] < moment and process.poll() is None:
                time.sleep(0.002)
            process.send_signal(signal.SIGINT) if moment % 2 else process.kill()
            assert b"Traceback" not in process.communicate()[1]
        next(Path("cut/.dramaloom/calls").glob("*.json")).write_text("{damaged")
        assert cli("make", "cut", *SMALL, *on(server)).status == 0
        assert server.stats["paid_twice"] <= 3 * 2 + 1
    assert files_of(Path("cut")) == files_of(Path("whole"))
