"""`import` and `export`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import dramaloom
from dramaloom.cli.options import Columns, Source, column_choices

_FORMATS = (
    "json, fountain, txt, fdx, docx, pdf, csv, xlsx, srt, otio, kling, seedance, veo, package"
)


def import_script(
    scripts: Annotated[
        list[Path], Argument(metavar="SCRIPT...", help="The season's file, or one an episode.")
    ],
    into: Annotated[Path, Option(metavar="DIR", help="A new folder for the series.")],
    shots: Annotated[list[Path] | None, Option(help="A shot list. May be repeated.")] = None,
    column: Columns = None,
) -> None:
    """Start a series from a script that was written elsewhere. No model is needed."""
    from dramaloom.cli.printing import print_imported

    columns = column_choices(column)
    print_imported(dramaloom.import_script(*scripts, into=into, shots=shots or (), columns=columns))


def export(
    source: Source,
    format: Annotated[str, Option(help=f"One of: {_FORMATS}.")],
    out: Annotated[Path, Option(help="The file or folder to write.")],
) -> None:
    """Write scripts, shot lists, subtitles, prompt packs or the whole delivery package."""
    from dramaloom.cli.printing import warn

    exported = dramaloom.export(source, format, out)
    warn(exported.warnings)
    print(*exported.files, sep="\n")
