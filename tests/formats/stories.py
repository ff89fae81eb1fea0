"""Episodes made of the text that is hardest to write down and read back."""

from hypothesis import strategies as st

from dramaloom.story.base import Language
from dramaloom.story.script import Element, Episode, Scene
from dramaloom.story.text import one_line

PIECES = [
    *'*_\\`[]()（）【】:：#@!~=<>^.,，。、-—/△▲"“”《》 ',
    *["**", "[[", "]]", "/*", "*/", " - ", "===", "<b>", "#1#", "[00:08]", "1-2", "305", "😆"],
    *["INT. ", "EXT", "CUT TO:", "NIGHT", "FLASHBACK", "END ", "Episode 2", "SUPER: ", "V.O."],
    *["CONT'D", "Cast: ", "Note:", "Title: ", "SCENE 1", "Noor", "ÉMILE", "she runs", "MORE"],
    *[
        "第1集",
        "人物",
        "字幕",
        "闪回",
        "【闪出】",
        "OS",
        "VO",
        "夜",
        "内",
        "苏禾",
        "时间：",
        "完",
        "注",
    ],
]
texts = (
    st.lists(st.sampled_from(PIECES) | st.characters(max_codepoint=0x1FFFF), min_size=1, max_size=5)
    .map(lambda pieces: one_line("".join(pieces)))
    .filter(bool)
)
_optional = st.just("") | texts
_timelines = st.sampled_from(["main", "flashback", "dream", "former_life"])
_elements = st.builds(
    Element,
    kind=st.sampled_from(["action", "caption", "transition", "note"]),
    text=texts,
    timeline=st.none() | _timelines,
) | st.builds(
    Element,
    kind=st.just("dialogue"),
    text=texts,
    speaker=texts,
    manner=_optional,
    voice=st.sampled_from(["on_screen", "off_screen", "voice_over", "inner"]),
    timeline=st.none() | _timelines,
)
_scenes = st.builds(
    Scene,
    location=texts,
    setting=st.sampled_from(["interior", "exterior", "both", ""]),
    time=st.sampled_from(["", "NIGHT", "夜"]) | texts,
    timeline=_timelines,
    cast=st.lists(st.sampled_from(["Noor", "Dr. Émile", "苏禾", "保镖*2", "Lin, Jr."]), max_size=3),
    elements=st.lists(_elements, max_size=5),
)
episodes = st.builds(
    Episode,
    number=st.integers(1, 120),
    title=_optional,
    scenes=st.lists(_scenes, min_size=1, max_size=3),
)


def as_read(episode: Episode, language: Language) -> dict[str, object]:
    """English cues and headings come back in capitals, and no timeline is stated twice."""
    episode = episode.model_copy(deep=True)
    case = str.upper if language == "en" else str
    for scene in episode.scenes:
        scene.location, scene.time = case(scene.location), case(scene.time)
        for element in scene.elements:
            element.speaker = case(element.speaker)
            if element.timeline == scene.timeline:
                element.timeline = None
    return episode.model_dump()
