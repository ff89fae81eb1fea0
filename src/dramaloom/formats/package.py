"""The papers of a delivery package: the season sheet, the story documents and the cards."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from dramaloom.formats.production import Production
from dramaloom.formats.write_table import Value
from dramaloom.story.bible import Entity
from dramaloom.story.lines import lines_of
from dramaloom.story.script import Element, Episode
from dramaloom.story.shot import Speech
from dramaloom.story.text import length

Paragraphs = list[tuple[str, str]]


def season_rows(production: Production) -> list[list[Value]]:
    """With no outline, an episode's first and last lines stand for its hook and cliffhanger."""
    header = production.say(
        "episode,title,words,seconds,shots,hook,cliffhanger,paywall,cast,locations",
        "集数,标题,字数,时长（秒）,镜头数,开场钩子,结尾悬念,付费点,人物,场景",
    )
    rows: list[list[Value]] = [[*header.split(",")]]
    written = {episode.number: episode for episode in production.script.episodes}
    marked = [number for number, episode in written.items() if _marks_a_paywall(episode)]
    gap = production.say("; ", "、")
    for number in sorted({*written, *production.outlines}):
        episode, plan = written.get(number, Episode(number=number)), production.outlines.get(number)
        lines, shots = lines_of(episode), production.shots.get(number, [])
        first, last = (_quoted(production, lines[end].element) if lines else "" for end in (0, -1))
        paywall = plan.paywall if plan else number in (marked or production.presets.paywalls)
        rows.append(
            [
                number,
                episode.title or (plan.title if plan else ""),
                sum(length(line.text) for line in lines) or None,
                round(sum(map(production.seconds, shots))) or None,
                len(shots) or None,
                plan.hook if plan else first,
                plan.cliffhanger if plan else last,
                production.say("yes", "是") if paywall else "",
                gap.join(_cast(episode) or (plan.cast if plan else [])),
                gap.join(_places(episode) or (plan.places if plan else [])),
            ]
        )
    return rows


def card_sheets(production: Production) -> dict[str, list[list[Value]]]:
    """A row for each character, location and prop: the bible's, and any others in the script."""
    say, bible, episodes = production.say, production.bible, production.script.episodes
    labels = {"name": "名称", "aliases": "别名", "look": "外观", "role": "身份", "want": "目标"}
    labels |= {"voice": "说话方式", "secret": "秘密", "purpose": "用途", "episodes": "出现集数"}

    def sheet(entities: Iterable[Entity], seen: Iterable[tuple[str, int]]) -> list[list[Value]]:
        cards = {entity.name: entity.model_dump() for entity in entities}
        known = {
            a.casefold(): name for name, card in cards.items() for a in [*card["aliases"], name]
        }
        appears: dict[str, dict[int, None]] = defaultdict(dict)
        for name, number in seen:
            name = known.setdefault(name.casefold(), name)
            cards.setdefault(name, {"name": name})
            appears[name][number] = None
        for name, card in cards.items():
            card["aliases"] = say("; ", "、").join(card.get("aliases", []))
            card["episodes"] = say("; ", "、").join(map(str, appears[name]))
        keys = [key for key in labels if key == "name" or any(c.get(key) for c in cards.values())]
        header: list[Value] = [say(key, labels[key]) for key in keys]
        return [header, *([card.get(key, "") for key in keys] for card in cards.values())]

    props = bible.props if bible else []
    texts = {
        e.number: "\n".join(line.text for line in lines_of(e)).casefold() for e in episodes if props
    }
    props_seen = [
        (prop.name, number)
        for prop in props
        for number, text in texts.items()
        if any(name.casefold() in text for name in filter(None, [prop.name, *prop.aliases]))
    ]
    sheets = {
        say("Characters", "人物"): sheet(
            bible.cast if bible else [], ((n, e.number) for e in episodes for n in _cast(e))
        ),
        say("Locations", "场景"): sheet(
            bible.locations if bible else [], ((n, e.number) for e in episodes for n in _places(e))
        ),
        say("Props", "道具"): sheet(props, props_seen),
    }
    return {name: rows for name, rows in sheets.items() if rows[1:]}


def synopsis(production: Production) -> Paragraphs:
    say, bible, outline = production.say, production.bible, production.outline
    return [
        *_section(say("Logline", "一句话简介"), [bible.logline] if bible else []),
        *_section(say("Story", "故事梗概"), outline.stages if outline else []),
        *_section(say("Ending", "结局"), [outline.ending] if outline else []),
        *_section(say("Rules of the world", "世界设定"), bible.rules if bible else []),
        *_section(say("From the script", "剧本前言"), production.script.front_matter),
    ]


def biographies(production: Production) -> Paragraphs:
    paragraphs: Paragraphs = []
    for person in production.bible.cast if production.bible else []:
        paragraphs += _section(
            person.name,
            _labelled(
                production,
                ("Also called", "别名", ", ".join(person.aliases)),
                ("Role", "身份", person.role),
                ("Look", "外观", person.look),
                ("Wants", "目标", person.want),
                ("Voice", "说话方式", person.voice),
                ("Secret", "秘密", person.secret),
            ),
        )
    return paragraphs


def outlines(production: Production) -> Paragraphs:
    paragraphs: Paragraphs = []
    for number, plan in sorted(production.outlines.items()):
        paragraphs += _section(
            f"{production.episode_name(number)} {plan.title}",
            _labelled(
                production,
                ("Hook", "开场钩子", plan.hook),
                ("Story", "剧情", plan.story),
                ("Turn", "转折", plan.turn),
                ("Cliffhanger", "结尾悬念", plan.cliffhanger),
            ),
        )
    return paragraphs


def _section(heading: str, texts: Iterable[str]) -> Paragraphs:
    body = [("Normal", text) for text in texts if text]
    return [("Heading 1", heading), *body] if body else []


def _labelled(production: Production, *fields: tuple[str, str, str]) -> Iterator[str]:
    return (production.say(f"{en}: ", f"{zh}：") + text for en, zh, text in fields if text)


def _quoted(production: Production, line: Element) -> str:
    return production.cue(Speech(speaker=line.speaker, text="", voice=line.voice)) + line.text


def _marks_a_paywall(episode: Episode) -> bool:
    notes = [e.text for scene in episode.scenes for e in scene.elements if e.kind == "note"]
    return any(re.search("(?i)付费|[一二三]卡|paywall", text) for text in [episode.title, *notes])


def _cast(episode: Episode) -> list[str]:
    names: dict[str, str] = {}
    for scene in episode.scenes:
        # Cast lists add roles and head counts: 顾言（男主）, 保镖*2.
        listed = [re.sub(r"\s*(?:[（(].*[）)]|[*×xX]\d+|若干)$", "", name) for name in scene.cast]
        speakers = [n for e in scene.elements for n in re.split(r"\s*[/／、&]\s*", e.speaker)]
        for name in filter(None, [*listed, *speakers]):
            names.setdefault(name.casefold(), name)
    return list(names.values())


def _places(episode: Episode) -> list[str]:
    return list(dict.fromkeys(scene.location for scene in episode.scenes if scene.location))
