"""Arguments and options that several commands take."""

import functools
import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from dramaloom.errors import InputError, StoppedError

Folder = Annotated[Path, Argument(metavar="DIR", help="The series folder.")]
Source = Annotated[Path, Argument(metavar="SOURCE", help="A series folder or a script file.")]
AsJson = Annotated[bool, Option("--json", help="Print JSON.")]
Columns = Annotated[
    list[str] | None,
    Option("--column", metavar="FIELD=HEADER", help="Settle an ambiguous shot list header."),
]

_MODEL_OPTIONS: dict[str, tuple[Any, str]] = {
    "model": (str, "local (the default), local:tiny, PROVIDER:NAME, or a name at --base-url."),
    "base_url": (str, "A server that speaks Chat Completions. Its key: DRAMALOOM_API_KEY."),
    "concurrency": (int, "Most calls at once."),
    "budget": (str, "Most to spend in this run: dollars (5) or tokens ('200k tokens')."),
    "timeout": (float, "Seconds to wait for one answer."),
    "context": (int, "Most tokens in a prompt: 16,000, or about 2,000 for local:tiny."),
    "price": (str, "Dollars per million tokens, as IN,OUT or IN,OUT,CACHED."),
}


def asks_a_model(command: Callable[..., None]) -> Callable[..., None]:
    """Put the model options in place of a command's `**model`."""
    own = [p for p in inspect.signature(command).parameters.values() if p.kind != p.VAR_KEYWORD]
    shared = [
        inspect.Parameter(
            name,
            inspect.Parameter.KEYWORD_ONLY,
            default=None,
            annotation=Annotated[kind | None, Option(help=text)],
        )
        for name, (kind, text) in _MODEL_OPTIONS.items()
    ]

    @functools.wraps(command)
    def interruptible(**arguments: object) -> None:
        try:
            command(**arguments)
        except KeyboardInterrupt:
            raise StoppedError("interrupted. Run the command again to go on.") from None

    interruptible.__signature__ = inspect.Signature([*own, *shared])  # type: ignore[attr-defined]
    interruptible.__annotations__ = {p.name: p.annotation for p in [*own, *shared]}
    return interruptible


def column_choices(pairs: list[str] | None) -> dict[str, str]:
    for pair in pairs or []:
        if "=" not in pair:
            raise InputError(f"--column {pair!r} should be FIELD=HEADER, as in description=Visual.")
    return dict(pair.split("=", 1) for pair in pairs or [])
