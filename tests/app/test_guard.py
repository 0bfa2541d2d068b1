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


@pytest.mark.parametrize("lan", [False, True])
def test_no_route_answers_without_the_secret(launch, lan):
    client = launch(lan=lan)
    del client.headers["Authorization"]
    wrong = (b"", b"Bearer ", b"Bearer open", b"Bearer \xe9", b"open-sesame")
    for headers in [{}, *({"Authorization": each} for each in wrong)]:
        for method, path in every_request()[:-1]:
            refusal = client.request(method, f"{path}?secret=open-sesame", headers=headers)
            assert refusal.status_code == 401
    assert "address that twodeck printed" in refusal.json()["cause"]
    page = client.get("/?secret=open-sesame")
    assert (page.status_code, "set-cookie" in page.headers) == (200, False)


@pytest.mark.parametrize(("lan", "status"), [(False, 403), (True, 200)])
def test_only_lan_answers_to_another_address_and_nothing_to_a_name(launch, lan, status):
    client = launch(lan=lan)
    assert client.post("/api/start", headers={"Host": "127.0.0.2:8104"}).status_code == status
    for headers in ({"Origin": "http://other.example"}, {"Host": "other.example:8104"}):
        assert client.post("/api/start", headers=headers).status_code == 403


def test_a_ticket_gives_the_secret_once(launch):
    client = launch(ticket="admit-one")
    tickets = ("", "admit", "admit-one", "admit-one")
    went_to = [client.get(f"/?ticket={each}").url.query for each in tickets]
    assert went_to == [b"", b"", b"secret=open-sesame", b""]


def test_an_odd_address_is_no_route(client):
    assert client.get("/api///%5Bx").status_code == 404


def test_an_outsize_request_is_refused_unread(client):
    assert client.post("/api/files", content=b"#" * 2**22).status_code == 413
