"""The parts that requests and replies are made of.

Their annotations are the contract with the page: `python -m tools.contract` writes the page's
types from them.
"""

from datetime import datetime
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from twodeck.words.findings import Finding

Whole = Annotated[int, Meta(ge=0, lt=2**53)]
# The time by the player's own clock and zone. Only the page knows it, and every date comes from it.
Now = Annotated[datetime, Meta(tz=True)]
Moves = Annotated[str, Meta(max_length=12_000)]  # with spaces between


class Body(Struct, forbid_unknown_fields=True):
    """A request's JSON, which is checked against the annotations of its fields."""


class Reply(Struct, rename="camel", omit_defaults=True):
    """A reply's JSON, or a part of it. A field that has its default is left out."""


class Refused(Reply):
    """A refusal is an ordinary part of play, so it is an answer and not an error."""

    refusal: Finding


class File(NamedTuple):
    """A reply that is for the player to keep."""

    content: bytes
    media_type: str
    name: str


class Response(NamedTuple):
    """What a host passes on to the page. `status` is HTTP's."""

    status: int
    content: bytes = b""
    media_type: str = "application/json"
    file_name: str | None = None
