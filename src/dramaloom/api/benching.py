"""`bench`: our methods beside baselines and controls, on one backbone and under one judge."""

import re
from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Literal, Unpack

from dramaloom.api.making import IncompleteError, make_with
from dramaloom.api.session import ModelArguments, Watcher, require_language, with_models, workspace
from dramaloom.api.sources import script_of
from dramaloom.errors import AnswerError, InputError, StoppedError
from dramaloom.evaluation import methods as contest
from dramaloom.evaluation.builder import Built, build_ideas
from dramaloom.evaluation.dramas import Drama, Dramas, read_breaks, read_seam_bench
from dramaloom.evaluation.folder import BenchFolder, Terms
from dramaloom.evaluation.judging import cases
from dramaloom.evaluation.report import report_page
from dramaloom.evaluation.results import Results, results_of
from dramaloom.evaluation.shot_runs import SCOPES, enter_drama, run_scopes
from dramaloom.evaluation.text_models import HubModels
from dramaloom.files import StrPath, write_whole
from dramaloom.formats.folders import files_in
from dramaloom.formats.ideas import read_ideas
from dramaloom.formats.shot_lists import read_shot_list
from dramaloom.formats.text import read_text
from dramaloom.formats.yaml_files import dump_yaml
from dramaloom.llm.models import Models
from dramaloom.llm.store import CallStore
from dramaloom.llm.together import together
from dramaloom.llm.usage import Usage
from dramaloom.series.creating import USUAL_EPISODES, Order
from dramaloom.story.idea import Idea
from dramaloom.story.text import language_of
from dramaloom.storyboard.align import align
from dramaloom.writing.ingest import bare_season

Job = Callable[[], Awaitable[object]]


@dataclass(frozen=True)
class Benched:
    # What is now finished, by its place in the benchmark's folder.
    entries: list[str]
    warnings: list[str]
    usage: Usage


@dataclass(frozen=True)
class Reported:
    results: Results
    files: list[Path]


def bench_scripts(
    folder: StrPath,
    ideas: StrPath | None = None,
    *,
    methods: Sequence[str] = (),
    limit: int | None = None,
    episodes: int | None = None,
    length: int | None = None,
    until: Literal["cast", "plan", "scripts"] | None = None,
    watcher: Watcher | None = None,
    **model: Unpack[ModelArguments],
) -> Benched:
    """Have each method write each idea. `ideas` defaults to the folder's, then to ours."""
    bench, seen_by = BenchFolder(Path(folder)), watcher or Watcher()
    _require_known("--method", methods, contest.METHODS)
    _require_known("--until", [until] if until else [], ("cast", "plan", "scripts"))
    Order(episodes=episodes, length=length)  # Refuses sizes that are out of range.
    chosen = _ideas(bench, ideas, limit)
    if until == "plan":
        _require_known("--method, with --until plan,", methods, contest.OURS)

    async def job(models: Models) -> Benched:
        for idea in chosen.values():
            require_language(models, language_of(idea.text), "planner", "writer", "checker")
        base, level = _terms(models), None if until == "cast" else until
        asked = base.model_copy(update={"episodes": episodes, "length": length, "until": level})
        usual = {"episodes": USUAL_EPISODES, "until": None if until else "scripts"}
        terms = bench.agree(asked, base.model_copy(update=usual))
        others = ("no-search",) if terms.until == "plan" else contest.BASELINES
        if terms.until == "plan":
            _require_known("--method, in a benchmark of outlines,", methods, contest.OURS)
        jobs: dict[str, Job] = {}
        for name, idea in chosen.items():
            contest.enter(bench, name, idea)
            if until == "cast":
                size = terms.episodes or USUAL_EPISODES
                jobs[f"ideas/{name}/cast.json"] = partial(
                    contest.cast_sheet, bench, models, name, size
                )
                continue
            for method in methods or ("ours", *others):
                jobs[f"ideas/{name}/{method}"] = partial(
                    _write, bench, models, name, method, seen_by
                )
        return Benched(await _do(jobs, seen_by), [], models.usage)

    return with_models(job, model, seen_by)


