"""How long each page of the studio takes to open in Chromium, on a season of filler.

    python -m benchmarks.studio [--episodes 100] [--shots 30]

A time runs from following the link in a new tab to the painted page. "first" is on a studio that
has only just started, "idle" is later, and "in a run" is the worst of the visits made while the
simulator has every episode read and checked again.
"""

import argparse
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, get_args

from playwright.sync_api import Browser, Page, Playwright, sync_playwright

from benchmarks.filler import WORDS
from dramaloom.formats.episode import write_episode
from dramaloom.series.folder import Folder, fingerprint
from dramaloom.series.records import FORMAT, Decision, Findings, Progress, Review, Settings
from dramaloom.series.series import as_yaml, file_of
from dramaloom.story import outline, pattern
from dramaloom.story.bible import Bible, Character, Entity
from dramaloom.story.fact import Attribute, Fact, Reading
from dramaloom.story.finding import Finding
from dramaloom.story.lines import Line, lines_of
from dramaloom.story.script import Element, Episode, Scene
from dramaloom.story.shot import Repair, Shot, Speech

MAPS = [f"maps/{name}" for name in ("goals", "search", "setups", "knowledge", "mechanisms")]
PAGES = ["", "outline", *MAPS, "script/{episode}", "findings", "storyboard/{episode}"]
PAGES += ["assets", "dashboard", "export"]
CAST = ["Ida", "Bram", "Cora", "Dov", "Esme", "Finn", "Gus", "Hale"]
_DICE = random.Random(0)


