import pytest

import twodeck
from tests.support import playout
from twodeck.rules.finish import finishing_moves

SPADES_LEFT = "game: squadron\nfoundations: KC KC KH KH KD KD "


def finish(text):
    moves = finishing_moves(twodeck.read(text).position)
    return moves and " ".join(map(str, moves))


def test_the_right_twin_goes_first():
    text = SPADES_LEFT + "9S TS\nt1: KS QS JS\nt2: KS QS TS JS"
    assert finish(text).startswith("t2-f t2-f ")


def test_no_finish_while_a_card_is_unseen_or_another_move_is_needed():
    assert finish(SPADES_LEFT + "KS JS\nt1: KS QS") == "t1-f t1-f"
    assert finish(SPADES_LEFT + "KS JS\nt1: QS KS") is None
    assert finish(SPADES_LEFT + "KS JS\nt1: QS\nstock: KS") is None


@pytest.mark.parametrize(("redeals", "offered"), [(0, True), (1, False)])
def test_colonels_second_pass_is_seen(redeals, offered):
    table = "".join(f"t{number}: {rank}S\n" for number, rank in enumerate("3456789TJQ", 1))
    text = f"game: colonel\nbase: A\nredeals: {redeals}\nfoundations: KC KC KH KH KD KD KS 2S\n"
    assert bool(finish(f"{text}{table}stock: KS")) == offered


@pytest.mark.parametrize("game", ["squadron", "colonel"])
def test_an_offered_finish_wins(game):
    record = playout(game, "won")
    now, offers = record.start, 0
    for move in record.moves:
        if moves := finishing_moves(now):
            offers += 1
            assert {move.target for move in moves} == {"f"}
            assert twodeck.Record(now, tuple(moves)).position.status == "won"
        now = now.play(move)
    assert offers
