"""Against a real Temporal server, with workers as processes of their own."""

import asyncio
import shutil
import signal
import subprocess
import sys
import threading

import pytest

from benchmarks.cluster import Worker, files_of, temporal_server, until
from benchmarks.simulator import Response, Simulator

pytest.importorskip("temporalio", reason="needs the temporal extra")

from dramaloom.api.slates import Slate
from dramaloom.slate import client
from dramaloom.slate.connection import connect

pytestmark = pytest.mark.skipif(
    not shutil.which("temporal"),
    reason="needs `temporal` on the PATH (conda-forge: temporalio-cli)",
)

KEY = "a-key-of-the-workers"


@pytest.fixture(scope="module")
def address():
    with temporal_server() as address:
        yield address


@pytest.fixture(scope="module")
def pool(address, tmp_path_factory):
    """Two workers with a key, and no model of their own."""
    home = tmp_path_factory.mktemp("workers")
    options = "--series=2", "--concurrency=2"
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DRAMALOOM_CONFIG", str(home / "config.toml"))
        first, second = (Worker(address, home / name, *options, key=KEY) for name in "ab")
    with first, second:
        first.ready()
        second.ready()
        yield first, second


def on_workflow(address, folder, ask):
    async def job():
        temporal = await connect(address)
        return await ask(temporal.get_workflow_handle(client.workflow_id(Slate(folder, []))))

    return asyncio.run(job())


def history(address, folder) -> bytes:
    events = on_workflow(address, folder, lambda handle: handle.fetch_history()).events
    return b"".join(event.SerializeToString() for event in events)


def test_a_killed_workers_series_moves_and_the_files_match(
    cli, address, ideas, simulator, small, tmp_path, monkeypatch
):
    monkeypatch.setattr(client, "SILENCE_SECONDS", 5)
    assert cli("slate", ideas, "--into=alone", *small).status == 0
    needed = simulator.stats["calls"]
    simulator.stats.clear()
    shared = "--queue=kill", "--concurrency=2"
    with (
        Simulator() as its_own,
        Worker(
            address, tmp_path / "a", *shared, "--series=1", *small[2:3], f"--base-url={its_own.url}"
        ) as victim,
        Worker(address, tmp_path / "b", *shared, "--series=2") as survivor,
    ):
        its_own.handler = lambda _: victim.process.kill() if its_own.stats["calls"] > 5 else None
        victim.ready()
        survivor.ready()
        options = f"--temporal={address}", "--queue=kill", "--budget=5m tokens"
        assert cli("slate", ideas, "--into=shared", *options, *small).status == 0
    [lost] = victim.series("started")
    assert lost in survivor.series("done")
    assert 1 <= its_own.stats["calls"] + simulator.stats["calls"] - needed <= 2
    assert files_of(tmp_path / "shared") == files_of(tmp_path / "alone")


def test_the_budget_holds_across_workers_and_history_has_no_secrets(
    cli, address, pool, ideas, simulator, small, tmp_path
):
    command = "slate", ideas, "--into=out", f"--temporal={address}", *small
    ran = cli(*command, "--budget=30k tokens")
    assert ran.status == 3
    assert "budget of 30,000 tokens" in ran.err
    assert all(worker.series("started") for worker in pool)
    assert 15_000 < simulator.stats["prompt_tokens"] + simulator.stats["output_tokens"] <= 30_000
    assert f"Used: {simulator.stats['calls']} calls" in ran.out
    kept = history(address, tmp_path / "out")
    assert cli(*command).status == 0
    assert not simulator.stats["paid_twice"]
    assert simulator.stats["peak_concurrency"] <= 4
    assert {asked.headers["authorization"] for asked in simulator.requests} == {f"Bearer {KEY}"}
    kept += history(address, tmp_path / "out")
    assert str(tmp_path).encode() in kept
    script = (tmp_path / "out/s00/episodes/001/script.fountain").read_text()
    for secret in (KEY, "ferry pilot", simulator.url, max(script.splitlines(), key=len)[:20]):
        assert secret.encode() not in kept
    paths = (tmp_path / "out").rglob("*")
    assert not any(KEY.encode() in path.read_bytes() for path in paths if path.is_file())


def test_an_error_that_quotes_the_story_stays_out_of_history(
    cli, address, pool, ideas, simulator, small, tmp_path
):
    refusal = Response(400, {"error": {"message": "no night baker stories"}})
    simulator.handler = lambda asked: refusal if "night baker" in asked.prompt else None
    ran = cli("slate", ideas, "--into=out", "--until=plan", f"--temporal={address}", *small)
    assert (ran.status, ran.out.count(": done")) == (3, 2)
    assert "no night baker stories" in ran.err
    assert b"baker" not in history(address, tmp_path / "out")


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
def test_a_second_command_follows_a_running_slate_and_an_interrupt_cancels_it(
    cli, address, pool, ideas, simulator, small, tmp_path
):
    go = threading.Event()
    simulator.handler = lambda _: go.wait(60) and None
    command = ["slate", str(ideas), "--into=out", "--until=plan", f"--temporal={address}", *small]
    before = sum(worker.log.count("handed back") for worker in pool)
    with subprocess.Popen([sys.executable, "-m", "dramaloom", *command]) as first:
        try:
            until(lambda: len(simulator.requests) == 3, "every series to ask")
            other = cli(*command, "--length=70")
            assert other.status == 2
            assert "another slate" in other.err
            threading.Timer(1, first.send_signal, [signal.SIGINT]).start()
            second = cli(*command)
            assert (first.wait(30), second.status) == (3, 3)
            assert "running already" in second.err
            until(lambda: sum(w.log.count("handed back") for w in pool) == before + 3, "workers")
        finally:
            go.set()
            first.kill()
    assert len(simulator.requests) == 3
    assert cli(*command).status == 0
    assert not simulator.stats["paid_twice"]


def test_a_bad_address_is_refused(cli, ideas, small):
    ran = cli("slate", ideas, "--into=out", "--temporal=nowhere", *small)
    assert ran.status == 2
    assert "HOST:PORT" in ran.err
