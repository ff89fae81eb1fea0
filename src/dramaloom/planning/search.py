"""Evolutionary tree search for the events between two anchors."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from statistics import mean

from dramaloom.llm.prompts import render
from dramaloom.llm.question import A, Answer, Asker, Question, Traits
from dramaloom.llm.together import together
from dramaloom.memory.season import Season
from dramaloom.memory.tropes import METHODS, TropeMemory
from dramaloom.planning.guards import require_written
from dramaloom.planning.preface import is_brief, preface, season_arc
from dramaloom.story.outline import Anchor, Candidate, Outline, SpanSearch
from dramaloom.story.pattern import Cause, Method, Outcome, Pattern, Response
from dramaloom.story.presets import Presets, Search
from dramaloom.story.text import fitting

STEP_WEIGHTS = {"logic": 0.3, "drive": 0.2, "novelty": 0.3, "appeal": 0.2}
CHAIN_WEIGHTS = {"coherence": 0.4, "novelty": 0.3, "fit": 0.3}
_METHODS_PER_SPAN = 8


class _Event(Answer):
    method: Method
    event: str
    cause: Cause
    outcome: Outcome
    response: Response


class _Events(Answer):
    events: list[_Event]


class _Mark(Answer):
    weakness: str = ""
    logic: int
    drive: int
    appeal: int


class _Marks(Answer):
    marks: list[_Mark]


class _Coherence(Answer):
    coherence: list[int]


def search_size(search: Search, traits: Traits) -> Search:
    """Narrow the search for a model that takes seconds over each sentence."""
    narrow = {"candidates": min(search.candidates, 2), "keep": 1, "depth": min(search.depth, 2)}
    return search.model_copy(update=narrow) if traits.small or traits.slow else search


async def search_season(
    asker: Asker, season: Season, outline: Outline, done: Sequence[SpanSearch], presets: Presets
) -> list[SpanSearch]:
    """Search each span that `done` lacks: two stages at a time, or one span if in order."""
    searches = list(done)
    searched = {search.last_episode for search in done}
    traits = asker.traits("planner")
    rounds: dict[int, list[Anchor]] = {}
    for anchor in outline.anchors:
        if anchor.episode not in searched:
            in_order = presets.wave == 1 or traits.small
            rounds.setdefault(anchor.episode if in_order else (anchor.stage + 1) // 2, []).append(
                anchor
            )
    suited = [method for method in METHODS if method not in outline.unsuited] or list(METHODS)
    size = search_size(presets.search, traits)
    for anchors in rounds.values():
        past = [step for search in searches for step in search.chain] if size.trope_memory else []
        tropes = TropeMemory(step.pattern for step in past)
        deck = tropes.least_used(suited, random.Random(f"{presets.seed}/{anchors[0].episode}"))
        searches += await together(
            _Span(
                asker,
                season,
                outline,
                anchor,
                size,
                tropes,
                past=fitting((step.event for step in reversed(past)), traits.context // 10),
                methods=[
                    deck[(index * _METHODS_PER_SPAN + card) % len(deck)]
                    for card in range(_METHODS_PER_SPAN)
                ],
                rng=random.Random(f"{presets.seed}/span/{anchor.episode}"),
            ).search()
            for index, anchor in enumerate(anchors)
        )
    return sorted(searches, key=lambda search: search.first_episode)


@dataclass
class _Span:
    asker: Asker
    season: Season
    outline: Outline
    anchor: Anchor
    size: Search
    tropes: TropeMemory
    past: list[str]
    methods: list[Method]
    rng: random.Random
    tree: list[Candidate] = field(default_factory=list)

    @property
    def episodes(self) -> int:
        return self.anchor.episode - self.anchor.first_episode + 1

    @property
    def depth(self) -> int:
        return min(self.size.depth, max(1, self.episodes - 1))

    async def search(self) -> SpanSearch:
        levels: list[list[Candidate]] = []
        for _ in range(self.depth):
            levels.append(await self._grow(levels[-1] if levels else [None]))
        if levels:
            await self._choose([end for level in levels[-2:] for end in level])
        return SpanSearch(
            first_episode=self.anchor.first_episode,
            last_episode=self.anchor.episode,
            candidates=self.tree,
        )

    async def _grow(self, parents: Sequence[Candidate | None]) -> list[Candidate]:
        hands = [self._deal(parent, self.size.candidates) for parent in parents]
        broods = await together(map(self._propose, parents, hands))
        level = [
            self._add(parent, event)
            for parent, brood in zip(parents, broods, strict=True)
            for event in brood
        ]
        await self._judge(level)
        if self.rng.random() < self.size.mutation:
            best = max(level, key=lambda step: step.score)
            parent = None if best.parent is None else self.tree[best.parent]
            [event] = await self._propose(parent, self._deal(parent, 1, best), best)
            level.append(self._add(parent, event, best))
            await self._judge(level[-1:])
        kept = sorted(level, key=lambda step: -step.score)[: self.size.keep]
        for step in kept:
            step.verdict = "kept"
        return kept

    def _path(self, end: Candidate | None) -> list[Candidate]:
        if end is None:
            return []
        return [*self._path(None if end.parent is None else self.tree[end.parent]), end]

    def _deal(
        self, parent: Candidate | None, count: int, unlike: Candidate | None = None
    ) -> list[Method]:
        """Hand out mechanisms from this span's share that the path has not used."""
        if not self.size.trope_memory and not unlike:
            return []
        used = {step.pattern.method for step in [*self._path(parent), *filter(None, [unlike])]}
        fresh = [method for method in self.methods if method not in used] or self.methods
        self.rng.shuffle(fresh)
        return [fresh[index % len(fresh)] for index in range(count)]

    async def _propose(
        self, parent: Candidate | None, hand: list[Method], mutate: Candidate | None = None
    ) -> list[_Event]:
        count = len(hand) or self.size.candidates
        small = self.asker.traits("planner").small
        question = self._question("mutate" if mutate else "propose", _Events)
        answer = await self.asker.ask(
            replace(
                question,
                prompt=self._prompt(
                    "propose", path=self._path(parent), hand=hand, count=count, mutate=mutate
                ),
                counts={"events": (count, count)},
                sentences={"event": 2},
                # A weak model follows a mechanism only when it has to name it first.
                choices={"method": list(dict.fromkeys(hand))} if small and hand else {},
                accept=lambda a: require_written(
                    self.season.language, *(one.event for one in a.events)
                ),
                creative=True,
                expected_tokens=130 * count,
            )
        )
        return answer.events

    def _add(
        self, parent: Candidate | None, event: _Event, mutated_from: Candidate | None = None
    ) -> Candidate:
        self.tree.append(
            Candidate(
                id=len(self.tree),
                parent=parent.id if parent else None,
                event=event.event,
                pattern=Pattern(**event.model_dump(exclude={"event"})),
                mutated_from=mutated_from.id if mutated_from else None,
            )
        )
        return self.tree[-1]

    async def _judge(self, steps: list[Candidate]) -> None:
        small = self.asker.traits("planner").small
        answer = await self.asker.ask(
            replace(
                self._question("judge_steps", _Marks),
                prompt=self._prompt("judge_steps", paths=list(map(self._path, steps)), small=small),
                counts={"marks": (len(steps), len(steps))},
                ranges=dict.fromkeys(("logic", "drive", "appeal"), (1, 10)),
                omit={"weakness"} if small else (),
                expected_tokens=60 * len(steps),
            )
        )
        for step, mark in zip(steps, answer.marks, strict=True):
            seen = self.tropes.plus(earlier.pattern for earlier in self._path(step)[:-1])
            novelty = seen.novelty(step.pattern) if self.size.trope_memory else 1
            marks = mark.model_dump(exclude={"weakness"})
            step.scores = {name: value / 10 for name, value in marks.items()}
            step.scores["novelty"] = round(novelty, 3)
            step.score = _weighted(step.scores, STEP_WEIGHTS)
            step.why = mark.weakness if novelty else "This causal pattern was used before."

    async def _choose(self, ends: list[Candidate]) -> None:
        chains = list(map(self._path, ends))
        coherence = [10] * len(chains)
        if len(chains) > 1:
            answer = await self.asker.ask(
                replace(
                    self._question("judge_chains", _Coherence),
                    prompt=self._prompt("judge_chains", paths=chains),
                    counts={"coherence": (len(chains), len(chains))},
                    ranges={"coherence": (1, 10)},
                    expected_tokens=40,
                )
            )
            coherence = answer.coherence
        for chain, mark in zip(chains, coherence, strict=True):
            scores = {
                "coherence": mark / 10,
                "novelty": mean(step.scores["novelty"] for step in chain),
                # The anchor takes an episode too.
                "fit": max(0, 1 - abs(len(chain) + 1 - self.episodes) / self.episodes),
            }
            chain[-1].scores["chain"] = _weighted(scores, CHAIN_WEIGHTS)
        for step in max(chains, key=lambda chain: chain[-1].scores["chain"]):
            step.verdict = "chosen"

    def _question(self, task: str, answer: type[A]) -> Question[A]:
        traits, first = self.asker.traits("planner"), self.anchor.first_episode
        return Question(
            task=task,
            role="planner",
            about=f"episodes {first} to {self.anchor.episode}",
            shared=[
                preface(traits, self.season.language, self.season.bible),
                season_arc(traits, self.outline, first),
                render(
                    "planning/span",
                    anchor=self.anchor,
                    previous=self.outline.anchor_before(first),
                    past=self.past[::-1],
                ),
            ],
            prompt="",
            answer=answer,
        )

    def _prompt(self, template: str, **values: object) -> str:
        brief = is_brief(self.asker.traits("planner"))
        return render(f"planning/{template}", depth=self.depth, brief=brief, **values)


def _weighted(scores: dict[str, float], weights: dict[str, float]) -> float:
    return round(sum(scores[name] * weight for name, weight in weights.items()), 3)
