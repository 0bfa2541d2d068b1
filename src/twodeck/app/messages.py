"""The parts that requests and replies are made of."""

from datetime import datetime
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

Json = dict[str, object]
Whole = Annotated[int, Meta(ge=0, lt=2**53)]
# The time by the player's own clock and zone. Only the page knows it, and every date comes from it.
Now = Annotated[datetime, Meta(tz=True)]
Moves = Annotated[str, Meta(max_length=12_000)]  # with spaces between


class Body(Struct, forbid_unknown_fields=True):
    """A request's JSON, which is checked against the annotations of its fields."""


class Reply(NamedTuple):
    """`status` is HTTP's. With a `file_name`, the content is for the player to keep."""

    status: int
    content: bytes = b""
    media_type: str = "application/json"
    file_name: str | None = None
