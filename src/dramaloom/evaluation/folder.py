"""The folder of a benchmark run. Several processes may work in it, each on its own method."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal, TypeVar

from filelock import FileLock
from pydantic import ValidationError

from dramaloom.errors import InputError
from dramaloom.files import write_whole
from dramaloom.formats.text import MEGABYTE, read_bytes
from dramaloom.llm.store import CallStore
from dramaloom.llm.usage import Tally
from dramaloom.story.base import Data
from dramaloom.story.text import digest

D = TypeVar("D", bound=Data)
Level = Literal["plan", "scripts"]

_MARK = "bench.json"
_COUNTED = ("calls", "prompt_tokens", "output_tokens")


class Terms(Data):
    """What all methods in a folder must share, for their numbers to be comparable."""

    model: str
    context: int
    episodes: int | None = None
    length: int | None = None
    until: Level | None = None


class Spent(Data):
    """Added up over all the runs that a piece of work took."""

    calls: int = 0
    prompt_tokens: int = 0
    output_tokens: int = 0
    seconds: float = 0
    finished: bool = False

    @property
    def figures(self) -> dict[str, float]:
        return self.model_dump(exclude={"finished"})


class BenchFolder:
    def __init__(self, root: Path) -> None:
        self.root = root

    @property
    def terms(self) -> Terms:
        if terms := self.load(_MARK, Terms):
            return terms
        raise InputError(
            f"{self.root} is not a benchmark's folder. `bench scripts` or `bench shots` starts one."
        )

    def agree(self, asked: Terms, usual: Terms | None = None) -> Terms:
        """Record the terms, or refuse ones that differ from those recorded."""
        if self.root.is_file() or (
            self.root.is_dir()
            and not (self.root / _MARK).exists()
            and any(not entry.name.startswith(".") for entry in self.root.iterdir())
        ):
            raise InputError(f"{self.root} is not a benchmark's folder. Name a new or empty one.")
        with self.locked(_MARK):
            stored = self.load(_MARK, Terms) or asked
            for name, value in asked:
                if value is not None and getattr(stored, name) not in (None, value):
                    raise InputError(
                        f"{self.root} was started with {name} {getattr(stored, name)}, not "
                        f"{value}. Only like is compared with like, so name a new folder."
                    )
            # A length left open is a term too: each language has its own.
            if stored.episodes and asked.length not in (None, stored.length):
                raise InputError(f"{self.root} was started without --length. Name a new folder.")
            given = [one.model_dump(exclude_none=True) for one in (usual or asked, asked, stored)]
            terms = Terms(**given[0] | given[1] | given[2])
            self.save(_MARK, terms)
        return terms

    def load(self, name: str, kind: type[D]) -> D | None:
        path = self.root / name
        if not path.is_file():
            return None
        try:
            return kind.model_validate_json(read_bytes(path, 500 * MEGABYTE))
        except ValidationError as error:
            cause = error.errors()[0]["msg"]
            raise InputError(f"{path} is damaged ({cause}). Delete it and run again.") from error

    def save(self, name: str, value: Data) -> None:
        write_whole(self.root / name, value.model_dump_json(indent=1))

    def names(self, name: str) -> list[str]:
        return sorted(entry.name for entry in (self.root / name).glob("[!.]*") if entry.is_dir())

    def store(self, name: str) -> CallStore:
        return CallStore(self.root / name / ".dramaloom" / "calls")

    def locked(self, name: str) -> FileLock:
        """Wait until no other process is at work on `name`."""
        return FileLock(self.root / ".locks" / digest(name), thread_local=False)

    def is_finished(self, name: str) -> bool:
        return self.spent(name).finished

    def spent(self, name: str) -> Spent:
        return self.load(f"{name}.spent.json", Spent) or Spent()

    @contextmanager
    def working_on(self, name: str, usage: Tally) -> Iterator[None]:
        """Put down to `name` what is used meanwhile, even if the work stops halfway."""
        with self.locked(name):
            spent, started = self.spent(name), time.monotonic()
            before = {count: getattr(usage, count) for count in _COUNTED}
            try:
                yield
                spent.finished = True
            finally:
                for count, earlier in before.items():
                    setattr(spent, count, getattr(spent, count) + getattr(usage, count) - earlier)
                spent.seconds += time.monotonic() - started
                self.save(f"{name}.spent.json", spent)
