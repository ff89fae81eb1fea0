"""`render`."""

from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

import dramaloom
from dramaloom.cli.options import Folder

if TYPE_CHECKING:
    from dramaloom.api.rendering import Rendered

HELPS = {
    "model": "An image model: openai:NAME, gemini:NAME, or a name at --base-url. No default.",
    "base_url": "A server that speaks the Images API. Its key: DRAMALOOM_API_KEY.",
    "price": "Dollars a picture (0.04), or per million tokens as IN,OUT.",
    "context": None,
}


def render(
    folder: Folder,
    episode: Annotated[list[int] | None, Option(help="Only this episode. May be repeated.")] = None,
    shot: Annotated[list[int] | None, Option(help="Only this shot. May be repeated.")] = None,
    **model: Any,
) -> None:
    """Draw each shot's keyframe, from its description and the reference images."""
    from dramaloom.cli.progress import Bars

    try:
        with Bars() as bars:
            rendered = dramaloom.render(folder, episode, shots=shot or (), watcher=bars, **model)
    except dramaloom.PartlyRenderedError as error:
        _print(error.rendered)
        raise
    _print(rendered)


def _print(rendered: "Rendered") -> None:
    from dramaloom.cli.printing import clock, counted, say, spent

    failed = f", {len(rendered.failed):,} failed" if rendered.failed else ""
    drawn = counted(rendered.drawn, "keyframe")
    say(f"{drawn} drawn, {rendered.kept:,} up to date{failed}.", "bold")
    say(f"Pictures: {rendered.folder} (each episode's keyframes.yaml lists its own)")
    say(f"Used: {spent(rendered.usage)}, {clock(rendered.seconds)}.")
