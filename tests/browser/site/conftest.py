"""What only the static site has."""

import pytest


@pytest.fixture
def host():
    return "site"
