"""The trade's words, in both languages."""

import re

from dramaloom.formats.markup import words
from dramaloom.story.base import Language, Timeline
from dramaloom.story.script import Voice

ACTION_MARKS = "△▲Δ∆▵▴▷▶►◆◇●○■□※"
# A script keeps dual dialogue as the second speaker's manner, and a scene's number as a note.
TOGETHER: dict[Language, str] = {"en": "simultaneously", "zh": "同时"}
NUMBER_NOTE = "Scene number "

_PART_OF_DAY = (
    "白天|白日|日间|夜晚|夜间|夜里|深夜|午夜|半夜|晚上|傍晚"
    "|黄昏|黃昏|清晨|凌晨|黎明|早晨|早上|清早|上午|中午|正午"
    "|下午|午后|雨夜|雪夜|拂晓|日落|日出|[日夜晨昏晚早午]"
)
CHINESE_TIME = (
    rf"(?:次日|翌日|当天|当日|同日|第二天)(?:{_PART_OF_DAY})?|[日夜][转/][日夜]|{_PART_OF_DAY}"
    "|连续|接上场?|稍后|同时|当晚|当夜"
)
ENGLISH_TIME = (
    r"(?:(?:the|a|early|late|next|same|that|following|present|mid|pre)[ -]){0,3}"
    r"(?:day|night|dawn|dusk|morning|afternoon|evening|noon|midday|midnight|sunset|sunrise|twilight"
    r"|daytime|nighttime|daybreak|continuous|same|time|present|(?:magic|golden) hour|intercut"
    r"|simultaneous)(?: \d+|/\w+)?"
    r"|(?:[\w']+ ){0,4}(?:later|earlier|ago)(?: that \w+)?"
    r"|\d{1,2}(?::\d\d)? ?[ap]\.?m\.?|\d{1,2}:\d\d"
)

_TIMELINES: dict[Timeline, dict[Language, str]] = {
    "flashback": {"en": "flash ?back", "zh": "闪回|閃回|回忆|回憶|闪入"},
    "dream": {"en": "dream|nightmare", "zh": "梦境|夢境|梦中|幻想|想象"},
    "former_life": {"en": "(?:former|past|previous) life", "zh": "前世|上一世"},
}
TIMELINE_WORDS = {
    language: "|".join(names[language] for names in _TIMELINES.values())
    for language in ("en", "zh")
}
_EN, _ZH = (
    f"(?:{TIMELINE_WORDS['en']})(?: sequence)?",
    f"(?:{TIMELINE_WORDS['zh']})+(?:画面|片段|镜头)?",
)
_OPENS = re.compile(
    rf"(?:(?:begin|start|quick)(?: of)? )?{_EN}(?: to"
    rf"| begins| starts)?|(?:进入|插入)?{_ZH}(?:开始)?",
    re.IGNORECASE,
)
_CLOSES = re.compile(
    rf"ends?(?: of)? {_EN}|{_EN} ends?|(?:back|return) to (?:the )?(?:present(?: day)?|reality)"
    rf"|{_ZH}(?:结束|結束|完毕?|止|出)|结束{_ZH}|[闪閃]出|(?:回到|回归|切回|转回|闪回)?现实",
    re.IGNORECASE,
)

_VOICES: dict[Voice, str] = {
    "inner": r"inner(?: v\.? ?o\.?| voice| monologue)?"
    r"|internal(?: monologue)?|内心\s*o\.?s\.?|内心独白|心声"
    r"|内心(?!\w)|独白",
    "voice_over": r"v[./]? ?o\.?|voice[- ]?over|画外音|旁白",
    "off_screen": r"o[./]? ?c\.?|off[- ]?(?:screen|camera)|画外",
}
_VOICE = re.compile(
    r"(?<![a-z])(?:"
    + "|".join(f"(?P<{voice}>{names})" for voice, names in _VOICES.items())
    + r"|(?P<os>o[./]? ?s\.?)|(?P<continued>cont['’]?d\.?|continued|continuing))(?![a-z])",
    re.IGNORECASE,
)

