"""What each page of a front shows, as plain values. Nothing here writes or asks a model."""

from typing import Any

View = dict[str, Any]
