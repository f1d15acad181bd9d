"""The training loop: the shards play and learn a generation, and now and then a gate match is held.

Every seed comes from the plan and the number of games played, and results are put in the order of
their jobs. So a plan gives the same network on any number of workers, and after any interruption.
"""

import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from nippon.bots.eval import weights
from nippon.bots.eval.weights import Weights
from nippon.files import write_whole
from nippon.lab.intervals import wilson
from nippon.lab.seeds import derive_seed
from nippon.lab.training import checkpoint as files
from nippon.lab.training import matches
from nippon.lab.training.calibration import fit_inverse_temperatures
from nippon.lab.training.checkpoint import Checkpoint
from nippon.lab.training.gates import Gate
from nippon.lab.training.learner import Learner
from nippon.lab.training.matches import Match
from nippon.lab.training.plot import plot
from nippon.lab.training.shards import Shard, play_and_learn
from nippon.lab.workers import Workers

_EVEN_SHARE = 0.25
_FIRST_GENERATION = 40  # games: a new network changes quickly, so its first generations are short


def _hold_gate(workers: Workers, state: Checkpoint, network: Weights) -> None:
    """The newcomer replaces the best if it wins more than its even share against three of it."""
    games, box = state.plan.gate_games, state.plan.tuned_set()
    match = Match(derive_seed(state.plan.seed, "gate", state.games), games, network, None, box)
    greedy = matches.score(workers, match)
    wins = (
        matches.score(workers, replace(match, rival=state.best)).wins if state.best else greedy.wins
    )
    # A tuned network stands in for one that is well tried, so luck must not let it through.
    share = wilson(wins, games)[0] if box else wins / games
    passed = not state.best or share > _EVEN_SHARE
    state.gates.append(Gate(state.games, greedy.wins, greedy.points, wins, passed))
    if passed:
        temperatures = fit_inverse_temperatures(matches.forecasts(workers, match))
        state.best = network | {weights.TEMPERATURES: temperatures}


def _mean(learners: Sequence[Weights]) -> Weights:
    if len(learners) == 1:
        return learners[0]
    return {
        name: np.asarray(np.stack([each[name] for each in learners]).mean(0))
        for name in learners[0]
    }


def _learn_generation(workers: Workers, state: Checkpoint, from_nothing: bool) -> None:
    plan = state.plan
    games = min(plan.generation, plan.games - state.games)
    if from_nothing:
        games = min(games, plan.shards * _FIRST_GENERATION + state.games // 20)
    rate, box, count = plan.rate_at(state.progress), plan.tuned_set(), min(plan.shards, games)
    shards = (
        (number, Shard(seed, (games + number) // count, state.learner, rate, box))
        for number in range(count)
        for seed in [derive_seed(plan.seed, "self-play", state.games, number)]
    )
    learned = dict(workers.run(play_and_learn, shards))
    state.learner = _mean([learned[number].learner for number in range(count)])
    state.error = float(np.mean([learned[number].error for number in range(count)]))
    state.games += games


def _publish(folder: Path, state: Checkpoint) -> None:
    if any(gate.passed for gate in state.gates):
        write_whole(folder / files.BEST, weights.to_bytes(state.best))
    if state.gates and state.plan.components is None:
        write_whole(folder / files.PLOT, plot(state.gates, state.plan.gate_games))


def train(folder: Path, state: Checkpoint, workers: Workers) -> Iterator[Checkpoint]:
    """Go on to the plan's end, giving the state after each generation, once it is stored."""
    plan, learner = state.plan, Learner(state.plan.seed % 2**63)
    if not state.learner:
        if state.best:
            learner.model.adopt(state.best)
        state.learner = learner.snapshot()
    _publish(folder, state)
    while state.progress < 1:
        started, before = time.monotonic(), state.games
        _learn_generation(workers, state, from_nothing=not state.best)
        state.seconds += time.monotonic() - started
        learner.restore(state.learner)
        temperatures = state.best.get(weights.TEMPERATURES, weights.default_inverse_temperatures())
        newest = learner.model.export() | {weights.TEMPERATURES: temperatures}
        gate_due = state.games // plan.gate_every > before // plan.gate_every or state.progress == 1
        if gate_due:
            _hold_gate(workers, state, newest)
        files.store(folder, state)
        if plan.components is None:
            write_whole(folder / files.LATEST, weights.to_bytes(newest))
        if gate_due:
            _publish(folder, state)
        yield state
