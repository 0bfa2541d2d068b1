import json
from concurrent.futures import Future
from itertools import count, cycle, islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from twodeck.rules.house_rules import HouseRules
from twodeck.surveys import batches
from twodeck.surveys.lines import Subject
from twodeck.surveys.players import Solver

SUBJECT = Subject(HouseRules("colonel"), Solver(0))


class Workers:
    """Finishes as many deals of each batch as the next of `paces` says."""

    def __init__(self, capacity, paces):
        self.capacity = lambda: capacity
        self.paces = cycle(paces)
        self.submitted = 0

    def submit(self, subject, deals):
        self.submitted += 1
        future = Future()
        future.set_result(deals[: next(self.paces)])
        return future


@given(st.integers(0, 300), st.integers(1, 9), st.lists(st.integers(1, 50), min_size=1))
def test_every_deal_is_played_once_whatever_is_handed_back(deals, capacity, paces):
    played = batches.play_all(Workers(capacity, paces), SUBJECT, iter(range(deals)), deals)
    assert sorted(played) == list(range(deals))


def test_quick_deals_travel_in_large_batches_even_from_an_endless_range():
    workers = Workers(4, [10**6])
    played = list(islice(batches.play_all(workers, SUBJECT, count(1), 10**20), 20_000))
    assert len(set(played)) == 20_000
    assert workers.submitted < 100


@pytest.mark.parametrize(("seconds", "played"), [(0, ["1"]), (1e9, ["1", "2", "3"])])
def test_a_batch_ends_when_its_time_is_up(monkeypatch, seconds, played):
    monkeypatch.setattr(batches, "_BATCH_SECONDS", seconds)
    assert [json.loads(line)["deal"] for line in batches.play_batch(SUBJECT, [1, 2, 3])] == played


def test_a_cancelled_deal_gives_no_line():
    assert batches.play_batch(SUBJECT, [1], cancel=lambda: True) == []
