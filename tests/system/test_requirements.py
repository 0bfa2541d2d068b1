import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
PINS = (ROOT / "requirements-dev.txt").read_text("utf-8").splitlines()


def needed(lines, system, machine):
    """The versions allowed of each package on such a computer."""
    computer = {"sys_platform": system, "platform_machine": machine}
    needs = (Requirement(line) for line in lines if not line.startswith("#"))
    needs = [need for need in needs if not need.marker or need.marker.evaluate(computer)]
    assert len({need.name for need in needs}) == len(needs)
    return {need.name: need.specifier for need in needs}


@pytest.mark.parametrize(
    ("system", "machine", "is_held_back"),
    [("darwin", "x86_64", True), ("darwin", "arm64", False), ("linux", "x86_64", False)],
)
def test_players_get_only_the_numba_that_the_tests_run_on(system, machine, is_held_back):
    theirs, ours = (needed(lines, system, machine) for lines in (PROJECT["dependencies"], PINS))
    assert theirs["numba"] == ours["numba"]
    assert ("0.62.1" in ours["numba"]) == is_held_back
    for name, allowed in theirs.items():
        [pin] = ours[name]
        assert pin.operator == "=="
        assert pin.version in allowed
