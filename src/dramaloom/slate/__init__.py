"""Slates on Temporal, which needs the `temporal` extra."""

from importlib.util import find_spec

from dramaloom.errors import InputError


def require_temporal() -> None:
    if not find_spec("temporalio"):
        raise InputError("--temporal needs an extra: pip install 'dramaloom[temporal]'")
