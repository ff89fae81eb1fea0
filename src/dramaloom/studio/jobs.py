"""Starting, watching and stopping runs: one at a time for each series."""

import contextlib
import json
import subprocess
import sys
import threading
import time
from pathlib import Path
from typing import Any

from dramaloom.errors import InputError
from dramaloom.studio.work import Work

_GRACE_SECONDS = 3


class Job:
    def __init__(self, folder: Path, work: Work) -> None:
        self._work, self._started = work, time.time()
        self._ended: float | None = None
        self._report: dict[str, Any] = {}
        self._stopping = False
        # -P: a folder of series is no place to import code from.
        command = [sys.executable, "-P", "-m", "dramaloom.studio.work", str(folder)]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert self._process.stdin
        self._input = self._process.stdin
        self._input.write(f"{work.model_dump_json()}\n".encode())
        self._input.flush()
        threading.Thread(target=self._listen, daemon=True).start()

    @property
    def running(self) -> bool:
        return self._ended is None

    def state(self) -> dict[str, Any]:
        ended, report = self._ended, self._report
        if ended is None:
            report = report | {"state": "stopping" if self._stopping else "running"}
        elif "state" not in report:
            error = f"The run ended with status {self._process.returncode}. See the terminal."
            report = report | {"state": "stopped" if self._stopping else "failed", "error": error}
        seconds = (ended or time.time()) - self._started
        return report | {"id": self._started, "work": self._work, "seconds": seconds}

    def stop(self) -> None:
        """Let the calls in flight finish. Asked a second time, do not wait for them."""
        if self._stopping:
            self._process.terminate()
        self._stopping = True
        self._input.close()

    def close(self) -> None:
        self.stop()
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(_GRACE_SECONDS)
        self.stop()

    def _listen(self) -> None:
        with self._process:
            for line in self._process.stdout or ():
                if line.endswith(b"\n"):
                    self._report = json.loads(line)
        self._ended = time.time()


class Jobs:
    def __init__(self) -> None:
        self._jobs: dict[Path, Job] = {}

    def start(self, folder: Path, work: Work) -> None:
        if folder in self._jobs and self._jobs[folder].running:
            raise InputError("This series has a run going. Wait for it, or stop it.")
        self._jobs[folder] = Job(folder, work)

    def state(self, folder: Path) -> dict[str, Any] | None:
        return self._jobs[folder].state() if folder in self._jobs else None

    def stop(self, folder: Path) -> None:
        if folder in self._jobs:
            self._jobs[folder].stop()

    def close(self) -> None:
        for job in self._jobs.values():
            job.close()
