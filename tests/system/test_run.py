import sys

import pytest

import run


def test_an_environment_whose_python_has_gone_is_made_afresh(tmp_path, monkeypatch):
    python, commands = tmp_path / "venv" / "python", []

    def pretend(*command, failure):
        commands.append(command)
        if "venv" in command:
            python.parent.mkdir(exist_ok=True)
            (tmp_path / "system").touch()
            python.symlink_to(tmp_path / "system")

    monkeypatch.setattr(run, "VENV", python.parent)
    monkeypatch.setattr(run, "PYTHON", str(python))
    monkeypatch.setattr(run, "run", pretend)
    run.set_up("play")
    run.set_up("play")
    assert len(commands) == 2
    (tmp_path / "system").unlink()
    run.set_up("play")
    assert commands[2:] == commands[:2]


def pretend_to_be(monkeypatch, machine, version, installed):
    monkeypatch.setattr(run.platform, "system", lambda: "Darwin")
    monkeypatch.setattr(run.platform, "machine", lambda: machine)
    monkeypatch.setattr(run.platform, "python_version_tuple", lambda: tuple(version.split(".")))
    monkeypatch.setattr(run.shutil, "which", lambda name: name if name in installed else None)


@pytest.mark.parametrize(
    ("machine", "version", "chosen"),
    [
        ("x86_64", "3.14.1", "python3.12"),
        ("x86_64", "3.13.0", sys.executable),
        ("arm64", "3.14.1", sys.executable),
    ],
)
def test_an_intel_mac_gets_a_python_that_its_numba_runs_on(monkeypatch, machine, version, chosen):
    pretend_to_be(monkeypatch, machine, version, ["python3.11", "python3.12"])
    assert run.suitable_python() == chosen


def test_an_intel_mac_with_no_such_python_is_told_which_to_install(monkeypatch):
    pretend_to_be(monkeypatch, "x86_64", "3.14.1", [])
    with pytest.raises(SystemExit, match=r"needs Python 3\.13"):
        run.suitable_python()
