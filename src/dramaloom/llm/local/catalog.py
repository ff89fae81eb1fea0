"""What can be said of an embedded model without downloading or opening it."""

import re
from dataclasses import dataclass
from pathlib import Path

from dramaloom.errors import InputError
from dramaloom.llm.options import MOST_CONTEXT
from dramaloom.llm.providers import Speed
from dramaloom.story.base import Language

DEFAULT = "unsloth/Qwen3-4B-Instruct-2507-GGUF"
TINY = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
SMALL_BILLIONS = 3

_REPO = re.compile(r"\w[\w.-]*/\w[\w.-]*(/[\w./-]+\.gguf)?", re.ASCII)
# "A3B" counts the active part of a larger model, and a "1M" context is no size.
_SIZE = re.compile(r"(?<![a-z\d.])(?:(\d+(?:\.\d+)?)b|(\d{2,3})m)(?![a-z\d])", re.IGNORECASE)


@dataclass(frozen=True)
class LocalModel:
    # An absolute path, or a repository on the Hugging Face Hub.
    source: str
    small: bool
    languages: tuple[Language, ...]
    context: int
    most_context: int
    speed: Speed


def describe(name: str) -> LocalModel:
    """Describe what follows "local:"."""
    source = {"": DEFAULT, "tiny": TINY}.get(name.lower()) or _source(name)
    path = Path(source)
    billions = _billions_on_disk(path) if path.is_absolute() else None
    billions = _billions_in(path.name) or billions or _billions_in(source) or 4
    small, smol = billions < SMALL_BILLIONS, "smollm2" in source.lower()
    return LocalModel(
        source=source,
        small=small,
        languages=("en",) if smol else ("en", "zh"),
        context=2000 if small else 8000,
        # SmolLM2's 8,192 tokens must hold the answer too.
        most_context=6000 if smol else MOST_CONTEXT,
        # As measured for 1.7B on two cores.
        speed=Speed(0.1, 42 * 1.7 / billions, 17 * 1.7 / billions),
    )


def is_small(name: str) -> bool:
    return (_billions_in(name) or SMALL_BILLIONS) < SMALL_BILLIONS


def _source(name: str) -> str:
    try:
        path = Path(name).expanduser()
        if path.exists():
            return str(path.absolute())
    except (OSError, RuntimeError) as error:
        raise InputError(f"local:{name} cannot be read: {error}") from None
    if _REPO.fullmatch(name) and not (name.endswith(".gguf") and name.count("/") == 1):
        return name
    raise InputError(
        f"local:{name} is not a file, a folder or a Hugging Face repository (OWNER/NAME). "
        "The built-in models are local and local:tiny."
    )


def _billions_in(name: str) -> float | None:
    found = _SIZE.search(name)
    return (float(found[1]) if found[1] else int(found[2]) / 1000) if found else None


def _billions_on_disk(path: Path) -> float:
    """Guess from the size, at 16 bits a weight in safetensors and about 5 in GGUF."""
    if path.is_file():
        return path.stat().st_size / 0.62e9
    halves = sum(file.stat().st_size for file in path.glob("*.safetensors"))
    return halves / 2e9 or max(map(_billions_on_disk, path.glob("*.gguf")), default=0)
