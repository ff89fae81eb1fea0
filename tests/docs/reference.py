"""Writes docs/cli.md from the command line's own help."""

from collections.abc import Iterator
from pathlib import Path

from typer.main import get_command

from dramaloom.cli.app import app

PAGE = Path(__file__).parents[2] / "docs/cli.md"


def reference() -> str:
    intro = "# CLI reference\n\nGenerated from `dramaloom --help`.\n"
    return "\n".join([intro, *_sections(get_command(app), "dramaloom", None)])


def _sections(command, name, parent) -> Iterator[str]:
    context = command.context_class(command, info_name=name, parent=parent, terminal_width=100)
    yield f"## {context.command_path}\n\n```text\n{command.get_help(context)}\n```\n"
    for child_name, child in getattr(command, "commands", {}).items():
        yield from _sections(child, child_name, context)


if __name__ == "__main__":
    PAGE.write_text(reference(), "utf-8")
