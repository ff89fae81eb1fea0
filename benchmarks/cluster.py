"""A Temporal development server and workers on loopback, for the slate's benchmark and tests."""

import json
import os
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from dramaloom.series.folder import PRIVATE


def until(condition: Callable[[], object], what: str, seconds: float = 120) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting for {what}")
        time.sleep(0.05)


@contextmanager
def temporal_server() -> Iterator[str]:
    """Yield the address of a fresh server. `temporal` must be on the PATH."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    address = f"127.0.0.1:{port}"
    start = ["temporal", "server", "start-dev", "--headless", "--ip=127.0.0.1", f"--port={port}"]
    ready = ["temporal", "workflow", "count", f"--address={address}"]
    quiet = os.environ | {"TEMPORAL_VERSION_CHECK_DISABLED": "1"}
    server = subprocess.Popen(start, stdout=subprocess.DEVNULL, stderr=subprocess.STDOUT, env=quiet)
    try:
        until(lambda: not subprocess.run(ready, capture_output=True).returncode, "Temporal")
        yield address
    finally:
        server.kill()
        server.wait()


class Worker:
    """A `dramaloom worker` process, which is killed on leaving."""

    def __init__(self, address: str, log: Path, *options: str, key: str = "") -> None:
        self._log = log
        command = [sys.executable, "-m", "dramaloom", "worker", "--temporal", address, *options]
        with log.open("wb") as file:
            env = os.environ | {"DRAMALOOM_API_KEY": key}
            self.process = subprocess.Popen(command, stderr=file, env=env)

    def __enter__(self) -> "Worker":
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()

    @property
    def log(self) -> str:
        return self._log.read_text("utf-8")

    def ready(self) -> None:
        until(lambda: "Waiting for series" in self.log or self.process.poll(), "a worker")
        if self.process.poll():
            raise RuntimeError(self.log)

    def series(self, state: str) -> set[str]:
        """Return the names of the series that it has logged as "started", "done" and so on."""
        logged = (line.rpartition(": ") for line in self.log.splitlines())
        return {Path(root).name for root, _, said in logged if said == state}


def write_ideas(path: Path, count: int) -> Path:
    trades = ["ferry pilot", "night baker", "court tailor", "island surgeon"]
    ideas = (
        {"id": f"s{n:02}", "core_plot": f"A {trades[n % 4]} has {n + 2} days to clear her name."}
        for n in range(count)
    )
    path.write_text("".join(f"{json.dumps(idea)}\n" for idea in ideas))
    return path


def files_of(folder: Path) -> dict[str, bytes]:
    """Return all that people see of a slate."""
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in folder.rglob("*")
        if path.is_file() and PRIVATE not in path.parts
    }
