"""The page is let in by the printed address, and remembers that."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

import twodeck
from tests.browser.player import Player

pytestmark = [pytest.mark.slow, pytest.mark.server_only]


@pytest.fixture
def tab(browser, server):
    server.open(twodeck.read("game: colonel\ndeal: 2"))
    with closing(browser.new_context(reduced_motion="reduce")) as context:

        def opened(address):
            (page := context.new_page()).goto(address)
            return Player(page)

        yield opened


def test_a_bookmark_works_once_the_printed_address_has_been_opened(tab, server):
    stranger = tab(server.address).page
    expect(stranger.get_by_text("Open the address that twodeck printed")).to_be_visible()
    assert stranger.locator(".card").count() == 0

    owner = tab(server.link).wait().play("draw")
    assert (owner.page.url, owner.page.context.cookies()) == (f"{server.address}#colonel/2", [])
    for address in (f"{server.address}?secret=stale", owner.page.url):
        assert tab(address).wait().text("#moves") == "1"


def test_a_second_tab_follows_the_settings(tab, server):
    first, second = tab(server.link).wait(), tab(server.link).wait()
    first.choose("Settings").page.get_by_label("Wine").check()
    expect(second.page.locator("html")).to_have_attribute("data-felt", "wine")
