"""Names a card that keeps a lost endgame from being won."""

from twodeck.rules.position import Position
from twodeck.solver.budget import Budget
from twodeck.solver.kernels.steps import UNPRUNED
from twodeck.solver.search import Search
from twodeck.solver.styles import styles_for

_MOST_POSITIONS = 30_000


def stuck_card(position: Position) -> str | None:
    """A sentence that holds however one plays on from a position with no stock or redeal.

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
        return f"However you play on, the {position.waste[top].name} never leaves the waste."
    if left := int(boards["reserve"].min()):
        return (
            f"However you play on, the reserve's {position.reserve[left - 1].name} never goes home."
        )
    for index, covered in enumerate(boards["covered"].min(axis=0).tolist()):
        if covered:
            card = position.columns[index][covered - 1]
            return f"However you play on, the {card.name} in column {index + 1} stays covered."
    return None
