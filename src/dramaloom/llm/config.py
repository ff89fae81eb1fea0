"""The user's own settings, which never live in a series folder."""

import os
import tomllib
from pathlib import Path
from typing import Any

import platformdirs
from pydantic import ValidationError, model_validator

from dramaloom.errors import InputError
from dramaloom.llm.question import Role
from dramaloom.story.base import Data


class Choice(Data):
    model: str = "local"
    base_url: str | None = None
    price: str | None = None
    context: int | None = None

    @model_validator(mode="before")
    @classmethod
    def _name_alone(cls, value: Any) -> Any:
        if isinstance(value, dict) and "base_url" in value and "model" not in value:
            raise ValueError("base_url needs a model beside it")
        return {"model": value} if isinstance(value, str) else value


class Config(Choice):
    roles: dict[Role, Choice] = {}  # noqa: RUF012
    # Another address for a provider, such as its endpoint in mainland China.
    providers: dict[str, str] = {}  # noqa: RUF012
    # The model that draws keyframes. There is no default.
    images: Choice | None = None


def config_path() -> Path:
    named = os.environ.get("DRAMALOOM_CONFIG")
    usual = platformdirs.user_config_path("dramaloom", appauthor=False) / "config.toml"
    return Path(named).expanduser() if named else usual


def cache_folder() -> Path:
    named = os.environ.get("DRAMALOOM_CACHE")
    usual = platformdirs.user_cache_path("dramaloom", appauthor=False)
    return Path(named).expanduser() if named else usual


def read_config() -> Config:
    path = config_path()
    try:
        return Config.model_validate(tomllib.loads(path.read_text("utf-8-sig")))
    except FileNotFoundError:
        return Config()
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(str(step) for step in first["loc"] if step != "[key]") or "top"
        raise InputError(f"{path}, at {place}: {first['msg']}") from None
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path} is not TOML in UTF-8: {error}") from None
