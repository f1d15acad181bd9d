"""The training loop: play a generation, learn from it, and now and then hold a gate match.

Every seed comes from the plan and the number of games played, and results are put in the order of
their jobs. So a run gives the same network on any number of workers, and after any interruption.
"""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

import numpy as np

from nippon.bots import weights
from nippon.bots.weights import Weights
from nippon.lab.seeds import derive_seed
from nippon.lab.training import checkpoint as files
from nippon.lab.training import jobs
from nippon.lab.training.calibration import fit_sharpness
from nippon.lab.training.checkpoint import Checkpoint, Gate
from nippon.lab.training.jobs import Forecasts, Job, Lessons
from nippon.lab.training.learner import Learner
from nippon.lab.training.plot import plot
from nippon.lab.workers import Workers

Result = TypeVar("Result")

JOB_GAMES = 100  # a multiple of four, so that a challenger sits in every seat alike
IMITATION = 4  # the first generations are greedy's games
FIRST_RATE, LAST_RATE = 2e-3, 2e-5


def share_out(workers: Workers, function: Callable[[Job], Result], whole: Job) -> list[Result]:
    parts = (
        (start, replace(whole, seed=derive_seed(whole.seed, start), games=games))
        for start in range(0, whole.games, JOB_GAMES)
        for games in [min(JOB_GAMES, whole.games - start)]
    )
    results = dict(workers.run(function, parts))
    return [results[start] for start in sorted(results)]


def _rate(progress: float) -> float:
    return LAST_RATE + (FIRST_RATE - LAST_RATE) * (1 + math.cos(math.pi * progress)) / 2


def _challenge(workers: Workers, job: Job) -> tuple[float, float]:
    """Wins in all, and mean points."""
    outcomes = np.concatenate(share_out(workers, jobs.challenge, job))
    return float(outcomes[:, 0].sum()), float(outcomes[:, 1].mean())


def _calibrated(workers: Workers, job: Job, network: Weights) -> Weights:
    parts = share_out(workers, jobs.gather_forecasts, replace(job, games=2 * job.games))
    forecasts = Forecasts(
        np.concatenate([part.stages for part in parts]),
        np.concatenate([part.points for part in parts]),
        np.concatenate([part.wins for part in parts]),
    )
    return network | {"sharpness": fit_sharpness(forecasts)}


def _hold_gate(workers: Workers, state: Checkpoint, network: Weights) -> None:
    """The newcomer replaces the best if it wins more than its even share against three of it."""
    games = state.plan.gate_games
    job = Job(derive_seed(state.plan.seed, "gate", state.games), games, network)
    wins, points = _challenge(workers, job)
    against_best = _challenge(workers, replace(job, rival=state.best))[0] if state.best else wins
    passed = not state.best or against_best > games / 4
    state.gates.append(Gate(state.games, wins, points, against_best, passed))
    if passed:
        state.best = _calibrated(workers, job, network)


def _publish(folder: Path, state: Checkpoint) -> None:
    if state.best:
        files.write_whole(folder / files.BEST, weights.to_bytes(state.best))
        files.write_whole(folder / files.PLOT, plot(state.gates, state.plan.gate_games))


def train(folder: Path, state: Checkpoint, workers: Workers) -> Iterator[Checkpoint]:
    """Go on to the plan's end, giving the state after each generation, once it is stored."""
    plan, learner = state.plan, Learner(state.plan.seed % 2**63)
    if state.learner:
        learner.restore(state.learner)
    _publish(folder, state)

    def newest() -> Weights:
        return learner.export(state.best.get("sharpness", weights.plain_sharpness()))

    while state.games < plan.games:
        seed = derive_seed(plan.seed, "self-play", state.games)
        games = min(plan.generation, plan.games - state.games)
        imitating = state.games < min(IMITATION * plan.generation, plan.games / 2)
        parts = share_out(
            workers, jobs.gather_lessons, Job(seed, games, None if imitating else newest())
        )
        lessons = Lessons(
            np.concatenate([part.sights for part in parts]),
            np.concatenate([part.targets for part in parts]),
        )
        state.error = learner.learn(lessons, _rate(state.games / plan.games), seed)
        state.games += games
        gate_due = state.games % plan.gate_every < games or state.games == plan.games
        if gate_due:
            _hold_gate(workers, state, newest())
        state.learner = learner.snapshot()
        files.store(folder, state)
        if gate_due:
            _publish(folder, state)
        yield state
