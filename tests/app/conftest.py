from itertools import count

import pytest
from starlette.testclient import TestClient

from twodeck.app.offer import start_or_offer
from twodeck.app.services import Services
from twodeck.server.http import create_server


class Client(TestClient):
    ids = map(str, count())

    def view(self, game):
        return self.get(f"/api/tables/{game}").json()["view"]

    def act(self, game, kind, request=None, **fields):
        body = {"id": next(self.ids), "revision": self.view(game)["revision"], **(request or {})}
        return self.post(f"/api/tables/{game}", json={**body, "action": {"type": kind, **fields}})

    def consult(self, topic, **question):
        """The coach's last word, however long it takes."""
        while True:
            reply = self.post(f"/api/coach/{topic}", json=question).json()
            if reply.get("state") not in ("compiling", "working"):
                return reply


@pytest.fixture
def launch(tables, worker):
    """Starts the app, as the command line would with a deal or a file."""

    def launched(record=None, secret=None):
        offer = start_or_offer(tables, record) if record else None
        return Client(
            create_server(Services(tables, worker, offer), secret), "http://127.0.0.1:8104"
        )

    return launched


@pytest.fixture
def client(launch):
    return launch()
