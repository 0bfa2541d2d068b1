"""Firefox and WebKit, for `--other-browsers`. If one is missing its tests fail; they never skip."""

import pytest
from starlette.middleware.base import BaseHTTPMiddleware
from starlette.responses import Response

from tests.browser.others import webdriver
from tests.browser.others.page import NOTE_FAULTS, Page, WebDriverPlayer

SCRIPTS = {"/note-faults.js": NOTE_FAULTS, "/throw.js": "throw new Error('on purpose');"}


async def add_note_faults(request, call_next):
    if script := SCRIPTS.get(request.url.path):
        return Response(script, media_type="text/javascript")
    reply = await call_next(request)
    if request.url.path != "/":
        return reply
    page = b"".join([part async for part in reply.body_iterator])
    page = page.replace(b"<head>", b'<head><script src="note-faults.js"></script>')
    kept = ("content-type", "content-security-policy")
    return Response(page, headers={name: reply.headers[name] for name in kept})


@pytest.fixture(scope="package", params=["firefox", "webkit"])
def page(request, tmp_path_factory):
    with getattr(webdriver, request.param)(tmp_path_factory.mktemp(request.param)) as send:
        send("SetWindowRect", width=1280, height=860)
        yield Page(send)


@pytest.fixture
def host():
    return "server"


@pytest.fixture
def visit(page, server, http_thread, tmp_path):
    """Opens the page. A script error fails the test, and a picture of its end is left behind."""

    def visited():
        http_thread.app = BaseHTTPMiddleware(http_thread.app, add_note_faults)
        page.goto(server.address)
        return WebDriverPlayer(page)

    yield visited
    page.screenshot(tmp_path / "end.png")
    faults = page.take_faults()
    page.goto("about:blank")
    assert faults == ""
