from math import comb

import pytest

from twodeck.surveys.results import Odds


@pytest.mark.parametrize(
    ("won", "deals", "interval"),
    [(81, 263, (0.2553, 0.3662)), (15, 148, (0.0624, 0.1605)), (0, 20, (0, 0.1611))],
)
def test_without_unknowns_it_is_wilsons_interval(won, deals, interval):
    assert Odds(won, deals - won, 0).interval == pytest.approx(interval, abs=5e-5)


def test_unknowns_count_as_lost_below_and_as_won_above():
    assert Odds(50, 30, 20).interval == (Odds(50, 50, 0).interval[0], Odds(70, 30, 0).interval[1])
    assert Odds(0, 0, 9).interval == (0, 1)


@pytest.mark.parametrize("share", [0.02, 0.33, 0.99])
def test_it_holds_the_true_share_about_95_times_in_100(share):
    deals, held = 1000, 0
    for won in range(deals + 1):
        low, high = Odds(won, deals - won, 0).interval
        if low <= share <= high:
            held += comb(deals, won) * share**won * (1 - share) ** (deals - won)
    assert 0.94 < held < 0.97


def test_its_text_is_rounded_outwards():
    assert Odds(81, 182, 0).interval_text == "25.52% to 36.63%"
    assert Odds(10**6, 0, 0).interval_text == "99.99% to 100.00%"
