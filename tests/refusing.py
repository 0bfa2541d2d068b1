"""Checks why something is refused, without reading its English."""

from contextlib import contextmanager

import pytest

import twodeck


@contextmanager
def refused(finding, error=twodeck.IllegalMoveError):
    """What is done inside must raise this error, for exactly this cause."""
    with pytest.raises(error) as raised:
        yield
    assert raised.value.finding == finding
