"""A real Dask scheduler and two worker processes, all on loopback."""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import replace

import dask
import numpy as np
import psutil
import pytest
from distributed import Client, LocalCluster

from nippon.bots.baselines import weights
from nippon.lab.errors import LabError
from nippon.lab.training.v1.jobs import Job, samples_from
from nippon.lab.workers import open_workers
from tests.lab import jobs
from tests.lab.processes import wait_for, wait_until_gone
from tests.lab.programs import NIPPON, moody, pids
from tests.project.files import ROOT

# Plays the first legal step, but holds one game still on the worker that is to be killed.
POLICY = """
import os, pathlib, time
def choose(game):
    if game.turns > 20 and "STALL_MARKER" in os.environ:
        pathlib.Path(os.environ["STALL_MARKER"]).touch()
        time.sleep(600)
    return game.legal_steps()[0]
"""


@pytest.fixture
def cluster(tmp_path):
    with ExitStack() as stack:

        def start(*arguments, **variables):
            # Even without a dashboard, Dask serves some HTTP there.
            local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
            command = [sys.executable, "-m", "dask", *arguments, *local, "--scheduler-file", found]
            env = {**os.environ, "DASK_TEMPORARY_DIRECTORY": str(tmp_path), **variables}
            process = stack.enter_context(subprocess.Popen(command, cwd=ROOT, env=env))
            stack.callback(process.kill)
            return process

        found = tmp_path / "scheduler.json"
        scheduler = start("scheduler", "--port", "0")
        worker = ("worker", "--nthreads", "1", "--no-nanny", "--memory-limit", "0")
        start(*worker)
        doomed = start(*worker, STALL_MARKER=str(tmp_path / "stalled"))
        wait_for(found.exists)
        with Client(scheduler_file=found, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=120)
            address = client.scheduler.address
        for process in (scheduler, doomed):
            sockets = psutil.Process(process.pid).net_connections()
            assert {each.laddr.ip for each in sockets if each.status == "LISTEN"} == {"127.0.0.1"}
        yield address, scheduler, doomed


@pytest.mark.full
def test_a_killed_worker_loses_no_game_and_the_pool_plays_the_same(cluster, tmp_path):
    address, _, doomed = cluster
    (tmp_path / "stalling.py").write_text(POLICY)
    log = tmp_path / "log"
    match = [*NIPPON, "arena", "py:stalling:choose", "greedy", "--nodes", "50", "--seed", "7"]
    match += ["--games", "40", "--json", "--out"]
    remote = [*match, "remote", "--cluster", address]
    with subprocess.Popen(remote, cwd=tmp_path, stdout=subprocess.PIPE) as arena:
        try:
            # The match cannot end before the kill, as it waits for the game that stalls.
            wait_for((tmp_path / "remote" / "outcomes.jsonl").exists)
            wait_for((tmp_path / "stalled").exists)
            assert arena.poll() is None
            doomed.kill()
            printed = arena.communicate(timeout=300)[0]
        finally:
            arena.kill()
    assert arena.returncode == 0

    lines = (tmp_path / "remote" / "outcomes.jsonl").read_text().splitlines()
    assert sorted(json.loads(line)["game"] for line in lines) == list(range(1, 41))
    assert printed == subprocess.check_output([*match, "local"], cwd=tmp_path)
    for record in (tmp_path / "local").glob("*.nippon"):
        assert record.read_bytes() == (tmp_path / "remote" / record.name).read_bytes()

    program = [*NIPPON, "arena", "exec:" + moody(log, "good"), "random", "--games", "2"]
    subprocess.run([*program, "--seconds", "30", "--cluster", address], check=True, timeout=300)
    wait_until_gone(pids(log))


@pytest.mark.full
def test_self_play_survives_a_killed_worker_and_equals_the_pools(cluster):
    address, _, doomed = cluster
    job = Job(5, 800, weights.load(weights.SHIPPED))
    with open_workers(cluster=address) as workers, ThreadPoolExecutor(1) as background:
        samples_from(workers, replace(job, games=200))
        process = psutil.Process(doomed.pid)
        idle = process.cpu_times().user
        remote = background.submit(samples_from, workers, job)
        wait_for(lambda: process.cpu_times().user > idle + 0.5)
        assert not remote.done()
        doomed.kill()
        samples = remote.result(timeout=600)
    with open_workers() as workers:
        local = samples_from(workers, job)
    assert np.array_equal(samples.features, local.features)
    assert np.array_equal(samples.targets, local.targets)


@pytest.mark.full
def test_a_lost_scheduler_is_named_and_the_match_resumes_without_it(cluster, tmp_path):
    address, scheduler, _ = cluster
    match = [*NIPPON, "arena", "random", "random", "--out", tmp_path / "games", "--lang", "en"]
    remote = [*match, "--games", "100000", "--cluster", address]
    with subprocess.Popen(remote, stderr=subprocess.PIPE) as arena:
        try:
            wait_for((tmp_path / "games" / "game-0001.nippon").exists)
            wait_for(lambda: len(list((tmp_path / "games").glob("*.nippon"))) > 10)
            scheduler.kill()
            complaint = arena.communicate(timeout=300)[1]
        finally:
            arena.kill()
    assert arena.returncode == 1
    assert b"cannot be reached" in complaint
    assert b"Resuming" in subprocess.run([*match, "--games", "20"], capture_output=True).stderr


@pytest.mark.full
def test_a_job_that_kills_its_worker_is_tried_again_and_then_given_up(tmp_path):
    """The scheduler is set to give up at the first death, and each worker is started again."""
    settings = {"distributed.scheduler.allowed-failures": 0, "temporary-directory": str(tmp_path)}
    local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "threads_per_worker": 1}
    with (
        dask.config.set(settings),
        LocalCluster(n_workers=1, **local) as cluster,
        open_workers(cluster=cluster.scheduler_address) as workers,
    ):
        assert list(workers.run(jobs.die_once, [("once", (3, tmp_path / "died"))])) == [("once", 9)]
        with pytest.raises(LabError) as raised:
            list(workers.run(jobs.die, [("poison", None)]))
    assert raised.value.message.args == {"job": "poison", "times": 4}
