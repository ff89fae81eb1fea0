"""Whatever is done to a file, `make` settles it or names the file, and then has nothing to do."""

import asyncio
import shutil

import pytest

import dramaloom
from benchmarks.simulator import Simulator
from dramaloom.errors import AnswerError, InputError
from dramaloom.series.building import check_series
from dramaloom.series.folder import Folder
from dramaloom.series.series import Series
from tests.doubles import ScriptedAsker
from tests.seasons import episode_of, files_of, fountain, make, run_on

PLAN = ["series", "idea", "bible", "outline", "search", "goals", "findings", "progress"]
EPISODE = ["outline", "memory", "facts", "findings", "progress", "shots"]
FILES = [*(f"{n}.yaml" for n in PLAN), *(f"episodes/002/{n}.yaml" for n in EPISODE), "script"]
SCRIPT = "episodes/002/script.txt"


def faulty():
    """Faults every episode, and its fixes never help, so that findings stay open."""

    def check(question):
        fault = {"line": question.choices["line"][-1], "category": "causal_chain"}
        return {"faults": [fault]}

    def second_look(question):
        return {"verdicts": [{"is_fault": True}] * question.counts["verdicts"][0]}

    return ScriptedAsker({"check": check, "recheck": check, "second_look": second_look})


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    root = tmp_path_factory.mktemp("made")
    make(root, faulty(), through=3, language="zh", episodes=4, length=100)
    return root


@pytest.fixture
def root(made, tmp_path):
    return shutil.copytree(made, tmp_path / "我的 剧")


def settle(root, through=3, **order):
    assert make(root, faulty(), through=through, **order).failed == {}
    assert not dramaloom.status(root).has_work("shots", through)
    before, asker = files_of(root), faulty()
    make(root, asker, through=through)
    assert (asker.questions, files_of(root)) == ([], before)
    return before


def error_in(root, number):
    return next(f for f in Series(root).open_findings() if f.episode == number and f.fix)


@pytest.mark.parametrize("encoding", ["utf-16", "gbk", "utf-8-sig"])
def test_saving_every_file_another_way_changes_nothing(root, encoding):
    for name, content in files_of(root).items():
        (root / name).write_bytes(content.decode().replace("\n", "\r\n").encode(encoding))
    before = files_of(root)
    assert not dramaloom.status(root).has_work("shots", 3)
    assert settle(root) == before
    finding = error_in(root, 2)
    dramaloom.accept(root, finding.id)
    expected = before[SCRIPT].decode(encoding).replace(finding.quote, finding.fix)
    assert (root / SCRIPT).read_bytes() == expected.encode(encoding)


@pytest.mark.parametrize("content", [None, "", "a: ["])
@pytest.mark.parametrize("name", FILES)
def test_a_lost_or_broken_file_is_made_again_or_named(root, name, content):
    path = root / (SCRIPT if name == "script" else name)
    path.unlink() if content is None else path.write_text(content)
    scripts = {n: text for n, text in files_of(root).items() if "script" in n}
    try:
        dramaloom.status(root)
        after = settle(root, through=4)
    except InputError as error:
        assert path.name in str(error)
        after = files_of(root)
    assert {n: after[n] for n in scripts} == scripts


@pytest.mark.parametrize("name", ["findings", "episodes/002/findings", "episodes/002/facts"])
def test_an_emptied_record_is_not_taken_for_a_clean_check(root, name):
    (root / f"{name}.yaml").write_text("")
    assert dramaloom.status(root).has_work("scripts", 3)
    assert settle(root)[f"{name}.yaml"]
    assert dramaloom.status(root).episodes[1].errors


def test_lost_progress_rewrites_no_script_or_shot(root):
    (root / "episodes/002/progress.yaml").unlink()
    before = {n: text for n, text in files_of(root).items() if "script" in n or "shots" in n}
    assert before.items() <= settle(root).items()


