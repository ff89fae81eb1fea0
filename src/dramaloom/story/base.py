"""What all story data has in common."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

Language = Literal["en", "zh"]
Timeline = Literal["main", "flashback", "dream", "former_life"]


class Data(BaseModel):
    # A misspelt key in a file that a person edited is reported, not dropped.
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, defer_build=True)
