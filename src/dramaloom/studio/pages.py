"""Reading: the views by name, and parsing a series ahead of its reader."""

import contextlib
import threading
import time
from collections.abc import Callable
from pathlib import Path

from dramaloom.api.collection import NotFoundError
from dramaloom.api.views import View, episode, maps, season
from dramaloom.errors import DramaloomError
from dramaloom.series.viewing import ViewedSeries
from dramaloom.story.base import Data


class Query(Data):
    episode: int = 0
    version: int | None = None
    span: int | None = None
    typed: str = ""


_VIEWS: dict[str, Callable[[ViewedSeries, Query], View]] = {
    "summary": lambda series, _: season.summary(series),
    "board": lambda series, _: season.board(series),
    "outline": lambda series, _: season.outline(series),
    "findings": lambda series, _: season.findings(series),
    "assets": lambda series, _: season.assets(series),
    "dashboard": lambda series, _: season.dashboard(series),
    "goals": lambda series, _: maps.goals(series),
    "search": lambda series, query: maps.search(series, query.span),
    "setups": lambda series, _: maps.setups(series),
    "knowledge": lambda series, _: maps.knowledge(series),
    "mechanisms": lambda series, _: maps.mechanisms(series),
    "script": lambda series, query: episode.script(series, query.episode),
    "history": lambda series, query: episode.history(series, query.episode, query.version),
    "compared": lambda series, query: episode.compared(series, query.episode, query.typed),
    "storyboard": lambda series, query: episode.storyboard(series, query.episode),
}
# After a view, the next is likely to follow at once, and reading ahead would slow it.
_QUIET_SECONDS = 0.05


class Pages:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._asked = 0.0
        self._read: dict[Path, tuple[str, threading.Thread]] = {}

    def view(self, folder: Path, name: str, query: Query) -> View:
        if name not in _VIEWS:
            raise NotFoundError(f"There is no view {name!r}.")
        self._asked = time.monotonic()
        with self._lock:
            return _VIEWS[name](ViewedSeries(folder), query)

    def read_ahead(self, folder: Path, stamp: str, wait_seconds: float = 0) -> None:
        known, reader = self._read.get(folder, ("", None))
        if known != stamp and not (reader and reader.is_alive()):
            reader = threading.Thread(target=self._read_all, args=(folder,), daemon=True)
            self._read[folder] = stamp, reader
            reader.start()
            reader.join(wait_seconds)

    def _read_all(self, folder: Path) -> None:
        # A damaged file is reported by the page that needs it.
        with contextlib.suppress(DramaloomError):
            steps = ViewedSeries(folder).read_ahead()
            while True:
                while time.monotonic() - self._asked < _QUIET_SECONDS:
                    time.sleep(_QUIET_SECONDS)
                with self._lock:
                    if next(steps, steps) is steps:
                        return
