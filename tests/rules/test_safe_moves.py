"""Auto-play never turns a winnable game into a lost one."""

import random
from dataclasses import replace
from functools import partial

import pytest

import twodeck
from tests.support import cases, columns, position
from twodeck.rules.house_rules import HouseRules
from twodeck.rules.safe_moves import foundation_moves, is_safe, safe_move


def can_be_won(start, known):
    """A search with no pruning. `known` holds the verdicts found so far."""

    def key(now):
        piles = [(name[0], *map(str, now.pile(name))) for name in now.sources]
        return (*sorted(piles), now.stock, now.redeals)

    def onward(now):
        home = foundation_moves(now)
        yield from map(now.play, home)
        yield from (now.play(move) for move in now.legal_moves() if move not in home)

    path, met = [(None, iter([start]))], set()
    while path:
        if not (now := next(path[-1][1], None)):
            path.pop()
        elif now.foundations.full or known.get(found := key(now)):
            known.update((step, True) for step, _ in path)
            return True
        elif found not in met and found not in known:
            met.add(found)
            path.append((found, onward(now)))
    known.update(dict.fromkeys(met, False))
    return False


@pytest.mark.parametrize("case", [case for case in cases("endgames") if "losing_move" in case])
def test_no_losing_move_is_called_safe(case):
    start = twodeck.read(case["position"]).position
    assert not is_safe(start, twodeck.Move.parse(case["losing_move"]))


def verdicts_on_the_way(starts, steps):
    """Counts safe and losing foundation moves along random wins, and checks that none is both."""
    chance, safe, losing = random.Random(1), 0, 0
    for now in starts:
        known = {}
        for _ in range(steps if can_be_won(now, known) else 0):
            if now.foundations.full:
                break
            for move in foundation_moves(now):
                keeps = can_be_won(now.play(move), known)
                assert keeps or not is_safe(now, move), f"{twodeck.write(now)}moves: {move}"
                safe += is_safe(now, move)
                losing += not keeps
            moves = chance.sample(now.legal_moves(), len(now.legal_moves()))
            now = next(after for after in map(now.play, moves) if can_be_won(after, known))
    return safe, losing


def colonel_traps(rules, redeals):
    traps = [c for c in cases("endgames") if "losing_move" in c and "colonel" in c["position"]]
    starts = [twodeck.read(case["position"]).position for case in traps if "note" not in case]
    rules = HouseRules.parse("colonel", rules)
    return [replace(start, rules=rules, redeals=redeals) for start in starts]


@pytest.mark.parametrize("rules", ["passes=2", "passes=1"])
def test_safe_moves_keep_the_win_where_other_foundation_moves_lose_it(rules):
    safe, losing = verdicts_on_the_way(colonel_traps(rules, 0), 20)
    assert safe >= 10
    assert losing >= 8


@pytest.mark.slow
def test_safe_moves_keep_the_win_with_two_redeals_to_come():
    safe, _ = verdicts_on_the_way(colonel_traps("passes=3", 2), 110)
    assert safe >= 10


def cramped_squadron(cells, seed):
    """Spades in the cells, one column and the waste, above the cards that the hearts wait for."""
    spades = [rank + "S" for rank in "6789TJQK" + "89TJQK"]
    random.Random(seed).shuffle(spades)
    return position(
        "squadron",
        rules=f"cells={cells}",
        foundations="KC KC KD KD 3H 4H 5S 7S",
        cells=" ".join(spades[:cells]),
        waste="QH QH TH TH 8H 8H 6H 6H 5H 4H " + " ".join(spades[cells + 6 :]),
        **columns("KH|KH|JH|JH|9H|9H|7H|7H|5H|" + " ".join(spades[cells : cells + 6])),
    )


def test_safe_moves_keep_the_win_with_fewer_cells():
    seeds = {0: (57, 100, 368), 1: (4, 19, 190), 2: (9, 18, 26)}
    counts = [verdicts_on_the_way(map(partial(cramped_squadron, n), seeds[n]), 8) for n in seeds]
    assert min(safe for safe, _ in counts) >= 5
    assert sum(losing for _, losing in counts) >= 5


@pytest.mark.parametrize(
    ("foundations", "safe"), [("4S 4S", True), ("4S 5S", True), ("4S 3S", False)]
)
def test_squadron_waits_for_both_foundations(foundations, safe):
    assert bool(safe_move(position("squadron", foundations=foundations, waste="5S"))) == safe


@pytest.mark.parametrize(
    ("lines", "move"),
    [
        ({"t1": "9S 8S"}, "t1-f"),
        ({"reserve": "8S"}, "r-f"),
        ({"reserve": "7H"}, "r-f"),
        ({"t1": "8S"}, "None"),
        ({"waste": "8S"}, "None"),
        ({"t1": "8H 7H"}, "None"),
    ],
)
def test_colonel_keeps_lone_cards_waste_cards_and_base_cards(lines, move):
    table = columns("5H | 5H | KD | KD | 9C | 9C | 3C | 3C | JC | JC") | lines
    assert str(safe_move(position("colonel", base="7", foundations="7S 7S", **table))) == move


def test_auto_play_never_chooses_the_base():
    assert safe_move(twodeck.deal("colonel", 1, "base=chosen")) is None
