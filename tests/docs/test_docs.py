import re
import shlex
import sys
from pathlib import Path

import pytest

from benchmarks.simulator import Simulator
from dramaloom.cli import main
from tests.docs.reference import PAGE, reference

ROOT = Path(__file__).parents[2]
PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")])
EXAMPLE = re.compile(r"^```(console|python)\n(.*?)^```", re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if EXAMPLE.search(page.read_text("utf-8"))],
    ids=lambda p: p.name,
)
def test_the_examples_of_a_page_run_in_order(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with Simulator() as server:
        config = tmp_path / "config.toml"
        config.write_text(f'model = "sim"\nbase_url = "{server.url}"\n')
        monkeypatch.setenv("DRAMALOOM_CONFIG", str(config))
        names = {}
        for kind, example in EXAMPLE.findall(page.read_text("utf-8")):
            if kind == "python":
                exec(example, names)
                continue
            for command in re.findall(r"^\$ (.*)", example, re.MULTILINE):
                monkeypatch.setattr(sys, "argv", shlex.split(command))
                with pytest.raises(SystemExit) as stop:
                    main()
                assert stop.value.code in ((0, 1) if " check " in command else (0,)), command


def test_the_cli_reference_is_current():
    assert PAGE.read_text("utf-8") == reference(), "run: python -m tests.docs.reference"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