def bench_shots(
    folder: StrPath,
    *,
    script: StrPath | None = None,
    shots: StrPath | None = None,
    reference: StrPath | None = None,
    labels: StrPath | None = None,
    name: str | None = None,
    seam_bench: StrPath | None = None,
    scopes: Sequence[str] = (),
    watcher: Watcher | None = None,
    **model: Unpack[ModelArguments],
) -> Benched:
    """Repair a drama's shots under each scope of memory. Without `shots`, ours are made first."""
    bench, seen_by = BenchFolder(Path(folder)), watcher or Watcher()
    _require_known("--scope", scopes, SCOPES)
    if seam_bench and not any((script, shots, reference, labels, name)):
        dramas = read_seam_bench(Path(seam_bench))
    elif script and not seam_bench:
        dramas = _drama(Path(script), shots, reference, labels, name)
    else:
        raise InputError("Give --script and the files that go with it, or else --seam-bench alone.")

    async def job(models: Models) -> Benched:
        for drama in dramas.by_name.values():
            require_language(models, drama.script.language, "checker", "storyboard")
        bench.agree(_terms(models))
        jobs: dict[str, Job] = {}
        for title, drama in dramas.by_name.items():
            enter_drama(bench, title, drama)
            jobs[f"shots/{title}"] = partial(run_scopes, bench, models, title, scopes or [*SCOPES])
        return Benched(await _do(jobs, seen_by), dramas.warnings, models.usage)

    return with_models(job, model, seen_by)


def bench_judge(
    folder: StrPath,
    *,
    only: Collection[str] = (),
    watcher: Watcher | None = None,
    **model: Unpack[ModelArguments],
) -> Benched:
    """Judge all that is finished, or `only` some methods and scopes."""
    bench, seen_by = BenchFolder(Path(folder)), watcher or Watcher()
    _require_known("--only", only, (*contest.METHODS, *SCOPES))

    async def job(models: Models) -> Benched:
        found = cases(bench, models.asker(bench.store("judged")), models.name("judge"), only)
        if not found:
            raise InputError(f"{bench.root} has nothing finished to judge.")
        for language, _ in found.values():
            require_language(models, language, "judge")
        jobs = {entry: judge for entry, (_, judge) in found.items()}
        return Benched(await _do(jobs, seen_by, side_by_side=True), [], models.usage)

    return with_models(job, model, seen_by)


def bench_report(folder: StrPath, *, text_metrics: bool = False) -> Reported:
    """Write report.json and report.html in the benchmark's folder."""
    bench = BenchFolder(Path(folder))
    results = results_of(bench, HubModels() if text_metrics else None)
    bench.save("report.json", results)
    write_whole(bench.root / "report.html", report_page(results))
    return Reported(results, [bench.root / "report.json", bench.root / "report.html"])


def bench_ideas(
    sources: StrPath,
    out: StrPath,
    *,
    count: int = 24,
    shortest: int = 500,
    longest: int = 200_000,
    text_metrics: bool = False,
    watcher: Watcher | None = None,
    **model: Unpack[ModelArguments],
) -> Built:
    """Turn a folder of stories into a YAML file of ideas, for `bench_scripts` or `slate`."""
    path, target = Path(sources), Path(out)
    if target.exists() or target.suffix.lower() not in (".yaml", ".yml"):
        raise InputError(f"{target}: --out must be a new file whose name ends in .yaml.")
    if count < 1 or not 1 <= shortest <= longest:
        raise InputError("--count and --shortest must be at least 1, and --longest no less.")
    text_models = HubModels() if text_metrics else None
    texts = {file.name: read_text(file).strip() for file in files_in([path], (".txt", ".md"))[0]}

    async def job(models: Models) -> Built:
        for language in set(map(language_of, texts.values())):
            require_language(models, language, "planner", "judge")
        asker = models.asker(CallStore(workspace(path) / "calls"))
        return await build_ideas(asker, texts, count, (shortest, longest), text_models)

    built = with_models(job, model, watcher or Watcher())
    _require_done(built.failed)
    if not built.ideas:
        reasons = [f"{name}: {why}" for name, why in list(built.dropped.items())[:10]]
        raise InputError("\n  ".join([f"{path}: no story passed every step.", *reasons]))
    listed = [{"id": Path(name).stem, **idea.model_dump()} for name, idea in built.ideas.items()]
    write_whole(target, dump_yaml({"ideas": listed}))
    return built


