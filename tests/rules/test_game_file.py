import re
import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import twodeck
from tests.engine.variants import SOME_VARIANTS
from tests.support import cases

SQUADRON = twodeck.write(twodeck.deal("squadron", 1))
COLONEL = twodeck.write(twodeck.deal("colonel", 1))
RECORDS = [
    next(case["record"] for case in cases("playouts") if re.search(mark, case["record"]))
    for mark in ("supermoves=off", "(?s)base=chosen wrap=off.* draw")
]


def with_symbols(symbols, selector=""):
    suits = dict(zip("CSHD", symbols, strict=True))
    return lambda text: re.sub(r"\b(\w)([CSHD])\b", lambda m: m[1] + suits[m[2]] + selector, text)


def by_line(change):
    return lambda text: "\n".join(change(text.splitlines())) + "\n"


AS_PEOPLE_TYPE = {
    "lower case": str.lower,
    "upper case": str.upper,
    "10 for T": lambda text: re.sub(r"\bT(?=[CSHD]?\b)", "10", text),
    "filled suits": with_symbols("♣♠♥♦"),
    "outline suits": with_symbols("♧♤♡♢"),
    "emoji suits": with_symbols("♣♠♥♦", "\ufe0f"),
    "commas": lambda text: text.replace(" ", ", "),
    "semicolons": lambda text: text.replace(" ", ";"),
    "tabs": lambda text: text.replace(" ", "\t"),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
    "trailing commas": lambda text: text.replace("\n", ",,\n"),
    "blank lines and indents": lambda text: text.replace("\n", "\n\n  \t"),
    "space before the colon": lambda text: text.replace(":", " :"),
    "any order": by_line(reversed),
    "title": lambda text: "My best game, ever\n\n" + text,
    "comments": lambda text: "# saved at 10:30\n" + text.replace("\n", " # note: AS\n"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "byte-order mark": lambda text: "\ufeff" + text,
    "no final newline": str.rstrip,
    "empty piles left out": by_line(lambda lines: [x for x in lines if not x.endswith(":")]),
    "a title that begins with a key": lambda text: "Game of the week\n" + text,
    "dashes": lambda text: text.replace("-", "\u2014"),
    "spaced moves and rules": lambda text: text.replace("-", " \u2013 ").replace("=", " = "),
    "wrapped after hyphens": lambda text: text.replace("-", "-\n"),
    "invisible characters": lambda text: "\u200e".join(text),
    "a word processor's line breaks": lambda text: text.replace("\n", "\v"),
    "a fence in a quoted reply": lambda text: textwrap.indent(f"```text\n{text}```", "> > "),
    "moves on many lines": lambda text: text.replace(" draw", "\nmoves: draw"),
    "wrapped": by_line(lambda lines: [textwrap.fill(x, 20, break_on_hyphens=False) for x in lines]),
}


@pytest.mark.parametrize("form", AS_PEOPLE_TYPE)
@pytest.mark.parametrize("clean", RECORDS, ids=["squadron", "colonel"])
def test_a_file_as_people_type_it_reads_as_the_clean_one(clean, form):
    typed = AS_PEOPLE_TYPE[form](clean)
    assert typed != clean
    assert twodeck.write(twodeck.read(typed.encode())) == clean


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_a_byte_order_mark_names_the_encoding(encoding):
    typed = "\ufeff" + with_symbols("♣♠♥♦")(SQUADRON)
    assert twodeck.write(twodeck.read(typed.encode(encoding))) == SQUADRON


def test_the_encoding_of_a_title_or_a_comment_does_not_matter():
    assert twodeck.write(twodeck.read(f"Café\n{SQUADRON}# café".encode("cp1252"))) == SQUADRON


REFUSALS = {
    "a key without its colon": "^line 1: the colon after rules is missing",
    "an ms number from 32000 on": "^line 2: .*PySolFC shuffles its ms numbers another way",
    "JSON": "^this is JSON and not a game file",
    "another program's keys": "^line 2: 'Freecells' .* the keys are game, rules, deal, ",
    "a count that is wrong": "^line 16: .* 58 cards. But 60 cards are not listed: .*'stock: \\?'$",
    "no stock line": r"has 44\. Missing: AC \(x2\) .*unseen, 'stock: \?' stands for them\.$",
    "a board typed in rows": "^line 3: .* a line for each column, such as 't1:'",
    "two mistyped cards": (
        r"each card\. Missing: .*\. Surplus: AS \(see lines 7, 12 and 15\), "
        r"KD \(see lines 7 and 15\)\.$"
    ),
}


@pytest.mark.parametrize("case", cases("pasted"), ids=lambda case: case["name"])
def test_pasted_text(case):
    file = case["text"].encode(case.get("encoding", "utf-8"))
    if "reads_as" in case:
        assert twodeck.read(file) == twodeck.read(case["reads_as"])
    else:
        with pytest.raises(twodeck.GameFileError, match=REFUSALS[case["name"]]):
            twodeck.read(file)


@pytest.mark.parametrize(("game", "rules"), SOME_VARIANTS)
@pytest.mark.parametrize("above", ["", "game: squadron\n", "game: squadron\nrules: cells=0\n"])
def test_our_own_printed_board_is_told_how_to_get_a_game_file(game, rules, above):
    board = f"{above}{twodeck.deal(game, 7, rules)}\n\nstatus: playing\nlegal moves: draw\n"
    with pytest.raises(twodeck.GameFileError, match=r"each column.*without --board$") as refusal:
        twodeck.read(board)
    assert board.splitlines()[refusal.value.line - 1].startswith("t1   t2")


@pytest.mark.parametrize("above", ["", "game: colonel", "foundations: AS", "cells:", "base: 2"])
def test_a_row_of_cards_is_not_blamed_on_the_line_above(above):
    with pytest.raises(twodeck.GameFileError, match=r"^line 2: this is a board laid out in rows"):
        twodeck.read(f"{above}\n3D TC -- 3S 9D JS AH 10♥ 7C 3S\nstock: ?")


def test_wrapped_piles_are_no_board_though_every_column_is_empty():
    piles = "foundations: KC KC KS KS\nKH KH KD 7D\ncells: 8D\n9D TD\nwaste: JD\nQD KD"
    assert len(twodeck.read(f"game: squadron\n{piles}").start.waste) == 3


@pytest.mark.parametrize("stock", ["61", "61 Cards", "???", "? " * 61, "??,\n" * 61])
def test_an_unseen_stock_may_be_counted(stock):
    piles = SQUADRON.partition("stock:")[0]
    assert twodeck.read(f"{piles}stock: {stock}") == twodeck.read(f"{piles}stock: ?")


def test_a_deal_number_stands_for_its_piles_and_may_stand_beside_them():
    record = twodeck.read("game: colonel\nrules: base=chosen\ndeal: 7\nmoves: draw")
    assert (record.start, record.deal) == (twodeck.deal("colonel", 7, "base=chosen"), 7)
    assert twodeck.read(twodeck.write(record)) == record


def test_what_is_left_out_has_its_default():
    assert twodeck.read(COLONEL.replace("redeals: 1\n", "")).start.redeals == 1
    moved = SQUADRON.replace("cells: 3D 5H JC", "cells: 3D").replace("waste:", "waste: 5H JC")
    assert "cells: 3D - -\n" in twodeck.write(twodeck.read(moved))


def edited(text, *pairs):
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text
        text = text.replace(old, new, 1)
    return text


@pytest.mark.parametrize(
    ("file", "line", "cause"),
    [
        ("", None, "no game here"),
        ("deal: 1", None, "'game:' line is missing"),
        ("game: klondike", 1, "'klondike' is not a game"),
        ("game: squadron\nplease", 2, "'please' follows it"),
        ("game: Forty Theives", 1, "'Forty Theives' is not a game: .* or forty-thieves$"),
        ("game: forty thieves\nrules: cells=2", 2, "has cells=0: for cells=2, name the game squad"),
        (re.sub("stock.*", "stock: ?? ??", SQUADRON), 15, "as 2 cards. But 61 cards are not"),
        (re.sub("stock.*", "stock: AS ??", SQUADRON), 15, "stands for the whole stock"),
        (re.sub("waste:\nstock.*", "waste: JH JH\nstock: 59", SQUADRON), None, "Surplus: JH"),
        ("game: squadron", None, r"has 0. Missing: AC \(x2\)"),
        (edited(SQUADRON, "8S JH", "8S"), None, r"has 103\. Missing: JH\.$"),
        (
            edited(SQUADRON, "8S JH", "8S JH JH"),
            None,
            r"has 105\. Surplus: JH \(see lines 4 and 15",
        ),
        (edited(SQUADRON, "8S JH", "8S 2D"), None, r"each card. Missing: JH. Surplus: 2D \(see"),
        (edited(SQUADRON, "8S JH", "8S 1H"), 4, "'1H' is not a card"),
        (edited(SQUADRON, "8S JH", "8S\n\n\x1b[2J"), 6, r"'\\x1b\[2J' is not a card"),
        (edited(SQUADRON, "cells: 3D", "cells: - 3D"), 3, "give 3 cells, not 4"),
        (edited(SQUADRON, "foundations:", "foundations: AS AS AS"), 2, "third foundation"),
        (edited(SQUADRON, "t2:", "t11:"), 5, "'t11' is not a key"),
        (edited(SQUADRON, "t2:", "T1:"), 5, "t1 is repeated from line 4"),
        ("Game 3: my best\n" + SQUADRON, 1, "a title with a colon needs a #"),
        (SQUADRON + "base: A", 16, "base belongs to Colonel"),
        (SQUADRON + "rules: wrap=off", 16, "'wrap=off' is not a house rule of Squadron"),
        (SQUADRON + "deal: 2", 3, "cells differs from deal 2"),
        (SQUADRON + "deal: 0", 16, "'0' is not a deal number"),
        (SQUADRON + "deal: 1" + "0" * 20, 16, "at most 20 digits"),
        (SQUADRON + "moves: draw\n  t1-t2", 17, "move 2, t1-t2, is illegal. Columns build down"),
        (SQUADRON + "moves: draw t1t2", 16, "'t1t2' is not a move"),
        (SQUADRON + "moves:" + " draw" * 20_001, 16, "over the limit of 20,000 moves"),
        (SQUADRON + "AS " * 300_000, None, "this one lists 300,104"),
        (SQUADRON + "#" * 2**20, None, "over the limit of 1 MB"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", None, "not text"),
        (SQUADRON.encode() + "moves: t7\u2013t8".encode("cp1252"), 16, "not UTF-8"),
        (edited(SQUADRON, "t2:", "t2"), 5, "the colon after t2 is missing"),
        ("moves draw\n" + SQUADRON + "moves: draw", 1, "the colon after moves is missing"),
        ("deal #2\n" + SQUADRON, 1, "the colon after deal is missing"),
        ("game: squadron\ndeal: 1 2", 2, "'1 2' is not a deal number"),
        ('[\n {\n  "game": "squadron"', None, "this is JSON"),
        ("Freecells: 3D\n: KH 6H", 1, "the keys are game, .*t1 to t10, waste, stock, moves$"),
        (edited(SQUADRON, "foundations:", "foundations: 2S"), None, r"AS \(see lines 2, "),
        (COLONEL + "cells: -", 18, "cells belongs to Squadron"),
        (COLONEL + "rules: wrap=off wrap=on", 18, "both off and on"),
        (COLONEL + "rules: base=ace", 2, "the base must be A"),
        (edited(COLONEL, "base: 2\n", ""), None, "'base:' line is missing"),
        (edited(COLONEL, "base: 2", "base: -"), 2, "only under the rule base=chosen"),
        (edited(COLONEL, "base: 2", "base: -") + "rules: base=chosen", 4, "is started"),
        (edited(COLONEL, "redeals: 1", "redeals: 2"), 3, "0 or 1"),
        (edited(COLONEL, "stock: TD", "stock:", "t1: 8C", "t1: 8C TD"), 6, "not one run"),
        (edited(COLONEL, "t1: 8C", "t1:", "waste:", "waste: 8C"), 6, "t1 is empty"),
        (edited(COLONEL, "stock: TD", "stock:", "reserve:", "reserve: TD"), 5, "at most 11"),
        ("game: colonel\ndeal: 1\nbase: 3", 3, "base differs from deal 1, which has 'base: 2'"),
        ("game: colonel\ndeal: 1\nredeals: 0", 3, "redeals differs"),
    ],
    ids=lambda value: repr(value)[-30:],
)
def test_a_bad_file_gets_its_line_and_cause(file, line, cause):
    with pytest.raises(twodeck.GameFileError, match=cause) as refusal:
        twodeck.read(file)
    assert refusal.value.line == line


@settings(max_examples=300)
@given(st.sampled_from([SQUADRON, COLONEL]), st.integers(0, 450), st.integers(0, 9), st.text())
def test_a_damaged_file_is_refused_or_is_a_whole_position(text, at, cut, junk):
    try:
        record = twodeck.read(text[:at] + junk + text[at + cut :])
    except twodeck.GameFileError:
        return
    assert twodeck.read(twodeck.write(record)) == record
