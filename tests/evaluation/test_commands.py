"""`score` and `bench` from end to end, against a loopback simulator."""

import asyncio
import base64
import io
import json
import re

import pytest
from PIL import Image
from typer.testing import CliRunner

import dramaloom
from benchmarks.simulator import Simulator
from dramaloom.cli.app import app
from dramaloom.errors import InputError, StoppedError
from dramaloom.evaluation.dramas import read_seam_bench
from dramaloom.evaluation.folder import BenchFolder
from dramaloom.evaluation.methods import METHODS, OURS
from dramaloom.evaluation.results import results_of
from dramaloom.formats.ideas import read_ideas
from dramaloom.series.keyframes import Keyframes
from dramaloom.series.series import Series
from tests.evaluation.seasons import WordModels

EPISODES = [
    "INT. SHED - DAY\n\nAda pulls off her gloves and burns them.\n\nADA\nNever again.\n",
    "INT. SHED - DAY\n\nAda waves at the door.\n\nBEN\nYou came back.\n",
]
SHOTS = (
    "episode,shot,size,description\n1,1,MS,Ada burns her gloves in the shed.\n"
    "2,1,CU,Ada waves a gloved hand at the door of the shed.\n2,2,MS,Ben looks up.\n"
)
BREAK = {"episode": 2, "shot": 1, "set_in_episode": 1, "expected": "Her hand is bare."}


def answer(request):
    if "mends" not in request.schema["properties"]:
        return None
    labels = request.schema["properties"]["mends"]["items"]["properties"]["shot"]["enum"]
    mend = {"state": "Her hand is bare.", "source": "1.1", "old": "gloved", "new": "bare"}
    return {"mends": [{"shot": labels[0], **mend}] if "gloved" in request.prompt else []}


@pytest.fixture
def server(tmp_path, monkeypatch):
    monkeypatch.setenv("DRAMALOOM_DATA", str(tmp_path / "data"))
    monkeypatch.chdir(tmp_path)
    script = "".join(f"# Episode {n}\n\n{text}\n" for n, text in enumerate(EPISODES, 1))
    (tmp_path / "script.fountain").write_text(script)
    (tmp_path / "shots.csv").write_text(SHOTS)
    labels = {"shot_breaks": [BREAK | {"must_not_match": "glove", "note": "other keys pass"}]}
    (tmp_path / "labels.json").write_text(json.dumps(labels))
    with Simulator(handler=answer) as simulator:
        yield simulator


@pytest.fixture
def model(server):
    return {"model": "sim", "base_url": server.url}


