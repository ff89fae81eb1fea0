import io
import os
from pathlib import Path

import pytest
from PIL import Image

import dramaloom
from dramaloom.errors import InputError, StoppedError
from dramaloom.llm import endpoint
from tests.cli.conftest import cli  # noqa: F401
from tests.keyframes.studio_set import (
    DESCRIPTIONS,
    ImageServer,
    colour_of,
    openai_answer,
    picture,
    put_shots,
    series_at,
    shots_of,
)
from tests.seasons import files_of


@pytest.fixture
def root(tmp_path):
    return series_at(tmp_path / "series")


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setattr(endpoint, "FIRST_BACKOFF_SECONDS", 0.002)
    with ImageServer() as server:
        yield server
        server.shutdown()


@pytest.fixture
def render(root, server):
    model = {"model": "painter", "base_url": f"{server.url}/v1", "concurrency": 1}
    return lambda *episodes, **more: dramaloom.render(root, episodes or None, **model | more)


def configure(text):
    Path(os.environ["DRAMALOOM_CONFIG"]).write_text(text)


def states(root):
    frames = dramaloom.keyframes(root, 1)
    return ["none" if not f.image else "stale" if f.stale else "fresh" for f in frames]


def test_each_shot_is_drawn_once_with_the_references_of_who_is_in_it(root, server, render):
    for name, colour in [("Ida", "red"), ("Bram", "green"), ("compass", "blue")]:
        dramaloom.add_reference(root, name, picture(colour))
    assert states(root) == ["none"] * 3
    assert render().drawn == 3
    sent = [(asked.path, [*map(colour_of, asked.images)]) for asked in server.asked]
    edits, plain = "/v1/images/edits", "/v1/images/generations"
    assert sent == [(edits, ["red", "blue"]), (edits, ["green"]), (plain, [])]
    assert all(text in one.prompt for text, one in zip(DESCRIPTIONS, server.asked, strict=True))
    assert "Image 2 shows the prop compass." in server.asked[0].prompt
    assert {asked.fields["response_format"] for asked in server.asked} == {"b64_json"}
    assert dramaloom.keyframes(root, 1)[0].image.read_bytes() == picture()
    before = files_of(root)
    assert (render().kept, len(server.asked), files_of(root)) == (3, 3, before)


def test_a_keyframe_goes_stale_with_its_prompt_note_or_references(root, server, render):
    render()
    put_shots(root, shots_of([*DESCRIPTIONS[:2], "Snow settles on the glass."]))
    assert states(root) == ["fresh", "fresh", "stale"]
    dramaloom.set_note(root, "Bram", "Unshaven.")
    assert states(root) == ["fresh", "stale", "stale"]
    path = dramaloom.add_reference(root, "Ida", picture())
    assert states(root) == ["stale"] * 3
    assert render(shots=[1, 3]).drawn == 2
    assert states(root) == ["fresh", "stale", "fresh"]
    path.write_bytes(picture("blue"))
    put_shots(root, shots_of())
    assert states(root) == ["stale", "stale", "fresh"]


def test_renumbered_and_repeated_shots_are_not_paid_again(root, server, render):
    put_shots(root, shots_of(episode=2))
    assert render().drawn == 6
    put_shots(root, [shot.model_copy(update={"number": shot.number + 1}) for shot in shots_of()])
    assert render().kept == 6
    assert len(server.asked) == len(list((root / "keyframes").iterdir())) == 3


def test_references_are_shrunk_and_lose_their_camera_notes(root, server, render):
    notes = Image.Exif()
    notes[0x0112], notes[0x013B] = 6, "A private name"  # On its side; the photographer.
    dramaloom.add_reference(root, "Ida", picture(kind="JPEG", size=(2048, 1024), exif=notes))
    render(shots=[1])
    [sent] = server.asked[0].images
    assert Image.open(io.BytesIO(sent)).size == (512, 1024)
    assert b"private" not in sent


