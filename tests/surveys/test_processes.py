"""Real processes, stopped the ways that people and machines stop them."""

import os
import signal

import psutil
import pytest

from tests.surveys.stand_ins import stalling
from tests.surveys.support import (
    ENDLESS,
    deals_in,
    has_ended,
    running,
    running_survey,
    survey,
)
from tests.waiting import until
from twodeck.surveys.processes import local_workers

OPTIONS = "colonel --seconds 0.01 --jobs 2"


def workers_of(process):
    return [child for child in process.children() if "--multiprocessing-fork" in child.cmdline()]


def press_ctrl_c(process):
    os.killpg(process.pid, signal.SIGINT)


@pytest.mark.slow
def test_a_survey_resumes_after_ctrl_c_a_kill_and_the_death_of_a_worker(tmp_path):
    out, kept = tmp_path / "out", b""
    for stop, status, message in [
        (press_ctrl_c, 130, "twodeck: stopped."),
        (psutil.Popen.kill, -signal.SIGKILL, ""),
        (lambda process: workers_of(process)[0].kill(), 1, "a worker process died"),
    ]:
        with running_survey(f"{OPTIONS} --deals {ENDLESS}", out) as process:
            until(lambda kept=kept: len(deals_in(out)) > kept.count(b"\n"))
            second = survey(f"{OPTIONS} --deals 1-5", out)
            assert second.exit_code == 2
            assert "in use by another survey" in second.stderr
            stop(process)
            # This returns only when the workers, which share the pipes, have gone too.
            _, errors = process.communicate(timeout=60)
        assert process.returncode == status
        assert message in errors
        assert "Traceback" not in errors
        assert out.read_bytes().startswith(kept)
        kept = b"".join(out.read_bytes().rpartition(b"\n")[:2])
    last = deals_in(out)[-1] + 10
    assert survey(f"{OPTIONS} --deals 1-{last}", out).exit_code == 0
    assert out.read_bytes().startswith(kept)
    assert deals_in(out) == list(range(1, last + 1))


@pytest.mark.slow
def test_ctrl_c_is_quiet_while_the_workers_start(tmp_path):
    with running_survey(f"{OPTIONS} --deals {ENDLESS}", tmp_path / "out") as process:
        until(lambda: [w for w in workers_of(process) if w.cpu_times().user > 0.05][1:])
        press_ctrl_c(process)
        _, errors = process.communicate(timeout=60)
    assert process.returncode == 130
    assert "Traceback" not in errors


def test_leaving_cancels_a_deal_in_progress(tmp_path):
    subject = stalling(tmp_path)
    with local_workers(subject.player, 1, print) as workers:
        batch = workers.submit(subject, [1])
        until(lambda: list(tmp_path.glob("*.pid")))
    assert batch.result(timeout=60) == []


def test_compiling_is_announced_and_done_once_before_any_deal(tmp_path):
    announced = []
    with local_workers(stalling(tmp_path).player, 2, lambda: announced.append(True)):
        assert announced == [True]
        assert (tmp_path / "cache").read_text().split() == [str(os.getpid())]


def test_workers_in_mid_deal_end_with_a_killed_parent(tmp_path):
    code = f"""
from tests.surveys.stand_ins import stalling
from twodeck.surveys.processes import local_workers
subject = stalling({str(tmp_path)!r})
with local_workers(subject.player, 2, print) as workers:
    [workers.submit(subject, [1]) for _ in range(2)][0].result()
"""
    with running("-c", code) as parent:
        until(lambda: len(list(tmp_path.glob("*.pid"))) == 2)
        workers = workers_of(parent)
        parent.kill()
        # Or else `running` would clear the workers away itself.
        parent.wait()
    assert len(workers) == 2
    until(lambda: all(map(has_ended, workers)))
