"""`doctor`: which models, keys and fonts work on this machine."""

from dataclasses import dataclass
from importlib.util import find_spec
from typing import Unpack, get_args

from dramaloom.api.looping import run_to_end
from dramaloom.api.session import ModelArguments
from dramaloom.formats.fonts import font_problem
from dramaloom.llm.config import config_path, read_config
from dramaloom.llm.doctor import Diagnosis, diagnose, keys_set
from dramaloom.llm.options import ModelOptions
from dramaloom.story.base import Language


@dataclass(frozen=True)
class Checkup:
    # The user's config file, if there is one.
    config: str | None
    models: list[Diagnosis]
    # It is named and not tried, because a picture costs money.
    image_model: str | None
    # Whether each variable holds a key.
    keys: dict[str, bool]
    # Why a PDF cannot be made in each language, or None if it can.
    fonts: dict[Language, str | None]
    temporal: bool


def doctor(**model: Unpack[ModelArguments]) -> Checkup:
    """Ask each model one fixed question of a few tokens, and try the fonts. Nothing is fetched."""
    images = read_config().images
    return Checkup(
        config=str(config_path()) if config_path().exists() else None,
        models=run_to_end(diagnose(ModelOptions(**model))),
        image_model=images.model if images else None,
        keys=keys_set(),
        fonts={language: font_problem(language) for language in get_args(Language)},
        temporal=find_spec("temporalio") is not None,
    )
