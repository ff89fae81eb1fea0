"""Listening on loopback."""

import contextlib
import gc
import secrets
import socket
import sys
import threading
import webbrowser
from collections.abc import Mapping
from pathlib import Path

import uvicorn

from dramaloom.api.collection import Collection
from dramaloom.errors import InputError
from dramaloom.llm.options import ModelOptions
from dramaloom.studio.app import Studio
from dramaloom.studio.guard import Guard
from dramaloom.studio.work import Choice


class Server:
    """The port is open once this exists. `link` carries the token."""

    def __init__(self, folder: Path, port: int, model: Mapping[str, object]) -> None:
        choice = Choice.model_validate(model)
        ModelOptions(**choice.model_dump())  # Refuses a bad option now, not at the first run.
        self._studio = Studio(Collection(folder), choice)
        try:
            self._socket = socket.create_server(("127.0.0.1", port))
        except OSError as error:
            raise InputError(f"Port {port} cannot be used: {error.strerror}") from error
        # Without this, each small answer on a kept connection waits 40 ms for an acknowledgement.
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        port, token = self._socket.getsockname()[1], secrets.token_urlsafe(24)
        self.link = f"http://127.0.0.1:{port}/?token={token}"
        self._studio.prepare()
        self._server = uvicorn.Server(
            uvicorn.Config(
                Guard(self._studio.app(), token, port),
                lifespan="off",
                ws="none",
                proxy_headers=False,
                log_level="warning",
                # The log would hold the token.
                access_log=False,
                timeout_graceful_shutdown=2,
            )
        )

    def run(self) -> None:
        try:
            self._server.run([self._socket])
        finally:
            self._studio.jobs.close()

    def stop(self) -> None:
        self._server.should_exit = True


def serve(folder: Path, port: int, browser: bool, model: Mapping[str, object]) -> None:
    server = Server(folder, port, model)
    # What was just parsed stays. Each full collection would go through it all, and stall a page.
    gc.freeze()
    print("The studio is open at this link. Ctrl+C closes it.", file=sys.stderr)
    print(server.link, flush=True)
    if browser and sys.stdout.isatty():
        threading.Thread(target=webbrowser.open, args=(server.link,), daemon=True).start()
    with contextlib.suppress(KeyboardInterrupt):
        server.run()
