"""The embedded engine, on the real SmolLM2-135M-Instruct (a 270 MB download, once)."""

import hashlib
import socket
import subprocess
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import httpx2
import pytest

from dramaloom.errors import InputError, StoppedError
from dramaloom.llm.local.weights import at_hand, fetch
from dramaloom.llm.question import Answer, Question
from tests.llm.asking import ask, ask_all, question

REPO = "HuggingFaceTB/SmolLM2-135M-Instruct"


@pytest.fixture(scope="module")
def weights(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DRAMALOOM_CACHE", str(tmp_path_factory.mktemp("cache")))
        assert at_hand(REPO) is None
        file = fetch(REPO, lambda *_: None)
        assert at_hand(REPO) == file
        return file


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("DRAMALOOM_CACHE", str(tmp_path / "cache"))


@pytest.fixture
def hub(tmp_path, monkeypatch):
    """A loopback Hugging Face that serves these files of any repository, and refuses the rest."""
    files = {}

    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self):
            content = files.get(self.path.rpartition("/")[2], b"")
            if "/tree/" in self.path and files:
                entries = (
                    f'{{"type": "file", "path": "{name}", "size": 1, "oid": "0"}}' for name in files
                )
                content = f"[{','.join(entries)}]".encode()
            self.send_response(200 if content else 403)
            self.send_header("Content-Length", str(len(content)))
            self.send_header("ETag", hashlib.sha256(content).hexdigest())
            self.send_header("X-Repo-Commit", "0" * 40)
            self.end_headers()
            return content

        def do_GET(self):
            self.wfile.write(self.do_HEAD())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path / "hub"))
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        yield files
        server.shutdown()


class Capital(Answer):
    city: str


class Mixed(Answer):
    sure: bool
    share: float
    year: int
    big: int
    maybe: str | None
    nothing: list[str]
    words: list[str]


def test_a_real_model_answers_in_shape_by_seed_and_in_silence(tmp_path, weights, capfd):
    bible = ["Mara Voss cleans the hotel that she should have inherited. " * 8]
    capital = Question(
        task="capital",
        role="judge",
        prompt="What is the capital of France? Answer in JSON.",
        answer=Capital,
        choices={"city": ["Rome", "Paris", 'The "Hague"', "北京"]},
    )
    mixed = question(
        answer=Mixed,
        choices={"nothing": []},
        ranges={"share": (0, 1), "big": (5000, 90_000)},
        expected_tokens=60,
    )
    scenes = [question(shared=bible, creative=True, sample=n, expected_tokens=50) for n in (0, 1)]
    model = f"local:{weights}"
    (first, second, city, rest), usage = ask_all(tmp_path, [*scenes, capital, mixed], model=model)
    assert city.city == "Paris"
    assert 5000 <= rest.big <= 90_000
    assert first != second
    assert usage.calls == 4
    assert usage.cached_tokens > 80
    assert ask(tmp_path / "again", scenes[0], model=model) == first
    assert capfd.readouterr() == ("", "")


def test_the_port_needs_a_key_and_closes_when_the_parent_is_killed(weights):
    code = f"""
import asyncio
from dramaloom.llm.local.engine import Engine
from dramaloom.llm.options import ModelOptions
from dramaloom.llm.targets import choose_targets

async def main():
    target = choose_targets(ModelOptions({f"local:{weights}"!r}))["writer"]
    engine = await Engine.start(target, 1, None, lambda event: None)
    print(engine.target.url, flush=True)
    await asyncio.sleep(60)

asyncio.run(main())
"""
    with subprocess.Popen(
        [sys.executable, "-c", code], stdout=subprocess.PIPE, text=True
    ) as parent:
        try:
            url = parent.stdout.readline().strip()
            assert url.startswith("http://127.0.0.1:")
            refused = httpx2.post(f"{url}/chat/completions", json={}, trust_env=False)
            assert refused.status_code == 401
        finally:
            parent.kill()
    with pytest.raises(ConnectionError):
        for _ in range(200):
            socket.create_connection(("127.0.0.1", urlsplit(url).port)).close()
            time.sleep(0.05)


def test_a_gguf_repository_is_downloaded_with_progress_once(tmp_path, hub, weights):
    hub |= {"m-BF16.gguf": b"too large", "m-Q4_K_M.gguf": weights.read_bytes()}
    events, model = [], "local:someone/m-135M-GGUF"
    _, usage = ask_all(tmp_path, [question(expected_tokens=30)], events.append, model=model)
    assert usage.calls == 1
    size = weights.stat().st_size
    assert (size, size) in [(event.done, event.total) for event in events]
    assert at_hand("someone/m-135M-GGUF").name == "m-Q4_K_M.gguf"


def test_a_failed_download_of_the_default_names_the_tiny_model(tmp_path, hub):
    with pytest.raises(StoppedError, match=r"could not be downloaded.*HTTP 403.*local:tiny"):
        ask(tmp_path)
    with pytest.raises(InputError, match="someone/absent"):
        ask(tmp_path, model="local:someone/absent")


def test_a_file_that_is_no_model_is_named(tmp_path):
    (tmp_path / "notes.gguf").write_text("not a model")
    with pytest.raises(InputError, match=r"notes\.gguf cannot be loaded"):
        ask(tmp_path, model=f"local:{tmp_path / 'notes.gguf'}")


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({}, "holds no GGUF or safetensors"),
        ({"model.safetensors": ""}, "not a whole model"),
        (
            {"model.safetensors": "", "config.json": '{"model_type": "bert"}'},
            "only the plain Llama",
        ),
    ],
)
def test_a_folder_that_cannot_be_converted_is_named(tmp_path, files, words):
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    with pytest.raises(InputError, match=words):
        fetch(str(tmp_path), lambda *_: None)