async def _write(
    bench: BenchFolder, models: Models, name: str, method: str, seen_by: Watcher
) -> None:
    entry, terms = f"ideas/{name}/{method}", bench.terms
    if bench.is_finished(entry) and (bench.root / entry).exists():
        return
    bible = await contest.cast_sheet(bench, models, name, terms.episodes or USUAL_EPISODES)
    with bench.working_on(entry, models.usage):
        if method in contest.BASELINES:
            await contest.write_baseline(bench, models, name, method, bible, terms)
            return
        root, order = (
            bench.root / entry,
            Order(contest.idea_of(bench, name), terms.episodes, terms.length),
        )
        contest.start_series(root, order, bible, contest.OURS[method])
        await make_with(models, root, order, terms.until or "scripts", None, seen_by)


async def _do(jobs: Mapping[str, Job], watcher: Watcher, side_by_side: bool = False) -> list[str]:
    """Work that is timed runs one job at a time. A job that fails does not stop the others."""
    done: list[str] = []
    failed: dict[str, str] = {}

    async def attempt(entry: str) -> None:
        try:
            await jobs[entry]()
            done.append(entry)
        except (AnswerError, IncompleteError) as error:
            failed[entry] = str(error)
        watcher.step("bench", len(done), len(jobs))

    for entries in [list(jobs)] if side_by_side else [[entry] for entry in jobs]:
        await together(map(attempt, entries))
    _require_done(failed)
    return sorted(done)


def _require_done(failed: Mapping[str, str]) -> None:
    if failed:
        causes = [f"{entry}: {cause}" for entry, cause in sorted(failed.items())]
        raise StoppedError("\n  ".join(["Not finished. Run the command again to retry:", *causes]))


def _require_known(option: str, given: Collection[str], known: Collection[str]) -> None:
    for value in given:
        if value not in known:
            raise InputError(f"{option} must be one of {', '.join(known)}, not {value!r}.")


def _terms(models: Models) -> Terms:
    return Terms(model=models.name("writer"), context=models.traits("writer").context)


def _ideas(bench: BenchFolder, given: StrPath | None, limit: int | None) -> dict[str, Idea]:
    if limit is not None and limit < 1:
        raise InputError("--limit must be at least 1.")
    if not given and (names := bench.names("ideas")):
        return {name: contest.idea_of(bench, name) for name in names[:limit]}
    ideas = {}
    for name, idea in read_ideas(Path(given or contest.SHIPPED_IDEAS))[:limit]:
        if isinstance(idea, InputError):
            raise idea
        ideas[name] = idea
    return ideas


def _drama(
    script: Path,
    shots: StrPath | None,
    reference: StrPath | None,
    labels: StrPath | None,
    name: str | None,
) -> Dramas:
    text, warnings = script_of(script)
    season, drama = bare_season(text), Drama(script=text)
    if not any(season.lines.values()):
        raise InputError(f"{script} has no script yet. `dramaloom make` writes them.")
    for field, path in (("shots", shots), ("reference", reference)):
        if path:
            listed = read_shot_list([Path(path)])
            align(season, listed.shots)  # Refuses a list of other episodes before any call.
            setattr(drama, field, listed.shots)
            warnings += listed.warnings
    if labels:
        drama.breaks = read_breaks(Path(labels), drama.shots)
    title = re.sub(r"\W+", "-", name or f"{script.resolve().stem}-{text.language}")[:60]
    return Dramas({title: drama}, warnings)
