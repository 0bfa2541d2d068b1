"""Trains every network from nothing, on two cores: `python -m training [NAME...]`."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from training.recipes import RECIPES, make


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(RECIPES))
    names = parser.parse_args().names or [*RECIPES]
    if unknown := [name for name in names if name not in RECIPES]:
        parser.error(f"no such network: {', '.join(unknown)}")
    with ProcessPoolExecutor(2, get_context("spawn")) as processes:
        list(processes.map(make, names))


if __name__ == "__main__":
    main()
