"""Predicting a run from the shape of its call graph. No model is asked.

Sizes are averages from benchmarks/season.py. docs/performance.md says how well they hold.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from dramaloom.llm.models import Models
from dramaloom.llm.question import Role
from dramaloom.planning.bible import cast_size
from dramaloom.planning.episodes import REVIEWED_TOGETHER
from dramaloom.planning.goals import MOST_GOALS
from dramaloom.planning.search import search_size
from dramaloom.planning.stages import ANCHORS_PER_CALL, spans
from dramaloom.series.records import Settings
from dramaloom.series.status import Status, Until
from dramaloom.writing.drafting import LINE_LENGTH
from dramaloom.writing.reading import MOST_FACTS


@dataclass(frozen=True)
class Estimate:
    calls: int
    prompt_tokens: int
    cached_tokens: int
    output_tokens: int
    # Dollars, or None if a model's price is unknown.
    cost: float | None
    seconds: int


class _Step(NamedTuple):
    role: Role
    calls: float
    # How many of the calls must follow one another.
    in_turn: float
    # Tokens in each call: of the prompt that others share, of its own, and of the answer.
    shared: float
    own: float
    output: float


def estimate_of(
    models: Models, settings: Settings, status: Status | None, until: Until, through: int | None
) -> Estimate:
    calls = prompt = cached = output = seconds = 0.0
    cost: float | None = 0.0
    # The same story takes more tokens to recall in Chinese.
    density = 1.15 if settings.language == "zh" else 1
    for step in _Work(models, settings, status, until, through).steps():
        speed, price = models.speed(step.role), models.price(step.role)
        size = min(density * (step.shared + step.own), models.traits(step.role).context * 0.85)
        known = size * step.shared / (step.shared + step.own)
        # A small model says more than it is asked to.
        said = step.output * (1.45 if models.traits(step.role).small else 1)
        calls += step.calls
        prompt += step.calls * size
        cached += step.calls * known
        output += step.calls * said
        if step.calls and cost is not None:
            cost = cost + step.calls * price.cost(size, said, known) if price else None
        side_by_side = 1 if models.traits(step.role).small else models.concurrency
        turns = max(min(step.in_turn, step.calls), step.calls / side_by_side)
        seconds += turns * speed.seconds(size - known, said)
    return Estimate(round(calls), round(prompt), round(cached), round(output), cost, round(seconds))


class _Work:
    """What is left to do, in episodes."""

    def __init__(
        self,
        models: Models,
        settings: Settings,
        status: Status | None,
        until: Until,
        through: int | None,
    ) -> None:
        self.presets, self.small = settings.presets, models.traits("writer").small
        self.search = search_size(self.presets.search, models.traits("planner"))
        known = {episode.number: episode for episode in status.episodes} if status else {}
        numbers = settings.numbers or range(1, settings.episodes + 1)
        wanted = [n for n in numbers if until != "plan" and n <= (through or n)]
        written = {n: one for n, one in known.items() if one.script != "missing"}
        outlined = sum(one.outlined or settings.imported for one in known.values())
        self.to_plan, self.is_new = settings.episodes - outlined, not (status and status.title)
        self.to_write = sum(n not in written for n in wanted)
        stale = (
            one for one in written.values() if any(s.settled_by == "scripts" for s in one.stale)
        )
        self.to_check = self.to_write + (sum(1 for _ in stale) if until != "plan" else 0)
        self.to_shoot = sum(
            until == "shots" and not (n in known and (known[n].shots or known[n].empty))
            for n in wanted
        )
        self.in_view = len({*wanted, *written})
        self.lines = settings.target / LINE_LENGTH[settings.language]
        self.wave = 1 if self.small else self.presets.wave
        self.cast = cast_size(settings.episodes, self.small)
        self.bible = 200 if self.small else 300 + 145 * self.cast
        self.arc = 0 if self.small else 100 + 25 * min(math.ceil(settings.episodes / 5), 60)
        self.script = 28 * self.lines

    def steps(self) -> Iterator[_Step]:
        if self.to_plan > 0:
            yield from self._planning()
        yield from self._writing()
        yield from self._shooting()

    def _planning(self) -> Iterator[_Step]:
        episodes, bible, shared = self.to_plan, self.bible, self.bible + self.arc
        count, size = len(spans(1, episodes)), self.search
        depth = min(size.depth, max(1, round(episodes / count) - 1))
        rounds = count if self.wave == 1 else min(2, count)
        if self.is_new:
            yield _Step("planner", 2, 2, 30, 400, 40 + (60 if self.small else 95) * self.cast)
        batches = math.ceil(count / ANCHORS_PER_CALL)
        yield _Step(
            "planner",
            1 + batches,
            1 + batches,
            bible / 2,
            bible / 2 + 350,
            (100 + 125 * count) / (1 + batches),
        )
        if depth:
            proposals = count * (1 + size.keep * (depth - 1))
            mutations = count * depth * size.mutation
            mutating = rounds * depth * (1 - (1 - size.mutation) ** (count / rounds))
            yield _Step(
                "planner", proposals, rounds * depth, shared + 170, 310, 45 * size.candidates
            )
            judged = 8 if self.small else 27 * size.candidates * proposals / count / depth
            yield _Step("planner", count * depth, rounds * depth, shared + 240, 280, judged + 5)
            yield _Step("planner", 2 * mutations + count, mutating + rounds, shared + 250, 240, 30)
        outlines = episodes if self.small else count
        yield _Step(
            "planner", outlines, 1, shared, 480, (110 if self.small else 165) * episodes / outlines
        )
        reviews = math.ceil(episodes / (3 if self.small else REVIEWED_TOGETHER))
        yield _Step(
            "planner",
            1.8 * reviews,
            2,
            shared,
            500 + 17 * min(episodes, 150),
            100 if self.small else 240,
        )
        goals = min(episodes // 2 + 2, MOST_GOALS)
        yield _Step(
            "planner",
            1 + math.ceil(episodes / 20),
            2,
            bible,
            500 + 5 * min(episodes, 60),
            12 * goals,
        )

    def _writing(self) -> Iterator[_Step]:
        drafts, checks, script = self.to_write, self.to_check, self.script
        shared, waves = self.bible + self.arc, math.ceil(checks / self.wave)
        later = max(0, 1 - self.wave / max(self.in_view, 1))
        memory = 250 if self.small else 700 + 1400 * later
        yield _Step("writer", drafts, waves, shared, memory, 80 if self.small else 200)
        yield _Step("writer", drafts, waves, shared + memory - 200, 520, 29.5 * self.lines)
        facts = 60 if self.small else 100 + 37 * min(self.lines * 1.5 + 4, MOST_FACTS + 1)
        rules = 0 if self.small else 550
        yield _Step("checker", checks, waves, self.bible + rules, script + 80, facts)
        near = (
            script
            if self.small
            else min(script * min(self.in_view, max(self.wave, self.in_view * 0.7)), 10_000)
        )
        beyond = min(script * self.in_view - near, 2200)
        yield _Step(
            "checker",
            checks,
            2 * waves,
            self.bible + rules + 0.6 * near,
            0.4 * near + beyond + 60,
            50 if self.small else 190,
        )
        if not self.small:
            doubts = 0.5 + 0.8 * beyond / 2200
            yield _Step("checker", doubts * checks, 3 * waves, self.bible, 300, 55)
            mends = (0.85 + 0.3 * (1 - beyond / 2200)) * drafts
            yield _Step(
                "checker", mends, 2 * waves, self.bible + rules + script / 2, script / 2 + 100, 150
            )
            yield _Step(
                "checker",
                mends,
                2 * waves,
                self.bible + rules,
                script + min(beyond + 600, 2100),
                80,
            )
            yield _Step(
                "checker",
                math.ceil(checks / 14),
                1,
                self.bible,
                min(90 * checks, 1400),
                min(22 * checks, 330),
            )

    def _shooting(self) -> Iterator[_Step]:
        episodes, lines = self.to_shoot, self.lines
        waves, scenes = math.ceil(episodes / self.wave), min(2, 1 + lines // 24)
        if self.small:
            yield _Step("storyboard", episodes * lines * 0.7, waves, 80, 60, 10)
            return
        directing, setting_up = max(scenes, lines / 15.5), max(scenes, lines / 8.7)
        yield _Step("storyboard", episodes * directing, waves, 340, 890, 32 * lines / directing)
        yield _Step("storyboard", episodes * setting_up, waves, 540, 1060, 71 * lines / setting_up)
        near = min(self.script * self.in_view / 2, 6500)
        yield _Step(
            "storyboard",
            episodes * max(scenes, lines / 14.3),
            2 * waves,
            900 + 0.65 * near,
            900 + 0.35 * near,
            218,
        )
