"""Making missing shot lists, and keeping the others in step with their scripts."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import chain, groupby, pairwise

from dramaloom.errors import AnswerError
from dramaloom.llm.resampled import Resampled
from dramaloom.llm.together import together
from dramaloom.memory.season import Season
from dramaloom.series.assets import Library
from dramaloom.series.decisions import guidance_from, honoured
from dramaloom.series.folder import fingerprint
from dramaloom.series.records import Progress
from dramaloom.series.run import Run
from dramaloom.series.scripts import Scripts
from dramaloom.series.series import as_yaml, file_of
from dramaloom.story.shot import Shot
from dramaloom.storyboard.align import align
from dramaloom.storyboard.continuity import as_suggestions, repair_shots
from dramaloom.storyboard.shoot import shoot
from dramaloom.writing.mending import Desk


@dataclass
class _Board:
    """An episode's shots, and which of them need the continuity pass."""

    shots: list[Shot]
    progress: Progress
    # Numbers of the shots that are new, and so are mended outright.
    new: set[int]
    # Numbers of the shots that people may have seen, which only get proposals.
    doubted: set[int]
    # The number that each kept shot had before.
    renumbered: dict[int, int]
    rewritten: bool = False


class Shots:
    def __init__(self, run: Run, scripts: Scripts) -> None:
        self._run, self._series, self._scripts = run, run.series, scripts
        self._season: Season = scripts.season
        self._desk = Desk(run.asker, scripts.season, failed=run.failed)
        self._locked = run.series.review().locked
        self._known: dict[int, list[Shot]] = {}
        self._library = Library(run.series)

    async def bring_up_to_date(self, through: int, afresh: Collection[int] = ()) -> None:
        """`afresh` are episodes to shoot again, whoever made their shots."""
        filmable = [n for n in self._season.readings if self._season.lines[n]]
        pending = [n for n in filmable if n in afresh or self._is_pending(n, through)]
        waves, done = self._run.waves(pending), len(filmable) - len(pending)
        shot: dict[int, _Board] = {}

        async def shoot_wave(wave: list[int]) -> None:
            shot.update(await self._desk.each(wave, lambda n: self._board(n, n in afresh)))

        async def finish_wave(wave: list[int]) -> None:
            if wave:
                boards = {number: shot.pop(number) for number in wave if number in shot}
                self._known |= {number: board.shots for number, board in boards.items()}
                self._save(boards, await self._examine(boards), with_cards=wave is waves[-1])

        # Each wave is shot while the one before it has its continuity pass.
        for earlier, wave in pairwise([[], *waves, []]):
            self._run.on_step("shots", done, len(filmable))
            await together([finish_wave(earlier), shoot_wave(wave)])
            done += len(earlier)
        self._run.on_step("shots", done, len(filmable))
        if not pending and (cards := self._cards({})):
            self._series.folder.save(cards)

    def _is_pending(self, number: int, through: int) -> bool:
        progress = self._series.progress(number)
        version = self._series.version(file_of(number, "shots.yaml"))
        if not version or not (progress.shots or self._series.shots(number)):
            return number <= through
        behind = progress.shot != self._scripts.version(number) and self._is_ours(number)
        return behind or version != progress.examined or bool(progress.stale_shots)

    def _is_ours(self, number: int) -> bool:
        name = file_of(number, "shots.yaml")
        return number not in self._locked and self._series.folder.is_generated(name)

    async def _board(self, number: int, afresh: bool) -> _Board:
        series, progress = self._series, self._series.progress(number)
        old = [] if afresh else series.shots(number)
        unseen = series.version(file_of(number, "shots.yaml")) != progress.examined
        for stale, whys in progress.stale_shots.items():
            self._run.followed.append(f"episode {number}, shot {stale}: {whys[0]}")
        if old and not self._is_ours(number):
            shots = align(self._season, old)
            if unseen:
                progress.shot = self._scripts.version(number)
            doubted = {shot.number for shot in shots} if unseen else set(progress.stale_shots)
            return _Board(shots, progress, set(), doubted, {s.number: s.number for s in shots})
        # Made by a run whose continuity pass failed. If the record is merely lost, they were seen.
        unfinished = unseen and bool(progress.shot)
        board = _Board([], progress, set(), set(), {}, rewritten=True)
        for place, (shot, was) in enumerate(await self._reshot(number, old, afresh), 1):
            board.shots.append(shot.model_copy(update={"number": place}))
            if was is None or unfinished:
                board.new.add(place)
            else:
                board.renumbered[was] = place
                board.doubted |= {place} if unseen or was in progress.stale_shots else set()
        progress.shot = self._scripts.version(number)
        return board

    async def _reshot(
        self, number: int, old: list[Shot], afresh: bool
    ) -> list[tuple[Shot, int | None]]:
        """Shoot the scenes that changed. Return each shot with its old number, if it had one."""
        lines = self._season.lines[number]
        by_lines = {}
        for _, grouped in groupby(old, lambda shot: shot.scene):
            scene = list(grouped)
            by_lines[frozenset(line for shot in scene for line in shot.lines)] = scene
        scenes: dict[int, list[tuple[Shot, int | None]]] = {}
        for scene_number, grouped_lines in groupby(lines, lambda line: line.scene):
            same = by_lines.get(frozenset(line.id for line in grouped_lines), [])
            place = self._season.episodes[number].scenes[scene_number - 1].location
            scenes[scene_number] = [
                (shot.model_copy(update={"scene": scene_number}), shot.number)
                for shot in (same if all(one.location == place for one in same) else [])
            ]
        changed = [scene_number for scene_number, kept in scenes.items() if not kept]
        spare = list(old)
        for shot in await self._shoot(number, changed, afresh) if changed else []:
            # A shot of lines that did not change stays, with whatever was decided about it.
            twin = next((one for one in spare if _coverage(one) == _coverage(shot)), None)
            if twin:
                spare.remove(twin)
                shot = twin.model_copy(update={"scene": shot.scene})
            scenes[shot.scene].append((shot, twin.number if twin else None))
        return [pair for pairs in scenes.values() for pair in pairs]

    async def _shoot(self, number: int, scenes: list[int], afresh: bool) -> list[Shot]:
        series, asker = self._series, self._run.asker
        if afresh:
            takes = len(series.folder.versions(file_of(number, "shots.yaml")))
            asker = Resampled(asker, takes + 1)
        guidance = [*guidance_from(series.review().shots, number), *self._library.guidance()]
        return await shoot(asker, self._season, number, series.settings.presets, guidance, scenes)

    async def _examine(self, boards: dict[int, _Board]) -> dict[int, list[Shot]]:
        for number in self._season.lines:
            if number <= max(boards, default=0) and number not in self._known:
                shots = self._series.shots(number)
                in_step = self._series.progress(number).shot == self._scripts.version(number)
                trusted = not shots or (in_step and self._is_ours(number))
                self._known[number] = shots if trusted else align(self._season, shots)
        so_far = [shot for _, shots in sorted(self._known.items()) for shot in shots]

        async def examine(*numbers: int) -> list[Shot]:
            only = {(n, shot) for n in numbers for shot in boards[n].new | boards[n].doubted}
            return await repair_shots(self._run.asker, self._season, so_far, only) if only else []

        try:
            examined = await examine(*boards)
        except AnswerError:
            # Answers are stored, so this costs only the calls that failed.
            return await self._desk.each(boards, examine)
        return {number: [shot for shot in examined if shot.episode == number] for number in boards}

    def _cards(self, boards: dict[int, _Board]) -> dict[str, str]:
        unsaved = {number: board.shots for number, board in boards.items() if board.rewritten}
        listed = (unsaved.get(n) or self._series.shots(n) for n in sorted(self._season.lines))
        return self._library.changed_cards(self._season, chain.from_iterable(listed))

    def _save(
        self, boards: dict[int, _Board], examined: dict[int, list[Shot]], with_cards: bool
    ) -> None:
        files, decisions = {}, self._series.review().shots
        for number, board in boards.items():
            name, progress = file_of(number, "shots.yaml"), board.progress
            found = self._series.findings(number)
            found.proposals = {
                board.renumbered[was]: repairs
                for was, repairs in found.proposals.items()
                if was in board.renumbered and board.renumbered[was] not in board.doubted
            }
            places = {shot.number: index for index, shot in enumerate(board.shots)}
            for shot in honoured(decisions, board.shots, examined.get(number, [])):
                before = board.shots[places[shot.number]]
                if shot.number in board.new:
                    board.shots[places[shot.number]] = shot
                elif fresh := as_suggestions(before, shot).repairs[len(before.repairs) :]:
                    found.proposals[shot.number] = fresh
            if board.rewritten:
                files[name] = as_yaml(board.shots)
            if number in examined:
                written = files.get(name)
                progress.examined = fingerprint(written) if written else self._series.version(name)
                progress.shots, progress.stale_shots = len(board.shots), {}
            files[file_of(number, "progress.yaml")] = as_yaml(progress)
            files[file_of(number, "findings.yaml")] = as_yaml(found)
        # The cards land with the last shots, so that no crash can leave them behind.
        self._series.folder.save(files | (self._cards(boards) if with_cards else {}))


def _coverage(shot: Shot) -> object:
    return shot.lines, shot.dialogue, shot.location, shot.timeline
