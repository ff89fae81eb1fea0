"""Results as tables, for the terminal and for a web page that needs nothing else."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from importlib.resources import files

from jinja2 import Environment

from dramaloom.evaluation.homogeneity import HOMOGENEITY
from dramaloom.evaluation.judge import LOGIC, QUALITY
from dramaloom.evaluation.results import Results

_NAMES = LOGIC | QUALITY | HOMOGENEITY
_PLOTTED = (
    *("logic", "quality", "faults_per_episode", "4G", "3G", "H", "event_similarity"),
    *("recall", "cross_episode_mended", "injection_rate", "nli_after", "soft_f1"),
    *("character_state", "scene", "props", "generatability", "intent"),
    *("appearance", "layout", "flow", "output_tokens", "seconds"),
)


@dataclass(frozen=True)
class Cell:
    value: float
    deviation: float | None = None

    def __str__(self) -> str:
        return shown(self.value) + ("" if self.deviation is None else f" ± {shown(self.deviation)}")


@dataclass(frozen=True)
class Table:
    title: str
    # By column, then by measure.
    columns: Mapping[str, Mapping[str, Cell]]

    @property
    def rows(self) -> dict[str, list[Cell | None]]:
        fullest_first = sorted(self.columns.values(), key=len, reverse=True)
        keys = dict.fromkeys(key for column in fullest_first for key in column)
        return {key: [column.get(key) for column in self.columns.values()] for key in keys}

    @property
    def plots(self) -> Iterator[tuple[str, float, dict[str, Cell]]]:
        """Each plotted measure, the end of its axis, which starts at 0, and its bars."""
        for key in (key for key in self.rows if key in _PLOTTED):
            bars = {n: cells[key] for n, cells in self.columns.items() if key in cells and n != "p"}
            yield key, max(bar.value + (bar.deviation or 0) for bar in bars.values()) or 1, bars


def shown(value: float) -> str:
    if value == round(value) or abs(value) >= 1000:
        return f"{value:,.0f}"
    return f"{value:.1f}" if abs(value) >= 10 else f"{value:.3g}"


def named(key: str) -> str:
    return f"{key} ({_NAMES[key]})" if key in _NAMES else key.replace("_", " ")


def tables_of(results: Results) -> list[Table]:
    terms, tables = results.terms, []
    level = "outlines" if terms.until == "plan" else "scripts"
    for one in results.scripts:
        ideas = "one idea" if len(one.ideas) == 1 else f"each of {len(one.ideas)} ideas"
        title = f"{terms.episodes} {level} for {ideas}, by {terms.model}, judged by {one.judge}"
        columns = {
            method: {key: Cell(value.mean, value.deviation) for key, value in figures.items()}
            for method, figures in one.figures.items()
        }
        tables.append(Table(title, columns))
    for name, scopes in results.shots.items():
        columns = {s: {k: Cell(v) for k, v in figures.items()} for s, figures in scopes.items()}
        tables.append(Table(f"Shots of {name}, repaired by {terms.model}", columns))
    for test in results.paired:
        columns = {
            side: {dimension: Cell(getattr(gain, side)) for dimension, gain in test.gains.items()}
            for side in ("before", "after", "p")
        }
        title = f"{test.pairs} pairs ({test.scope}), judged blind by {test.judge}"
        tables.append(Table(title, columns))
    return tables


def report_page(results: Results) -> str:
    source = files("dramaloom.evaluation").joinpath("report.html").read_text("utf-8")
    template = Environment(autoescape=True, trim_blocks=True).from_string(source)
    return template.render(tables=tables_of(results), gaps=results.gaps, named=named)
