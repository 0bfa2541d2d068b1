import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

PROJECT = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))


@pytest.mark.parametrize(
    ("system", "machine", "is_held_back"),
    [("darwin", "x86_64", True), ("darwin", "arm64", False), ("linux", "x86_64", False)],
)
def test_only_intel_macs_get_the_last_numba_that_was_built_for_them(system, machine, is_held_back):
    computer = {"sys_platform": system, "platform_machine": machine}
    needs = map(Requirement, PROJECT["project"]["dependencies"])
    [numba] = [need for need in needs if need.name == "numba" and need.marker.evaluate(computer)]
    assert ("0.62.1" in numba.specifier) == is_held_back
