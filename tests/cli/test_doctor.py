import json
import os
import shutil
import subprocess
import sysconfig

import pytest

from benchmarks.simulator import Response, Simulator
from dramaloom.formats.fonts import font_problem


def test_doctor_says_what_works_and_shows_no_key(cli, monkeypatch):
    monkeypatch.setenv("DRAMALOOM_API_KEY", "a-secret-key")
    with Simulator() as simulator:
        command = "doctor", "--model=sim", f"--base-url={simulator.url}"
        well, facts = cli(*command), json.loads(cli(*command, "--json").out)
        simulator.handler = lambda _: Response(401, {"error": {"message": "bad a-secret-key"}})
        ill = cli(*command)
    assert (well.status, ill.status) == (0, 3)
    assert facts["models"][0]["usable"] is True
    assert "DRAMALOOM_API_KEY: set" in well.out
    assert "OPENAI_API_KEY: not set" in well.out
    assert "English: ok" in well.out
    assert "did not accept the key" in ill.out
    assert "a-secret-key" not in well.out + ill.out + ill.err


def test_a_machine_without_fonts_sets_english_and_is_told_what_chinese_needs():
    assert font_problem("en", system_fonts=False) is None
    assert "Noto CJK" in font_problem("zh", system_fonts=False)


@pytest.mark.skipif(not shutil.which("bash") or os.name == "nt", reason="needs bash")
@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("sl", "slate"),
        ("slate ideas --tem", "--temporal"),
        ("make x --until sc", "scripts"),
        ("render x --bud", "--budget"),
    ],
)
def test_bash_completes_commands_options_and_choices(typed, offered):
    script = f"""
        eval "$(dramaloom --show-completion; :)"
        COMP_WORDS=(dramaloom {typed}); COMP_CWORD={len(typed.split())}
        _dramaloom_completion dramaloom; echo "${{COMPREPLY[@]}}"
    """
    path = sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]
    ran = subprocess.run(
        ["bash", "-c", script], capture_output=True, env=os.environ | {"PATH": path}
    )
    assert ran.stdout.decode().split() == [offered]
