"""`score` and `bench`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

from typer import Argument, Option, Typer

import dramaloom
from dramaloom.cli.making import Length
from dramaloom.cli.options import AsJson, Source, asks_a_model

if TYPE_CHECKING:
    from dramaloom.api.benching import Benched
    from dramaloom.api.scoring import Scored

Bench = Annotated[Path, Argument(metavar="DIR", help="The benchmark's folder.")]
TextMetrics = Annotated[
    bool, Option("--text-metrics", help="Also use embedding and NLI models (the metrics extra).")
]
_METHODS = (
    "ours, dome and storywriter by default. Also in-order, no-search, no-mutation, "
    "no-trope-memory, no-goal-tree. May be repeated."
)

bench = Typer(
    help="Compare Dramaloom with baselines, ablations and controls.",
    no_args_is_help=True,
    rich_markup_mode=None,
)


def score(
    source: Source, as_json: AsJson = False, text_metrics: TextMetrics = False, **model: Any
) -> None:
    """Mark a season's logic and quality from 0 to 100, and measure how much it repeats itself."""
    from dramaloom.cli.printing import warn
    from dramaloom.cli.progress import Bars

    with Bars() as bars:
        scored = dramaloom.score(source, text_metrics=text_metrics, watcher=bars, **model)
    warn(scored.warnings)
    if as_json:
        rest = scored.card.model_dump(exclude={"scores"})
        result = {**scored.card.scores, "judge": scored.judge, **rest}
        print(json.dumps(result, ensure_ascii=False, indent=2))
    else:
        _print_scored(scored)


@bench.command("scripts")
@asks_a_model
def scripts(
    folder: Bench,
    ideas: Annotated[
        Path | None, Option(help="A file or folder of ideas. By default the 24 that are shipped.")
    ] = None,
    method: Annotated[list[str] | None, Option(help=_METHODS)] = None,
    limit: Annotated[int | None, Option(help="Only so many of the ideas.")] = None,
    episodes: Annotated[int | None, Option(help="Episodes in each season: 20.")] = None,
    length: Length = None,
    until: Annotated[
        Literal["cast", "plan", "scripts"] | None,
        Option(help="Stop at the shared cast sheets, or compare outlines, or scripts (default)."),
    ] = None,
    **model: Any,
) -> None:
    """Have each method write each idea, from one cast sheet."""
    from dramaloom.cli.progress import Bars

    sizes: dict[str, Any] = {"limit": limit, "episodes": episodes, "length": length}
    with Bars() as bars:
        done = dramaloom.bench_scripts(
            folder, ideas, methods=method or (), until=until, watcher=bars, **sizes, **model
        )
    _print_benched(folder, done)


@bench.command("shots")
@asks_a_model
def shots(
    folder: Bench,
    script: Annotated[Path | None, Option(help="A script file or a series folder.")] = None,
    shots: Annotated[
        Path | None, Option(help="The list to repair. By default we make one.")
    ] = None,
    reference: Annotated[Path | None, Option(help="A director's list to compare with.")] = None,
    labels: Annotated[Path | None, Option(help="JSON that lists the known breaks.")] = None,
    name: Annotated[str | None, Option(help="What the report calls this drama.")] = None,
    seam_bench: Annotated[Path | None, Option(help="Or your own copy of SEAM-Bench.")] = None,
    scope: Annotated[
        list[str] | None, Option(help="season, episode or previous-shot. By default all three.")
    ] = None,
    **model: Any,
) -> None:
    """Repair shots with the whole season's memory, and with the two controls."""
    from dramaloom.cli.progress import Bars

    given: dict[str, Any] = {"script": script, "shots": shots, "reference": reference}
    given |= {"labels": labels, "name": name, "seam_bench": seam_bench, "scopes": scope or ()}
    with Bars() as bars:
        done = dramaloom.bench_shots(folder, watcher=bars, **given, **model)
    _print_benched(folder, done)