def test_comments_survive_an_extension_and_a_decision(root):
    dramaloom.lock(root, 1)
    names = ["series.yaml", "outline.yaml", "goals.yaml", "search.yaml", "review.yaml"]
    for name in names:
        text = (root / name).read_text().replace("episodes: 4\n", "episodes: 4  # sold\n")
        (root / name).write_text(f"# mine\n{text}# end\n")
    dramaloom.lock(root, 2)
    after = settle(root, episodes=7)
    assert [name for name in names if after[name].count(b"# mine\n") != 1] == []
    assert b"episodes: 7  # sold\n" in after["series.yaml"]
    assert not any(Folder(root).is_generated(name) for name in names)
    assert (Series(root).outline().episodes, Series(root).review().locked) == (7, [1, 2])


def test_a_character_renamed_in_the_bible_alone_is_pointed_out(root):
    name, path = Series(root).episode_outline(4).cast[0], root / "bible.yaml"
    path.write_text(path.read_text().replace(f"name: {name}\n", "name: 林晚\n"))
    assert name in dramaloom.status(root).episodes[3].stale[0].why
    edited = path.read_bytes()
    assert settle(root, through=4)["bible.yaml"] == edited


def test_fixes_are_accepted_all_together_or_not_at_all(root):
    before, ids = files_of(root), [error_in(root, number).id for number in (1, 2)]
    with pytest.raises(InputError, match="no open finding typo"):
        dramaloom.accept(root, *ids, "typo")
    assert files_of(root) == before
    dramaloom.accept(root, *ids, ids[0])
    assert not {finding.id for finding in Series(root).open_findings()} & set(ids)


def test_a_finding_goes_with_its_line_even_if_the_new_check_fails(root):
    finding = error_in(root, 2)
    (root / SCRIPT).write_text((root / SCRIPT).read_text().replace(finding.quote, "她走了。"))

    def refuse(question):
        if episode_of(question) == 2:
            raise AnswerError("refused")
        return {}

    run = run_on(root, ScriptedAsker({"check": refuse, "recheck": refuse}))
    asyncio.run(check_series(run, fix=True, new_checker=False))
    assert list(run.failed) == [2]
    assert finding.id not in [one.id for one in dramaloom.check(root, model="none").findings]


def test_a_deleted_script_has_no_open_findings(root):
    (root / SCRIPT).unlink()
    assert dramaloom.status(root).episodes[1].errors == 0


def test_a_file_is_restored_by_any_path_to_it(root, monkeypatch):
    before = (root / SCRIPT).read_bytes()
    dramaloom.accept(root, error_in(root, 2).id)
    monkeypatch.chdir(root.parent)
    dramaloom.restore(root.name, str(root / SCRIPT))
    assert (root / SCRIPT).read_bytes() == before


def test_a_kill_in_mid_write_leaves_nothing_behind(root):
    before = files_of(root)
    (root / ".dramaloom/journal.json").write_text('[["episodes/002/new.txt", "", "new", true]]')
    (root / "episodes/002/.0a1b.partial").write_text("ne")
    dramaloom.status(root)
    assert files_of(root) == before | {"episodes/002/new.txt": b"new"}


def test_an_imported_season_may_start_late_and_have_an_empty_episode(tmp_path):
    script, root = tmp_path / "season.fountain", tmp_path / "series"
    scene = fountain("Ida opens the door.", "Ida: Who is there?")
    script.write_text(f"# Episode 11\n\n{scene}\n# Episode 12\n\n# Episode 13\n\n{scene}")
    dramaloom.import_script(script, into=root)
    settle(root, through=13)
    (root / "episodes/013/script.fountain").write_text("")
    settle(root, through=13)
    assert [one.empty for one in dramaloom.status(root).episodes] == [False, True, True]
    with Simulator() as server:
        model = {"model": "sim", "base_url": server.url}
        assert (dramaloom.estimate(root, **model).calls, server.requests) == (0, [])
    with pytest.raises(InputError, match="from 11 to 13"):
        dramaloom.estimate(root, through=3)
    with pytest.raises(InputError, match="no action or dialogue"):
        dramaloom.redo(root, 12)
