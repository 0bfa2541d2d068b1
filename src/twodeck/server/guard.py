"""Keeps other sites, and on the home network other people, from reading or changing a game."""

import re
from hashlib import sha256
from secrets import compare_digest

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse, PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from twodeck.rules.game_file import MOST_BYTES

# Any other name may be a site that has pointed its own address at this computer.
_LOOPBACK = re.compile(r"(127\.0\.0\.1|localhost)(:[0-9]{1,5})?")
_ANY_ADDRESS = re.compile(r"([0-9]{1,3}(\.[0-9]{1,3}){3}|localhost)(:[0-9]{1,5})?")
# Room for a game file just over its own limit, which has a better message.
_LARGEST_REQUEST = 2 * MOST_BYTES
_LARGEST_BACKUP = 256 * 2**20
# The longest that browsers keep a cookie. Each visit starts it again.
_PAIRED_SECONDS = 400 * 24 * 3600
_NOT_PAIRED = "This device is not paired. Open the link or scan the code that twodeck printed."
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    # Or the browser would keep running the page of an older version.
    "Cache-Control": "no-cache",
}


class Guard:
    """ASGI middleware around every route and file. With a `secret`, each request must have it."""

    def __init__(self, app: ASGIApp, secret: str | None) -> None:
        self._app = app
        self._secret = secret
        # All ports share their cookies, so servers with different secrets need different names.
        self._cookie = f"twodeck-{sha256((secret or '').encode()).hexdigest()[:8]}"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer = self._own_answer(HTTPConnection(scope)) if scope["type"] == "http" else None
        # Only for a request that has shown the secret, in its address or in its cookie.
        pairs = isinstance(answer, RedirectResponse) or (not answer and scope.get("path") == "/")

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                if self._secret and pairs:
                    headers["Set-Cookie"] = (
                        f"{self._cookie}={self._secret}; Max-Age={_PAIRED_SECONDS}; "
                        "Path=/; HttpOnly; SameSite=Lax"
                    )
            await send(message)

        await (answer or self._app)(scope, receive, send_with_headers)

    def _own_answer(self, request: HTTPConnection) -> Response | None:
        if not self._is_from_our_page(request):
            return _refusal("twodeck answers only its own page.", 403)
        if self._secret:
            if self._is_secret(request.query_params.get("secret", "")):
                # The secret moves to a cookie, out of any address that might be shared.
                return RedirectResponse("/", 303)
            if not self._is_secret(request.cookies.get(self._cookie, "")):
                is_visit = request.scope["path"] == "/"
                return (PlainTextResponse if is_visit else _refusal)(_NOT_PAIRED, 403)
        length = request.headers.get("content-length", "0")
        largest = _LARGEST_BACKUP if request.scope["path"] == "/api/restore" else _LARGEST_REQUEST
        if "transfer-encoding" in request.headers or int(length) > largest:
            return _refusal("The request is too large, or does not say how large it is.", 413)
        return None

    def _is_from_our_page(self, request: HTTPConnection) -> bool:
        host = request.headers.get("host", "")
        if not (_ANY_ADDRESS if self._secret else _LOOPBACK).fullmatch(host):
            return False
        if request.headers.get("origin") not in (None, f"http://{host}"):
            return False
        # A plain GET carries no Origin. Another site may link to the page, and no more.
        site = request.headers.get("sec-fetch-site")
        return request.scope["path"] == "/" or site in (None, "none", "same-origin")

    def _is_secret(self, offered: str) -> bool:
        return offered.isascii() and compare_digest(offered, self._secret or "")


def _refusal(cause: str, status: int) -> Response:
    return JSONResponse({"cause": cause}, status)
