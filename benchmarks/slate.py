"""A slate of 12 small series on Temporal, against the simulator. `temporal` must be on the PATH.

    python -m benchmarks.slate kill      three workers, of which one is killed
    python -m benchmarks.slate scale     one worker against three

Each worker has a simulator of its own, so the model is the limit per worker.
"""

import argparse
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from benchmarks.cluster import Worker, files_of, temporal_server, until, write_ideas
from benchmarks.simulator import Simulator

SERIES = 12
SIZE = ("--episodes=2", "--length=80")


def slate(home: Path, name: str, *options: str) -> subprocess.Popen[bytes]:
    ideas = write_ideas(home / "ideas.jsonl", SERIES)
    command = ["slate", str(ideas), f"--into={home / name}", *SIZE, *options]
    return subprocess.Popen(
        [sys.executable, "-m", "dramaloom", *command], stdout=subprocess.DEVNULL
    )


def finish(process: subprocess.Popen[bytes]) -> None:
    if process.wait():
        raise SystemExit(f"the slate ended with status {process.returncode}")


@contextmanager
def workers(
    home: Path, address: str, count: int, speed: float, slots: int
) -> Iterator[list[tuple[Worker, Simulator]]]:
    with ExitStack() as stack:
        pairs = []
        for n in range(count):
            model = stack.enter_context(Simulator(speed, slots, record=False))
            options = ["--model=sim", f"--base-url={model.url}", f"--concurrency={slots}"]
            worker = Worker(address, home / f"{n}.log", f"--queue=q{count}", *options)
            pairs.append((stack.enter_context(worker), model))
        for worker, _ in pairs:
            worker.ready()
        yield pairs


def kill(home: Path, address: str, speed: float, slots: int) -> None:
    with Simulator(record=False) as model:
        finish(slate(home, "alone", "--model=sim", f"--base-url={model.url}"))
    needed = model.stats["calls"]
    with workers(home, address, 3, speed, slots) as pairs:
        running = slate(home, "shared", f"--temporal={address}", "--queue=q3")
        (victim, its_model), *others = pairs
        until(lambda: its_model.stats["calls"] > needed / 6, "half of a worker's share")
        victim.process.kill()
        killed, lost = time.monotonic(), victim.series("started") - victim.series("done")

        def taken_up() -> set[str]:
            return lost & set().union(*(worker.series("started") for worker, _ in others))

        until(taken_up, "a series to move")
        moved = time.monotonic() - killed
        finish(running)
        paid = sum(model.stats["calls"] for _, model in pairs)
        print(f"series on the killed worker: {len(lost)}, moved: {len(taken_up())}")
    alone, shared = files_of(home / "alone"), files_of(home / "shared")
    differing = {name for name in {*alone, *shared} if alone.get(name) != shared.get(name)}
    print(f"the first moved after {moved:.0f} s")
    print(
        f"calls on one machine: {needed}, paid twice: {paid - needed}, in flight: {slots} at most"
    )
    print(f"files: {len(alone)}, differing: {len(differing)}")


def scale(home: Path, address: str, speed: float, slots: int) -> None:
    seconds, calls = {}, set()
    for count in (1, 3):
        with workers(home, address, count, speed, slots) as pairs:
            began = time.monotonic()
            finish(slate(home, f"on-{count}", f"--temporal={address}", f"--queue=q{count}"))
            seconds[count] = time.monotonic() - began
            stats = sum((model.stats for _, model in pairs), Counter[str]())
        print(f"{count} worker(s): {seconds[count]:.1f} s, {stats['calls']} calls")
        calls.add(stats["calls"])
    if len(calls) > 1:
        raise SystemExit("the two runs did different work, so their times cannot be compared")
    print(f"three are {seconds[1] / seconds[3]:.2f} times as fast as one")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trial", choices=("kill", "scale"))
    parser.add_argument("--speed", type=float, default=20, help="simulated seconds per real second")
    parser.add_argument("--slots", type=int, default=2, help="calls at once for each worker")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as home, temporal_server() as address:
        (kill if arguments.trial == "kill" else scale)(
            Path(home), address, arguments.speed, arguments.slots
        )


if __name__ == "__main__":
    main()