def run(*arguments):
    result = CliRunner().invoke(app, arguments, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def test_score_prints_the_papers_keys_and_pays_once(server):
    command = ["score", "script.fountain", "--model", "sim", "--base-url", server.url]
    scores = json.loads(run(*command, "--json"))
    keys = [
        "CC",
        "CS",
        "KS",
        "RS",
        "RST",
        "SP",
        "RD",
        "CQ",
        "DE",
        "PP",
        "ES",
        "SQ",
        "4G",
        "3G",
        "H",
    ]
    assert all(0 <= scores[key] <= 100 for key in keys)
    assert "causal chain" in run(*command)
    assert len(server.requests) == 5


def test_every_method_shares_a_cast_and_is_judged_blind_by_another_model(server, model, tmp_path):
    dramaloom.bench_scripts("b", limit=1, episodes=4, length=120, until="cast", **model)
    for method in METHODS:
        dramaloom.bench_scripts("b", methods=[method], **model)
    (idea,) = (tmp_path / "b" / "ideas").iterdir()
    assert {m: Series(idea / m).settings.presets for m in OURS} == OURS
    assert len({Series(idea / method).bible().model_dump_json() for method in OURS}) == 1
    paid = len(server.requests)
    assert dramaloom.bench_scripts("b", methods=METHODS, **model).usage.calls == 0
    assert len(dramaloom.bench_report("b").results.gaps) == len(METHODS)

    with Simulator() as other:
        run("bench", "judge", "b", "--model", "<i>judge", "--base-url", other.url)
    assert not any(re.search("dome|storywriter|in-order", r.prompt, re.I) for r in other.requests)
    assert "judged by <i>judge" in run("bench", "report", "b")
    (table,) = json.loads((tmp_path / "b" / "report.json").read_text())["scripts"]
    assert list(table["figures"]) == list(METHODS)
    assert sum(row["calls"]["mean"] for row in table["figures"].values()) == paid - 1
    page = (tmp_path / "b" / "report.html").read_text("utf-8")
    assert "<svg" in page and "<i>" not in page


def test_a_stopped_run_resumes_and_its_cost_adds_up(server, model):
    order = {"limit": 1, "episodes": 4, "methods": ["dome"], **model}
    with pytest.raises(StoppedError):
        dramaloom.bench_scripts("b", budget="12k tokens", **order)
    stopped_at = len(server.requests)
    assert stopped_at > 1
    assert "not finished" in dramaloom.bench_report("b").results.gaps[0]
    dramaloom.bench_scripts("b", **order)
    assert len({request.prompt for request in server.requests}) == len(server.requests) > stopped_at
    calls = len(server.requests) - 1
    dramaloom.bench_judge("b", **model)
    assert dramaloom.bench_report("b").results.scripts[0].figures["dome"]["calls"].mean == calls


def test_methods_are_compared_only_on_ideas_that_all_have_finished(model):
    dramaloom.bench_scripts("b", limit=3, episodes=4, until="plan", methods=["no-search"], **model)
    dramaloom.bench_scripts("b", limit=2, methods=["ours"], **model)
    dramaloom.bench_judge("b", **model)
    results = dramaloom.bench_report("b").results
    (table,) = results.scripts
    assert len(table.ideas) == table.figures["no-search"]["H"].groups == 2
    assert "logic" not in table.figures["ours"]
    assert "left out" in results.gaps[0]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"model": "another"}, "model sim"),
        ({"episodes": 5}, "episodes 4"),
        ({"length": 200}, "without --length"),
        ({"context": 4000}, "context"),
        ({"methods": ["best"]}, "must be one of"),
        ({"methods": ["dome"], "until": "plan"}, "must be one of"),
        ({"episodes": 0}, "--episodes"),
    ],
)
def test_unlike_terms_are_refused_before_any_call(server, model, change, cause):
    dramaloom.bench_scripts("b", limit=1, episodes=4, until="cast", **model)
    with pytest.raises(InputError, match=cause):
        dramaloom.bench_scripts("b", **model | change)
    assert len(server.requests) == 1


def test_a_folder_of_other_things_is_left_alone(model, tmp_path):
    before = set(tmp_path.iterdir())
    for verb in (dramaloom.bench_scripts, dramaloom.bench_judge):
        with pytest.raises(InputError, match="not a benchmark's folder"):
            verb(tmp_path, **model)
    assert set(tmp_path.iterdir()) == before


def test_only_the_whole_seasons_memory_mends_a_break_from_an_earlier_episode(model, tmp_path):
    files = {"script": "script.fountain", "shots": "shots.csv", "labels": "labels.json"}
    dramaloom.bench_shots("b", name="shed", reference="shots.csv", **files, **model)
    dramaloom.bench_judge("b", **model)
    results = results_of(BenchFolder(tmp_path / "b"), WordModels())
    scopes = results.shots["shed"]
    assert (scopes["season"]["recall"], scopes["episode"]["recall"]) == (1, 0)
    assert (scopes["season"]["nli_before"], scopes["season"]["nli_after"]) == (0.9, 0.1)
    assert scopes["unrepaired"]["soft_f1"] == pytest.approx(1)
    assert (results.paired[0].scope, results.paired[0].pairs) == ("season", 1)
    assert "generatability" in run("bench", "report", "b")


