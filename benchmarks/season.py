"""Time a whole season against any Chat Completions endpoint, stage by stage.

    python -m benchmarks.season [--base-url URL] [--speed 5] [--episodes 60] [--until shots]

Without --base-url it starts this project's simulator. --speed is the endpoint's simulated seconds
per real second: 1 for a real model. The floor is the time that one call per episode, one after
another, would take merely to write the final scripts, at 1 s a call and 60 tokens/s.
"""

import argparse
import contextlib
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import mean

import dramaloom
from dramaloom.series.series import Series
from dramaloom.story.lines import episode_length, lines_of
from dramaloom.story.text import HAN

IDEAS = {
    "en": "A harbour pilot learns that the ship she grounded ten years ago was meant to sink.",
    "zh": "女引航员发现，十年前让她身败名裂的那次搁浅，是有人故意安排的。",
}


@contextlib.contextmanager
def endpoint(options: argparse.Namespace) -> Iterator[str]:
    if options.base_url:
        yield options.base_url
        return
    # Its own process, so that its CPU time is not counted as ours.
    command = [sys.executable, "-m", "benchmarks.simulator", "--speed", str(options.speed)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as simulator:
        try:
            yield simulator.stdout.readline().strip()
        finally:
            simulator.terminate()


def floor_seconds(series: Series) -> float:
    def tokens(text: str) -> float:
        wide = len(re.findall(f"[{HAN}]", text))
        return wide + (len(text) - wide) / 4

    episodes = series.script().episodes
    return sum(1 + tokens("\n".join(line.text for line in lines_of(e))) / 60 for e in episodes)


def measure(root: Path, until: str, options: argparse.Namespace, url: str) -> None:
    order = {
        name: getattr(options, name) for name in ("episodes", "length", "model", "concurrency")
    }
    order |= {"idea": IDEAS[options.language], "until": until, "base_url": url}
    expected = dramaloom.estimate(root, **order)
    cpu = time.process_time()
    outcome = dramaloom.make(root, **order)
    cpu, usage, seconds = time.process_time() - cpu, outcome.usage, outcome.seconds * options.speed
    print(f"\n--until {until}\n{'task':20}{'calls':>7}{'prompt':>11}{'cached':>11}{'output':>10}")
    for task, one in [*usage.tasks.items(), ("total", usage), ("estimated", expected)]:
        counts = f"{one.prompt_tokens:11,}{one.cached_tokens:11,}{one.output_tokens:10,}"
        print(f"{task:20}{one.calls:7}{counts}")
    floor, uncached = floor_seconds(Series(root)), usage.prompt_tokens - usage.cached_tokens
    print(f"seconds: {seconds:.0f} (estimated {expected.seconds})")
    print(f"floor: {floor:.0f} s, of which this is {seconds / floor:.2f}")
    print(f"cached: {usage.cached_tokens / usage.prompt_tokens:.0%}")
    print(f"uncached tokens an episode: {uncached / options.episodes:,.0f}")
    print(f"own CPU a call: {1000 * cpu / usage.calls:.1f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--base-url")
    parser.add_argument("--model", default="sim")
    parser.add_argument("--speed", type=float, default=5)
    parser.add_argument("--concurrency", type=int, default=32)
    parser.add_argument("--episodes", type=int, default=60)
    parser.add_argument("--length", type=int, default=800)
    parser.add_argument("--language", choices=IDEAS, default="en")
    parser.add_argument("--until", choices=["scripts", "shots"], default="shots")
    parser.add_argument("--into", type=Path, help="keep the series in this new folder")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, endpoint(options) as url:
        root = options.into or Path(scratch)
        measure(root, "scripts", options, url)
        series = Series(root)
        numbers = series.numbers
        print(f"length: {mean(episode_length(series.episode(n)) for n in numbers):.0f}")
        print(f"facts an episode: {mean(len(series.reading(n).facts) for n in numbers):.1f}")
        print(f"episodes mended: {sum(bool(series.findings(n).mends) for n in numbers)}")
        if options.until == "shots":
            measure(root, "shots", options, url)
            print(f"shots: {sum(one.shots for one in dramaloom.status(root).episodes):,}")


if __name__ == "__main__":
    main()
