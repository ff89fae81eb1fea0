"""For commands to which some of the model options mean something else."""

import inspect
from collections.abc import Callable
from typing import Annotated, get_args

from typer import Option


def reworded(command: Callable[..., None], helps: dict[str, str | None]) -> Callable[..., None]:
    """Give some of a command's options another help text, or with None take them away."""
    parameters = [
        p.replace(annotation=Annotated[get_args(p.annotation)[0], Option(help=helps[p.name])])
        if p.name in helps
        else p
        for p in inspect.signature(command).parameters.values()
        if helps.get(p.name, "") is not None
    ]
    command.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    command.__annotations__ = {p.name: p.annotation for p in parameters}
    return command
