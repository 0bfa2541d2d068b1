"""What test_kernels.py asks of both kinds of kernel. Pyodide is given this file's text."""

from itertools import islice

import numpy as np

import twodeck
from twodeck.coach.hints import follow_hints
from twodeck.deals.grading import grade
from twodeck.engine.kernels.seen import add_keys
from twodeck.reviews.chances import chance
from twodeck.rules.house_rules import HouseRules

LEVELS = ("easy", "medium", "hard")


def solution(text, positions):
    found = twodeck.solve(twodeck.read(text), seconds=None, positions=positions)
    return {"verdict": found.verdict, "positions": found.positions, "line": _text(found.moves)}


def hints(text):
    """The whole of a game that is played by the hints."""
    return _text(move for move, _ in islice(follow_hints(twodeck.read(text).position), 1000))


def grades(game, rules, deals):
    return [grade(HouseRules.parse(game, rules), number, LEVELS) for number in deals]


def chances(game, rules, deals):
    return [chance(twodeck.deal(game, number, rules)) for number in deals]


def refusals():
    """Which wrong arguments an entry point refuses."""
    keys, read_only = np.zeros(8, np.int64), np.frombuffer(bytes(64), np.int64)
    wrong = {
        "narrow": (keys.astype(np.int32), keys),
        "strided": (keys[::2], keys),
        "read-only": (read_only, keys),
        "square": (keys.reshape(2, 4), keys),
        "list": (keys.tolist(), keys),
        "too few": (keys,),
        "right": (keys, keys),
    }
    refused = {}
    for name, arguments in wrong.items():
        try:
            add_keys(*arguments)
        except TypeError as error:
            refused[name] = str(error)
    return refused


def answer(name, *arguments):
    return globals()[name](*arguments)


def _text(moves):
    return " ".join(map(str, moves))
