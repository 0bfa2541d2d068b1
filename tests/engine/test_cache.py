"""The cache of compiled code, shown with a kernel that is quick to compile."""

import os
import shutil
import subprocess
import sys
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

import numba
import pytest

import twodeck
from twodeck.engine import cache
from twodeck.engine.compiling import announcing

PROGRAM = """
from typing import NamedTuple

from twodeck.engine.compiling import entry_point

class Pair(NamedTuple):
    left: int
    right: int

@entry_point
def product(pair):
    return pair.left * pair.right

def answer():
    return product(Pair(6, 7))
"""


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Imports a program afresh, as a new process would, and says whether it had to compile."""
    monkeypatch.setenv("NUMBA_CACHE_DIR", "")
    monkeypatch.setattr(numba.config, "CACHE_DIR", "")
    for name in ("HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    monkeypatch.setattr(sys, "dont_write_bytecode", True)

    def run(text=PROGRAM, file="program.py"):
        (tmp_path / file).write_text(text, "utf-8")
        spec = spec_from_file_location("program", tmp_path / file)
        program, compiled = module_from_spec(spec), []
        monkeypatch.setitem(sys.modules, "program", program)
        spec.loader.exec_module(program)
        with announcing(lambda: compiled.append(True)):
            assert program.answer() == 42
        return "compiled" if compiled else "loaded"

    return run


def test_only_the_first_run_compiles(run, tmp_path):
    assert [run(), run()] == ["compiled", "loaded"]
    assert list(tmp_path.glob(f"__pycache__/*{cache.FINGERPRINT}/*.nbc"))


def test_namesakes_in_two_files_are_cached_apart(run):
    other = PROGRAM + "# another file\n"
    assert [run(), run(other, "other.py"), run()] == ["compiled", "compiled", "loaded"]


def test_the_users_folder_serves_where_the_package_cannot_be_written(run, tmp_path):
    # A file in the place of the cache's folder stops root too, which permissions would not.
    (tmp_path / "__pycache__").touch()
    assert [run(), run()] == ["compiled", "loaded"]
    assert list(tmp_path.glob("home/**/*.nbc"))


def test_each_run_compiles_where_nothing_can_be_written(run, tmp_path):
    (tmp_path / "__pycache__").touch()
    (tmp_path / "home").touch()
    assert [run(), run()] == ["compiled", "compiled"]


def test_numba_cache_dir_is_honoured(run, tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "chosen"))
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path / "chosen"))
    assert [run(), run()] == ["compiled", "loaded"]
    assert [path.relative_to(tmp_path).parts[0] for path in tmp_path.rglob("*.nbc")] == ["chosen"]


@pytest.mark.parametrize("kind", ["nbc", "nbi"])
@pytest.mark.parametrize("share", [0, 0.5])
def test_an_empty_or_cut_file_is_compiled_again_and_mended(run, tmp_path, kind, share):
    run()
    (file,) = tmp_path.rglob(f"*.{kind}")
    os.truncate(file, int(file.stat().st_size * share))
    assert [run(), run()] == ["compiled", "loaded"]


def test_a_failed_save_loses_only_the_cache(run, tmp_path):
    run()
    (file,) = tmp_path.rglob("*.nbc")
    file.unlink()
    file.mkdir()
    assert [run(), run()] == ["compiled", "compiled"]


def test_a_cache_of_the_first_release_is_not_read(run, tmp_path):
    """That used Numba's own, whose index names classes that have since been renamed."""
    numbas_own = "from numba import njit; entry_point = njit(cache=True)"
    old = PROGRAM.replace("from twodeck.engine.compiling import entry_point", numbas_own)
    assert [run(old), run(old)] == ["compiled", "loaded"]
    with pytest.raises(AttributeError, match="Pair"):
        run(old.replace("Pair", "Couple"))
    renamed = PROGRAM.replace("Pair", "Couple")
    assert [run(renamed), run(renamed)] == ["compiled", "loaded"]


def test_each_fingerprint_has_a_folder_and_only_the_newest_are_kept(run, tmp_path, monkeypatch):
    for age in range(1, 7):
        (old := tmp_path / "__pycache__" / f"compiled-{age}").mkdir(parents=True)
        os.utime(old, (0, 1000 - age))
    for fingerprint, outcome in [("a", "compiled"), ("b", "compiled"), ("a", "loaded")]:
        monkeypatch.setattr(cache, "FINGERPRINT", fingerprint)
        assert run() == outcome
    kept = {folder.name[-1] for folder in tmp_path.glob("__pycache__/compiled-*")}
    assert kept == {"a", "b", "1", "2"}


def test_the_fingerprint_follows_every_kernel_file_and_the_versions(tmp_path, monkeypatch):
    package = Path(twodeck.__file__).parent
    copy = shutil.copytree(package, tmp_path / "twodeck", ignore=lambda *_: ["__pycache__"])
    monkeypatch.setattr(cache, "__file__", str(copy / "engine" / "cache.py"))
    met = [cache._fingerprint()]
    assert met == [cache.FINGERPRINT]
    for file in copy.rglob("*.py"):
        text = file.read_text("utf-8")
        if any(mark in text for mark in ("@kernel", "@entry_point", "from llvmlite import ir")):
            file.write_text(f"{text}# changed\n", "utf-8")
            met.append(cache._fingerprint())
    for module, name in [(sys, "version"), (numba, "__version__")]:
        with monkeypatch.context() as patch:
            patch.setattr(module, name, "another")
            met.append(cache._fingerprint())
    assert len(set(met)) == len(met) > 10


@pytest.mark.slow
def test_processes_that_compile_at_once_leave_a_cache_that_loads(run, tmp_path):
    (tmp_path / "program.py").write_text(PROGRAM, "utf-8")
    paths = [tmp_path, Path(twodeck.__file__).parents[1]]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, paths))}
    command = [sys.executable, "-Bc", "import program; assert program.answer() == 42"]
    processes = [subprocess.Popen(command, env=environment) for _ in range(2)]
    assert [process.wait(timeout=120) for process in processes] == [0, 0]
    assert run() == "loaded"
