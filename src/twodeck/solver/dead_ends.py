"""Names a card that keeps a lost endgame from being won."""

from twodeck.rules.position import Position
from twodeck.solver.budget import Budget
from twodeck.solver.kernels.steps import UNPRUNED
from twodeck.solver.search import Search
from twodeck.solver.styles import styles_for
from twodeck.words.findings import Finding
from twodeck.words.verdicts import StuckInColumn, StuckInReserve, StuckInWaste

_MOST_POSITIONS = 30_000


def stuck_card(position: Position) -> Finding | None:
    """A card that stays stuck however one plays on from a position with no stock or redeal.

    It is None if the positions that can be reached are too many to look at them all.
    """
    # A pruned search leaves out positions in which the card might have moved.
    style = styles_for(position.variant).long_search._replace(mode=UNPRUNED)
    search = Search(position, style, _MOST_POSITIONS)
    search.run(_MOST_POSITIONS, Budget())
    if not search.exhausted:
        return None
    boards = search.tree.boards[: search.stored]
    if (top := int(boards["waste_top"].min())) >= 0:
        return StuckInWaste(position.waste[top])
    if left := int(boards["reserve"].min()):
        return StuckInReserve(position.reserve[left - 1])
    for index, covered in enumerate(boards["covered"].min(axis=0).tolist()):
        if covered:
            return StuckInColumn(position.columns[index][covered - 1], index + 1)
    return None
