"""What help a puzzle was solved with, and which puzzle comes next."""

from collections.abc import Container, Sequence
from typing import NamedTuple


class Aids(NamedTuple):
    """Whether the player has been told of a wrong move, and shown a right one."""

    corrected: bool = False
    hinted: bool = False


def next_puzzle(numbers: Sequence[int], solved: Container[int], after: int) -> int:
    """The first of `numbers` past `after` that is not solved, going round. If all are, the next."""
    in_turn = sorted(numbers, key=lambda number: number <= after)
    return next((number for number in in_turn if number not in solved), in_turn[0])
