"""Fingerprints of the parts of a plan that later work rests on."""

from dramaloom.story.bible import Bible
from dramaloom.story.outline import EpisodeOutline, Outline
from dramaloom.story.text import digest

RULES = "the rules"


def bible_versions(bible: Bible) -> dict[str, str]:
    """Cover only what a line of script could contradict."""
    entries = {
        entity.name: digest(entity.model_dump_json(exclude={"voice", "want"}))
        for entity in bible.entities
    }
    return entries | {RULES: digest(*bible.rules)}


def span_versions(outline: Outline) -> dict[int, str]:
    versions = {}
    for anchor in outline.anchors:
        span = range(anchor.first_episode, anchor.episode + 1)
        setups = [s for s in outline.setups if s.planted_in in span or s.paid_in in span]
        parts = filter(None, [outline.anchor_before(anchor.first_episode), anchor, *setups])
        versions[anchor.episode] = digest(*(part.model_dump_json() for part in parts))
    return versions


def outline_version(outline: EpisodeOutline) -> str:
    return digest(outline.telling, *outline.changes, *outline.plants, *outline.pays)


def changed(old: dict[str, str], new: dict[str, str]) -> list[str]:
    """Return the bible entries that differ. Before the first record, none do."""
    return [name for name in old if old[name] != new.get(name)]
