"""DOME: a five-stage outline, detailed as the story goes, and a memory of fact triples."""

from dramaloom.evaluation.baselines.room import Plan, WritersRoom, only, text_of
from dramaloom.evaluation.lookup import Lookup
from dramaloom.llm.question import Answer
from dramaloom.llm.together import together
from dramaloom.story.script import Episode
from dramaloom.story.text import fitting

_EPISODES_AT_A_TIME = 2
# As much as our own writer is told of the past.
_MEMORY_TOKENS = 2500


class _Stages(Answer):
    exposition: str
    rising_action: str
    climax: str
    falling_action: str
    resolution: str


class _Triple(Answer):
    subject: str
    relation: str
    object: str


class _Triples(Answer):
    triples: list[_Triple]


class _Relevant(Answer):
    relevant: list[int]


async def dome(room: WritersRoom) -> list[Episode]:
    stages = await room.ask(
        "dome_stages", "planner", room.whole_season, _Stages, {"IDEA": room.premise}, creative=True
    )
    story = _Story(room, [f"{name.replace('_', ' ')}: {text}" for name, text in stages])
    for first in room.whole_season[::_EPISODES_AT_A_TIME]:
        await story.go_on(room.whole_season[first - 1 : first - 1 + _EPISODES_AT_A_TIME])
    return story.written


class _Story:
    def __init__(self, room: WritersRoom, stages: list[str]) -> None:
        self._room, self._stages = room, stages
        self.written: list[Episode] = []
        self._outlines: list[str] = []
        self._triples: list[str] = []

    async def go_on(self, numbers: range) -> None:
        total, count = self._room.episodes, len(self._stages)
        first, last = (numbers[0] - 1) * count // total, (numbers[-1] * count - 1) // total
        stage = "\n".join(self._stages[first : last + 1])
        material = {
            "THE FIVE STAGES": "\n".join(self._stages),
            "THE STAGE THAT THESE EPISODES BELONG TO": stage,
            "THE LAST EPISODES": "\n".join(self._outlines[-_EPISODES_AT_A_TIME:]),
            "HISTORY": await self._history(numbers, stage),
        }
        plans = await self._room.plan("dome_outline", numbers, material)
        for number, plan in zip(numbers, plans, strict=True):
            self._outlines.append(f"Episode {number}: {plan}")
            history = await self._history(only(number), str(plan))
            # The writer reads the last episode whole, so it need not wait for its triples.
            unread = self.written[-1:] if number > numbers[0] else []
            await together([self._write(number, plan, history), *map(self._remember, unread)])
        if numbers[-1] < total:
            await self._remember(self.written[-1])

    async def _write(self, number: int, plan: Plan, history: str) -> None:
        last = text_of(self.written[-1]) if self.written else ""
        material = {"HISTORY": history, "THE LAST EPISODE": last}
        self.written.append(await self._room.write(number, plan, material))

    async def _remember(self, episode: Episode) -> None:
        most = 6 if self._room.traits.small else 20
        found = await self._room.ask(
            "dome_triples",
            "checker",
            only(episode.number),
            _Triples,
            {"SCRIPT": text_of(episode)},
            {"most": most},
            counts={"triples": (1, most)},
        )
        self._triples += [
            f"({one.subject}; {one.relation}; {one.object}; episode {episode.number})"
            for one in found.triples
        ]

    async def _history(self, numbers: range, query: str) -> str:
        """All triples if they fit. Otherwise one call sifts those that share words with `query`."""
        triples, context = self._triples, self._room.traits.context
        budget = min(_MEMORY_TOKENS, context // 6)
        if fitting(triples, budget) == triples:
            return "\n".join(triples)
        alike = fitting(Lookup(triples).ranked(query), 2 * budget, lambda i: f"{i}. {triples[i]}")
        chosen = await self._room.ask(
            "dome_relevance",
            "checker",
            numbers,
            _Relevant,
            {"WHAT COMES NEXT": query, "FACTS": "\n".join(f"{i}. {triples[i]}" for i in alike)},
            counts={"relevant": (0, len(alike))},
            ranges={"relevant": (0, len(triples) - 1)},
        )
        kept = fitting(dict.fromkeys(chosen.relevant), budget, triples.__getitem__)
        return "\n".join(triples[index] for index in sorted(kept))
