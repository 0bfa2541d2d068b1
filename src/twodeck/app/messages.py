"""The parts that requests and replies are made of."""

from typing import Annotated, NamedTuple

from pydantic import BaseModel, ConfigDict, Field

Json = dict[str, object]
Whole = Annotated[int, Field(ge=0, lt=2**53)]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class Reply(NamedTuple):
    """`status` is HTTP's. With a `file_name`, the content is for the player to keep."""

    status: int
    content: bytes = b""
    media_type: str = "application/json"
    file_name: str | None = None
