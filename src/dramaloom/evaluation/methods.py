"""The ways of writing a season that are compared."""

from collections.abc import Awaitable, Callable
from pathlib import Path

from dramaloom.errors import InputError
from dramaloom.evaluation.baselines.dome import dome
from dramaloom.evaluation.baselines.room import WritersRoom
from dramaloom.evaluation.baselines.storywriter import storywriter
from dramaloom.evaluation.folder import BenchFolder, Terms
from dramaloom.llm.models import Models
from dramaloom.planning.bible import plan_bible
from dramaloom.planning.premise import develop_idea
from dramaloom.series.creating import Order, import_script, is_series, place_order
from dramaloom.series.series import SETTINGS, as_yaml
from dramaloom.story.bible import Bible
from dramaloom.story.idea import Idea
from dramaloom.story.presets import USUAL_LENGTH, Presets, Search
from dramaloom.story.script import Episode, Script
from dramaloom.story.text import language_of

OURS = {
    "ours": Presets(),
    "in-order": Presets(wave=1),
    "no-search": Presets(search=Search(depth=0)),
    "no-mutation": Presets(search=Search(mutation=0)),
    "no-trope-memory": Presets(search=Search(trope_memory=False)),
    "no-goal-tree": Presets(goal_retrieval=False),
}
BASELINES: dict[str, Callable[[WritersRoom], Awaitable[list[Episode]]]] = {
    "dome": dome,
    "storywriter": storywriter,
}
METHODS = (*OURS, *BASELINES)
SHIPPED_IDEAS = Path(__file__).with_name("ideas.yaml")


def enter(bench: BenchFolder, name: str, idea: Idea) -> None:
    file = f"ideas/{name}/idea.json"
    if bench.load(file, Idea) not in (None, idea):
        raise InputError(f"{bench.root} already has another idea called {name}. Rename this one.")
    bench.save(file, idea)


def idea_of(bench: BenchFolder, name: str) -> Idea:
    if idea := bench.load(f"ideas/{name}/idea.json", Idea):
        return idea
    raise InputError(f"{bench.root / 'ideas' / name} has no idea.json.")


def finished_methods(bench: BenchFolder, name: str) -> list[str]:
    return [method for method in METHODS if bench.is_finished(f"ideas/{name}/{method}")]


async def cast_sheet(bench: BenchFolder, models: Models, name: str, episodes: int) -> Bible:
    """Make the bible that all methods share, unless another run has."""
    file = f"ideas/{name}/cast.json"
    with bench.locked(file):
        if bible := bench.load(file, Bible):
            return bible
        asker, idea = models.asker(bench.store(f"ideas/{name}")), idea_of(bench, name)
        language = language_of(idea.text)
        premise = await develop_idea(asker, language, idea)
        bible = await plan_bible(asker, language, premise, episodes)
        bench.save(file, bible)
    return bible


def start_series(root: Path, order: Order, bible: Bible, presets: Presets) -> None:
    """Lay out an ordinary series, for `make` to build."""
    series = place_order(root, order)
    if not series.bible():
        settings = series.settings.model_copy(update={"presets": presets})
        series.folder.save(
            {"bible.yaml": as_yaml(bible, defaults=True)},
            {SETTINGS: as_yaml(settings, defaults=True)},
        )


async def write_baseline(
    bench: BenchFolder, models: Models, name: str, method: str, bible: Bible, terms: Terms
) -> None:
    """Its stored calls are its progress. The finished season is saved as an imported series."""
    entry, language = f"ideas/{name}/{method}", language_of(idea_of(bench, name).text)
    if is_series(bench.root / entry):
        return
    asker, target = models.asker(bench.store(entry)), terms.length or USUAL_LENGTH[language]
    room = WritersRoom(asker, language, bible, terms.episodes or 0, target)
    script = Script(title=bible.title, language=language, episodes=await BASELINES[method](room))
    import_script(bench.root / entry, script, {})
