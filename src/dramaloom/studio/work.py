"""A run that the studio can start, and the process that carries it out.

It has a process of its own so that pages stay quick, and so that it can always be stopped.
It reads one line of JSON, reports in lines of JSON, and stops when its input closes.
"""

import json
import os
import sys
import threading
from collections import Counter
from pathlib import Path
from typing import Any, Literal, TextIO

from pydantic import Field

import dramaloom
from dramaloom.api.session import Watcher
from dramaloom.errors import DramaloomError
from dramaloom.llm.models import Models
from dramaloom.llm.usage import Event, Usage
from dramaloom.series.status import Until
from dramaloom.story.base import Data

_REPORT_EVERY_SECONDS = 0.25


class Choice(Data):
    """The model options of the command line."""

    model: str | None = None
    base_url: str | None = None
    concurrency: int | None = None
    budget: str | None = None
    timeout: float | None = None
    context: int | None = None
    price: str | None = None


class Work(Data):
    verb: Literal["make", "follow", "check", "redo", "render"]
    choice: Choice = Field(default_factory=Choice)
    until: Until = "shots"
    through: int | None = None
    episode: int | None = None
    scene: int | None = None
    note: str = ""
    shots: bool = False

    def carry_out(self, folder: Path, watcher: Watcher) -> list[str]:
        """Return what was looked at again because of an edit."""
        given: dict[str, Any] = {"watcher": watcher, **self.choice.model_dump()}
        match self.verb:
            case "make":
                given |= {"until": self.until, "through": self.through}
                return dramaloom.make(folder, **given).followed
            case "follow":
                return dramaloom.follow(folder, **given).followed
            case "redo":
                given |= {"scene": self.scene, "note": self.note, "shots": self.shots}
                return dramaloom.redo(folder, self.episode or 0, **given).followed
            case "check":
                dramaloom.check(folder, **given)
            case "render":
                dramaloom.render(folder, None if self.episode is None else [self.episode], **given)
        return []


class _Reporter(Watcher):
    def __init__(self, out: TextIO) -> None:
        self._out, self._lock = out, threading.Lock()
        self._models: Models | None = None
        self._active: Counter[tuple[str, str]] = Counter()
        self._state: dict[str, object] = {}
        self._stages: dict[str, tuple[int, int]] = {}
        self.stopping, self._ended = threading.Event(), threading.Event()

    def opened(self, models: Models) -> None:
        self._models = models
        if self.stopping.is_set():
            models.stop()

    def expected(self, output_tokens: int) -> None:
        self._state["expected"] = output_tokens

    def step(self, stage: str, done: int, total: int) -> None:
        with self._lock:
            self._stages[stage] = done, total

    def event(self, event: Event) -> None:
        with self._lock:
            if event.kind in ("started", "finished"):
                self._active[event.task, event.about] += 1 if event.kind == "started" else -1
            self._state["waiting"] = event.message if event.kind in ("waiting", "loading") else ""
            if event.kind == "loading" and event.total:
                self._stages["model"] = event.done >> 20, event.total >> 20
            elif event.kind == "loaded":
                self._stages.pop("model", None)

    def stop_when_input_closes(self) -> None:
        while os.read(sys.stdin.fileno(), 1):
            pass
        self.stopping.set()
        if self._models:
            self._models.stop()

    def keep_reporting(self) -> None:
        while not self._ended.wait(_REPORT_EVERY_SECONDS):
            self._report()

    def end(self, **ending: object) -> None:
        self._ended.set()
        self._report(**ending)

    def _report(self, **ending: object) -> None:
        usage = self._models.usage if self._models else Usage()
        with self._lock:
            self._state |= ending | {"stages": self._stages, "active": list(+self._active)}
            totals = {name: value for name, value in vars(usage).items() if name != "tasks"}
            print(json.dumps(self._state | {"usage": totals}), file=self._out, flush=True)


def main() -> None:
    if sys.platform != "win32":
        os.nice(5)  # On a busy machine, the pages come first.
    # Whatever a library prints must not land among the reports.
    reporter = _Reporter(os.fdopen(os.dup(1), "w"))
    os.dup2(2, 1)
    work = Work.model_validate_json(sys.stdin.buffer.readline())
    for task in (reporter.stop_when_input_closes, reporter.keep_reporting):
        threading.Thread(target=task, daemon=True).start()
    try:
        reporter.end(state="done", followed=work.carry_out(Path(sys.argv[1]), reporter))
    except (DramaloomError, OSError) as error:
        reporter.end(state="stopped" if reporter.stopping.is_set() else "failed", error=str(error))
    except KeyboardInterrupt:
        reporter.end(state="stopped")


if __name__ == "__main__":
    main()
