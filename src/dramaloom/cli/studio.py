"""`studio`, and `review`: the studio's decisions on shots, without a browser."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

import dramaloom
from dramaloom.cli.options import AsJson, Folder
from dramaloom.errors import InputError

if TYPE_CHECKING:
    from dramaloom.series.directing import Ruling, ShotRepair
    from dramaloom.series.figures import Figures, Share


def studio(
    folder: Annotated[
        Path, Argument(metavar="[DIR]", help="A series, or a folder of them.", show_default=False)
    ] = Path(),
    port: Annotated[int, Option(min=0, max=65535, help="By default, any free port.")] = 0,
    browser: Annotated[bool, Option(help="Open the link, when run from a terminal.")] = True,
    **model: Any,
) -> None:
    """Read, edit, review and see series in a browser."""
    from dramaloom.studio.server import serve

    serve(folder, port, browser, model)


def _ids(doing: str) -> Any:
    return Option(metavar="ID", help=f"{doing} a repair, a shot (3.12), or all that wait (all).")


def review(
    folder: Folder,
    episode: Annotated[int | None, Option(help="Only this episode.")] = None,
    accept: Annotated[list[str] | None, _ids("Accept")] = None,
    reject: Annotated[list[str] | None, _ids("Reject")] = None,
    unsafe: Annotated[list[str] | None, _ids("Take back as unsafe")] = None,
    edit: Annotated[
        tuple[str, str] | None, Option(metavar="SHOT TEXT", help="Rewrite a shot's description.")
    ] = None,
    note: Annotated[str, Option(help="Why. Later shots are made with it in mind.")] = "",
    decided: Annotated[bool, Option("--decided", help="List decided repairs too.")] = False,
    as_json: AsJson = False,
) -> None:
    """List the shots' repairs that wait for a director, or decide on them."""
    from dramaloom.api.reviewing import shot_named

    rulings: dict[Ruling, list[str]] = {
        "rejected": reject or [],
        "unsafe": unsafe or [],
        "accepted": accept or [],
    }
    if sum("all" in ids for ids in rulings.values()) > 1:
        raise InputError("Only one of --accept, --reject and --unsafe can take all.")
    # Named repairs go first, so that `all` means the rest.
    for verdict, ids in sorted(rulings.items(), key=lambda ruling: "all" in ruling[1]):
        named = [one for one in ids if one != "all"]
        if "all" in ids:
            named += [one.id for one in dramaloom.repairs(folder, episode) if not one.verdict]
        dramaloom.decide(folder, verdict, *named, note=note, episode=episode)
    if edit:
        dramaloom.edit_shot(folder, *shot_named(edit[0]), edit[1], note=note)
    listed = [one for one in dramaloom.repairs(folder, episode) if decided or not one.verdict]
    figures = dramaloom.figures(folder)
    if as_json:
        found = {"repairs": [one.model_dump() for one in listed], "figures": figures.model_dump()}
        print(json.dumps(found, ensure_ascii=False, indent=2))
        return
    for one in [] if edit or any(rulings.values()) else listed:
        _print_repair(one)
    _print_figures(figures, sum(not one.verdict for one in listed))


def _print_repair(one: "ShotRepair") -> None:
    from dramaloom.cli.printing import say

    repair = one.repair
    state = one.verdict or ("made" if repair.status == "applied" else "proposed")
    say(f"shot {one.episode}.{one.shot}, {state}: {repair.dimension} [{one.id}]", "bold")
    say(repair.state, indent=2)
    if repair.source:
        say(f"episode {repair.source.episode}: {repair.source.quote}", indent=4)
    elif repair.source_shot:
        say("as in shot {}.{}".format(*repair.source_shot), indent=4)
    say(f"before: {repair.before}", indent=4)
    say(f"after: {repair.after}", "green", indent=4)
    say()


def _print_figures(figures: "Figures", waiting: int) -> None:
    from dramaloom.cli.printing import counted, say

    def share(part: "Share") -> str:
        return f"{part.count / part.of:.1%} ({part.count} of {part.of})" if part.of else "none yet"

    say(f"{counted(waiting, 'repair')} waiting.", "bold")
    say(f"Shots accepted: {share(figures.acceptance)}")
    say(f"Without cross-episode memory: {share(figures.acceptance_without_memory)}")
    say(f"Shots with a repair: {share(figures.injection)}")
    if figures.locality is not None:
        say(f"Words changed by a repair, median: {figures.locality:.1%}")
    say(f"Unsafe repairs: {figures.unsafe.count}")
