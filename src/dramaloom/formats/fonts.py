"""Whether this machine's fonts can set a script as PDF."""

from dramaloom.errors import InputError
from dramaloom.formats.production import Production
from dramaloom.formats.write_pdf import pdf_bytes
from dramaloom.story.base import Language
from dramaloom.story.script import Element, Episode, Scene, Script

_SAMPLES: dict[Language, str] = {"en": "“Café,” she says — twice.", "zh": "她说：“门已经锁上了。”"}


def font_problem(language: Language, *, system_fonts: bool = True) -> str | None:
    """Set one line the way that `export` does, and return why that fails, if it does."""
    scene = Scene(location="1", elements=[Element(kind="action", text=_SAMPLES[language])])
    script = Script(language=language, episodes=[Episode(number=1, scenes=[scene])])
    try:
        pdf_bytes(Production(script), system_fonts=system_fonts)
    except InputError as error:
        return str(error).replace(", so nothing was written", "")
    return None
