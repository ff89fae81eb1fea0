"""`make` and `redo`."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated, Any, Literal

from typer import Argument, Option

import dramaloom
from dramaloom.cli.options import Folder

if TYPE_CHECKING:
    from dramaloom.api.making import Outcome
    from dramaloom.api.session import Watcher

Episodes = Annotated[int | None, Option(help="Episodes in the season: 20. More extends it.")]
Length = Annotated[int | None, Option(help="Words an episode: 400, or 650 Chinese characters.")]
Until = Annotated[Literal["plan", "scripts", "shots"], Option(help="The last stage to run.")]
Through = Annotated[int | None, Option(metavar="EPISODE", help="Plan all, and write this far.")]
InOrder = Annotated[bool, Option("--in-order", help="Write one episode at a time, not in waves.")]


def make(
    folder: Folder,
    idea: Annotated[str | None, Option(metavar="TEXT|FILE", help="What it is about.")] = None,
    episodes: Episodes = None,
    length: Length = None,
    until: Until = "shots",
    through: Through = None,
    in_order: InOrder = False,
    estimate: Annotated[
        bool, Option("--estimate", help="Only predict calls, tokens, cost and time.")
    ] = False,
    **model: Any,
) -> None:
    """Build what a series lacks, from the plan to the shot lists, and follow edits."""
    from dramaloom.cli.printing import print_estimate

    order: dict[str, Any] = {"episodes": episodes, "length": length, "in_order": in_order}
    order |= {"until": until, "through": through, **model}
    if estimate:
        print_estimate(dramaloom.estimate(folder, idea, **order))
    else:
        _summed_up(lambda watcher: dramaloom.make(folder, idea, watcher=watcher, **order))


def redo(
    folder: Folder,
    episode: Annotated[int, Argument(help="The episode's number.")],
    scene: Annotated[int | None, Option(help="Only this scene, counting from 1.")] = None,
    note: Annotated[str, Option(help='What to change: "make her colder".')] = "",
    shots: Annotated[bool, Option("--shots", help="Redo the shot list, not the script.")] = False,
    **model: Any,
) -> None:
    """Write an episode or a scene again. The old version is kept."""
    _summed_up(
        lambda watcher: dramaloom.redo(
            folder, episode, scene=scene, note=note, shots=shots, watcher=watcher, **model
        )
    )


def _summed_up(job: "Callable[[Watcher], Outcome]") -> None:
    from dramaloom.cli.printing import print_outcome
    from dramaloom.cli.progress import Bars

    try:
        with Bars() as bars:
            outcome = job(bars)
    except dramaloom.IncompleteError as error:
        print_outcome(error.outcome)
        raise
    print_outcome(outcome)