CAST = re.compile(
    r"(?:^|(?<=[\s，,；;]))【?(?:(?:出场|登场|出場|主要|本场|出镜)?(?:人 *物|角色)|人|出场"
    r"|cast|characters)(?:\s*[:：】]|(?<=人物)[\s；;](?=[^。]*$))\s*(.*?)】?$",
    re.IGNORECASE,
)
CAPTION = re.compile(
    r"[【\[（(]?(?:(?:出|黑屏|屏幕|画面|人物)?字幕条?|花字|super(?:impose)?"
    r"|caption|title(?: card| over)?|chyron"
    r"|subtitle|(?:on[- ]screen )?text(?: on screen| overlay)?)\s*[:：】]\s*",
    re.IGNORECASE,
)
NOTE = re.compile(
    r"(?:[\U0001f300-\U0001faff]\s*)?[【\[（(]?(?:本集\w{1,4}|下集预告"
    r"|(?:结尾|付费)?(?:备注|注|卡点"
    r"|钩子|悬念|爽点|看点|梗概|简介|概要|时长)|道具|服装|付费点"
    r"|notes?|hook|cliffhanger|synopsis|summary|logline|runtime|duration|paywall|props)\s*[:：]",
    re.IGNORECASE,
)
# Words before a colon that name no speaker.
DIRECTION = re.compile(
    r"(?:.*(?:写着|写道|写的是|显示|特写|镜头|画面|如下|内容)|.+(?:弹出|跳出|赫然).*"
    r"|.*(?:音效|音乐|配乐)(?:提示|起)?|闪回|回忆|梦境|插入|背景|景别|运镜|特效|空镜|动作|转场|[远全中近]景|蒙太奇|环境|时间|地点"
    r"|sfx|vfx|fx|bgm|sound|music|insert|montage|action"
    r"|visual|camera|shot|setting|location|time|scene"
    r"|close[- ]?(?:up|on)|angle(?: on)?|wide|pov|on screen"
    r"|intercut|later|https?|.* to|fade (?:in|out))",
    re.IGNORECASE,
)
# What may follow a known name before a colon, and not make it someone else's name.
MANNER = re.compile(
    r"[，,（(][^）)]+|[说问喊道笑哭怒]|\w+地[说问喊]"
    r"|(?!的|\w*(?:[妈爸父母哥姐弟妹叔婶姨爷奶们人员长师生者客友]|助理|秘书|同事|手下)$)(?=\w\w)"
    r"\w*(?:[着了地道说问喊笑哭泣叹看望盯瞪指拿举拍转皱咬点摇抬低愣怒惊急慌吼骂]"
    r"|[小大轻冷厉柔沉]声|冷冷|淡淡|无奈|疑惑|尴尬|激动|紧张|得意|不屑|委屈|自语|喃喃|嘀咕)[\w，]*"
)
TRANSITION = re.compile(
    r"[^a-z:]*[A-Z] TO:|FADE (?:IN|OUT)[.:]?|(?:FADE|CUT"
    r"|SMASH|SMASH CUT) TO (?:BLACK|WHITE)[.:]?|BLACKOUT\.?"
    r"|[【（(]?(?:转场|切至|切|切黑|淡入|淡出|叠化|黑屏|黑场)[】）)：:。]?"
)
ENDING = re.compile(
    r"(?=.{0,120}$)[-—=*\s（(【\[]*"
    r"(?:(?:第.{1,5}集|本集|全剧|全文|剧)?\s*[（(]?(?:完结?"
    r"|终|结束)|(?:未完)?待续|(?:付费)?卡点\w?|[一二三]卡|付费点"
    r"|(?:the )?end(?: of)?(?: (?:episode|ep\.?|act|season"
    r"|series)(?: ?[\w-]+)?)?|to be continued|episode \w+ ends?"
    r"|(?-i:ACT [A-Z0-9]+|COLD OPEN|TEASER|PAYWALL))[-—=*\s）)】\].。…]*",
    re.IGNORECASE,
)


def timeline_of(text: str) -> Timeline:
    """The timeline that `text` names. A memory of a former life is a former life."""
    for timeline in reversed(_TIMELINES):
        if re.search("|".join(_TIMELINES[timeline].values()), text, re.IGNORECASE):
            return timeline
    return "main"


def timeline_marker(text: str) -> Timeline | None:
    """The timeline that a marker such as 【闪回】 or END FLASHBACK changes to."""
    if len(text) > 40:
        return None
    bare = text.strip(" 【】[]（）()<>:：.。-—")
    if bare == text and text.isascii() and not text.isupper():
        return None
    if _CLOSES.fullmatch(bare):
        return "main"
    return timeline_of(bare) if _OPENS.fullmatch(bare) else None


def take_voice(text: str, language: Language) -> tuple[Voice | None, str]:
    """Split a parenthetical such as "震惊OS" into the voice and the manner."""
    voice: Voice | None = None
    marks = list(_VOICE.finditer(text))
    for mark in marks:
        if mark.lastgroup == "os":
            voice = "inner" if language == "zh" else "off_screen"
        elif mark.lastgroup != "continued":
            voice = next(name for name in _VOICES if name == mark.lastgroup)
    return voice, words(_VOICE.sub("", text).strip(" ,，、;；/") if marks else text)


def split_names(text: str) -> list[str]:
    """Split a list of people. Spaces separate only Chinese names."""
    gap = r"[、，,;；/／|\n]+(?![^（(]{0,40}[）)])|(?<=[\u2e80-\uffff])\s+|\s+(?=[\u2e80-\uffff])"
    return [
        name
        for part in re.split(gap, re.sub(r"[^\S\n]+", " ", text).rstrip("。"))
        if (name := words(part))
    ]
