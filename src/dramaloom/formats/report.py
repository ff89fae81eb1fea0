"""The findings of a check as one web page that needs nothing else."""

from collections.abc import Sequence
from importlib.resources import files

from jinja2 import Environment

from dramaloom.story.finding import Finding, Mend
from dramaloom.story.script import Script

_CHINESE = {
    "causal_chain": "因果链",
    "character_state": "人物状态",
    "knowledge_state": "知情状态",
    "resource_state": "物品与资源",
    "rules_spacetime": "规则与时空",
    "setup_payoff": "伏笔与回收",
    "repetition": "重复",
    "pacing": "节奏",
    "length": "篇幅",
    "name_spelling": "人名写法",
    "recurring_mechanism": "桥段重复",
    "episodes": "集",
    "errors": "处错误",
    "notes": "条提示",
    "error": "错误",
    "note": "提示",
    "Episode {}": "第 {} 集",
    "Proposed": "建议改为",
    "Mended": "已修改",
    "Not checked": "未检查",
    "Nothing to report.": "未发现问题。",
}


def report_page(
    script: Script,
    name: str,
    findings: Sequence[Finding],
    mends: Sequence[Mend],
    unchecked: Sequence[str],
) -> str:
    words = _CHINESE if script.language == "zh" else {}
    source = files("dramaloom.formats").joinpath("report.html").read_text("utf-8")
    template = Environment(autoescape=True, trim_blocks=True).from_string(source)
    return template.render(
        script=script,
        title=script.title or name,
        findings=findings,
        mends=mends,
        unchecked=unchecked,
        say=lambda text: words.get(text, text.replace("_", " ")),
    )
