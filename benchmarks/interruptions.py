"""Kill `make` at seeded random moments, run it again each time, and compare with an unbroken run.

    python -m benchmarks.interruptions [--kills 20] [--episodes 36] [--seed 0]

Half of the kills are SIGKILL and half are Ctrl-C, so it needs a Unix. Each comes up to 0.2 s after
a randomly chosen call is answered. The default season has two waves, with shot lists. It exits
with 1 if a file differs, a run ends badly, or a kill loses more calls than can be in flight.
"""

import argparse
import random
import signal
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from benchmarks.season import IDEAS
from benchmarks.simulator import Simulator

EXPECTED_STATUS = {signal.SIGKILL: -signal.SIGKILL, signal.SIGINT: 3}


@dataclass(frozen=True)
class Kill:
    how: signal.Signals
    # Calls that the server was working on. Answers on their way to the disk are not among them.
    at_server: int
    # Calls that were paid for and not stored.
    lost: int
    ended_well: bool


def start(root: Path, server: Simulator, options: argparse.Namespace) -> subprocess.Popen[str]:
    command = [sys.executable, "-m", "dramaloom", "make", str(root), "--idea", IDEAS["en"]]
    command += ["--model", "sim", "--base-url", server.url]
    for name in ("episodes", "length", "concurrency"):
        command += [f"--{name}", str(getattr(options, name))]
    return subprocess.Popen(
        command,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
        # A shell's background job would hand on its ignoring of Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


def finish(root: Path, server: Simulator, options: argparse.Namespace) -> dict[str, bytes]:
    """Run to the end, and return every file that a person sees."""
    run = start(root, server, options)
    errors = run.communicate()[1]
    if run.returncode:
        sys.exit(f"make ended with status {run.returncode}:\n{errors}")
    names = (path.relative_to(root) for path in root.rglob("*") if path.is_file())
    return {str(n): (root / n).read_bytes() for n in names if n.parts[0] != ".dramaloom"}


def stored(root: Path) -> int:
    return sum(1 for _ in (root / ".dramaloom/calls").rglob("*.json"))


def at_server(server: Simulator) -> int:
    return len(server.requests) - server.stats["calls"]


def interrupt(root: Path, server: Simulator, options: argparse.Namespace, calls: int) -> list[Kill]:
    dice, kills = random.Random(options.seed), []
    for index, moment in enumerate(sorted(dice.sample(range(calls), options.kills))):
        how, before = [*EXPECTED_STATUS][index % 2], server.stats["calls"]
        unstored, run = before - stored(root), start(root, server, options)
        while run.poll() is None and server.stats["calls"] <= max(moment + unstored, before):
            time.sleep(0.002)
        time.sleep(dice.uniform(0, 0.2))
        if run.poll() is not None:
            break
        busy = at_server(server)
        run.send_signal(how)
        errors = run.communicate()[1]
        while at_server(server):
            time.sleep(0.01)
        well = run.returncode in (0, EXPECTED_STATUS[how]) and "Traceback" not in errors
        kills.append(Kill(how, busy, server.stats["calls"] - stored(root) - unstored, well))
        print(f"{how.name:8}{stored(root):7}{busy:11}{kills[-1].lost:6}", flush=True)
        if not well:
            print(f"It ended with status {run.returncode}:\n{errors}")
    return kills


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    defaults = {"kills": 20, "episodes": 36, "length": 100, "concurrency": 8, "seed": 0}
    for name, default in (defaults | {"speed": 40}).items():
        parser.add_argument(f"--{name}", type=int, default=default)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        unbroken, broken = Path(scratch, "unbroken"), Path(scratch, "broken")
        with Simulator() as server:
            expected, calls = finish(unbroken, server, options), server.stats["calls"]
        print(f"{'kill':8}{'stored':>7}{'at server':>11}{'lost':>6}")
        with Simulator(options.speed) as server:
            kills = interrupt(broken, server, options, calls)
            found, twice = finish(broken, server, options), server.stats["calls"] - calls
    different = sorted(n for n in expected.keys() | found if expected.get(n) != found.get(n))
    worst = max((kill.lost for kill in kills), default=0)
    print(f"unbroken: {calls} calls, {len(expected)} files")
    print(f"kills: {len(kills)}, after which {len(different)} files differ", *different, sep="\n  ")
    print(f"paid twice: {twice}; at the server when killed: {sum(k.at_server for k in kills)}")
    print(f"most lost to one kill: {worst}, of at most {options.concurrency} in flight")
    sound = len(kills) == options.kills and all(kill.ended_well for kill in kills)
    sys.exit(bool(different or worst > options.concurrency or not sound))


if __name__ == "__main__":
    main()
