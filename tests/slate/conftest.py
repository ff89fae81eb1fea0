import pytest

from benchmarks.cluster import write_ideas
from benchmarks.simulator import Simulator
from dramaloom.llm import endpoint
from tests.cli.conftest import cli  # noqa: F401


@pytest.fixture
def simulator(monkeypatch):
    monkeypatch.setattr(endpoint, "FIRST_BACKOFF_SECONDS", 0.002)
    with Simulator() as simulator:
        yield simulator


@pytest.fixture
def ideas(tmp_path):
    return write_ideas(tmp_path / "ideas.jsonl", 3)


@pytest.fixture
def small(simulator):
    """The options of a quick slate."""
    return "--episodes=1", "--length=60", "--model=sim", f"--base-url={simulator.url}"
