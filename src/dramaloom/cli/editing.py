"""`status`, and the commands that record a person's decision."""

from typing import Annotated

from typer import Argument, Option

import dramaloom
from dramaloom.cli.options import AsJson, Folder, Source

Numbers = Annotated[list[int], Argument(metavar="EPISODE...", help="Episode numbers.")]
Ids = Annotated[list[str], Argument(metavar="ID...", help="Ids of findings, as check prints them.")]


def status(folder: Folder, as_json: AsJson = False) -> None:
    """Show what a series has, and what is stale and why."""
    found = dramaloom.status(folder)
    if as_json:
        print(found.model_dump_json(indent=2))
    else:
        from dramaloom.cli.printing import print_status

        print_status(found)


def accept(folder: Folder, ids: Ids) -> None:
    """Put the proposed fixes of findings into their scripts."""
    dramaloom.accept(folder, *ids)
    print(f"Accepted {len(ids)}. `dramaloom make` follows the change through the season.")


def dismiss(source: Source, ids: Ids) -> None:
    """Set findings aside, so that they are neither reported nor fixed."""
    dramaloom.dismiss(source, *ids)
    print(f"Dismissed {len(ids)}.")


def lock(folder: Folder, episodes: Numbers) -> None:
    """Keep every command from changing these episodes' scripts and shots."""
    dramaloom.lock(folder, *episodes)
    print(f"Locked: {', '.join(map(str, episodes))}.")


def unlock(folder: Folder, episodes: Numbers) -> None:
    """Let locked episodes be changed again."""
    dramaloom.unlock(folder, *episodes)
    print(f"Unlocked: {', '.join(map(str, episodes))}.")


def restore(
    folder: Folder,
    file: Annotated[
        str | None, Argument(help="A file of the series, or an episode's number for its script.")
    ] = None,
    version: Annotated[int | None, Option(help="Which version: by default the last.")] = None,
) -> None:
    """Bring back a replaced version. Without a file, list the versions."""
    if file is not None:
        restored = dramaloom.restore(folder, file, version)
        print(f"Restored version {restored.number} of {restored.file}.")
        return
    rows = [
        f"{v.file}  version {v.number}  replaced {v.replaced}" for v in dramaloom.versions(folder)
    ]
    print("\n".join(rows) or "Nothing has been replaced.")
