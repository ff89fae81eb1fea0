"""An edit in a season of sixty episodes, read by a double that understands the compass."""

import asyncio
import re
import shutil

import pytest

import dramaloom
from dramaloom.series.building import check_series
from dramaloom.series.series import Series, as_yaml
from tests.doubles import ScriptedAsker
from tests.seasons import bible, episode_of, files_of, make, run_on

GIVES = "Cora gives the compass to Ida."
LINES = {
    5: GIVES,
    9: "Ida opens the compass.",
    31: "Ida polishes the compass.",
    40: "The sea gives the compass to Cora.",
    50: "Cora sells the compass.",
}


def draft(question):
    number, count = episode_of(question), question.counts["lines"][0]
    scenes = []
    for scene in (1, 2):
        key = LINES.get(number) if scene == 2 else None
        lines = [{"who": "ACTION", "text": key or f"Bram mends net {number}-{scene}."}]
        scenes.append({"lines": lines + [{"who": "Bram", "how": "plain"}] * max(count, 5)})
    return {"scenes": scenes}


def read(question):
    gifts = re.findall(r"\[(\S+)\] .*gives the compass to (\w+)", question.prompt)
    plain = {"aspect": "", "lasts": "until_changed", "claimed": False, "known_by_names": []}
    facts = [
        plain | {"line": label, "name": "compass", "attribute": "holder", "value": holder}
        for label, holder in gifts
        if label in question.choices["line"]
    ]
    aside = [plain | {"name": "nets", "attribute": "amount"}] * question.counts["facts"][0]
    return {"facts": facts or aside}


def recheck(question):
    text = "\n".join([*question.shared, question.prompt])
    gift = re.search(r"\[(\S+)\].*gives the compass to Bram", text)
    uses = re.findall(r"\[(\S+)\] Ida \w+ the compass", text)
    fault = {"other_line": gift and gift[1], "category": "resource_state", "fix": "Ida waits."}
    return {
        "faults": [
            fault | {"line": use} for use in uses if gift and use in question.choices["line"]
        ]
    }


def continuity(question):
    text = "\n".join([*question.shared, question.prompt])
    gift = re.search(r"\[(\S+)\].*gives the compass to Bram", text)
    mend = {
        "source": gift and gift[1],
        "old": " with the compass",
        "new": "",
        "state": "Bram has it",
    }
    return {"mends": [mend | {"shot": shot} for shot in question.choices["shot"] if gift]}


def double():
    people = [{"name": one.name, "aliases": []} for one in bible().cast]
    cast = people + [{"name": f"Sailor {letter}", "aliases": []} for letter in "vwxyz"]
    props = [{"name": name} for name in ("compass", "logbook", "oar", "flare")]
    scene = {"location": "Jetty", "timeline": "main"}
    return ScriptedAsker(
        {
            "bible": lambda _: {"cast": cast, "props": props},
            "scene_plan": lambda _: {"scenes": [scene, scene], "walk_on_names": []},
            "draft": draft,
            "read": read,
            "reread": read,
            "check": recheck,
            "recheck": recheck,
            "second_look": lambda q: {"verdicts": [{"is_fault": True}] * q.counts["verdicts"][0]},
            "continuity": continuity,
        }
    )


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    root = tmp_path_factory.mktemp("sixty")
    assert make(root, double(), episodes=60, length=160).failed == {}
    # A director's own description, which also makes this shot list a person's.
    path = root / "episodes/009/shots.yaml"
    shots = Series(root).shots(9)
    shot = next(one for one in shots if one.scene == 2)
    shot.description = "Ida stands alone at the end of the jetty with the compass, in the rain."
    path.write_text(as_yaml(shots))
    make(root, double())
    return root, shot.number


@pytest.fixture
def root(made, tmp_path):
    return shutil.copytree(made[0], tmp_path / "series")


def edit(root, number, old, new):
    path = root / f"episodes/{number:03}/script.fountain"
    assert old in path.read_text()
    path.write_bytes(path.read_bytes().replace(old.encode(), new.encode()) + b"\n[[my note]]\r\n")
    return files_of(root)


@pytest.mark.parametrize(
    ("old", "new"), [("mends net", "slowly mends net"), (GIVES, "Sighing, " + GIVES)]
)
def test_a_change_that_alters_no_fact_costs_at_most_five_calls(root, old, new):
    before, asker = edit(root, 5, old, new), double()
    assert [one.number for one in dramaloom.status(root).episodes if one.stale] == [5]
    run = make(root, asker)
    assert 0 < len(asker.questions) <= 5
    assert {episode_of(question) for question in asker.questions} == {5}
    changed = {name for name, text in files_of(root).items() if text != before[name]}
    assert not any("script" in name for name in changed)
    assert {name.split("/")[1] for name in changed if name.startswith("episodes")} == {"005"}
    assert run.followed == []


def test_giving_a_prop_away_flags_just_what_depends_on_it(root, made):
    before, asker = edit(root, 5, "compass to Ida", "compass to Bram"), double()
    run = make(root, asker)
    assert [episode_of(q) for q in asker.asked("read") + asker.asked("reread")] == [5]
    scenes = {entry.split(":")[0] for entry in run.followed if "scene" in entry.split(":")[0]}
    assert scenes == {"episode 9, scene 2", "episode 31, scene 2", "episode 40, scene 2"}
    series = Series(root)
    errors = [f for f in series.open_findings() if f.category == "resource_state"]
    assert [(f.episode, f.conflicts_with.episode, f.fix) for f in errors] == [
        (9, 5, "Ida waits."),
        (31, 5, "Ida waits."),
    ]
    assert [n for n in series.numbers if series.findings(n).proposals] == [9]
    assert "compass" not in series.findings(9).proposals[made[1]][0].after
    changed = {name for name, text in files_of(root).items() if text != before[name]}
    assert {name for name in changed if "script" in name or "shots" in name} == {
        "episodes/005/shots.yaml"
    }
    assert not dramaloom.status(root).has_work("shots", 60)


def test_undoing_the_edit_clears_its_findings(root):
    edit(root, 5, "compass to Ida", "compass to Bram")
    make(root, double(), "scripts")
    edit(root, 5, "compass to Bram", "compass to Ida")
    make(root, double(), "scripts")
    assert [f for f in Series(root).open_findings() if f.category == "resource_state"] == []


def test_fix_spares_dismissed_findings_and_keeps_every_other_byte(root):
    edit(root, 5, "compass to Ida", "compass to Bram")
    before = edit(root, 31, "mends net", "mends  net")
    make(root, double(), "scripts")
    dramaloom.dismiss(
        root, next(f.id for f in Series(root).open_findings() if f.episode == 9 and f.fix)
    )
    asyncio.run(check_series(run_on(root, double()), fix=True, new_checker=False))
    after, name = files_of(root), "episodes/031/script.fountain"
    assert [one for one in after if "script" in one and after[one] != before[one]] == [name]
    assert after[name] == before[name].replace(b"Ida polishes the compass.", b"Ida waits.")
    assert [f for f in Series(root).open_findings() if f.category == "resource_state"] == []


def test_a_bible_edit_rechecks_the_scenes_that_name_the_entry(root):
    series = Series(root)
    edited = series.bible()
    edited.props[0].purpose = "It has no needle."
    (root / "bible.yaml").write_text(as_yaml(edited))
    assert "compass" in dramaloom.status(root).stale[0].why
    before, asker = files_of(root), double()
    make(root, asker)
    assert {episode_of(question) for question in asker.questions} == set(LINES)
    assert files_of(root)["bible.yaml"] == before["bible.yaml"]