def launch(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(executable_path=shutil.which("chromium"))


def visit(page: Page, path: str) -> None:
    page.evaluate("path => location.hash = `#/${path}`", path)
    page.wait_for_selector(f'main[data-shown="#/{path}"]')


def _words(count: int) -> str:
    return " ".join(_DICE.choices(WORDS, k=count)).capitalize() + "."


def _pattern() -> pattern.Pattern:
    slots = pattern.Pattern.__annotations__.items()
    return pattern.Pattern(**{name: _DICE.choice(get_args(kind)) for name, kind in slots})


def _fact(line: Line) -> Fact:
    return Fact(
        subject=_DICE.choice(CAST),
        attribute=_DICE.choice(get_args(Attribute)),
        aspect=_words(2),
        value=_words(7),
        source=line.cite(),
        scene=line.scene,
        line_number=line.number,
    )


def _shot(number: int, line: Line) -> Shot:
    before = _words(35)
    shot = Shot(episode=line.episode, number=number, description=before, lines=[line.id], seconds=3)
    shot.size, shot.characters, shot.sound = "medium", _DICE.sample(CAST, 2), _words(5)
    shot.dialogue = [Speech(speaker=line.element.speaker, text=line.text)]
    if number % 4 == 0:
        shot.description = f"{before} {_words(5)}"
        texts = {"before": before, "after": shot.description, "state": _words(6)}
        shot.repairs = [Repair(kind="omission", dimension="prop", source=line.cite(), **texts)]
    return shot


def _episode(number: int, count: int, review: Review) -> dict[str, str]:
    said = [
        Element(kind="dialogue", speaker=_DICE.choice(CAST), text=_words(13)) for _ in range(32)
    ]
    scenes = [Scene(location="Jetty", setting="exterior", elements=said[at::2]) for at in (0, 1)]
    episode = Episode(number=number, scenes=scenes)
    lines, script = lines_of(episode), write_episode(episode, "en")
    shots = [_shot(at + 1, lines[at * len(lines) // count]) for at in range(count)]
    review.shots += [
        Decision(
            episode=number,
            shot=shot.number,
            verdict="accepted",
            repair=shot.repairs[0],
            description=shot.description,
        )
        for shot in shots
        if shot.repairs and number % 2
    ]
    plan = {name: _words(25) for name in ("hook", "story", "turn", "cliffhanger")}
    fault = {"category": "causal_chain", "severity": "error", "episode": number, "fix": _words(12)}
    read, listed = fingerprint(script), as_yaml(shots)
    done = {"read": read, "checked": read, "shot": read, "examined": fingerprint(listed)}
    files = {
        "outline.yaml": outline.EpisodeOutline(number=number, title=_words(3), **plan),
        "facts.yaml": Reading(
            lines=[line.id for line in lines], pattern=_pattern(), facts=[*map(_fact, lines[:25])]
        ),
        "findings.yaml": Findings(
            findings=[Finding(line=lines[9].id, quote=lines[9].text, message=_words(20), **fault)]
        ),
        "progress.yaml": Progress(checked_by="filler", shots=count, **done),
    }
    texts = {name: as_yaml(value) for name, value in files.items()}
    texts |= {"script.fountain": script, "shots.yaml": listed}
    return {file_of(number, name): text for name, text in texts.items()}


def write_season(root: Path, episodes: int, shots: int) -> None:
    spans, review = [(n, min(n + 4, episodes)) for n in range(1, episodes + 1, 5)], Review()
    steps = [
        outline.Candidate(
            id=n, parent=n - 8 if n > 7 else None, event=_words(30), pattern=_pattern()
        )
        for n in range(32)
    ]
    anchors = [
        outline.Anchor(first_episode=a, episode=b, stage=1, event=_words(25)) for a, b in spans
    ]
    plan = {
        "series.yaml": Settings(format=FORMAT, language="en", episodes=episodes, length=400),
        "bible.yaml": Bible(
            cast=[Character(name=name, look=_words(20)) for name in CAST],
            locations=[Entity(name="Jetty")],
        ),
        "outline.yaml": outline.Outline(stages=[_words(50)], ending=_words(30), anchors=anchors),
        "search.yaml": [
            outline.SpanSearch(first_episode=a, last_episode=b, candidates=steps) for a, b in spans
        ],
        "goals.yaml": [
            outline.Goal(
                id=f"g{b}",
                parent=f"g{episodes}",
                text=_words(14),
                due=b,
                episodes={a: "setup", b: "complete"},
            )
            for a, b in spans
        ],
    }
    files = {name: as_yaml(value) for name, value in plan.items()}
    for number in range(1, episodes + 1):
        files |= _episode(number, shots, review)
    Folder(root).save(files, {"review.yaml": as_yaml(review)})


@contextmanager
def _serving(*arguments: str) -> Iterator[str]:
    """Run a module, and yield the address that it prints."""
    command = [sys.executable, "-m", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        try:
            yield process.stdout.readline().decode().strip()
        finally:
            process.terminate()


def _timed(browser: Browser, link: str, path: str) -> float:
    with browser.new_page() as page:
        page.goto(f"{link}#/s/season/{path}", wait_until="commit")
        page.wait_for_selector("main[data-shown] h1")
        painted = "new Promise(go => requestAnimationFrame(() => setTimeout(go)))"
        return page.evaluate(f"{painted}.then(() => performance.now() / 1000)")


def measure(browser: Browser, shelf: str, paths: list[str]) -> dict[str, dict[str, float]]:
    times: dict[str, dict[str, float]] = {path: {} for path in paths}
    starting = []
    for path in paths:
        started = time.monotonic()
        with _serving("dramaloom", "studio", shelf) as link:
            starting.append(time.monotonic() - started)
            times[path]["first"] = _timed(browser, link, path)
    print(f"The studio printed its link after {max(starting):.1f} s at most.")
    with (
        _serving("dramaloom", "studio", shelf) as link,
        _serving("benchmarks.simulator", "--speed", "20") as url,
    ):
        for _ in range(2):
            for path in paths:
                times[path]["idle"] = _timed(browser, link, path)
        page = browser.new_page()

        def ask(name: str, **more: Any) -> Any:
            address = link.replace("/?", f"/api/series/season/{name}?")
            return page.request.fetch(address, **more).json()

        for _ in range(2):
            for path in paths:
                if (ask("pulse")["job"] or {}).get("state") != "running":
                    # A model that has not checked the season yet does all of it again.
                    choice = {"model": f"m{_DICE.random()}", "base_url": url}
                    ask("run", method="POST", data={"verb": "check", "choice": choice})
                seconds = _timed(browser, link, path)
                job = ask("pulse")["job"]
                assert job["state"] != "failed", job
                times[path]["in a run"] = max(seconds, times[path].get("in a run", 0))
        print(f"The last run had made {job['usage']['calls']} calls in {job['seconds']:.0f} s.")
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description="Time each page of the studio.")
    parser.add_argument("--episodes", type=int, default=100)
    parser.add_argument("--shots", type=int, default=30, help="in an episode")
    size = parser.parse_args()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as shelf:
        os.environ["DRAMALOOM_CONFIG"] = str(Path(shelf) / "none.toml")
        write_season(Path(shelf) / "season", size.episodes, size.shots)
        with sync_playwright() as playwright:
            paths = [path.format(episode=size.episodes) for path in PAGES]
            times = measure(launch(playwright), shelf, paths)
    print(f"{'seconds':18}", *(f"{name:>9}" for name in times[""]))
    for path, seconds in times.items():
        print(f"{path or 'season':18}", *(f"{one:9.2f}" for one in seconds.values()))


if __name__ == "__main__":
    main()
