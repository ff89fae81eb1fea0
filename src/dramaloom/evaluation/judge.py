"""The panel that judges one part of a season: two auditors, a referee and a critic."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from dramaloom.evaluation.lookup import clipped
from dramaloom.evaluation.parts import Part, opening, verified
from dramaloom.llm.prompts import render
from dramaloom.llm.question import A, Answer, Asker, Question
from dramaloom.llm.together import together
from dramaloom.planning.preface import is_brief, room
from dramaloom.story.base import Data, Language
from dramaloom.story.lines import Cite, Line

LOGIC = {
    "CC": "causal chain",
    "CS": "character state",
    "KS": "knowledge state",
    "RS": "resource state",
    "RST": "rules and space-time",
    "SP": "setup and payoff",
    "RD": "repetition",
}
QUALITY = {
    "CQ": "characters",
    "DE": "dramatic engagement",
    "PP": "plot planning",
    "ES": "episode writing",
    "SQ": "setting",
}
_AUDITORS = (("CS", "KS", "RS", "RST"), ("CC", "SP", "RD"))
_MOST_FAULTS = 20


class Fault(Data):
    """A fault whose quotes code found in the script, and which the referee upheld."""

    dimension: str
    severity: Literal["major", "minor"]
    at: Cite
    conflicts_with: Cite | None
    message: str


class Remark(Data):
    dimension: str
    at: Cite
    message: str


@dataclass(frozen=True)
class Verdict:
    scores: dict[str, int]
    faults: list[Fault]
    remarks: list[Remark]
    # Claims whose words are not in the script, and faults that the referee turned down.
    unverified: int
    overruled: int


class _Claim(Answer):
    line: str
    quote: str
    against: str
    against_quote: str
    why: str
    dimension: str
    severity: Literal["major", "minor"]


class _Audit(Answer):
    faults: list[_Claim]


class _LogicScores(Answer):
    CC: int
    CS: int
    KS: int
    RS: int
    RST: int
    SP: int
    RD: int


class _Ruling(Answer):
    upheld: list[bool]
    scores: _LogicScores


class _Mark(Answer):
    line: str
    quote: str
    remark: str
    score: int


class _Review(Answer):
    CQ: _Mark
    DE: _Mark
    PP: _Mark
    ES: _Mark
    SQ: _Mark


@dataclass(frozen=True)
class Panel:
    asker: Asker
    language: Language
    part: Part
    # What is shown of the rest of the season, and the lines that this quotes.
    elsewhere: str = ""
    quoted: Sequence[Line] = ()

    async def verdict(self) -> Verdict:
        jobs: list[Any] = await together([self._logic(), self._review()])
        (scores, faults, unverified, overruled), review = jobs
        marks: dict[str, _Mark] = dict(review)
        remarks = [
            Remark(dimension=dimension, at=at, message=mark.remark)
            for dimension, mark in marks.items()
            if (at := verified(self.part.lines, mark.line, mark.quote))
        ]
        scores |= {dimension: mark.score for dimension, mark in marks.items()}
        return Verdict(scores, faults, remarks, unverified + len(marks) - len(remarks), overruled)

    async def _logic(self) -> tuple[dict[str, int], list[Fault], int, int]:
        audits = await together(map(self._audit, _AUDITORS))
        checked = [self._fault(claim) for audit in audits for claim in audit.faults]
        # A line counts once, under the first dimension that it was reported for.
        by_line: dict[tuple[int, str], Fault] = {}
        for fault in filter(None, checked):
            by_line.setdefault((fault.at.episode, fault.at.line), fault)
        faults = list(by_line.values())
        ruling = await self._rule(faults)
        upheld = [fault for fault, stands in zip(faults, ruling.upheld, strict=True) if stands]
        return dict(ruling.scores), upheld, checked.count(None), len(faults) - len(upheld)

    async def _audit(self, dimensions: Sequence[str]) -> _Audit:
        most = min(_MOST_FAULTS, self.asker.traits("judge").context // 800)
        return await self._ask(
            "audit",
            self._prompt("audit", dimensions=dimensions, most=most),
            _Audit,
            counts={"faults": (0, most)},
            choices={"dimension": dimensions},
            expected_tokens=90 * most,
        )

    def _fault(self, claim: _Claim) -> Fault | None:
        at = verified(self.part.lines, claim.line, claim.quote)
        other = verified([*self.quoted, *self.part.lines], claim.against, claim.against_quote)
        if not at or (claim.against_quote and not other):
            return None
        return Fault(
            dimension=claim.dimension,
            severity=claim.severity,
            at=at,
            conflicts_with=other,
            message=claim.why,
        )

    async def _rule(self, faults: Sequence[Fault]) -> _Ruling:
        labels = {(one.episode, one.id): one.label for one in [*self.quoted, *self.part.lines]}
        cases = []
        for number, fault in enumerate(faults, 1):
            cites = filter(None, [fault.at, fault.conflicts_with])
            where = " against ".join(f"[{labels[cite.episode, cite.line]}]" for cite in cites)
            cases.append(f"{number}. {fault.dimension} {where}: {fault.message}")
        bare = self._prompt("referee", dimensions=LOGIC, cases=[""] * len(cases))
        each = room(self.asker.traits("judge"), *self._shared, bare) // (len(cases) or 1) - 1
        return await self._ask(
            "referee",
            self._prompt("referee", dimensions=LOGIC, cases=[clipped(c, each) for c in cases]),
            _Ruling,
            counts={"upheld": (len(cases), len(cases))},
            ranges=dict.fromkeys(LOGIC, (0, 100)),
            expected_tokens=80 + 3 * len(cases),
        )

    async def _review(self) -> _Review:
        return await self._ask(
            "critic", self._prompt("critic"), _Review, ranges={"score": (0, 100)}
        )

    @property
    def _shared(self) -> list[str]:
        return [opening(self.asker.traits("judge"), self.language), self.part.text, self.elsewhere]

    def _prompt(self, name: str, **values: object) -> str:
        brief = is_brief(self.asker.traits("judge"))
        return render(f"evaluation/{name}", part=self.part, brief=brief, names=LOGIC, **values)

    async def _ask(self, name: str, prompt: str, answer: type[A], **limits: Any) -> A:
        return await self.asker.ask(
            Question(
                task=f"judge_{name}",
                role="judge",
                about=self.part.about,
                shared=self._shared,
                prompt=prompt,
                answer=answer,
                sentences=dict.fromkeys(("quote", "against_quote", "why", "remark"), 1),
                **limits,
            )
        )
