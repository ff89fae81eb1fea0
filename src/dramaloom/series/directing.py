"""A director's review of an episode's shots: accept, reject, mark unsafe, edit."""

from collections.abc import Iterator
from typing import Literal

from dramaloom.errors import InputError
from dramaloom.series.decisions import by_shot, repair_id, same_edit
from dramaloom.series.edits import require_episode, require_unlocked
from dramaloom.series.folder import ChangedMeanwhileError, fingerprint
from dramaloom.series.records import Decision, Verdict
from dramaloom.series.series import Series, as_yaml, file_of
from dramaloom.story.base import Data
from dramaloom.story.shot import Repair, Shot
from dramaloom.story.text import one_line
from dramaloom.storyboard.edits import apply_repair, revert_repair

Ruling = Literal["accepted", "rejected", "unsafe"]
LONGEST_TEXT = 10_000


class ShotRepair(Data):
    """A repair as a director meets it, whether it is made already or only proposed."""

    id: str
    episode: int
    shot: int
    repair: Repair
    verdict: Verdict | None
    note: str


class Screening:
    """An episode's shots under review. Nothing is written until `save`."""

    def __init__(self, series: Series, number: int) -> None:
        require_episode(series, number)
        self._series, self._number = series, number
        self._review, self._found = series.review(), series.findings(number)
        self._version = series.version(file_of(number, "shots.yaml"))
        self._stored = series.shots(number)
        self.shots = {shot.number: shot for shot in self._stored}
        self._decided = by_shot(self._review.shots, self._stored)
        self._edited: list[int] = []

    def shot(self, number: int, seen: str | None = None) -> Shot:
        """`seen` is the description that the director was looking at."""
        if number not in self.shots:
            raise InputError(f"Episode {self._number} has no shot {number}.")
        if seen not in (None, self.shots[number].description):
            raise ChangedMeanwhileError(
                f"Episode {self._number}, shot {number} was changed by someone else meanwhile. "
                "It is left as they saved it."
            )
        return self.shots[number]

    def repairs(self, number: int) -> Iterator[ShotRepair]:
        shot, proposed = self.shots[number], self._found.proposals.get(number, [])
        unmade = [one for one in proposed if not any(same_edit(one, own) for own in shot.repairs)]
        for repair in [*shot.repairs, *unmade]:
            decision = self._decision(number, repair)
            yield ShotRepair(
                id=repair_id(shot, repair),
                episode=self._number,
                shot=number,
                repair=repair,
                verdict=decision.verdict if decision else None,
                note=decision.note if decision else "",
            )

    def decisions(self, number: int) -> list[Decision]:
        return self._decided[number]

    def rule_on_shot(self, number: int, verdict: Ruling, note: str = "") -> None:
        """Rule on its waiting repairs, or else on all of them, or else on the shot itself."""
        shot = self.shot(number)
        repairs = list(self.repairs(number))
        if verdict == "unsafe" and not repairs:
            raise InputError(f"Episode {self._number}, shot {number} has no repair to call unsafe.")
        for one in [one for one in repairs if not one.verdict] or repairs:
            self.rule_on_repair(number, one.repair, verdict, note)
        earlier = self._decision(number, None)
        # Approving one's own rewrite does not make the delivered shot an accepted one.
        if not repairs and not (earlier and earlier.verdict == "edited" and verdict == "accepted"):
            self._record(shot, verdict, note)

    def rule_on_repair(self, number: int, repair: Repair, verdict: Ruling, note: str = "") -> None:
        shot, proposals = self.shot(number), self._found.proposals
        # A decided proposal joins its shot, where the decision can be changed later.
        if not any(same_edit(repair, own) for own in shot.repairs):
            shot = shot.model_copy(update={"repairs": [*shot.repairs, repair]})
        left = [one for one in proposals.pop(number, []) if not same_edit(one, repair)]
        proposals |= {number: left} if left else {}
        switch = apply_repair if verdict == "accepted" else revert_repair
        self._record(switch(shot, repair), verdict, note, repair)

    def edit(self, number: int, description: str, note: str = "") -> None:
        shot, description = self.shot(number), one_line(description)
        if not 0 < len(description) <= LONGEST_TEXT:
            raise InputError(f"A description must have from 1 to {LONGEST_TEXT:,} characters.")
        if description != one_line(shot.description):
            earlier = self._decision(number, None)
            replaced = (earlier and earlier.replaced) or shot.description
            edited = shot.model_copy(update={"description": description})
            self._record(edited, "edited", note).replaced = replaced
            self._edited.append(number)

    def save(self) -> None:
        series, number = self._series, self._number
        name, progress = file_of(number, "shots.yaml"), series.progress(number)
        generated: dict[str, str] = {}
        persons = series.review_file(self._review)
        shots = list(self.shots.values())
        if shots != self._stored:
            # Not read again: `save` must notice if review.yaml has changed since it was loaded.
            if number in self._review.locked:
                require_unlocked(series, number)
            if len(shots) != len(self._stored):
                raise InputError(f"{series.root / name}: two shots have the same number.")
            # A ruling leaves the list free to follow its script. A rewrite makes it a person's.
            ours = series.folder.is_generated(name) and not self._edited
            (generated if ours else persons)[name] = text = as_yaml(shots)
            if progress.examined == self._version:
                progress.examined = fingerprint(text)
                progress.stale_shots |= {n: ["its description was edited"] for n in self._edited}
            generated[file_of(number, "progress.yaml")] = as_yaml(progress)
            generated[file_of(number, "findings.yaml")] = as_yaml(self._found)
        series.folder.save(generated, persons)

    def _decision(self, number: int, repair: Repair | None) -> Decision | None:
        return next((one for one in self._decided[number] if same_edit(one.repair, repair)), None)

    def _record(
        self, shot: Shot, verdict: Verdict, note: str, repair: Repair | None = None
    ) -> Decision:
        if len(note) > LONGEST_TEXT:
            raise InputError(f"A note may have at most {LONGEST_TEXT:,} characters.")
        earlier = self._decision(shot.number, repair)
        decision = Decision(
            episode=self._number,
            shot=shot.number,
            verdict=verdict,
            note=one_line(note),
            repair=repair,
            description=shot.description,
        )
        for listed in (self._review.shots, self._decided[shot.number]):
            listed[:] = [*(one for one in listed if one is not earlier), decision]
        for one in self._decided[shot.number]:
            one.shot, one.description, one.lines = shot.number, shot.description, shot.lines
        self.shots[shot.number] = shot
        return decision
