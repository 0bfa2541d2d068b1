"""The rules against cases from a separate implementation."""

import pytest

import twodeck
from tests.support import cases


@pytest.mark.parametrize("case", cases("deals"), ids=lambda case: case["game"] + case["deal"])
def test_a_number_names_its_cards(case):
    assert twodeck.write(twodeck.deal(case["game"], case["deal"])) == case["position"]


@pytest.mark.parametrize("case", cases("playouts") + cases("house_rules"))
def test_playout(case):
    record = twodeck.read(case["record"])
    # A record that gives only its deal number is written with the piles too.
    if "stock:" in case["record"]:
        assert twodeck.write(record) == case["record"]
    assert twodeck.write(record.position) == case["position"]
    assert record.position.status == case["status"]
    assert twodeck.is_stuck(record.position) == case["stuck"]
    assert sorted(map(str, record.position.legal_moves())) == sorted(case["legal"])
