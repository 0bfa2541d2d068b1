"""Cuts a game file, as people type it, into keys and words that remember their line."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TypeVar

from twodeck.rules.cards import Card
from twodeck.rules.errors import GameFileError, InputError, quoted
from twodeck.rules.foundations import SUIT_OF_PILE
from twodeck.rules.game_file.keys import KEYS, PILE_KEYS
from twodeck.rules.moves import CELLS, COLUMNS
from twodeck.rules.typed_text import plain, words_of
from twodeck.words import game_files
from twodeck.words.findings import Finding, listed

T = TypeVar("T")

_KEYS_LISTED = listed(
    game_files.KeyRange(key, COLUMNS[-1]) if key == COLUMNS[0] else key
    for key in KEYS
    if key not in COLUMNS[1:]
)
_QUOTING_OR_FENCE = re.compile(r"^[\s>]*(?:(?:```|~~~)[^:]*$)?")
# The # in `deal: #123` starts no comment.
_NUMBER_SIGN = re.compile(r"^(deal\s*:\s*)#(?= ?(?:ms)?[0-9])", re.IGNORECASE)
_JSON = re.compile(r'[\s\[]*\{\s*"')
_MOST_IN_PILE = {"foundations": len(SUIT_OF_PILE), "cells": len(CELLS)}


@contextmanager
def at_line(line: int | None) -> Iterator[None]:
    """Report any bad input met inside as a fault at this line of the file."""
    try:
        yield
    except InputError as error:
        raise GameFileError(error.finding, line) from None


@dataclass
class Entry:
    """A key and its words. A key that the file leaves out has no line and no words."""

    key: str
    line: int | None = None
    words: list[str] = field(default_factory=list)
    word_lines: list[int] = field(default_factory=list)

    def extend(self, words: list[str], line: int) -> None:
        for word in words:
            if self.key == "moves" and self.words and _is_split_move(self.words[-1], word):
                self.words[-1] += word
            else:
                self.words.append(word)
                self.word_lines.append(line)

    def each(self, parse: Callable[[str], T]) -> list[T]:
        parsed = []
        for word, line in zip(self.words, self.word_lines, strict=True):
            with at_line(line):
                parsed.append(parse(word))
        return parsed

    def one(self, parse: Callable[[str], T]) -> T:
        if self.line is None:
            raise self.fault(game_files.KeyMissing(self.key))
        if not self.words:
            raise self.fault(game_files.ValueMissing(self.key))
        if len(self.words) > 1:
            cause = game_files.SecondValue(self.key, quoted(self.words[1]))
            raise GameFileError(cause, self.word_lines[1])
        return self.each(parse)[0]

    def fault(self, cause: Finding) -> GameFileError:
        return GameFileError(cause, self.line)


class Entries(dict[str, Entry]):
    """The entries of a file by key."""

    def __missing__(self, key: str) -> Entry:
        return Entry(key)


def entries_of(text: str) -> Entries:
    numbered = enumerate(plain(text).splitlines(), 1)
    lines = {number: _content(line) for number, line in numbered if line.strip()}
    keys = {number: _key(line) for number, line in lines.items() if ":" in line}
    stated = {key.lower() for key in keys.values()}
    if "game" not in stated and _JSON.match("".join(lines.values())):
        raise GameFileError(game_files.IS_JSON)
    _check_is_no_board(lines, keys)
    entries, entry = Entries(), None
    for number, line in lines.items():
        if "\ufffd" in line and (entry or number in keys):
            raise GameFileError(game_files.NOT_UNICODE, number)
        if number in keys:
            entry = _entry_for(keys[number], number, entries, "game" in stated)
            entry.extend(words_of(line.partition(":")[2]), number)
        elif entry:
            entry.extend(words_of(line), number)
        else:
            _check_is_title(line, number, stated)
    for entry in entries.values():
        # A house rule may have the name of a key, as in a wrapped `base = chosen`.
        if entry.key != "rules":
            _check_holds_no_key(entry)
    return entries


def _content(line: str) -> str:
    """A line without a mail's quoting, a code fence or a comment."""
    return _NUMBER_SIGN.sub(r"\1", _QUOTING_OR_FENCE.sub("", line)).partition("#")[0]


def _key(line: str) -> str:
    return " ".join(words_of(line.partition(":")[0]))


def _is_split_move(before: str, after: str) -> bool:
    """Whether two words are one move, spaced or wrapped at its hyphen."""
    if before.endswith("-"):
        return "-" not in after
    return after.startswith("-") and "-" not in before


def _entry_for(key: str, line: int, entries: Entries, has_game: bool) -> Entry:
    if key.lower() not in KEYS:
        cause = game_files.NotAKeyOrIsTitle if has_game and not entries else game_files.NotAKey
        raise GameFileError(cause(quoted(key), _KEYS_LISTED), line)
    entry = entries.setdefault(key.lower(), Entry(key.lower(), line))
    if entry.line != line and entry.key != "moves":
        raise GameFileError(game_files.KeyRepeated(entry.key, entry.line or line), line)
    return entry


def _check_is_title(line: str, number: int, stated: set[str]) -> None:
    """To pass over `rules base=chosen` as a title would be to read another game."""
    key = re.split(r"\W", line.lower(), maxsplit=1)[0]
    # "Game of the week" hides nothing where the game has its own line. Rules and moves add up.
    if key in KEYS and (key not in stated or key in ("rules", "moves")):
        raise GameFileError(game_files.ColonMissingOrIsTitle(key), number)


def _check_holds_no_key(entry: Entry) -> None:
    """A key without its colon would be blamed as a bad value of the key above it."""
    before = entry.line
    for word, line in zip(entry.words, entry.word_lines, strict=True):
        key = word.lower()
        if line != before and key in KEYS:
            raise GameFileError(game_files.ColonMissing(key), line)
        before = line


def _check_is_no_board(lines: Mapping[int, str], keys: Mapping[int, str]) -> None:
    """Refuse a board laid out in rows, which people paste in place of a game file.

    `lines` has each line by its number, and `keys` the key of each line that has one.
    """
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
    return key in PILE_KEYS and cards <= _MOST_IN_PILE.get(key, cards)


def _is_row(words: list[str]) -> bool:
    """Whether these are several cards, perhaps with dashes for the gaps between them."""
    try:
        return len([Card.parse(word) for word in words if word.strip("-")]) > 1
    except InputError:
        return False
