"""What a worker does with one series, without Temporal."""

import asyncio
import os
from pathlib import Path

import pytest

from benchmarks.simulator import Simulator
from dramaloom.api.slate_runs import Brief, SlateRun, Workshop
from dramaloom.api.slates import open_slate
from dramaloom.llm.options import ModelOptions
from dramaloom.series.creating import Order


@pytest.fixture
def make(ideas, tmp_path):
    def make(asked, own, last_try=False):
        slate, order = open_slate(ideas, tmp_path / "out", Order(episodes=1), "plan", None)
        run = SlateRun.begin(slate.folder, Brief(order, asked))
        row, again = asyncio.run(Workshop(own, print).make(run, 0, last_try, lambda: None))
        assert run.report(0).row.state == ("waiting" if again else row.state)
        return row, again

    return make


def test_a_worker_with_its_own_model_calls_no_other_address(make, simulator):
    own = ModelOptions("sim", simulator.url)
    with Simulator() as other:
        row, again = make(ModelOptions("another", other.url), own)
        assert again
        assert "a worker serves sim" in row.why
        assert not simulator.requests
        assert make(ModelOptions("sim", other.url), own)[0].state == "done"
    assert not other.requests


def test_a_missing_key_is_left_to_other_workers_and_a_spent_budget_is_not(make, simulator):
    Path(os.environ["DRAMALOOM_CONFIG"]).write_text(f'providers.deepseek = "{simulator.url}"')
    keyless = ModelOptions("deepseek:any")
    assert make(keyless, ModelOptions())[1]
    row, again = make(keyless, ModelOptions(), last_try=True)
    assert (row.state, again) == ("refused", False)
    row, again = make(ModelOptions("sim", simulator.url, budget="10 tokens"), ModelOptions())
    assert (row.state, again) == ("stopped", False)
