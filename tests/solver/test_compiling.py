"""The cache of compiled code, shown with a kernel that is quick to compile."""

import os
import subprocess
import sys

import pytest

PROGRAM = """
from twodeck.solver.kernels.compiling import announcing, entry_point

@entry_point
def double(number):
    return 2 * number

with announcing(lambda: print("compiling")):
    print(double(21))
"""


def two_runs_from_a_read_only_package(tmp_path):
    (tmp_path / "program.py").write_text(PROGRAM, "utf-8")
    # A file in the place of the cache's folder stops root too, which permissions would not.
    (tmp_path / "__pycache__").touch()
    home = dict.fromkeys(["HOME", "XDG_CACHE_HOME"], str(tmp_path / "home"))
    environment = os.environ | home | {"NUMBA_CACHE_DIR": ""}
    command = [sys.executable, tmp_path / "program.py"]
    return [subprocess.check_output(command, env=environment, text=True).split() for _ in range(2)]


@pytest.mark.slow
def test_only_the_first_run_compiles_even_where_the_package_cannot_be_written(tmp_path):
    assert two_runs_from_a_read_only_package(tmp_path) == [["compiling", "42"], ["42"]]


@pytest.mark.slow
def test_each_run_compiles_where_nothing_can_be_written(tmp_path):
    (tmp_path / "home").touch()
    assert two_runs_from_a_read_only_package(tmp_path) == [["compiling", "42"]] * 2
