"""Dramaloom: from an idea to a whole vertical microdrama."""

from importlib import import_module
from typing import TYPE_CHECKING

from dramaloom.errors import AnswerError, DramaloomError, InputError, StoppedError

if TYPE_CHECKING:
    from dramaloom.api.assets import add_reference, assets, remove_reference, set_note
    from dramaloom.api.benching import (
        bench_ideas,
        bench_judge,
        bench_report,
        bench_scripts,
        bench_shots,
    )
    from dramaloom.api.checking import PartlyCheckedError, check, dismiss
    from dramaloom.api.comparing import bench_frames
    from dramaloom.api.doctor import doctor
    from dramaloom.api.editing import accept, lock, restore, status, unlock, versions
    from dramaloom.api.exchange import export, import_script
    from dramaloom.api.making import IncompleteError, estimate, follow, make, redo
    from dramaloom.api.rendering import PartlyRenderedError, keyframes, render
    from dramaloom.api.repairing import repair
    from dramaloom.api.reviewing import decide, edit_shot, figures, repairs
    from dramaloom.api.saving import open_script, save_script
    from dramaloom.api.scoring import score
    from dramaloom.api.session import Watcher
    from dramaloom.api.slates import IncompleteSlateError, SlateWatcher, make_slate

__all__ = [
    "AnswerError",
    "DramaloomError",
    "IncompleteError",
    "IncompleteSlateError",
    "InputError",
    "PartlyCheckedError",
    "PartlyRenderedError",
    "SlateWatcher",
    "StoppedError",
    "Watcher",
    "accept",
    "add_reference",
    "assets",
    "bench_frames",
    "bench_ideas",
    "bench_judge",
    "bench_report",
    "bench_scripts",
    "bench_shots",
    "check",
    "decide",
    "dismiss",
    "doctor",
    "edit_shot",
    "estimate",
    "export",
    "figures",
    "follow",
    "import_script",
    "keyframes",
    "lock",
    "make",
    "make_slate",
    "open_script",
    "redo",
    "remove_reference",
    "render",
    "repair",
    "repairs",
    "restore",
    "save_script",
    "score",
    "set_note",
    "status",
    "unlock",
    "versions",
]

# Searched in this order, lightest first, so that `--help` and `status` start quickly.
_MODULES = (
    "editing",
    "session",
    "reviewing",
    "saving",
    "making",
    "exchange",
    "checking",
    "repairing",
    "assets",
    "rendering",
    "slates",
    "doctor",
    "scoring",
    "benching",
    "comparing",
)

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for module in _MODULES if name in __all__ else ():
            if found := getattr(import_module(f"dramaloom.api.{module}"), name, None):
                return found
        raise AttributeError(f"module 'dramaloom' has no attribute {name!r}")
