"""A generation's work, shared out: each shard plays its own games and learns from them.

The shards' models are then averaged (local SGD). So learning is spread over the workers with the
play, and no sample leaves the worker that made it.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nippon.bots.eval.weights import TEMPERATURES, Weights, default_inverse_temperatures
from nippon.bots.search.entries import prepare
from nippon.bots.search.workspaces import new_workspace
from nippon.components import ComponentSet
from nippon.engine.packing import pack
from nippon.engine.structs import allocate
from nippon.lab.training import deals, selfplay
from nippon.lab.training.selfplay import MOST_SAMPLES, Sample, SelfPlayGame

_DECAY_A_ROUND = 0.6  # lambda, once every seat has moved


@dataclass(frozen=True)
class Shard:
    """Without `components`, each game has a set of its own."""

    seed: int
    games: int
    learner: Weights
    rate: float
    components: ComponentSet | None = None


@dataclass(frozen=True)
class Learned:
    learner: Weights
    error: float
    divergence: float


def gather_samples(
    network: Weights, games: int, seed: int, components: ComponentSet | None = None
) -> NDArray[Any]:
    rng, workspace = np.random.default_rng(seed), new_workspace(network)
    buffer, samples = allocate(SelfPlayGame), allocate(Sample, MOST_SAMPLES)
    game, found = selfplay.game_in(buffer, 0), []
    for _ in range(games):
        packed = pack(components or deals.draw_set(rng))
        game.seed, game.seats = int(rng.integers(1 << 62)), deals.draw_table(rng, game.options)
        game.decay = _DECAY_A_ROUND ** (1 / game.seats)
        for style in game.styles:
            deals.draw_style(rng, style)
        prepare(workspace, packed)
        selfplay.play(packed, workspace, buffer, samples)
        found.append(samples.reshape(MOST_SAMPLES, -1)[: game.count].copy())
    return np.concatenate(found).view(np.dtype(Sample))[:, 0]


def play_and_learn(shard: Shard) -> Learned:
    from nippon.lab.training.learner import Learner

    learner = Learner()
    learner.restore(shard.learner)
    network = learner.model.export() | {TEMPERATURES: default_inverse_temperatures()}
    samples = gather_samples(network, shard.games, shard.seed, shard.components)
    error, divergence = learner.learn(samples, shard.rate, shard.seed)
    return Learned(learner.snapshot(), error, divergence)
