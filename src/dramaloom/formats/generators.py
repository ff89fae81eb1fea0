"""Video generators' limits, as presets that a series can override."""

import re
from pathlib import Path
from typing import Annotated

from pydantic import Field, ValidationError

from dramaloom.errors import InputError
from dramaloom.formats.yaml_files import read_yaml
from dramaloom.story.base import Data

PRESETS = Path(__file__).with_name("generators.yaml")


class PromptCharacters(Data):
    en: int = Field(ge=100)
    zh: int = Field(ge=100)


class Generator(Data):
    model: str = ""
    seconds: list[Annotated[float, Field(ge=1, le=600)]] = Field(min_length=1)
    prompt_characters: PromptCharacters
    shots: int = Field(6, ge=1)


def load_generators(override: Path | None = None) -> dict[str, Generator]:
    """The packaged presets, changed by the keys in `override` if that file exists."""
    generators: dict[str, Generator] = {}
    for path in [PRESETS, *([override] if override and override.exists() else [])]:
        entries = read_yaml(path) or {}
        if not isinstance(entries, dict):
            raise InputError(f"{path}: should name generators, as in 'veo: {{seconds: [4, 8]}}'")
        for name, entry in entries.items():
            if not re.fullmatch(r"\w[\w.-]*", str(name)) or not isinstance(entry, dict):
                raise InputError(f"{path}: {name}: should be a one-word name with limits under it")
            merged = generators[name].model_dump() if name in generators else {}
            for key, value in entry.items():
                both = isinstance(value, dict) and isinstance(merged.get(key), dict)
                merged[key] = merged[key] | value if both else value
            try:
                generators[str(name)] = Generator.model_validate(merged)
            except ValidationError as error:
                first = error.errors()[0]
                key = ".".join(map(str, [name, *first["loc"]]))
                raise InputError(f"{path}: {key}: {first['msg']}") from error
    return generators
