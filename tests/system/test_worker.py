import os
import time
from contextlib import closing

import psutil
import pytest

import twodeck
from tests.waiting import until
from twodeck.app import jobs
from twodeck.app.services import Job
from twodeck.server.worker import Worker


def process_id(control, name):
    return os.getpid()


def until_cancelled(control, name):
    control.progress(0.5)
    while not control.cancelled():
        time.sleep(0.005)
    return "stopped"


def crash(control):
    os._exit(1)


def search_on(control, number):
    control.progress(0.5)
    while not control.cancelled():
        jobs.verdict(control, twodeck.deal("squadron", number), seconds=5)


@pytest.fixture(scope="module")
def worker():
    with closing(Worker()) as worker:
        yield worker


def outcome(worker, job, topic="topic", **how):
    def ended():
        status = worker.ask(job, topic=topic, **how)
        return status.state not in ("compiling", "working") and status

    return until(ended)


def under_way(worker, job, topic="topic"):
    until(lambda: worker.ask(job, topic=topic, wait=0.005).progress)


def test_work_is_done_in_another_process_and_remembered(worker):
    job = Job(process_id, ("once",))
    done = outcome(worker, job)
    assert done.answer == worker.process.pid != os.getpid()
    assert worker.ask(job, topic="other", wait=0) == done


@pytest.mark.parametrize(("topic", "urgency"), [("topic", 0), ("other", 1), ("other", 0)])
def test_a_job_gives_way_to_its_successor_to_an_urgent_one_or_when_abandoned(
    worker, topic, urgency
):
    endless = Job(until_cancelled, ((topic, urgency),))
    under_way(worker, endless)
    assert (
        outcome(worker, Job(process_id, endless.arguments), topic, urgency=urgency).state == "done"
    )
    # What it said on being stopped is not kept as its answer.
    assert worker.ask(endless, topic="topic").state == "working"


@pytest.mark.slow
def test_a_worker_that_dies_is_restarted(worker):
    first = outcome(worker, Job(process_id, ("before",))).answer
    worker.process.kill()
    assert outcome(worker, Job(process_id, ("after",))).answer not in (None, first)


@pytest.mark.slow
def test_a_job_that_kills_the_worker_fails_alone(worker):
    assert outcome(worker, Job(crash, ())).state == "failed"
    assert outcome(worker, Job(process_id, ("next",))).state == "done"


@pytest.mark.slow
def test_hundreds_of_cancelled_searches_leave_the_worker_as_it_was(worker):
    def searched(numbers):
        for number in numbers:
            under_way(worker, Job(search_on, (number,)))
        process = psutil.Process(outcome(worker, Job(process_id, (numbers,))).answer)
        return process.pid, process.num_threads(), process.memory_info().rss / 2**20

    *before, memory_before = searched(range(1, 40))
    *after, memory_after = searched(range(40, 240))
    assert after == before
    assert memory_after < memory_before + 50