def test_openai_and_gemini_get_their_own_shapes_keys_and_prices(root, server, monkeypatch):
    configure(f'[providers]\nopenai = "{server.url}/v1"\ngemini = "{server.url}"')
    monkeypatch.setenv("OPENAI_API_KEY", "first-key")
    monkeypatch.setenv("GEMINI_API_KEY", "second-key")
    dramaloom.add_reference(root, "Lamp Room", picture("green"))
    one = dramaloom.render(root, shots=[1], model="openai:gpt-image-2.5-flare")
    two = dramaloom.render(root, shots=[2], model="gemini:gemini-3-pro-image")
    openai, gemini = server.asked
    assert openai.headers["authorization"] == "Bearer first-key"
    assert set(openai.fields) == {"model", "prompt", "size", "quality"}
    assert openai.fields["size"] == "864x1536"
    assert gemini.path == "/v1beta/models/gemini-3-pro-image:generateContent"
    assert gemini.headers["x-goog-api-key"] == "second-key"
    assert gemini.fields["generationConfig"]["imageConfig"] == {"aspectRatio": "9:16"}
    assert gemini.fields["generationConfig"]["responseModalities"] == ["IMAGE"]
    assert [*map(colour_of, gemini.images)] == ["green"]
    # At Gemini's rate for text, this picture would seem to cost about a cent.
    assert 0.01 < one.usage.cost < 0.05 < two.usage.cost < 0.3
    assert [f.image and f.image.suffix for f in dramaloom.keyframes(root, 1)] == [
        ".png",
        ".jpg",
        None,
    ]
    assert not any(b"-key" in content for content in files_of(root).values())


def test_nothing_goes_to_a_model_that_was_not_named_for_images(root, server):
    configure(f'model = "writer"\nbase_url = "{server.url}/v1"')
    with pytest.raises(InputError, match="No image model is named"):
        dramaloom.render(root)
    with pytest.raises(InputError, match="cannot draw"):
        dramaloom.render(root, model="local:tiny")
    assert not server.asked
    configure(f'[images]\nmodel = "painter"\nbase_url = "{server.url}/v1"\nprice = "0.25"')
    assert dramaloom.render(root).usage.cost == 0.75


def test_the_budget_holds_and_a_rerun_draws_the_rest(root, server, render):
    with pytest.raises(InputError, match="dollars a picture"):
        render(budget="1")
    with pytest.raises(StoppedError, match="budget"):
        render(budget="0.10", price="0.04", concurrency=3)
    assert len(server.asked) == states(root).count("fresh") == 2
    assert render(budget="5k tokens").usage.calls == 1


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ((400, {"error": {"code": "moderation_blocked", "message": "no"}}), "refused"),
        ((200, {"created": 1, "data": [{"url": "/elsewhere.png"}]}), "gave no picture"),
        ((200, {"created": 1, "data": []}), "gave no picture"),
        ((200, {"error": {"message": "sorry"}}), "gave no picture"),
        ((200, openai_answer(picture()[:60])), "not a whole"),
    ],
)
def test_a_shot_without_a_picture_is_named_and_the_rest_are_drawn(
    root, server, render, answer, cause
):
    server.answer = lambda asked: answer if "Bram stares" in asked.prompt else None
    with pytest.raises(dramaloom.PartlyRenderedError, match=f"episode 1, shot 2: .*{cause}"):
        render()
    assert states(root) == ["fresh", "none", "fresh"]
    assert len(server.asked) == 3


@pytest.mark.parametrize(
    "usage", [None, {"total_tokens": 7}, {"input_tokens": 3, "output_tokens": 4}]
)
def test_a_picture_is_kept_however_little_its_server_says_of_usage(root, server, render, usage):
    server.answer = lambda asked: (200, openai_answer(picture()) | {"usage": usage})
    rendered = render()
    assert rendered.drawn == len(server.asked) == 3
    assert rendered.usage.output_tokens


def test_a_server_that_never_gives_a_picture_is_not_paid_for_a_whole_season(root, server, render):
    put_shots(root, shots_of([f"Wave number {n}." for n in range(30)]))
    server.answer = lambda asked: (200, {"created": 1, "data": [{"url": "/elsewhere.png"}]})
    with pytest.raises(StoppedError, match="8 times in a row"):
        render()
    assert len(server.asked) == 8


def test_passing_faults_are_tried_again(server, render):
    faults = iter([429, 500])
    server.answer = lambda _: (
        (code := next(faults, None)) and (code, {"error": {"message": "later"}})
    )
    assert render().usage.calls == 3


def test_bad_orders_cost_nothing(root, server, render):
    with pytest.raises(InputError, match="no episode 7"):
        render(7)
    with pytest.raises(InputError, match="Episode 2 has no shots"):
        render(2)
    with pytest.raises(InputError, match="no shot 9"):
        render(shots=[9])
    dramaloom.add_reference(root, "Bram", picture()).write_text("not a picture")
    with pytest.raises(InputError, match="not a whole"):
        render()
    assert not server.asked


def test_the_command(cli, root, server):  # noqa: F811
    assert cli("render", root).status == 2
    ran = cli("render", root, "--episode=1", "--model=painter", f"--base-url={server.url}/v1")
    assert ran.status == 0
    assert "3 keyframes drawn" in ran.out
