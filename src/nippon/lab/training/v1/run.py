"""The training loop: play a generation, learn from it, and now and then hold a gate match.

Every seed comes from the plan and the number of games played, and results are put in the order of
their jobs. So a run gives the same network on any number of workers, and after any interruption.
"""

import math
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from nippon.bots.baselines import weights
from nippon.bots.baselines.weights import Weights
from nippon.files import write_whole
from nippon.lab.seeds import derive_seed
from nippon.lab.training.calibration import fit_inverse_temperatures
from nippon.lab.training.gates import Gate
from nippon.lab.training.plot import plot
from nippon.lab.training.v1 import checkpoint as files
from nippon.lab.training.v1 import jobs
from nippon.lab.training.v1.checkpoint import Checkpoint
from nippon.lab.training.v1.jobs import Job
from nippon.lab.training.v1.learner import Learner
from nippon.lab.workers import Workers

IMITATION = 4  # the first generations are greedy's games
FIRST_RATE, LAST_RATE = 2e-3, 2e-5


def _rate(progress: float) -> float:
    return LAST_RATE + (FIRST_RATE - LAST_RATE) * (1 + math.cos(math.pi * progress)) / 2


def _hold_gate(workers: Workers, state: Checkpoint, network: Weights) -> None:
    """The newcomer replaces the best if it wins more than its even share against three of it."""
    games = state.plan.gate_games
    job = Job(derive_seed(state.plan.seed, "gate", state.games), games, network)
    wins, points = jobs.score_from(workers, job)
    against_best = (
        jobs.score_from(workers, replace(job, rival=state.best))[0] if state.best else wins
    )
    passed = not state.best or against_best > games / 4
    state.gates.append(Gate(state.games, wins, points, against_best, passed))
    if passed:
        forecasts = jobs.forecasts_from(workers, replace(job, games=2 * games))
        state.best = network | {weights.TEMPERATURES: fit_inverse_temperatures(forecasts)}


def _publish(folder: Path, state: Checkpoint) -> None:
    if state.best:
        write_whole(folder / files.BEST, weights.to_bytes(state.best))
        write_whole(folder / files.PLOT, plot(state.gates, state.plan.gate_games))


def train(folder: Path, state: Checkpoint, workers: Workers) -> Iterator[Checkpoint]:
    """Go on to the plan's end, giving the state after each generation, once it is stored."""
    plan, learner = state.plan, Learner(state.plan.seed % 2**63)
    if state.learner:
        learner.restore(state.learner)
    _publish(folder, state)

    def newest() -> Weights:
        return learner.export(
            state.best.get(weights.TEMPERATURES, weights.default_inverse_temperatures())
        )

    while state.games < plan.games:
        seed = derive_seed(plan.seed, "self-play", state.games)
        games = min(plan.generation, plan.games - state.games)
        imitating = state.games < min(IMITATION * plan.generation, plan.games / 2)
        samples = jobs.samples_from(workers, Job(seed, games, None if imitating else newest()))
        state.error = learner.learn(samples, _rate(state.games / plan.games), seed)
        state.games += games
        gate_due = state.games % plan.gate_every < games or state.games == plan.games
        if gate_due:
            _hold_gate(workers, state, newest())
        state.learner = learner.snapshot()
        files.store(folder, state)
        if gate_due:
            _publish(folder, state)
        yield state
