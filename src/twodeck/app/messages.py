"""The parts that requests and replies are made of."""

from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

Json = dict[str, object]
Whole = Annotated[int, Meta(ge=0, lt=2**53)]
Moves = Annotated[str, Meta(max_length=12_000)]  # with spaces between


class Body(Struct, forbid_unknown_fields=True):
    """A request's JSON, which is checked against the annotations of its fields."""


class Reply(NamedTuple):
    """`status` is HTTP's. With a `file_name`, the content is for the player to keep."""

    status: int
    content: bytes = b""
    media_type: str = "application/json"
    file_name: str | None = None
