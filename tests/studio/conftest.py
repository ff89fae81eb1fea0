"""A studio on a folder of its own, a simulated model, and Chromium."""

import http.client
import json
import shutil
import threading
from dataclasses import dataclass
from urllib.parse import parse_qs, urlsplit

import pytest

import dramaloom
from benchmarks.simulator import Simulator
from dramaloom.studio.server import Server
from tests.studio import harbour


@pytest.fixture
def model():
    with Simulator(handler=harbour.answer) as simulator:
        yield simulator


@pytest.fixture
def options(model):
    return {"model": "sim", "base_url": model.url}


@pytest.fixture
def shelf(tmp_path):
    (tmp_path / "shelf").mkdir()
    return tmp_path / "shelf"


@pytest.fixture
def series(shelf, tmp_path, options):
    """Imported and checked, with one repair proposed for shot 2.1."""
    root = harbour.imported(shelf / "harbour", tmp_path)
    dramaloom.make(root, **options)
    return root


@dataclass
class Reply:
    status: int
    headers: http.client.HTTPMessage
    content: bytes

    def json(self):
        return json.loads(self.content)


class Client:
    def __init__(self, link):
        self.link, parts = link, urlsplit(link)
        self.port, self.token = parts.port, parse_qs(parts.query)["token"][0]

    def ask(self, path, body=None, signed=True, **headers):
        if signed:
            headers["Cookie"] = f"dramaloom-{self.port}={self.token}"
        connection = http.client.HTTPConnection("127.0.0.1", self.port)
        sent = {name.replace("_", "-"): value for name, value in headers.items()}
        if body is None:
            connection.request("GET", path, headers=sent)
        else:
            connection.request("POST", path, json.dumps(body), sent)
        response = connection.getresponse()
        reply = Reply(response.status, response.headers, response.read())
        connection.close()
        return reply


@pytest.fixture
def studio(shelf, options):
    server = Server(shelf, 0, options)
    thread = threading.Thread(target=server.run)
    thread.start()
    yield Client(server.link)
    server.stop()
    thread.join()


# Not for the session: Playwright keeps an event loop running, and that breaks `asyncio.run`.
@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    from benchmarks.studio import launch

    assert shutil.which("chromium"), "The studio's tests need `chromium` on the PATH."
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def page(browser, studio):
    """It fails the test if a script throws, or if anything is fetched from elsewhere."""
    from playwright.sync_api import expect

    expect.set_options(timeout=30_000)
    context, troubles = browser.new_context(viewport={"width": 1366, "height": 800}), []
    own = (f"http://127.0.0.1:{studio.port}/", "blob:")
    context.on("weberror", lambda error: troubles.append(error.error))
    context.on("request", lambda one: one.url.startswith(own) or troubles.append(one.url))
    opened = context.new_page()
    opened.goto(studio.link)
    yield opened
    context.close()
    assert troubles == []
