"""Starting a series from an idea or from a script, and changing what was asked for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from dramaloom.errors import InputError
from dramaloom.formats.episode import write_episode
from dramaloom.series.folder import PRIVATE, Folder
from dramaloom.series.records import FORMAT, LONGEST, MOST_EPISODES, SHORTEST, Settings
from dramaloom.series.series import SETTINGS, Series, as_yaml, file_of
from dramaloom.story.idea import Idea
from dramaloom.story.presets import USUAL_LENGTH
from dramaloom.story.script import Script
from dramaloom.story.shot import Shot
from dramaloom.story.text import language_of

USUAL_EPISODES = 20
_CLUTTER = {PRIVATE, ".git", ".DS_Store", "Thumbs.db"}


@dataclass(frozen=True)
class Order:
    """What `make` was asked for. None keeps what the series has, or else the usual."""

    idea: Idea | None = None
    episodes: int | None = None
    length: int | None = None
    in_order: bool = False

    def __post_init__(self) -> None:
        if self.episodes is not None and not 1 <= self.episodes <= MOST_EPISODES:
            raise InputError(f"--episodes must be from 1 to {MOST_EPISODES:,}.")
        if self.length is not None and not SHORTEST <= self.length <= LONGEST:
            raise InputError(f"--length must be from {SHORTEST} to {LONGEST:,}.")


def is_series(root: Path) -> bool:
    if (root / PRIVATE).is_dir():
        Folder(root)  # A run that was killed may have left series.yaml in the journal.
    return (root / SETTINGS).is_file()


def settings_for(root: Path, order: Order) -> Settings:
    """Return the settings that the order leads to, or refuse it. Nothing is written."""
    if is_series(root):
        settings = _existing(Series(root), order)
    else:
        _require_empty(root)
        if order.idea is None:
            raise InputError(f"{root} is not a series yet. Give --idea to start one.")
        language = language_of(order.idea.text)
        settings = Settings(
            format=FORMAT, language=language, episodes=USUAL_EPISODES, length=USUAL_LENGTH[language]
        )
    settings.episodes = order.episodes or settings.episodes
    settings.length = order.length or settings.length
    if order.in_order:
        settings.presets.wave = 1
    return settings


def place_order(root: Path, order: Order) -> Series:
    """Create the series, or record what the order changes in it."""
    settings = settings_for(root, order)
    if not is_series(root):
        files = {"idea.yaml": as_yaml(order.idea, defaults=True), ".gitignore": f"{PRIVATE}/\n"}
        Folder(root).save({}, files | {SETTINGS: _settings_text(settings)})
    elif (series := Series(root)).settings != settings:
        series.folder.save(*series.amend(SETTINGS, settings, Settings, _settings_text))
    return Series(root)


def import_script(root: Path, script: Script, shots: Mapping[int, Sequence[Shot]]) -> Series:
    """Start a series whose scripts and shots are all a person's."""
    if is_series(root):
        raise InputError(f"{root} is already a series. Import into a new folder.")
    _require_empty(root)
    numbers = [episode.number for episode in script.episodes]
    if len(numbers) > MOST_EPISODES:
        raise InputError(
            f"The script has {len(numbers):,} episodes; the limit is {MOST_EPISODES:,}."
        )
    settings = Settings(
        format=FORMAT,
        language=script.language,
        episodes=len(numbers),
        imported=True,
        numbers=[] if numbers == list(range(1, len(numbers) + 1)) else sorted(numbers),
        title=script.title,
        front_matter=script.front_matter,
    )
    files = {
        file_of(episode.number, settings.script_name): write_episode(episode, script.language)
        for episode in script.episodes
    }
    files |= {file_of(n, "shots.yaml"): as_yaml(list(listed)) for n, listed in shots.items()}
    files |= {".gitignore": f"{PRIVATE}/\n", SETTINGS: _settings_text(settings)}
    Folder(root).save({}, files)
    return Series(root)


def _existing(series: Series, order: Order) -> Settings:
    settings, root = series.settings.model_copy(deep=True), series.root
    if order.idea and order.idea != series.load("idea.yaml", Idea):
        raise InputError(
            f"{root} already holds a different story. Leave out --idea to go on with it, "
            "or name a new folder."
        )
    if settings.imported and order.episodes not in (None, settings.episodes):
        raise InputError(f"{root} was imported, so its episodes are those of its script.")
    outline = series.outline()
    if outline and (order.episodes or settings.episodes) < outline.episodes:
        raise InputError(
            f"{root} is planned for {outline.episodes} episodes and cannot shrink. "
            "Use --through to write only the first ones."
        )
    return settings


def _require_empty(root: Path) -> None:
    if root.exists() and not root.is_dir():
        raise InputError(f"{root} is a file, not a folder.")
    if root.exists() and any(entry.name not in _CLUTTER for entry in root.iterdir()):
        raise InputError(
            f"{root} is not a series folder: it has other files and no {SETTINGS}. "
            "Name a new or empty folder."
        )


def _settings_text(settings: Settings) -> str:
    return as_yaml({key: value for key, value in settings.model_dump().items() if value})