@pytest.mark.parametrize(
    ("label", "cause"),
    [({"must_match": "("}, "regular"), ({"shot": 9}, "not in the shot list"), ({}, "needs")],
)
def test_bad_labels_are_named(server, model, tmp_path, label, cause):
    (tmp_path / "labels.json").write_text(json.dumps({"shot_breaks": [BREAK | label]}))
    with pytest.raises(InputError, match=f"labels.json: episode 2.*{cause}"):
        dramaloom.bench_shots(
            "b", script="script.fountain", shots="shots.csv", labels="labels.json", **model
        )
    assert not server.requests


def test_seam_bench_is_read_from_a_folder_and_shot_by_us(model, tmp_path):
    drama = tmp_path / "seam" / "dramas" / "shed"
    for folder in ("script/episodes", "director"):
        (drama / folder).mkdir(parents=True)
    for number, text in enumerate(EPISODES, 1):
        (drama / f"script/episodes/ep0{number}_en.txt").write_text(text)
        (drama / f"script/episodes/ep0{number}_cn.txt").write_text("阿达：我回来了。", "utf-8")
        (drama / f"director/ep0{number}.csv").write_text("shot,size,description\n1,MS,Ada waves.\n")
    read = read_seam_bench(tmp_path / "seam").by_name["shed"]
    assert (read.script.language, [shot.episode for shot in read.reference]) == ("en", [1, 2])
    dramaloom.bench_shots("b", seam_bench="seam", scopes=["season"], **model)
    figures = dramaloom.bench_report("b").results.shots["shed"]["season"]
    assert figures["shots"] >= 2 and 0 <= figures["js_size"] <= 1
    with pytest.raises(InputError, match="no dramas/NAME"):
        read_seam_bench(tmp_path)


def test_built_ideas_can_be_read_back_and_are_never_overwritten(server, tmp_path):
    (tmp_path / "stories").mkdir()
    (tmp_path / "stories" / "ferry.txt").write_text("A pilot hunts the man who sank her boat.")
    server.handler = lambda request: {"mark": 4}
    command = ["bench", "ideas", "stories", "--out", "ideas.yaml", "--shortest", "5"]
    command += ["--model", "sim", "--base-url", server.url]
    run(*command)
    ((name, idea),) = read_ideas(tmp_path / "ideas.yaml")
    assert name == "ferry" and all(idea.model_dump().values())
    with pytest.raises(InputError, match="new file"):
        run(*command)


def test_keyframes_reach_the_judge_as_pictures_and_marks_return_to_their_side(
    server, model, tmp_path
):
    def picture(data):
        return Image.open(io.BytesIO(base64.b64decode(data.partition(",")[2]))).getpixel((0, 0))[0]

    def judge(request):
        shown = [
            picture(part["image_url"]["url"]) for part in request.body["messages"][-1]["content"]
        ]
        a, b = (80 if shade > 128 else 30 for shade in (shown[0], shown[-1]))
        assert "gloved" not in request.prompt
        return {"a": {"props": a}, "b": {"props": b}}

    dramaloom.bench_shots(
        "b", script="script.fountain", shots="shots.csv", scopes=["season"], **model
    )
    (tmp_path / "mended.csv").write_text(SHOTS.replace("gloved", "bare"))
    for name, shots in (("old", "shots.csv"), ("new", "mended.csv")):
        dramaloom.import_script("script.fountain", into=name, shots=shots)
    with pytest.raises(InputError, match="Render both"):
        dramaloom.bench_frames("b", before="old", after="new", **model)
    for name, colour in (("old", "black"), ("new", "white")):
        asyncio.run(Keyframes(Series(tmp_path / name)).draw(Painter(colour), [1, 2], (), print))
    server.handler = judge
    for before, after, marks in (("old", "new", (30, 80)), ("new", "old", (80, 30))):
        dramaloom.bench_frames("b", before=before, after=after, **model)
        (test,) = dramaloom.bench_report("b").results.paired
        assert (test.pairs, test.gains["props"].before, test.gains["props"].after) == (1, *marks)


class Painter:
    concurrency = 1

    def __init__(self, colour):
        self.colour = colour

    async def draw(self, *_):
        out = io.BytesIO()
        Image.new("RGB", (9, 16), self.colour).save(out, "PNG")
        return out.getvalue()
