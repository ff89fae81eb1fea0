"""From a model's name to a GGUF file on this machine."""

import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from filelock import FileLock

from dramaloom.errors import InputError, StoppedError
from dramaloom.llm.config import cache_folder
from dramaloom.llm.local.catalog import DEFAULT
from dramaloom.story.text import digest, one_line

# A message, and the bytes done and in all where those are known.
Progress = Callable[[str, int, int], object]

# A file converted in another way gets another name.
_CONVERSION = "1"
_PREFERRED = ("q4_k_m", "q4_0", "q4_k", "q5_k_m", "q8_0")
_SMALL_FILES = ("config.json", "tokenizer.json", "tokenizer_config.json", "chat_template.jinja")
_PART = re.compile(r"-\d{5}-of-\d{5}\.gguf$")


def at_hand(source: str) -> Path | None:
    """Return the file if it needs no download or conversion. Does not use the network."""
    path = Path(source)
    if path.is_absolute():
        found = [path] if path.is_file() else _best([*map(str, path.glob("*.gguf"))])
        if found:
            return Path(found[0])
    elif (note := _kept(source, ".path")).exists():
        return file if (file := Path(note.read_text("utf-8"))).is_file() else None
    return converted if (converted := _kept(source, ".gguf")).is_file() else None


def fetch(source: str, progress: Progress) -> Path:
    if found := at_hand(source):
        return found
    try:
        with FileLock(_kept(source, ".lock")):
            if found := at_hand(source):
                return found
            path = Path(source) if Path(source).is_absolute() else _download(source, progress)
            if path.is_dir():
                return _converted(source, path, progress)
            _kept(source, ".path").write_text(str(path), "utf-8")
            return path
    except OSError as error:
        raise StoppedError(f"cannot keep {source} in {cache_folder()}: {error}") from error


def _kept(source: str, suffix: str) -> Path:
    path = Path(source)
    files = sorted(path.glob("*.safetensors")) if path.is_absolute() else []
    version = digest(source, _CONVERSION, *(str(file.stat().st_mtime_ns) for file in files))
    return cache_folder() / "models" / f"{path.name}-{version}{suffix}"


def _best(files: list[str]) -> list[str]:
    """Choose a quantisation, and return its parts in order."""
    models = sorted(name for name in files if name.endswith(".gguf") and "mmproj" not in name)
    preferred = (name for kind in _PREFERRED for name in models if kind in name.lower())
    chosen = _PART.sub("", next(preferred, models[0] if models else ""))
    return [name for name in models if _PART.sub("", name) == chosen]


def _converted(source: str, folder: Path, progress: Progress) -> Path:
    from dramaloom.llm.local.convert import convert

    if not any(folder.glob("*.safetensors")):
        raise InputError(f"{source} holds no GGUF or safetensors file")
    progress(f"Converting {Path(source).name}, this once", 0, 0)
    partial = _kept(source, ".partial")
    try:
        convert(folder, partial)
        return partial.replace(_kept(source, ".gguf"))
    except (FileNotFoundError, LookupError, TypeError, ValueError) as error:
        raise InputError(f"{source} is not a whole model that can be read: {error!r}") from error
    finally:
        partial.unlink(missing_ok=True)


def _download(source: str, progress: Progress) -> Path:
    """Return a GGUF file, or a folder of safetensors."""
    import httpx2
    from huggingface_hub import errors, hf_hub_download, list_repo_files

    from dramaloom.llm.local.convert import check_convertible

    owner, name, *inner = source.split("/")
    repo, bar = f"{owner}/{name}", _bar(f"Downloading {name}", progress)

    def get(file: str) -> Path:
        return Path(hf_hub_download(repo, file, tqdm_class=bar))

    progress(f"Looking for {repo}", 0, 0)
    try:
        files = ["/".join(inner)] if inner else list_repo_files(repo)
        if parts := [get(part) for part in _best(files)]:
            return parts[0]
        weights = [file for file in files if file.endswith(".safetensors") and "/" not in file]
        if not weights:
            raise InputError(f"{repo} holds no GGUF or safetensors file")
        config = get("config.json")
        check_convertible(json.loads(config.read_bytes()), repo)
        for file in (*(file for file in _SMALL_FILES if file in files), *weights):
            get(file)
        return config.parent
    except (OSError, ValueError, httpx2.HTTPError, errors.EntryNotFoundError) as error:
        status = getattr(getattr(error, "response", None), "status_code", None)
        cause = f"HTTP {status}" if status else one_line(str(error))[:200]
        if source == DEFAULT:
            raise StoppedError(
                f"the default model, {repo}, could not be downloaded from Hugging Face ({cause}). "
                "Try --model local:tiny, or a hosted model such as --model deepseek:NAME."
            ) from error
        wrong_name = status in (401, 403, 404) or isinstance(error, errors.HFValidationError)
        raise (InputError if wrong_name else StoppedError)(
            f"{source} is no file here, and could not be downloaded from Hugging Face ({cause})"
        ) from error


def _bar(message: str, progress: Progress) -> Any:
    from tqdm import tqdm  # type: ignore[import-untyped]

    class Bar(tqdm):  # type: ignore[misc]
        def __init__(self, *_: Any, total: int | None = None, initial: int = 0, **__: Any) -> None:
            super().__init__(total=total, initial=initial, mininterval=0.2)

        def display(self, *_: Any, **__: Any) -> None:
            progress(message, int(self.n), int(self.total or 0))

    return Bar
