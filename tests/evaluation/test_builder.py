import asyncio
import random
from collections import Counter

from benchmarks.filler import WORDS
from dramaloom.evaluation.builder import build_ideas, clustered, copies, sampled
from dramaloom.evaluation.methods import SHIPPED_IDEAS
from dramaloom.formats.ideas import read_ideas
from dramaloom.story.text import language_of
from tests.doubles import ScriptedAsker
from tests.evaluation.seasons import WordModels


def story(seed, words=600):
    return " ".join(random.Random(seed).choices(WORDS, k=words)) + "."


def test_each_step_drops_its_own_kind_of_source():
    sources = {
        "short": story(0, 20),
        "first": story(1),
        "copy": "Reposted from elsewhere. " + story(1).upper(),
        "manual": "Wiring manual. " + story(2),
        "thin": "Thin. " + story(3),
        "novel": " ".join(story(seed, 50) for seed in range(400)),
    }
    plot = "A pilot hunts a wrecker."
    asker = ScriptedAsker(
        {
            "screen_source": lambda q: {"mark": 1 if "Wiring" in q.prompt else 4, "reason": "Dry."},
            "idea": lambda q: {"core_plot": "Vague." if "Thin." in q.prompt else plot},
            "review_source": lambda q: {
                "mark": 2 if "Vague." in q.prompt else 3,
                "reason": "Thin.",
            },
        }
    )
    built = asyncio.run(build_ideas(asker, sources, 5, (100, 50_000)))
    assert list(built.funnel.values()) == [6, 5, 4, 3, 3, 2, 2]
    assert built.dropped == {
        "short": "its length is 20",
        "copy": "much the same as first",
        "manual": "Dry.",
        "thin": "Thin.",
    }
    assert {name: idea.core_plot for name, idea in built.ideas.items()} == dict.fromkeys(
        ["first", "novel"], plot
    )
    assert asker.asked("condense")


def test_a_source_without_an_answer_is_a_failure_and_not_a_rejection():
    asker = ScriptedAsker({"screen_source": lambda _: {"mark": 9}})
    built = asyncio.run(build_ideas(asker, {"one": story(1)}, 5, (100, 1000)))
    assert list(built.failed) == ["one"]


def test_copies_are_found_in_chinese_and_a_shared_opening_is_not_one():
    text = "".join(chr(0x4E00 + n) for n in random.Random(0).sample(range(5000), 2000))
    texts = {"a": text, "b": text[:1800] + "，完", "c": text[:300] + text[::-1]}
    assert copies(texts) == {"b": "a"}


def test_genres_cluster_by_likeness():
    genres = ["office romance", "space war", "office romance comedy", "war space"]
    assert clustered(WordModels().embed(genres)) == [0, 1, 0, 1]


def test_sampling_keeps_rare_groups():
    groups = {f"common{n}": ("short", 0) for n in range(50)} | {"a": ("long", 0), "b": ("short", 1)}
    chosen = sampled(groups, 4)
    assert len(chosen) == 4 and {"a", "b"} < set(chosen)


def test_the_shipped_ideas_are_whole_and_half_are_chinese():
    ideas = [idea for _, idea in read_ideas(SHIPPED_IDEAS)]
    assert Counter(language_of(idea.text) for idea in ideas) == {"en": 12, "zh": 12}
    assert all(all(idea.model_dump().values()) for idea in ideas)
