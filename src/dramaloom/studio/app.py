"""The routes. Pages are static files, and all else is JSON."""

import contextlib
import json
import threading
import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any
from urllib.parse import quote

from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_json
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Route

import dramaloom
from dramaloom.api.collection import Collection, NotFoundError
from dramaloom.errors import DramaloomError, InputError
from dramaloom.formats.images import IMAGE_SUFFIXES
from dramaloom.llm.config import read_config
from dramaloom.series.folder import ChangedMeanwhileError
from dramaloom.series.viewing import KEPT_SERIES
from dramaloom.studio import actions
from dramaloom.studio.jobs import Jobs
from dramaloom.studio.pages import Pages, Query
from dramaloom.studio.work import Choice, Work

Json = dict[str, Any]
_PREPARING_SECONDS = 5
_BODY = TypeAdapter(Json)
_STATIC = Path(__file__).with_name("static")
# Not left to `mimetypes`, which on Windows may call a script plain text.
_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css"}
_STATUS = {NotFoundError: 404, ChangedMeanwhileError: 409, InputError: 400, DramaloomError: 503}


class Studio:
    def __init__(self, collection: Collection, choice: Choice) -> None:
        self.collection, self.jobs, self._pages = collection, Jobs(), Pages()
        # The last choice of each kind, which the next dialog opens with.
        self._choices = {"text": choice, "images": Choice()}
        self._writing = threading.Lock()
        self._files = {p.relative_to(_STATIC).as_posix(): p for p in _STATIC.rglob("*.*")}

    def prepare(self) -> None:
        """Parse the series now, for a few seconds at most, so that the first page opens at once."""
        deadline = time.monotonic() + _PREPARING_SECONDS
        for name in list(self.collection.folders())[:KEPT_SERIES]:
            # A series that cannot be opened says so on its own page.
            with contextlib.suppress(DramaloomError, OSError):
                if (left := deadline - time.monotonic()) > 0:
                    self._pages.read_ahead(*self.collection.open(name), left)

    def app(self) -> Starlette:
        routes: list[tuple[str, str, Callable[..., object]]] = [
            ("GET", "/", self._static),
            ("GET", "/static/{file:path}", self._static),
            ("GET", "/api/series", self._listing),
            ("GET", "/api/models", self._models),
            ("POST", "/api/start", self._start),
            ("POST", "/api/import", self._import),
            ("GET", "/api/series/{name}/pulse", self._pulse),
            ("GET", "/api/series/{name}/image/{file:path}", self._image),
            ("POST", "/api/series/{name}/view/{view}", self._view),
            ("POST", "/api/series/{name}/do/{action}", self._do),
            ("POST", "/api/series/{name}/estimate", self._estimate),
            ("POST", "/api/series/{name}/run", self._run),
            ("POST", "/api/series/{name}/stop", self._stop),
            ("POST", "/api/series/{name}/export", self._export),
        ]
        return Starlette(routes=[Route(p, _endpoint(f), methods=[m]) for m, p, f in routes])

    def _static(self, _: Json, file: str = "index.html") -> Response:
        if file not in self._files:
            raise NotFoundError(f"There is no file {file!r}.")
        return FileResponse(self._files[file], media_type=_TYPES.get(Path(file).suffix))

    def _listing(self, _: Json) -> object:
        listed = []
        for name in self.collection.folders():
            try:
                summary = self._pages.view(self._folder(name), "summary", Query())
            except DramaloomError as error:
                summary = {"problem": str(error)}
            listed.append({"name": name, **summary})
        return {"folder": self.collection.root, "single": self.collection.single, "series": listed}

    def _models(self, _: Json) -> object:
        config = read_config()
        usual = {"text": config.model, "images": config.images and config.images.model}
        return {"choices": self._choices, "usual": usual}

    def _start(self, body: Json) -> object:
        with self._writing:
            return actions.start(self.collection, **body)

    def _import(self, body: Json) -> object:
        with self._writing:
            return actions.import_files(self.collection, **body)

    def _pulse(self, _: Json, name: str) -> object:
        # The job first: once it is seen to be over, the stamp must cover all that it wrote.
        job = self.jobs.state(self.collection.folders().get(name, Path()))
        folder, stamp = self.collection.open(name)
        self._pages.read_ahead(folder, stamp)
        # Pages offer other steps once a run is over, even if its end changed no file.
        return {"stamp": f"{stamp} {job and job['state']}", "job": job}

    def _image(self, _: Json, name: str, file: str) -> Response:
        folder = self.collection.folders().get(name)
        if folder and file.isprintable() and len(file) < 1000:
            path = (folder / file).resolve()
            if (
                path.is_relative_to(folder)
                and path.suffix.lower() in IMAGE_SUFFIXES
                and path.is_file()
            ):
                return FileResponse(path)
        raise NotFoundError(f"There is no picture {file!r}.")

    def _view(self, body: Json, name: str, view: str) -> object:
        return self._pages.view(self._folder(name), view, Query.model_validate(body))

    def _do(self, body: Json, name: str, action: str) -> object:
        if action not in actions.ACTIONS:
            raise NotFoundError(f"There is no action {action!r}.")
        with self._writing:
            return actions.ACTIONS[action](self._folder(name), **body)

    def _estimate(self, body: Json, name: str) -> object:
        work = Work.model_validate(body)
        order: Json = {"until": work.until, "through": work.through, **work.choice.model_dump()}
        return dramaloom.estimate(self._folder(name), **order)

    def _run(self, body: Json, name: str) -> None:
        work = Work.model_validate(body)
        with self._writing:
            self.jobs.start(self._folder(name), work)
        self._choices["images" if work.verb == "render" else "text"] = work.choice

    def _stop(self, _: Json, name: str) -> None:
        self.jobs.stop(self._folder(name))

    def _export(self, body: Json, name: str) -> Response:
        file, content, warnings = actions.export(self._folder(name), **body)
        about = quote(json.dumps({"name": file, "warnings": warnings}))
        return Response(content, headers={"X-Export": about}, media_type="application/octet-stream")

    def _folder(self, name: str) -> Path:
        return self.collection.open(name)[0]


def _endpoint(handler: Callable[..., object]) -> Callable[[Request], Awaitable[Response]]:
    def respond(raw: bytes, parts: Json) -> Response:
        try:
            result = handler(_BODY.validate_json(raw or b"{}"), **parts)
        except ValidationError as error:
            first = error.errors()[0]
            return _json({"error": f"{'.'.join(map(str, first['loc']))}: {first['msg']}"}, 400)
        except DramaloomError as error:
            status = next(code for kind, code in _STATUS.items() if isinstance(error, kind))
            return _json({"error": str(error)}, status)
        except OSError as error:
            return _json({"error": f"{error.filename or 'error'}: {error.strerror}"}, 503)
        return result if isinstance(result, Response) else _json(result)

    async def endpoint(request: Request) -> Response:
        raw = await request.body() if request.method == "POST" else b""
        return await run_in_threadpool(respond, raw, request.path_params)

    return endpoint


def _json(value: object, status: int = 200) -> Response:
    return Response(to_json(value), status, media_type="application/json")
