"""The kernel that Python calls."""

from twodeck.coach.kernels import game
from twodeck.coach.kernels.table import Table
from twodeck.coach.kernels.turn import Player
from twodeck.engine.compiling import entry_point
from twodeck.solver.kernels.board import Array


@entry_point
def play_turns(player: Player, table: Table, stock: Array, line: Array, turns: int) -> int:
    return game.play_turns(player, table, stock, line, turns)
