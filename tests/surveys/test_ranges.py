from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from twodeck import InputError
from twodeck.surveys.ranges import Deals


@given(st.lists(st.tuples(st.integers(1, 40), st.integers(0, 8)), min_size=1))
def test_each_deal_comes_once_and_in_order(spans):
    text = ", ".join(f"{first}-{first + more}" if more else str(first) for first, more in spans)
    expected = sorted({first + step for first, more in spans for step in range(more + 1)})
    deals = Deals.parse(text)
    assert list(deals) == expected
    assert deals.count == len(expected)
    assert [number for number in range(60) if number in deals] == expected


def test_the_widest_range_is_not_listed():
    deals = Deals.parse("1-" + "9" * 20)
    assert deals.count == 10**20 - 1
    assert 10**20 - 1 in deals
    assert list(islice(deals, 3)) == [1, 2, 3]


@pytest.mark.parametrize("text", ["", "0-5", "5-", "-5", "1-2-3", "1,,2", "x", "1-1" + "0" * 20])
def test_what_is_no_list_of_deals_is_refused(text):
    with pytest.raises(InputError, match="is not a deal number"):
        Deals.parse(text)
