"""The text that opens every prompt of a series, so that providers cache it once."""

from dramaloom.llm.prompts import render
from dramaloom.llm.question import Traits
from dramaloom.story.base import Language
from dramaloom.story.bible import Bible, Entity
from dramaloom.story.outline import Outline
from dramaloom.story.text import fitting, tokens

_ROOMY_CONTEXT = 4000


def is_brief(traits: Traits) -> bool:
    """Whether instructions should be given in their short form."""
    return traits.small or traits.context < _ROOMY_CONTEXT


def room(traits: Traits, *texts: str) -> int:
    """Return the tokens left in a prompt that already has `texts`."""
    return traits.context - sum(tokens(text) + 2 for text in texts)


def preface(traits: Traits, language: Language, bible: Bible | None = None) -> str:
    """Return the house rules and as much of the bible as its share of the context holds."""
    opening = render("planning/preface", language=language, brief=is_brief(traits))
    if bible is None:
        return opening
    for detail in (2, 1, 0):
        lines = _bible_lines(bible, detail)
        if (shown := fitting(lines, traits.context // (5 if is_brief(traits) else 4))) == lines:
            break
    return "\n".join([opening, "", *shown])


def season_arc(traits: Traits, outline: Outline, episode: int) -> str:
    """Return the four stages, and the anchors around `episode` where there is room."""
    lines = [f"Stage {number}: {stage}" for number, stage in enumerate(outline.stages, 1)]
    lines.append(f"Ending: {outline.ending}")
    budget = traits.context // 8
    if not is_brief(traits):
        anchors = [(a.episode, f"By episode {a.episode}: {a.event}") for a in outline.anchors]
        # Rounded, so that many episodes share the same text.
        centre = episode // 60 * 60 + 30
        nearest = sorted(anchors, key=lambda anchor: abs(anchor[0] - centre))
        left = budget - tokens("\n".join(lines))
        lines += [text for _, text in sorted(fitting(nearest, left, lambda anchor: anchor[1]))]
    return "\n".join(["THE SEASON", *fitting(lines, budget)])


def _bible_lines(bible: Bible, detail: int) -> list[str]:
    lines = [f"SERIES: {bible.title}. {bible.logline}"] if detail and bible.logline else []
    for heading, entities in (
        ("CAST", bible.cast),
        ("PLACES", bible.locations),
        ("PROPS", bible.props),
    ):
        if entities and detail:
            lines += [heading, *(f"- {_card(entity, detail)}" for entity in entities)]
        elif entities:
            lines.append(f"{heading}: {'; '.join(_card(entity, 0) for entity in entities)}")
    if bible.rules and detail:
        lines += ["RULES OF THIS WORLD", *(f"- {rule}" for rule in bible.rules)]
    return lines


def _card(entity: Entity, detail: int) -> str:
    name = entity.name + (f" (also {', '.join(entity.aliases)})" if entity.aliases else "")
    notes = [
        f"{field}: {value}"
        for field, value in entity.model_dump(exclude={"name", "aliases"}).items()
        if value and (detail == 2 or (detail and field in ("role", "want", "secret")))
    ]
    return " | ".join([name, *notes])
