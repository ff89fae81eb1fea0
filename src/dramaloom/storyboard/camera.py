"""The trade's words for framing and acting, in both languages."""

from typing import Literal

from dramaloom.story.base import Language

Size = Literal[
    "wide", "full", "medium", "medium close-up", "close-up", "extreme close-up", "insert"
]
Angle = Literal[
    "eye level", "low", "high", "overhead", "over the shoulder", "point of view", "dutch"
]
Movement = Literal["static", "push in", "pull out", "pan", "tilt", "track", "handheld"]
Transition = Literal["cut", "smash cut", "match cut", "dissolve", "flash", "cut to black"]

Mood = Literal["calm", "angry", "afraid", "sad", "shocked", "suspicious", "determined", "tender"]

_EXPRESSIONS: dict[Mood, tuple[str, str]] = {
    "calm": ("face still, gaze level", "神色平静，目光沉稳"),
    "angry": ("jaw tight, eyes blazing", "咬紧牙关，眼中冒火"),
    "afraid": ("eyes wide, shoulders drawn in", "睁大双眼，肩膀紧缩"),
    "sad": ("eyes lowered and shining", "垂下眼帘，眼眶泛红"),
    "shocked": ("lips parted, staring", "嘴唇微张，怔怔直视"),
    "suspicious": ("eyes narrowed, head tilted", "眯起眼睛，微微偏头"),
    "determined": ("chin raised, unblinking", "抬起下巴，目不转睛"),
    "tender": ("eyes soft, almost smiling", "眼神柔和，嘴角微扬"),
}
_CHINESE = {
    "wide": "远景",
    "full": "全景",
    "medium": "中景",
    "medium close-up": "近景",
    "close-up": "特写",
    "extreme close-up": "大特写",
    "insert": "插入特写",
    "eye level": "平视",
    "low": "仰拍",
    "high": "俯拍",
    "overhead": "顶拍",
    "over the shoulder": "过肩",
    "point of view": "主观",
    "dutch": "倾斜",
    "static": "固定",
    "push in": "推",
    "pull out": "拉",
    "pan": "横摇",
    "tilt": "纵摇",
    "track": "跟",
    "handheld": "手持",
    "cut": "切",
    "smash cut": "硬切",
    "match cut": "匹配剪辑",
    "dissolve": "叠化",
    "flash": "闪白",
    "cut to black": "切黑",
}


def expression(mood: Mood, language: Language) -> str:
    return _EXPRESSIONS[mood][language == "zh"]


def label(term: Size | Angle | Movement | Transition, language: Language) -> str:
    return _CHINESE[term] if language == "zh" else term
