"""The memory optimiser: mending descriptions that contradict or omit a state that still holds."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from dramaloom.llm.question import Answer, Asker, Question
from dramaloom.llm.together import together
from dramaloom.memory.season import Season
from dramaloom.memory.shot_graph import ShotGraph, ShotKey
from dramaloom.planning.preface import room
from dramaloom.story.shot import Repair, Shot
from dramaloom.storyboard.dossier import Dossiers, Exhibit, Scope
from dramaloom.storyboard.edits import apply_repair, as_suggestions, revert_repair, with_repairs
from dramaloom.storyboard.fit import section
from dramaloom.storyboard.rules.mends import repairs_by_rule
from dramaloom.storyboard.verify import Mend, Verifier

__all__ = ["Scope", "apply_repair", "as_suggestions", "repair_shots", "revert_repair"]


class Mends(Answer):
    # Asked for first, so that the states are in mind when the shots are read.
    standing: list[str]
    mends: list[Mend]


async def repair_shots(
    asker: Asker,
    season: Season,
    shots: Sequence[Shot],
    only: Collection[ShotKey] | None = None,
    scope: Scope = "season",
) -> list[Shot]:
    """Return the examined shots, in the order given, mended and with their repairs appended.

    `shots` are all of the season so far, and `only` names those to examine by (episode, number).
    A repair's `before` is the description as examined, and its `after` has that one edit.
    """
    wanted = None if only is None else set(only)
    examined = [shot for shot in shots if wanted is None or (shot.episode, shot.number) in wanted]
    graph = ShotGraph(season, shots)
    states = [graph.state(key) for key in sorted((s.episode, s.number) for s in examined)]
    traits, verifier = asker.traits("storyboard"), Verifier(season, graph, scope)
    found: defaultdict[ShotKey, list[Repair]] = defaultdict(list)
    if traits.small and season.language == "en":
        for state, mark, repair in repairs_by_rule(season, states):
            if repair.after and verifier.reaches(mark.line, state):
                found[state.key].append(repair)
    else:
        dossiers = Dossiers(season, graph, traits, scope)
        calls = dossiers.calls(states)
        for answer in await together(_examine(asker, dossiers, verifier, call) for call in calls):
            for key, repair in answer:
                # A small model's edit may be well formed and still be made up.
                unproven = repair.model_copy(update={"status": "suggested"})
                found[key].append(unproven if traits.small else repair)
    return [with_repairs(shot, found[shot.episode, shot.number]) for shot in examined]


async def _examine(
    asker: Asker, dossiers: Dossiers, verifier: Verifier, exhibits: Sequence[Exhibit]
) -> list[tuple[ShotKey, Repair]]:
    states = {exhibit.label: exhibit.state for exhibit in exhibits}
    shared, prompt = dossiers.compile(exhibits)
    first = exhibits[0].state

    async def ask(task: str, text: str, labels: Sequence[str]) -> list[tuple[Mend, Repair | str]]:
        answer = await asker.ask(
            Question(
                task=task,
                role="storyboard",
                about=f"episode {first.shot.episode}, scene {first.now.scene}",
                shared=shared,
                prompt=text,
                answer=Mends,
                counts={"standing": (0, 20), "mends": (0, 3 * len(labels))},
                choices={"shot": labels},
                expected_tokens=400 + 80 * len(labels),
            )
        )
        mends = [mend for mend in answer.mends if mend.shot in labels]
        return [(mend, verifier.judge(states[mend.shot], mend)) for mend in mends]

    judged = await ask("continuity", prompt, list(states))
    slips = [(mend, fault) for mend, fault in judged if isinstance(fault, str) and fault]
    again = section(
        "Give only these mends again, put right. Leave out any that cannot be.",
        [f"{mend.shot} ({mend.state[:60]}): {fault}" for mend, fault in slips],
        room(asker.traits("storyboard"), *shared, prompt),
    )
    if again:
        labels = list(dict.fromkeys(mend.shot for mend, _ in slips))
        judged += await ask("continuity again", f"{prompt}\n\n{again}", labels)
    return [(states[m.shot].key, repair) for m, repair in judged if isinstance(repair, Repair)]
