"""Shots as tables, subtitles and timelines."""

from collections.abc import Mapping

from dramaloom.formats.production import Production
from dramaloom.formats.write_table import Value
from dramaloom.story.shot import Shot
from dramaloom.story.text import length, one_line

FRAMES_PER_SECOND = 25
# A subtitle stays longer only while it is being said.
_SUBTITLE_SECONDS = 7
_HEADERS = {
    "episode": "集数",
    "scene": "场次",
    "shot": "镜号",
    "location": "地点",
    "timeline": "时间线",
    "size": "景别",
    "angle": "拍摄角度",
    "movement": "运镜",
    "duration": "时长",
    "characters": "人物",
    "description": "画面描述",
    "dialogue": "台词",
    "transition": "转场",
    "sound": "音效",
    "music": "音乐",
}
_TIMELINES = {"flashback": "闪回", "dream": "梦境", "former_life": "前世"}


def shot_rows(production: Production) -> list[list[Value]]:
    """A header, then the shots in the order that they are held in."""
    shots = [shot for episode in production.story_order() for shot in production.shots[episode]]
    # A duration that is no number, such as 待定, goes back in its own column.
    duration = production.say("duration", _HEADERS["duration"])
    extras = list(
        dict.fromkeys(n for shot in shots for n in shot.extra if n != duration or shot.seconds)
    )
    rows: list[list[Value]] = [[*(production.say(*pair) for pair in _HEADERS.items()), *extras]]
    for shot in shots:
        aside = shot.timeline != "main"
        seconds = int(shot.seconds) if shot.seconds and shot.seconds % 1 == 0 else shot.seconds
        rows.append(
            [
                shot.episode,
                shot.scene or None,
                shot.number,
                shot.location,
                production.say(shot.timeline.replace("_", " "), _TIMELINES[shot.timeline])
                if aside
                else "",
                shot.size,
                shot.angle,
                shot.movement,
                seconds or shot.extra.get(duration),
                production.say("; ", "、").join(shot.characters),
                shot.description,
                "\n".join(production.cue(speech) + speech.text for speech in shot.dialogue),
                shot.transition,
                shot.sound,
                shot.music,
                *(shot.extra.get(name, "") for name in extras),
            ]
        )
    return rows


def srt_bytes(production: Production, episodes: Mapping[int, list[Shot]]) -> bytes:
    """A shot's speeches share its time in proportion to their lengths."""
    cues: list[str] = []
    clock = 0.0
    for shot in (shot for shots in episodes.values() for shot in shots):
        seconds, start = production.seconds(shot), clock
        speeches = [text for speech in shot.dialogue if (text := one_line(speech.text))]
        total = sum(length(text) or 1 for text in speeches)
        for text in speeches:
            end = start + seconds * (length(text) or 1) / total
            spoken = production.presets.seconds_to_say(text, production.script.language)
            gone = min(end, start + max(spoken, _SUBTITLE_SECONDS))
            # Players take these for tags and times.
            text = (
                text.replace("-->", "→").replace("<", "‹").replace(">", "›").replace("{\\", "{ \\")
            )
            cues.append(f"{len(cues) + 1}\n{_timestamp(start)} --> {_timestamp(gone)}\n{text}\n\n")
            start = end
        clock += seconds
    return "".join(cues).encode()


def _timestamp(seconds: float) -> str:
    whole, milliseconds = divmod(round(seconds * 1000), 1000)
    return f"{whole // 3600:02}:{whole // 60 % 60:02}:{whole % 60:02},{milliseconds:03}"


def otio_bytes(production: Production, episodes: Mapping[int, list[Shot]]) -> bytes:
    """One video track, with an offline clip for each shot."""
    import opentimelineio as otio  # type: ignore[import-untyped]

    names = [production.episode_name(number) for number in episodes if len(episodes) == 1]
    timeline = otio.schema.Timeline(name=one_line(" ".join([production.title, *names])))
    track = otio.schema.Track(name="V1")
    timeline.tracks.append(track)
    clock, frame = 0.0, 0
    for shot in (shot for shots in episodes.values() for shot in shots):
        # Rounding the clock, not each length, keeps the cuts in step with the subtitles.
        clock += production.seconds(shot)
        frames = max(round(clock * FRAMES_PER_SECOND) - frame, 1)
        frame += frames
        start, duration = (otio.opentime.RationalTime(n, FRAMES_PER_SECOND) for n in (0, frames))
        track.append(
            otio.schema.Clip(
                name=f"E{shot.episode:03}-S{shot.number:03}",
                source_range=otio.opentime.TimeRange(start, duration),
                metadata={"dramaloom": shot.model_dump(exclude={"repairs"}, exclude_defaults=True)},
            )
        )
    return str(otio.core.serialize_json_to_string(timeline)).encode()
