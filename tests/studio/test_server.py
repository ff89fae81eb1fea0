"""What the server refuses, and that looking at a series leaves it as it was."""

import base64
import re
import time
from pathlib import Path
from typing import get_args

import pytest

import dramaloom.studio
from dramaloom import InputError
from dramaloom.story import fact, finding, outline, pattern
from dramaloom.studio.server import Server
from tests.keyframes.studio_set import picture
from tests.studio import harbour

VIEW = "/api/series/harbour/view"


@pytest.fixture
def root(shelf, tmp_path):
    return harbour.imported(shelf / "harbour", tmp_path)


def test_nothing_is_served_without_the_token(studio, root):
    for path in ("/", "/?token=wrong", "/?token=%E8%AE%B8", "/static/js/main.js", "/api/series"):
        assert studio.ask(path, signed=False).status == 401
    assert studio.ask(f"{VIEW}/script", {"episode": 1}, signed=False).status == 401
    linked = studio.ask(f"/?token={studio.token}", signed=False)
    assert linked.status == 200
    assert "HttpOnly; SameSite=Strict" in linked.headers["Set-Cookie"]


def test_other_hosts_and_origins_are_refused(studio, root):
    lock = "/api/series/harbour/do/lock", {"episode": 1, "locked": True}
    for headers in (
        {"Host": f"example.test:{studio.port}"},
        {"Origin": "http://example.test"},
        {"Origin": "null"},
        {"Sec_Fetch_Site": "same-site"},
    ):
        assert studio.ask(*lock, **headers).status == 403
    assert not (root / "review.yaml").exists()
    assert studio.ask(*lock, Origin=f"http://127.0.0.1:{studio.port}").status == 200
    assert studio.ask(*lock, Content_Length=str(10**9)).status == 413


def test_nothing_outside_the_series_is_served(studio, root, shelf, tmp_path):
    outside = harbour.imported(tmp_path / "outside", tmp_path)
    for folder in (outside, root):
        (folder / "face.png").write_bytes(picture())
    (shelf / "linked").symlink_to(outside)
    assert studio.ask("/api/series/harbour/image/face.png").status == 200
    assert [one["name"] for one in studio.ask("/api/series").json()["series"]] == ["harbour"]
    for path in (
        "/api/series/harbour/image/../../outside/face.png",
        f"/api/series/harbour/image/{outside}/face.png",
        "/api/series/harbour/image/series.yaml",
        "/api/series/linked/image/face.png",
        "/api/series/../pulse",
        "/static/../app.py",
    ):
        assert studio.ask(path).status == 404
    script = root / "episodes/001/script.fountain"
    script.unlink()
    script.symlink_to(outside / "episodes/001/script.fountain")
    refused = studio.ask(f"{VIEW}/script", {"episode": 1})
    assert (refused.status, b"compass" in refused.content) == (400, False)


def test_new_series_stay_inside_the_folder(studio, shelf, tmp_path):
    idea_file = tmp_path / "notes.txt"
    idea_file.write_text("Private notes.")
    order = {"name": "../up", "idea": {"core_plot": str(idea_file)}, "episodes": 3, "length": None}
    assert [studio.ask("/api/start", order).json()["name"] for _ in "ab"] == ["up", "up-2"]
    assert "Private" not in (shelf / "up/idea.yaml").read_text()
    upload = {"name": "../a.fountain", "data": base64.b64encode(b"x").decode()}
    refused = studio.ask("/api/import", {"name": "", "scripts": [upload], "shots": []})
    assert (refused.status, "plain file name" in refused.json()["error"]) == (400, True)


def test_looking_writes_nothing_and_asks_no_model(studio, root, shelf, model):
    def everything():
        return {path: path.stat().st_mtime_ns for path in shelf.rglob("*")}

    before = everything()
    assert studio.ask("/api/series/harbour/pulse").status == 200
    views = "summary board outline findings assets dashboard goals search setups knowledge"
    for name in [*views.split(), "mechanisms", "script", "storyboard"]:
        assert studio.ask(f"{VIEW}/{name}", {"episode": 2}).status == 200
    assert studio.ask("/api/series/harbour/estimate", {"verb": "make"}).json()["calls"] > 0
    assert b"compass" in studio.ask("/api/series/harbour/export", {"format": "fountain"}).content
    assert (everything(), model.requests) == (before, [])


def test_bad_input_is_named(studio, root):
    def error(path, body):
        reply = studio.ask(path, body)
        assert reply.status == 400
        return reply.json()["error"]

    assert "no episode 9" in error(f"{VIEW}/script", {"episode": 9})
    assert "locked" in error("/api/series/harbour/do/lock", {"episode": 1})
    assert "no format" in error("/api/series/harbour/export", {"format": "gif"})
    (root / "episodes/002/shots.yaml").write_text("- [")
    assert "shots.yaml, line" in error(f"{VIEW}/storyboard", {"episode": 2})
    (root / "episodes/001/script.fountain").write_text("Ida waits. /* never closed")
    shown = studio.ask(f"{VIEW}/script", {"episode": 1}).json()
    assert ("never closed" in shown["problem"], shown["text"][:10]) == (True, "Ida waits.")
    with pytest.raises(InputError, match=f"Port {studio.port}"):
        Server(root, studio.port, {})


def test_a_run_that_fails_says_why(studio, root):
    work = {"verb": "make", "choice": {"model": "nonesuch"}}
    assert studio.ask("/api/series/harbour/run", work).status == 200
    assert "has a run going" in studio.ask("/api/series/harbour/run", work).json()["error"]
    while (job := studio.ask("/api/series/harbour/pulse").json()["job"])["state"] == "running":
        time.sleep(0.05)
    assert (job["state"], "unknown model 'nonesuch'" in job["error"]) == ("failed", True)


def test_every_phrase_and_term_has_its_chinese():
    folder = Path(dramaloom.studio.__file__).with_name("static") / "js"
    code = "\n".join(path.read_text("utf-8") for path in folder.rglob("*.js"))
    chinese = (folder / "zh.js").read_text("utf-8")
    phrases = re.findall(r'^  "?([^"\n]+)"?:', chinese.partition("UNITS")[0], re.MULTILINE)
    assert set(re.findall(r'\bt\(\s*"([^"]+)"', code)) == set(phrases)
    kinds = [fact.Attribute, finding.Category, outline.GoalRole]
    kinds += [pattern.Cause, pattern.Method, pattern.Outcome, pattern.Response]
    terms = {term for kind in kinds for term in get_args(kind)}
    terms |= set(re.findall(r'\bcount\([^"]+, "(\w+)"\)', code))
    assert terms - set(re.findall(r'(\w+): "', chinese)) == set()
