"""A player whose pace a test controls, which the solver's is not."""

import os
import time
from dataclasses import dataclass
from pathlib import Path

from twodeck.rules.house_rules import HouseRules
from twodeck.surveys.lines import Subject


@dataclass
class Stalling:
    """Never settles a deal. It leaves its process id in `folder` once it is at work."""

    folder: Path
    name = "stalling"

    def warm_up(self, on_compile):
        cache = self.folder / "cache"
        if not cache.exists():
            on_compile()
            with cache.open("a") as compilers:
                print(os.getpid(), file=compilers)

    def play(self, start, cancel):
        (self.folder / f"{os.getpid()}.pid").touch()
        while not cancel():
            time.sleep(0.01)
        return {}


def stalling(folder):
    return Subject(HouseRules("colonel"), Stalling(Path(folder)))
