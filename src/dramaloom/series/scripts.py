"""Writing missing scripts wave by wave, and bringing edited ones up to date."""

from collections.abc import Callable, Collection, Iterable

from dramaloom.errors import InputError
from dramaloom.formats.episode import replace_lines, write_episode
from dramaloom.memory.season import Season
from dramaloom.series.folder import fingerprint
from dramaloom.series.following import Marks, still_stands
from dramaloom.series.records import Progress
from dramaloom.series.run import Run
from dramaloom.series.series import as_yaml, file_of
from dramaloom.series.versions import outline_version
from dramaloom.story.finding import Finding
from dramaloom.story.lines import Line, lines_of
from dramaloom.story.text import digest
from dramaloom.writing.drafting import Workings, draft_episode
from dramaloom.writing.mending import Desk
from dramaloom.writing.notes import plain_findings
from dramaloom.writing.overview import overview, overview_basis


class Scripts:
    def __init__(self, run: Run) -> None:
        self._run, self._series = run, run.series
        self.season: Season = run.series.season()
        # The text that each episode of `season` was parsed from.
        self._texts = {n: run.series.script_text(n) or "" for n in self.season.episodes}
        for number, lines in self.season.lines.items():
            if not lines and not run.series.settings.imported:
                raise InputError(
                    f"{run.series.root / run.series.script_file(number)} has no action or "
                    "dialogue. Delete the file to have the episode written again."
                )

    def version(self, number: int) -> str:
        return fingerprint(self._texts[number])

    async def read_edits(self, again: Collection[int] = ()) -> None:
        """Read what is new in each script, and mark the scenes and shots that this reaches."""
        series, season = self._series, self.season
        unread = [
            number
            for number in self._texts
            if number in again
            or number not in season.readings
            or series.progress(number).read != self.version(number)
        ]
        marks = Marks(series, season)
        marks.follow_bible()
        before = {number: season.ledger.of_episode(number) for number in unread}
        for number in again:
            season.readings.pop(number, None)
        desk = self._desk()
        await desk.read(unread)
        files = {}
        for number in unread:
            if number not in desk.failed:
                marks.follow(number, before[number])
                marks.progress(number).read = self.version(number)
                files[file_of(number, "facts.yaml")] = as_yaml(season.readings[number])
        if files := files | marks.files():
            series.folder.save(files)

    async def write_missing(self, through: int) -> None:
        wanted = [number for number in self._series.numbers if number <= through]
        missing = [number for number in wanted if number not in self._texts]
        if missing and self._series.settings.imported:
            path = self._series.root / self._series.script_file(missing[0])
            raise InputError(f"{path} is missing, and an imported series has no outline for it.")
        for wave in self._run.waves(missing):
            self._run.on_step("scripts", sum(n in self._texts for n in wanted), len(wanted))
            await self._write(wave)
        self._run.on_step("scripts", sum(n in self._texts for n in wanted), len(wanted))

    async def check_pending(self, again: Collection[int] = ()) -> None:
        """Check edited scripts and marked scenes. Fixes are proposed, and not applied."""
        series, season = self._series, self.season
        lines: dict[int, Collection[str] | None] = {}
        news: dict[int, list[str]] = {}
        # Written here and never checked, because the run that wrote it could not.
        unfinished = set()
        for number in season.readings:
            progress, version = series.progress(number), self.version(number)
            news[number] = sorted({why for whys in progress.stale_scenes.values() for why in whys})
            if number in again or progress.checked != version or series.lost_its_check(number):
                lines[number] = None
                ours = series.folder.is_generated(series.script_file(number))
                if ours and progress.written_from and not progress.checked:
                    unfinished.add(number)
            elif progress.stale_scenes:
                stale = [one for one in season.lines[number] if one.scene in progress.stale_scenes]
                lines[number] = {line.id for line in stale}
                for scene, whys in progress.stale_scenes.items():
                    self._run.followed.append(f"episode {number}, scene {scene}: {whys[0]}")
        if lines:
            desk = self._desk(number for number, only in lines.items() if only)
            await desk.recheck(lines, news)
            await self._mend_and_save(desk, lambda finding: finding.episode in unfinished)

    async def fix(self) -> None:
        """Apply the proposed fixes that nobody dismissed, in episodes that are not locked."""
        await self._mend_and_save(self._desk(self.season.readings), lambda finding: True)

    async def look_over(self) -> None:
        """Run the checks of the season as a whole, if what they rest on has changed."""
        series, season, settings = self._series, self.season, self._series.settings
        progress, found = series.season_progress(), series.season_findings()
        scripts = digest(*map(self.version, sorted(self._texts)))
        complete = len(season.readings) == len(series.numbers)
        basis = digest(overview_basis(season), str(complete), str(self._is_small))
        if series.folder.is_blank("findings.yaml"):
            progress.overview = ""
        if self._run.failed or (progress.scripts, progress.overview) == (scripts, basis):
            return
        cited = all(still_stands(season, finding) for finding in found.overview)
        if progress.overview != basis or not cited:
            found.overview = await overview(self._run.asker, season, complete)
        found.plain = plain_findings(season, settings.presets, settings.length)
        progress.scripts, progress.overview = scripts, basis
        series.folder.save({"findings.yaml": as_yaml(found), "progress.yaml": as_yaml(progress)})

    @property
    def _is_small(self) -> bool:
        return self._run.asker.traits("checker").small

    def _desk(self, with_findings_of: Iterable[int] = ()) -> Desk:
        findings = {
            n: [f for f in self._series.findings(n).findings if self.season.line(n, f.line)]
            for n in with_findings_of
        }
        return Desk(self._run.asker, self.season, findings, failed=self._run.failed)

    async def _write(self, wave: list[int]) -> None:
        series, season, settings = self._series, self.season, self._series.settings
        desk, target = self._desk(), settings.target
        drafts = await desk.each(
            wave, lambda n: draft_episode(self._run.asker, season, n, target, settings.presets)
        )
        for number, (episode, _) in drafts.items():
            self._texts[number] = write_episode(episode, settings.language)
            season.put_script(series.parse(number, self._texts[number]))
        await desk.read(drafts)
        await desk.check(drafts)
        workings = {number: workings for number, (_, workings) in drafts.items()}
        await self._mend_and_save(desk, lambda finding: True, workings)

    async def _mend_and_save(
        self,
        desk: Desk,
        may_fix: Callable[[Finding], bool],
        drafted: dict[int, Workings] | None = None,
    ) -> None:
        series, season, drafted = self._series, self.season, drafted or {}
        numbers = sorted({*desk.findings, *drafted})
        lines = {number: season.lines[number] for number in numbers}
        facts = {number: season.ledger.of_episode(number) for number in numbers}
        review = series.review()
        await desk.mend(
            lambda finding: (
                may_fix(finding)
                and finding.id not in review.dismissed
                and (finding.episode in drafted or finding.episode not in review.locked)
            )
        )
        marks = Marks(series, season, checked_now=numbers)
        generated: dict[str, str] = {}
        persons: dict[str, str] = {}
        for number in numbers:
            name, progress = series.script_file(number), marks.progress(number)
            if number in drafted or desk.mends[number]:
                ours = number in drafted or series.folder.is_generated(name)
                (generated if ours else persons)[name] = self._mended_text(number, lines[number])
            if number in drafted:
                progress.written_from = outline_version(season.outlines[number])
                progress.read = progress.checked = ""
                generated[file_of(number, "memory.yaml")] = as_yaml(drafted[number])
                replaced = series.reading(number)
                facts[number] = replaced.facts if replaced else []
            if number not in desk.failed:
                marks.follow(number, facts[number])
                generated |= self._checked(desk, number, progress, fresh=number in drafted)
        series.folder.save(generated | marks.files(), persons)

    def _mended_text(self, number: int, unmended: list[Line]) -> str:
        """Change the mended lines in the file's own text, and nothing else."""
        pairs = zip(unmended, self.season.lines[number], strict=True)
        if changes := {old.id: new.text for old, new in pairs if old.text != new.text}:
            text = replace_lines(self._texts[number], number, self.season.language, changes)
            self._texts[number] = text
            assert lines_of(self._series.parse(number, text)) == self.season.lines[number]
        return self._texts[number]

    def _checked(self, desk: Desk, number: int, progress: Progress, fresh: bool) -> dict[str, str]:
        progress.read = progress.checked = self.version(number)
        progress.checked_by, progress.stale_scenes = self._run.checker, {}
        found = self._series.findings(number)
        found.findings = desk.findings[number]
        found.mends = [*([] if fresh else found.mends), *desk.mends[number]]
        return {
            file_of(number, "facts.yaml"): as_yaml(self.season.readings[number]),
            file_of(number, "findings.yaml"): as_yaml(found),
        }
