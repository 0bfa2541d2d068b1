"""The names of ranks, suits and piles, for the gaps of sentences. A card says its own name."""

from twodeck.words.findings import Finding, fixed, sentence

_RANKS = {1: fixed("Ace"), 11: fixed("Jack"), 12: fixed("Queen"), 13: fixed("King")}
_SUITS = {"C": fixed("clubs"), "S": fixed("spades"), "H": fixed("hearts"), "D": fixed("diamonds")}
_PILES = {
    "f": fixed("the foundation"),
    "r": fixed("the reserve"),
    "s": fixed("the stock"),
    "w": fixed("the waste"),
}


class Number(Finding):
    """A name that is only a number, as most ranks are."""

    text = sentence("{number}")
    number: int


class Column(Finding):
    text = sentence("column {number}")
    number: int


class Cell(Finding):
    text = sentence("cell {number}")
    number: int


def rank_name(rank: int) -> Finding:
    """`Ace`, `7` or `King`, for a rank from 1 to 13."""
    return _RANKS.get(rank) or Number(rank)


def suit_name(suit: str) -> Finding:
    """`clubs` for `C`, and so on."""
    return _SUITS[suit]


def pile_name(pile: str) -> Finding:
    """`column 3`, `cell 1` or `the waste`, for a pile as a move writes it: `t3`, `c1` or `w`."""
    return _PILES.get(pile) or (Column if pile[0] == "t" else Cell)(int(pile[1:]))
