"""No other site can read or change a game."""

import pytest

from twodeck.app.door import ROUTES


def every_request():
    assert len(ROUTES) > 10
    routes = (
        route.format(game="colonel", attempt=1, number=1, day="2026-12-01").split()
        for route in ROUTES
    )
    return [*((method, f"/api/{path}") for method, path in routes), ("get", "/app/page.js")]


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "other.example"},
        {"Host": "other.example:8104", "Origin": "http://other.example:8104"},
        {"Host": "127.0.0.1.other.example:8104"},
        {"Origin": "http://other.example"},
        {"Origin": "http://127.0.0.1:8105"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
    ids=str,
)
def test_every_route_refuses_another_site(client, headers):
    for method, path in every_request():
        assert client.request(method, path, headers=headers).status_code == 403


@pytest.mark.parametrize("host", ["127.0.0.1:8104", "localhost:8104"])
def test_our_own_page_is_served_under_a_strict_policy(client, host):
    headers = {"Host": host, "Origin": f"http://{host}", "Sec-Fetch-Site": "same-origin"}
    assert client.post("/api/start", headers=headers).status_code == 200
    policy = client.get("/", headers=headers).headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy


def test_on_the_home_network_nothing_is_served_without_the_secret(launch):
    client = launch(secret="open-sesame")
    for attempt in ("", "?secret=", "?secret=open", "?secret=%C3%A9"):
        for method, path in [*every_request(), ("get", "/")]:
            assert client.request(method, path + attempt).status_code == 403
    page = client.get("/?secret=open-sesame")
    assert (page.status_code, str(page.url)) == (200, "http://127.0.0.1:8104/")
    assert client.post("/api/start").status_code == 200
    for headers in ({"Origin": "http://other.example"}, {"Host": "other.example:8104"}):
        assert client.post("/api/start", headers=headers).status_code == 403


def test_an_outsize_request_is_refused_unread(client):
    assert client.post("/api/files", content=b"#" * 2**22).status_code == 413