@bench.command("judge")
@asks_a_model
def judge(
    folder: Bench,
    only: Annotated[list[str] | None, Option(help="A method or scope. May be repeated.")] = None,
    **model: Any,
) -> None:
    """Judge what is finished, blind. The model need not be the one that wrote it."""
    from dramaloom.cli.progress import Bars

    with Bars() as bars:
        done = dramaloom.bench_judge(folder, only=only or (), watcher=bars, **model)
    _print_benched(folder, done)


@bench.command("frames")
@asks_a_model
def frames(
    folder: Bench,
    before: Annotated[Path, Option(help="A series rendered from the unrepaired shots.")],
    after: Annotated[Path, Option(help="The same series rendered from the repaired shots.")],
    **model: Any,
) -> None:
    """Judge two renderings of the same shots, blind. The model must be able to see pictures."""
    from dramaloom.cli.progress import Bars

    with Bars() as bars:
        done = dramaloom.bench_frames(folder, before=before, after=after, watcher=bars, **model)
    _print_benched(folder, done)


@bench.command("report")
def report(folder: Bench, text_metrics: TextMetrics = False) -> None:
    """Print the figures, and write them as JSON and as a web page with plots."""
    from dramaloom.cli.printing import say, warn
    from dramaloom.evaluation.report import named, tables_of

    reported = dramaloom.bench_report(folder, text_metrics=text_metrics)
    warn(reported.results.gaps)
    for table in tables_of(reported.results):
        say(table.title, "bold")
        rows = [[named(key), *(str(c or "") for c in cells)] for key, cells in table.rows.items()]
        _print_rows([["", *table.columns], *rows])
        say()
    print(*reported.files, sep="\n")


@bench.command("ideas")
@asks_a_model
def ideas(
    sources: Annotated[Path, Argument(metavar="SOURCES", help="A folder of .txt or .md stories.")],
    out: Annotated[Path, Option(help="The YAML file to write.")],
    count: Annotated[int, Option(help="Most ideas to keep.")] = 24,
    shortest: Annotated[int, Option(help="Fewest words or Chinese characters in a story.")] = 500,
    longest: Annotated[int, Option(help="Most words or Chinese characters in a story.")] = 200_000,
    text_metrics: TextMetrics = False,
    **model: Any,
) -> None:
    """Build a set of ideas from your own stories, balanced by length and genre."""
    from dramaloom.cli.printing import say, warn
    from dramaloom.cli.progress import Bars

    sizes: dict[str, Any] = {"count": count, "shortest": shortest, "longest": longest}
    with Bars() as bars:
        built = dramaloom.bench_ideas(
            sources, out, text_metrics=text_metrics, watcher=bars, **sizes, **model
        )
    warn(f"{name} is left out: {why}" for name, why in built.dropped.items())
    say(", ".join(f"{step} {left}" for step, left in built.funnel.items()))
    print(out)


def _print_rows(rows: list[list[str]]) -> None:
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    for name, *cells in rows:
        print(name.ljust(first), *map(str.rjust, cells, widths), sep="  ")


def _print_scored(scored: "Scored") -> None:
    from dramaloom.cli.printing import counted, say, spent
    from dramaloom.evaluation.report import named, shown

    card = scored.card
    for fault in card.faults:
        say(f"episode {fault.at.episode}, {fault.severity}: {named(fault.dimension)}", "bold red")
        say(fault.message, indent=2)
        for cite in filter(None, [fault.at, fault.conflicts_with]):
            say(f"episode {cite.episode}: {cite.quote}", indent=4)
    for remark in card.remarks:
        say(f"episode {remark.at.episode}, {named(remark.dimension)}: {remark.message}")
    say(f"{counted(card.episodes, 'episode')}, judged by {scored.judge}", "bold")
    _print_rows([[named(key), shown(value)] for key, value in card.scores.items()])
    say(f"Thrown out: {counted(card.unverified_quotes, 'claim')} whose quote is not in the script.")
    say(f"Used: {spent(scored.usage)}.")


def _print_benched(folder: Path, done: "Benched") -> None:
    from dramaloom.cli.printing import say, spent, warn

    warn(done.warnings)
    print(*(folder / entry for entry in done.entries), sep="\n")
    say(f"Used: {spent(done.usage)}.")
