"""Who may use the studio: a browser on this machine that has followed the start-up link."""

import secrets

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MOST_BODY_BYTES = 100 * 1024 * 1024
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    # Scripts are confidential, so the browser keeps no copy.
    "Cache-Control": "no-store",
}


class Guard:
    def __init__(self, app: ASGIApp, token: str, port: int) -> None:
        self._app, self._token = app, token
        self._hosts = {f"{name}:{port}".removesuffix(":80") for name in ("127.0.0.1", "localhost")}
        # Browsers share cookies among ports, so each studio names its own.
        self._cookie = f"dramaloom-{port}"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)
        linked = self._is_token(request.query_params.get("token"))
        refusal = self._refusal(request, linked)

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                if linked and not refusal:
                    cookie = f"{self._cookie}={self._token}; HttpOnly; SameSite=Strict; Path=/"
                    headers.append("Set-Cookie", cookie)
            await send(message)

        await (refusal or self._app)(scope, receive, with_headers)

    def _refusal(self, request: Request, linked: bool) -> Response | None:
        headers, host = request.headers, request.headers.get("host", "")
        if host not in self._hosts:
            return PlainTextResponse("The studio answers only at its own address.", 403)
        if headers.get("origin", f"http://{host}") != f"http://{host}":
            return PlainTextResponse("The studio answers only its own pages.", 403)
        if not linked and not self._is_token(request.cookies.get(self._cookie)):
            advice = "Open the link that `dramaloom studio` printed.\n请打开启动时显示的链接。"
            return PlainTextResponse(advice, 401)
        # A page on another local port counts as the same site, and is sent the cookie.
        if not linked and headers.get("sec-fetch-site") in ("same-site", "cross-site"):
            return PlainTextResponse("The studio answers only its own pages.", 403)
        size = headers.get("content-length", "")
        if request.method == "POST" and not (size.isdecimal() and int(size) <= MOST_BODY_BYTES):
            return PlainTextResponse(f"A request may have {MOST_BODY_BYTES >> 20} MB at most.", 413)
        return None

    def _is_token(self, given: str | None) -> bool:
        return secrets.compare_digest((given or "").encode(errors="replace"), self._token.encode())
