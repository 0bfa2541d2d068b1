"""The styles in which each kind of variant is searched."""

from pathlib import Path
from typing import NamedTuple

from twodeck.engine.weights import read_weights
from twodeck.rules.variant import Variant
from twodeck.solver.kernels import covered_cost
from twodeck.solver.kernels.best_first import MACRO, PRUNED
from twodeck.solver.search import Style

# benchmarks/solver_tuning.py writes it. A "short" set is tuned for a short line in an easy
# position, a "hard" one for any line in a hard position, and a "macro" one for that in macro moves.
WEIGHTS_FILE = Path(__file__).with_name("weights.json")
WEIGHTS = read_weights(WEIGHTS_FILE)


class Styles(NamedTuple):
    first_try: Style
    long_search: Style
    probes: list[Style]
    tidying: list[Style]


def styles_for(variant: Variant) -> Styles:
    if not covered_cost.FEATURES.cover(variant):
        hard = Style(WEIGHTS["reserve_hard"], PRUNED)
        return Styles(Style(WEIGHTS["reserve_short"], PRUNED), hard, [hard], [])
    macro, hard = Style(WEIGHTS["covered_macro"], MACRO), Style(WEIGHTS["covered_hard"], PRUNED)
    tidying = [Style(WEIGHTS["covered_short"], mode) for mode in (PRUNED, MACRO)]
    # Macro moves miss some wins altogether, so every third probe goes move by move.
    return Styles(macro, hard, [macro, macro, hard], tidying)
