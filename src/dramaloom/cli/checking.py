"""`check` and `repair`."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Exit, Option

import dramaloom
from dramaloom.cli.options import AsJson, Columns, Source, column_choices


def check(
    source: Source,
    as_json: AsJson = False,
    fix: Annotated[
        bool, Option("--fix", help="Apply the fixes: in a series, or in a copy of a script file.")
    ] = False,
    report: Annotated[Path | None, Option(help="Where to write the HTML report.")] = None,
    **model: Any,
) -> None:
    """Find faults of story logic. With --model none, only the checks that need no model run."""
    from dramaloom.cli.printing import print_checked
    from dramaloom.cli.progress import Bars

    try:
        with Bars() as bars:
            checked = dramaloom.check(source, fix=fix, report=report, watcher=bars, **model)
    except dramaloom.PartlyCheckedError as error:
        print_checked(error.checked, as_json)
        raise
    print_checked(checked, as_json)
    raise Exit(1 if checked.errors else 0)


def repair(
    shots: Annotated[Path, Argument(metavar="SHOTS", help="A CSV, XLSX or Markdown shot list.")],
    script: Annotated[Path, Option(help="Its script, or a series folder.")],
    out: Annotated[Path, Option(help="The mended copy. The change list goes beside it.")],
    column: Columns = None,
    **model: Any,
) -> None:
    """Mend the descriptions of a shot list that break continuity."""
    from dramaloom.cli.printing import print_repaired
    from dramaloom.cli.progress import Bars

    with Bars() as bars:
        repaired = dramaloom.repair(
            shots, script=script, out=out, columns=column_choices(column), watcher=bars, **model
        )
    print_repaired(repaired)
