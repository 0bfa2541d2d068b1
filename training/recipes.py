"""What each network is trained on."""

from functools import partial
from time import perf_counter

from training.self_play import Recipe, train
from twodeck.engine.network_files import NetworkName, save_weights

# Games that are won about as often as lost teach the most, so the harder rules have a large share.
_CELLS = [f"cells={cells}" for cells in (0, 1, 2, 3, 3)]
_FEWER_CELLS = [f"cells={cells}" for cells in (0, 0, 1, 1, 2, 3)]
# A base that is chosen at random stands for one that is dealt, too.
_PASSES = [
    f"passes={passes} base={base} wrap={wrap}"
    for passes in (1, 2, 2, 3)
    for base in ("chosen", "chosen", "ace")
    for wrap in ("on", "off")
]
RECIPES: dict[NetworkName, Recipe] = {
    "covered_unseen": Recipe("squadron", _CELLS, seen_share=0, games=360_000, turn_budget=120),
    "covered_seen": Recipe("squadron", _FEWER_CELLS, seen_share=1, games=180_000, turn_budget=120),
    "reserve": Recipe("colonel", _PASSES, seen_share=0.25, games=80_000, turn_budget=40),
}


def make(name: NetworkName) -> None:
    began = perf_counter()
    save_weights(name, train(RECIPES[name], partial(print, f"{name}:", flush=True)))
    print(f"{name}: saved after {(perf_counter() - began) / 60:.1f} minutes", flush=True)
