"""The pages about a whole season."""

from pathlib import Path

from dramaloom.api.views import View
from dramaloom.api.views.diffs import word_diff
from dramaloom.series.assets import Library
from dramaloom.series.figures import figures_of
from dramaloom.series.folder import PRIVATE
from dramaloom.series.series import file_of
from dramaloom.series.status import status_of
from dramaloom.series.viewing import ViewedSeries
from dramaloom.story.finding import Finding
from dramaloom.story.idea import Idea


def summary(series: ViewedSeries) -> View:
    settings, bible, idea = series.settings, series.bible(), series.load("idea.yaml", Idea)
    return {
        "title": settings.title or (bible.title if bible else "") or series.root.name,
        "logline": (bible.logline if bible else "") or (idea.core_plot if idea else ""),
        "language": settings.language,
        "imported": settings.imported,
        "numbers": series.numbers,
        "written": [n for n in series.numbers if series.folder.has(series.script_file(n))],
        "shot": [n for n in series.numbers if series.folder.has(file_of(n, "shots.yaml"))],
    }


def board(series: ViewedSeries) -> View:
    status = status_of(series)
    decided = {
        (one.episode, one.repair.before, one.repair.after)
        for one in series.review().shots
        if one.repair
    }

    def waiting(number: int) -> int:
        return sum((number, one.before, one.after) not in decided for one in series.repairs(number))

    return {
        **status.model_dump(exclude={"episodes"}),
        "has_work": status.has_work("shots", max(series.numbers)),
        "episodes": [
            {**dict(one), **_card(series, one.number), "waiting": waiting(one.number)}
            for one in status.episodes
        ],
    }


def _card(series: ViewedSeries, number: int) -> View:
    # In a fresh clone every script counts as a person's, though nobody has touched it.
    replaced = series.folder.has(f"{PRIVATE}/versions/{series.script_file(number)}")
    card: View = {"length": series.length(number), "replaced": replaced}
    if outline := series.episode_outline(number):
        return card | outline.model_dump(include={"hook", "cliffhanger", "paywall"})
    # An imported episode has no outline, so its own first and last lines stand in.
    episode, lines = series.episode(number), [line.spoken for line in series.lines(number)]
    return card | {
        "title": episode.title if episode else "",
        "hook": "".join(lines[:1]),
        "cliffhanger": "".join(lines[-1:]),
        "paywall": number in series.settings.presets.paywalls,
    }


def outline(series: ViewedSeries) -> View:
    return {
        "bible": series.bible(),
        "outline": series.outline(),
        "episodes": [
            {**dict(one), "version": series.version(file_of(number, "outline.yaml"))}
            for number, one in series.outlines().items()
        ],
    }


def findings(series: ViewedSeries) -> View:
    found = series.open_findings()
    return {
        "findings": shown_findings(series, found),
        "unchecked": [
            number
            for number in series.numbers
            if series.version(series.script_file(number))
            not in ("", series.progress(number).checked)
        ],
    }


def shown_findings(series: ViewedSeries, found: list[Finding]) -> list[View]:
    """Put errors first. A finding is `outdated` once its line has been rewritten."""
    texts = {
        (number, line.id): line.text
        for number in {finding.episode for finding in found}
        for line in series.lines(number)
    }
    shown = []
    for finding in sorted(found, key=lambda finding: finding.severity):
        text = texts.get((finding.episode, finding.line))
        diff = word_diff(text, finding.fix) if text and finding.fix else None
        shown.append({**dict(finding), "id": finding.id, "outdated": not text, "diff": diff})
    return shown


def assets(series: ViewedSeries) -> View:
    return {
        "cards": [
            {
                **card.model_dump(exclude={"appearances"}),
                "references": [file_name(series, path) for path in card.references],
                "shots": sum(map(len, card.appearances.values())),
                "episodes": sorted(card.appearances),
            }
            for card in Library(series).cards()
        ]
    }


def dashboard(series: ViewedSeries) -> View:
    return dict(figures_of(series))


def file_name(series: ViewedSeries, path: Path) -> str:
    return path.relative_to(series.root).as_posix()
