"""Elo ratings for a round robin: choix's Bradley-Terry fit to who finished ahead of whom.

The comparisons within one game are not independent, so the intervals come from a Bayesian bootstrap
over whole games.
"""

import math
from collections import Counter
from collections.abc import Collection
from itertools import permutations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from nippon.lab.arena.match import GameResult
from nippon.lab.errors import LabError
from nippon.lab.intervals import Interval

_ELO = 400 / math.log(10)
_RESAMPLES = 1000
# Each bot starts with this much of a win, and of a loss, spread over its rivals: Jeffreys' prior.
# Without it, one that always wins would have no finite rating.
_PRIOR = 0.5
# Keeps a resample in which the prior came out near zero within floating point.
_LEAST_PRIOR = 1e-4

# Two bots, and 1 if the first finished ahead, 0.5 for a tie, or 0.
Comparisons = tuple[tuple[int, int, float], ...]


class Rating(NamedTuple):
    elo: float
    interval: Interval


def ratings(bots: int, games: Collection[GameResult]) -> list[Rating]:
    """In the match's order of bots, with a mean of 0. The order of the games plays no part."""
    kinds, counts = zip(*sorted(Counter(map(_comparisons, games)).items()), strict=True)
    rows, columns, scores = np.array(kinds).transpose(2, 0, 1)
    cells = (rows * bots + columns).astype(int).ravel()

    def fit(weights: NDArray[np.float64], prior: NDArray[np.float64]) -> NDArray[np.float64]:
        ahead = np.bincount(cells, (scores * weights[:, None]).ravel(), bots * bots)
        return _fit(ahead.reshape(bots, bots) + prior * (1 - np.eye(bots)))

    prior, rng = np.full((bots, bots), _PRIOR / (bots - 1)), np.random.default_rng(0)
    best = fit(np.array(counts, float), prior)
    resampled = [
        fit(rng.gamma(counts), rng.gamma(prior) + _LEAST_PRIOR / (bots - 1))
        for _ in range(_RESAMPLES)
    ]
    lows, highs = np.percentile(resampled, [2.5, 97.5], axis=0)
    return [
        Rating(_in_elo(value), (_in_elo(low), _in_elo(high)))
        for value, low, high in zip(best, lows, highs, strict=True)
    ]


def _comparisons(game: GameResult) -> Comparisons:
    # The share of the win settles equal points at the top, as the rules' tie-break did.
    finish = {bot: (each.points, each.win) for bot, each in enumerate(game.bots) if each}
    return tuple(
        (a, b, 0.5 if finish[a] == finish[b] else float(finish[a] > finish[b]))
        for a, b in permutations(finish, 2)
    )


def _fit(ahead: NDArray[np.float64]) -> NDArray[np.float64]:
    try:
        from choix import ilsr_pairwise_dense
    except ImportError:
        raise LabError.of("lab-needs-extra", extra="arena") from None
    return np.asarray(ilsr_pairwise_dense(ahead, max_iter=10_000, tol=1e-4))


def _in_elo(strength: float) -> float:
    return round(float(strength) * _ELO, 1) + 0.0
