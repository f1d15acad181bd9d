import itertools
import subprocess
import sys
from threading import Event

import psutil
import pytest

from nippon.lab.errors import LabError
from nippon.lab.workers import open_workers
from tests.lab import jobs
from tests.lab.processes import wait_until_gone
from tests.project.files import ROOT


def test_a_killed_worker_loses_no_job_and_repeats_none(tmp_path):
    work = ((number, (number, tmp_path / "died")) for number in range(20))
    with open_workers(2) as workers:
        results = list(workers.run(jobs.die_once, work))
    assert (tmp_path / "died").exists()
    assert sorted(results) == [(number, number * number) for number in range(20)]


def test_a_job_that_kills_every_worker_is_given_up():
    with open_workers(1) as workers, pytest.raises(LabError) as raised:
        list(workers.run(jobs.die, [("poison", None)]))
    assert raised.value.message.args["job"] == "poison"


def test_workers_stay_usable_after_errors_and_endless_jobs():
    with open_workers(1) as workers:
        with pytest.raises(TypeError):
            list(workers.run(jobs.square, [(1, "text")]))
        with pytest.raises(ValueError, match="two jobs"):
            list(workers.run(jobs.square, [(1, 1), (1, 2)]))
        for key, result in workers.run(jobs.square, enumerate(itertools.count())):
            assert result == key * key
            if key >= 5:
                break
        assert list(workers.run(jobs.square, [("a", 3)])) == [("a", 9)]
        assert list(workers.run(jobs.square, [])) == []


def test_stopping_ends_the_jobs_that_have_begun():
    stop, finished = Event(), {}
    with open_workers(1) as workers:
        for key, pid in workers.run(jobs.nap, [("short", 0), ("long", 600)], stop):
            finished[key] = pid
            stop.set()
    assert list(finished) == ["short"]
    wait_until_gone([finished["short"]])


def test_workers_end_when_their_parent_is_killed():
    code = (
        "from nippon.lab.workers import open_workers; from tests.lab import jobs\n"
        "for _, pid in open_workers(1).run(jobs.nap, [(0, 0), (1, 600)]): print(pid, flush=True)"
    )
    with subprocess.Popen([sys.executable, "-c", code], cwd=ROOT, stdout=subprocess.PIPE) as parent:
        worker = int(parent.stdout.readline())
        assert psutil.pid_exists(worker)
        parent.kill()
    wait_until_gone([worker])
