"""What a series starts from."""

from dramaloom.story.base import Data


class Idea(Data):
    """Free text is a `core_plot` with the other three fields empty."""

    genre: str = ""
    core_plot: str
    characters: str = ""
    world_setting: str = ""

    @property
    def text(self) -> str:
        return "\n".join(filter(None, self.model_dump().values()))
