"""Undoes what word processors and web pages do to typed text."""

import re

# The soft hyphen, the zero-width characters, the marks of direction and the byte-order mark.
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_DASH = re.compile("[\u2010-\u2015\u2212]")


def plain(text: str) -> str:
    """The text without invisible characters, and with a hyphen for every dash."""
    return _DASH.sub("-", _INVISIBLE.sub("", text))


def words_of(text: str) -> list[str]:
    """The words between spaces of any kind, commas and semicolons."""
    return re.findall(r"[^\s,;]+", text)
