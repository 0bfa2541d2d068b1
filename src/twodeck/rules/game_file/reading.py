"""Reads a game file into a record, or says where and why it cannot."""

import webencodings

from twodeck.rules.deals import opening, parse_deal_number
from twodeck.rules.errors import GameFileError, IllegalMoveError, UnknownCardError
from twodeck.rules.game_file.entries import Entries, Entry, at_line, entries_of
from twodeck.rules.game_file.keys import FOREIGN_KEYS, PILE_KEYS
from twodeck.rules.game_file.piles import check_position, parse_base, position_from, redeals_of
from twodeck.rules.game_file.writing import position_lines
from twodeck.rules.games import GAMES
from twodeck.rules.house_rules import HouseRules, names_a_game
from twodeck.rules.moves import Move
from twodeck.rules.position import Position
from twodeck.rules.record import LONGEST_GAME, Record
from twodeck.words import game_files
from twodeck.words.findings import either, sentences

MOST_BYTES = 2**20


def read(file: str | bytes) -> Record:
    """The record in a game file's text or bytes. Raises GameFileError with the line and cause."""
    entries = entries_of(_text_of(file))
    if not entries:
        raise GameFileError(game_files.NO_GAME)
    rules = _rules(entries)
    if "deal" in entries:
        number = _deal_number(entries["deal"])
        start = opening(rules, number)
        _check_is_opening(entries, start, number)
    else:
        number = None
        start = position_from(entries, rules)
        check_position(start, entries)
    return Record(start, _moves(entries["moves"], start), number)


def playable(record: Record) -> Record:
    """The record, if a table can turn up its cards."""
    if record.start.stock_order != "known":
        raise GameFileError(game_files.STOCK_IS_UNKNOWN)
    return record


def _text_of(file: str | bytes) -> str:
    if len(file) > MOST_BYTES:
        raise GameFileError(game_files.TOO_LARGE)
    text: str = file if isinstance(file, str) else webencodings.decode(file, "utf-8")[0]
    if "\0" in text:
        raise GameFileError(game_files.NOT_TEXT)
    return text


def _deal_number(entry: Entry) -> int:
    """All the words are one number, whose digits may be in groups."""
    with at_line(entry.line):
        return parse_deal_number(" ".join(entry.words))


def _rules(entries: Entries) -> HouseRules:
    name = _game_name(entries["game"])
    with at_line(entries["game"].line):
        game = HouseRules.named(name).game
    for key in FOREIGN_KEYS[game]:
        if key in entries:
            owners = either(GAMES[one].name for one in GAMES if key not in FOREIGN_KEYS[one])
            raise entries[key].fault(game_files.KeyOfAnotherGame(key, owners, GAMES[game].name))
    with at_line(entries["rules"].line):
        return HouseRules.named(name, entries["rules"].words)


def _game_name(entry: Entry) -> str:
    """A name may have several words, but nothing may follow a whole one."""
    if entry.words and not names_a_game(entry.words[0]):
        return " ".join(entry.words)
    return entry.one(str)


def _check_is_opening(entries: Entries, start: Position, number: int) -> None:
    """Whatever a file says beside its deal number must agree with that deal."""
    differing = []
    if any(key in entries for key in PILE_KEYS):
        stated = position_lines(position_from(entries, start.rules))
        differing += [key for key, line in position_lines(start).items() if stated[key] != line]
    if "base" in entries and entries["base"].one(parse_base) != start.foundations.base:
        differing.append("base")
    if redeals_of(entries["redeals"], start.variant) != start.redeals:
        differing.append("redeals")
    if differing:
        key = differing[0]
        raise GameFileError(
            game_files.DiffersFromDeal(key, number, position_lines(start)[key]),
            entries[key].line or entries["deal"].line,
        )


def _moves(entry: Entry, position: Position) -> tuple[Move, ...]:
    if len(entry.words) > LONGEST_GAME:
        raise entry.fault(game_files.TooManyMoves(len(entry.words), LONGEST_GAME))
    moves = entry.each(Move.parse)
    for number, (move, line) in enumerate(zip(moves, entry.word_lines, strict=True), 1):
        try:
            position = position.play(move)
        except (IllegalMoveError, UnknownCardError) as error:
            is_illegal = isinstance(error, IllegalMoveError)
            which = game_files.IllegalMove if is_illegal else game_files.UnplayableMove
            raise GameFileError(sentences(which(number, str(move)), error.finding), line) from None
    return tuple(moves)
