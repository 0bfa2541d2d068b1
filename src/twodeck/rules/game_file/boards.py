"""Recognises a board laid out in rows, which people paste in place of a game file."""

from collections.abc import Mapping

from twodeck.rules.cards import Card
from twodeck.rules.errors import GameFileError, InputError
from twodeck.rules.foundations import SUIT_OF_PILE
from twodeck.rules.game_file.keys import PILE_KEYS
from twodeck.rules.moves import CELLS, COLUMNS
from twodeck.rules.typed_text import words_of
from twodeck.words import game_files

_MOST_CARDS = {"foundations": len(SUIT_OF_PILE), "cells": len(CELLS)}


def check_is_no_board(lines: Mapping[int, str], keys: Mapping[int, str]) -> None:
    """Refuse a board at its first row. `lines`, and the `keys` of those with one, go by number."""
    if {"deal", *COLUMNS} & {key.lower() for key in keys.values()}:
        return
    key_above = ""
    for number, line in lines.items():
        words = words_of(line.lower())
        if number in keys:
            key_above = keys[number].lower()
        elif tuple(words) == COLUMNS:
            raise GameFileError(game_files.IS_OUR_BOARD, number)
        elif not _may_continue(key_above, len(words)) and _is_row(words):
            raise GameFileError(game_files.IS_BOARD, number)


def _may_continue(key: str, cards: int) -> bool:
    """Whether so many cards could be the wrapped end of this key's line."""
    return key in PILE_KEYS and cards <= _MOST_CARDS.get(key, cards)


def _is_row(words: list[str]) -> bool:
    """Whether these are several cards, perhaps with dashes for the gaps between them."""
    try:
        return len([Card.parse(word) for word in words if word.strip("-")]) > 1
    except InputError:
        return False
