"""Starts Firefox and WebKit, which Playwright drives only in builds of its own.

Each gives a function that sends a W3C WebDriver command. Firefox takes those over Marionette.
"""

import json
import os
import signal
import socket
import subprocess
from contextlib import contextmanager, suppress
from itertools import count

import httpx2

from tests.waiting import PATIENCE, until

# Marionette turns off more of the same, but only once Firefox has started.
FIREFOX_PREFERENCES = {
    "marionette.port": 0,
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.update.enabled": False,
    "browser.startup.page": 0,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
}
# Each command's name in Marionette, and its method and path over HTTP.
COMMANDS = {
    "Navigate": ("POST", "url"),
    "ExecuteScript": ("POST", "execute/sync"),
    "PerformActions": ("POST", "actions"),
    "SetWindowRect": ("POST", "window/rect"),
    "TakeScreenshot": ("GET", "screenshot"),
}


class WebDriverError(Exception):
    pass


@contextmanager
def _running(command, home, **variables):
    """A program with a home folder of its own. It ends with all that it started."""
    folders = ("HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "TMPDIR")
    environment = os.environ | dict.fromkeys(folders, str(home)) | variables
    with subprocess.Popen(command, env=environment, start_new_session=True) as process:
        try:
            yield
        finally:
            os.killpg(process.pid, signal.SIGTERM)


@contextmanager
def firefox(folder):
    lines = (f"user_pref({json.dumps(pair)[1:-1]});\n" for pair in FIREFOX_PREFERENCES.items())
    (folder / "user.js").write_text("".join(lines))
    command = ["firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", folder]
    # Without this variable, Firefox overlooks the preference for its settings server.
    with _running(command, folder, MOZ_REMOTE_SETTINGS_DEVTOOLS="1"):
        port_file = folder / "MarionetteActivePort"
        port = until(lambda: port_file.exists() and port_file.read_text())
        with (
            socket.create_connection(("127.0.0.1", int(port)), PATIENCE) as connection,
            connection.makefile("rb") as replies,
        ):
            numbers = count()

            def receive():
                length = b"".join(iter(lambda: replies.read(1) or b":", b":"))
                return json.loads(replies.read(int(length)))

            def send(name, **parameters):
                message = json.dumps([0, next(numbers), f"WebDriver:{name}", parameters])
                connection.sendall(f"{len(message)}:{message}".encode())
                *_, error, result = receive()
                if error:
                    raise WebDriverError(error)
                return result.get("value")

            receive()  # its greeting
            send("NewSession")
            yield send


@contextmanager
def webkit(folder):
    """WebKit's bare test browser, which has no updates or telemetry to turn off."""
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    screen = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x900x24"]
    with (
        _running([*screen, "WebKitWebDriver", f"--port={port}"], folder),
        httpx2.Client(base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE) as driver,
    ):

        def is_up():
            with suppress(httpx2.ConnectError):
                return driver.get("status")

        def request(method, path, body):
            reply = driver.request(method, path, json=body)
            if reply.is_error:
                raise WebDriverError(reply.text)
            return reply.json()["value"]

        def send(name, **parameters):
            method, path = COMMANDS[name]
            return request(method, f"session/{session}/{path}", parameters or None)

        until(is_up)
        session = request("POST", "session", {"capabilities": {}})["sessionId"]
        yield send
