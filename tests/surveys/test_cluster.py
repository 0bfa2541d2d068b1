"""A real Dask scheduler and workers, each a process on loopback."""

import socket
import subprocess
from contextlib import ExitStack

import dask
import pytest
from distributed import Client

import twodeck
from tests.surveys.support import (
    ENDLESS,
    deals_in,
    running,
    running_survey,
    survey,
    whole_lines,
)
from tests.waiting import until

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


class Cluster:
    def __init__(self, stack, folder):
        self.stack, self.folder = stack, folder
        self.bare = folder / "bare"
        self.bare.mkdir()
        (self.bare / "twodeck.py").write_text("raise ModuleNotFoundError('twodeck is missing')")
        file = folder / "scheduler.json"
        self.scheduler = self.start("scheduler", ["--port", 0, "--scheduler-file", file], False)
        self.client = stack.enter_context(Client(scheduler_file=str(file), set_as_default=False))
        self.address = self.client.scheduler.address

    def start(self, role, options, with_twodeck):
        command = ["-m", f"distributed.cli.dask_{role}", *LOOPBACK, *options]
        path = self.folder if with_twodeck else self.bare
        return self.stack.enter_context(running(*command, stderr=subprocess.DEVNULL, path=path))

    def add_worker(self, with_twodeck=True):
        options = ["--no-nanny", "--nthreads", 2, "--local-directory", self.folder]
        return self.start("worker", [self.address, *options], with_twodeck)


@pytest.fixture
def cluster(tmp_path):
    with ExitStack() as stack:
        yield Cluster(stack, tmp_path)


@pytest.mark.slow
def test_a_survey_outlives_a_worker_but_not_the_scheduler(cluster, tmp_path):
    out, options = tmp_path / "out", f"colonel --seconds 0.05 --scheduler {cluster.address}"
    with running_survey(f"{options} --deals 1-300", out) as process:
        # The message about compiling may come first.
        assert any("waiting for Dask workers" in message for message in process.stderr)
        victim = cluster.add_worker()
        until(lambda: deals_in(out))
        # Frozen first, to be sure that it dies with batches in hand.
        victim.suspend()
        until(lambda: any(cluster.client.processing().values()))
        survivor = cluster.add_worker()
        cluster.client.wait_for_workers(2)
        assert len(deals_in(out)) < 300
        victim.kill()
        summary, errors = process.communicate(timeout=180)
    assert (process.returncode, errors) == (0, "")
    assert "300 deals" in summary
    assert deals_in(out) == list(range(1, 301))
    assert {"winnable", "unwinnable"} <= {row["verdict"] for row in whole_lines(out)}
    for member in (cluster.scheduler, survivor):
        assert {link.laddr.ip for link in member.net_connections()} == {"127.0.0.1"}

    cluster.client.close()
    with running_survey(f"{options} --deals {ENDLESS}", out) as process:
        until(lambda: len(deals_in(out)) > 300)
        cluster.scheduler.kill()
        _, errors = process.communicate(timeout=180)
    assert process.returncode == 1
    assert "the connection to the Dask scheduler was lost" in errors
    assert "Traceback" not in errors
    assert len(set(deals_in(out))) == len(deals_in(out))


@pytest.mark.slow
def test_a_users_player_reaches_a_worker_that_has_no_file_of_it(cluster, tmp_path):
    cluster.add_worker()
    out, file = tmp_path / "out", tmp_path / "elsewhere" / "mine.py"
    file.parent.mkdir()
    file.write_text("import pathlib\npathlib.Path(__file__).unlink(True)\nplay = lambda _: 'draw'")
    result = survey(f"squadron --deals 1 --scheduler {cluster.address} --player {file}:play", out)
    assert "mine.py:play failed in deal 1, move 62: draw is illegal" in result.stderr
    found = twodeck.survey("squadron", "1-5", player=lambda _: None, scheduler=cluster.address)
    assert found.lost == 5


@pytest.mark.slow
def test_a_worker_without_twodeck_is_reported(cluster, tmp_path):
    cluster.add_worker(with_twodeck=False)
    result = survey(f"colonel --deals 1 --scheduler {cluster.address}", tmp_path / "out")
    assert result.exit_code == 1
    assert "a Dask worker lacks this version of twodeck (twodeck is missing)" in result.stderr


@pytest.mark.slow
def test_a_worker_with_another_version_is_reported(cluster, tmp_path):
    installed = cluster.folder / "twodeck-0.0.9.dist-info"
    installed.mkdir()
    (installed / "METADATA").write_text("Name: twodeck\nVersion: 0.0.9\n")
    cluster.add_worker()
    result = survey(f"colonel --deals 1 --scheduler {cluster.address}", tmp_path / "out")
    assert (result.exit_code, deals_in(tmp_path / "out")) == (1, [])
    assert "a Dask worker lacks this version of twodeck (it has 0.0.9, not " in result.stderr


@pytest.mark.parametrize("address", ["127.0.0.1:{}", "smoke://127.0.0.1:{}", "127.0.0.1:x"])
def test_an_address_without_a_scheduler_is_refused(tmp_path, address):
    with socket.socket() as deaf, dask.config.set({"distributed.comm.timeouts.connect": "0.2s"}):
        deaf.bind(("127.0.0.1", 0))
        address = address.format(deaf.getsockname()[1])
        result = survey(f"colonel --deals 1 --scheduler {address}", tmp_path / "out")
    assert result.exit_code == 2
    assert "no Dask scheduler answers" in result.stderr
