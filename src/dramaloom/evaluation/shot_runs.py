"""Repairing one drama's shots with the whole season's memory, and with the two controls."""

from collections.abc import Sequence

from dramaloom.errors import InputError
from dramaloom.evaluation.dramas import Drama, ShotSet
from dramaloom.evaluation.folder import BenchFolder
from dramaloom.llm.models import Models
from dramaloom.llm.together import together
from dramaloom.story.presets import Presets
from dramaloom.story.shot import Shot
from dramaloom.storyboard.align import align
from dramaloom.storyboard.continuity import Scope, repair_shots
from dramaloom.storyboard.shoot import shoot
from dramaloom.writing.ingest import ingest

SCOPES: dict[str, Scope] = {
    "season": "season",
    "episode": "episode",
    "previous-shot": "previous_shot",
}
UNREPAIRED = "unrepaired"


def enter_drama(bench: BenchFolder, name: str, drama: Drama) -> None:
    file = f"shots/{name}/drama.json"
    if bench.load(file, Drama) not in (None, drama):
        raise InputError(f"{bench.root} already has another drama called {name}. Give --name.")
    bench.save(file, drama)


def drama_of(bench: BenchFolder, name: str) -> Drama:
    if drama := bench.load(f"shots/{name}/drama.json", Drama):
        return drama
    raise InputError(f"{bench.root / 'shots' / name} has no drama.json.")


def shots_of(bench: BenchFolder, name: str, condition: str) -> list[Shot] | None:
    found = bench.load(f"shots/{name}/{condition}.json", ShotSet)
    return found.shots if found else None


async def run_scopes(bench: BenchFolder, models: Models, name: str, scopes: Sequence[str]) -> None:
    """The script is read once, so that the scopes differ in nothing but their reach."""
    wanted = [scope for scope in scopes if shots_of(bench, name, scope) is None]
    if not wanted:
        return
    drama, asker = drama_of(bench, name), models.asker(bench.store(f"shots/{name}"))
    with bench.working_on(f"shots/{name}/{UNREPAIRED}", models.usage):
        season = await ingest(asker, drama.script)
        shots = shots_of(bench, name, UNREPAIRED) or align(season, drama.shots)
        if not shots:
            numbers = [number for number, lines in season.lines.items() if lines]
            made = await together(shoot(asker, season, number, Presets()) for number in numbers)
            shots = [shot for episode in made for shot in episode]
        bench.save(f"shots/{name}/{UNREPAIRED}.json", ShotSet(shots=shots))
    for scope in wanted:
        entry = f"shots/{name}/{scope}"
        with bench.working_on(entry, models.usage):
            own = models.asker(bench.store(entry))
            mended = await repair_shots(own, season, shots, scope=SCOPES[scope])
            bench.save(f"{entry}.json", ShotSet(shots=mended))
