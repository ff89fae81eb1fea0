"""A series' own episode files: Fountain for English, the trade layout for Chinese."""

from collections.abc import Mapping

from dramaloom.formats.assembly import Assembly, assemble
from dramaloom.formats.classifier import parts_of
from dramaloom.formats.editing import apply, plan_edits
from dramaloom.formats.headings import EpisodeHeading
from dramaloom.formats.layout import Layout
from dramaloom.formats.parts import Part
from dramaloom.formats.source import Source
from dramaloom.formats.title_page import title_page
from dramaloom.story.base import Language
from dramaloom.story.script import Episode


def write_episode(episode: Episode, language: Language) -> str:
    layout = Layout("fountain" if language == "en" else "trade", language)
    return layout.text(layout.blocks(episode))


def read_episode(text: str, number: int, language: Language, source: str) -> Episode:
    """Read one episode. A file with nothing in it gives an episode with no scenes."""
    return _read(Source(source, text, language, language == "en"), number).episodes[0][1]


def replace_lines(
    text: str, number: int, language: Language, new_text_by_line_id: Mapping[str, str]
) -> str:
    """Change those lines' words, and leave every other byte as it is."""
    source = Source(f"episode {number}", text, language, language == "en")
    new_text = {(number, line): words for line, words in new_text_by_line_id.items()}
    return apply(text, plan_edits(source, lambda edited: _read(edited, number), new_text))


def _read(source: Source, number: int) -> Assembly:
    if source.masked.unclosed_boneyard is not None:
        raise source.error(source.masked.unclosed_boneyard, "this /* is never closed by */")
    start = title_page(source).end
    heading, body = EpisodeHeading(number), []
    for part in parts_of(source):
        if isinstance(part.meaning, EpisodeHeading):
            heading = part.meaning
            if heading.number != number:
                problem = f"a heading for episode {heading.number} in the file of episode {number}"
                raise source.error(part.offset, problem)
        elif part.offset >= start:
            body.append(part)
    return assemble([Part(0, heading), *body], number)
