"""Choosing amounts from noisy games: a linear model of each figure, searched with CMA-ES.

One candidate's few games say little, so every candidate so far goes into one model. The optimiser
then asks the model, which costs no game.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from nippon.lab.balance.amounts import Amount
from nippon.lab.balance.figures import Figures
from nippon.lab.balance.targets import Target
from nippon.lab.errors import LabError

Counts = NDArray[np.int64]  # one for each amount, in its units

_MOVING = 0.3  # the share of the amounts that differ in a candidate
_MEMORY = 0.85  # a generation's weight against the next, as the rest of the set moves on
_OWN_RIDGE, _SHARED_RIDGE = 0.5, 30.0
_SURE = 2.5  # the standard errors by which a slope must differ from none
_MARGIN = 1.0  # in a target's units: it aims inside each range
_CHANGE_COST = 0.08  # of a stride from the designer's number, in misses
_SEARCH_GENERATIONS = 400


class Trial(NamedTuple):
    generation: int
    counts: Sequence[int]
    figures: Figures


class Surrogate:
    def __init__(self, amounts: Sequence[Amount], targets: Sequence[Target]) -> None:
        try:
            from cmaes import SepCMA
        except ImportError:
            raise LabError.of("lab-needs-extra", extra="tune") from None
        self._optimiser, self._amounts, self._targets = SepCMA, amounts, targets
        self.start: Counts = np.array([amount.start for amount in amounts])
        self._most = np.array([amount.most for amount in amounts])
        self._strides = np.maximum(1, np.round(self.start / 5)).astype(np.int64)

    def around(self, centre: Counts, count: int, seed: int) -> list[list[int]]:
        chances = (_MOVING / 2, 1 - _MOVING, _MOVING / 2)
        moves = np.random.default_rng(seed).choice((-1, 0, 1), (count, len(centre)), p=chances)
        return [self._moved(centre, move).tolist() for move in moves]

    def improved(self, centre: Counts, trials: Sequence[Trial], seed: int) -> Counts:
        """The best amounts within one stride, which is as far as the model is trusted."""
        fits = np.array([self._fit(target, centre, trials) for target in self._targets])
        low, high, unit = np.array([(t.low, t.high, t.unit) for t in self._targets]).T

        def loss(counts: Counts) -> float:
            figures = fits[:, 0] + fits[:, 1:] @ ((counts - centre) / self._strides)
            misses = np.maximum(0, np.maximum(low - figures, figures - high) / unit + _MARGIN)
            changes = np.abs(counts - self.start) / self._strides
            return float(misses @ misses + _CHANGE_COST * changes.sum())

        # The optimiser needs two dimensions. One that no amount takes does no harm.
        search = self._optimiser(np.zeros(len(centre) + 1), 0.5, seed=seed % 2**32)
        best, least = centre, loss(centre)
        for _ in range(_SEARCH_GENERATIONS):
            moves = [search.ask() for _ in range(search.population_size)]
            tried = [self._moved(centre, move[1:]) for move in moves]
            losses = list(map(loss, tried))
            # Rounding makes the loss flat. The small pull keeps the search from drifting there.
            search.tell([(m, cost + 0.01 * m @ m) for m, cost in zip(moves, losses, strict=True)])
            if min(losses) < least:
                least = min(losses)
                best = tried[losses.index(least)]
        return best

    def _moved(self, centre: Counts, move: NDArray[np.number]) -> Counts:
        steps = np.round(np.clip(move, -1, 1) * self._strides).astype(np.int64)
        moved: Counts = np.clip(centre + steps, 1, self._most)
        return moved

    def _fit(self, target: Target, centre: Counts, trials: Sequence[Trial]) -> NDArray[np.float64]:
        """The figure at the centre, then its slope along each amount, by ridge regression."""
        fit = np.zeros(1 + len(centre))
        seen = [trial for trial in trials if target.key in trial.figures]
        if not seen:
            return fit
        used = [n for n, each in enumerate(self._amounts) if target.piece in (None, each.piece)]
        moves = (np.array([trial.counts for trial in seen]) - centre) / self._strides
        inputs = np.c_[np.ones(len(seen)), moves[:, used]]
        values = np.array([trial.figures[target.key].value for trial in seen])
        weighted = inputs.T * _MEMORY ** np.array(
            [seen[-1].generation - t.generation for t in seen]
        )
        ridge = np.diag([0, *[_OWN_RIDGE if target.piece else _SHARED_RIDGE] * len(used)])
        solver = np.linalg.solve(weighted @ inputs + ridge, weighted)
        found, left = solver @ values, np.eye(len(seen)) - inputs @ solver
        variance = np.sum((left @ values) ** 2) / max(1.0, np.sum(left**2))
        errors = np.sqrt(variance * np.sum(solver**2, axis=1))
        # Among so many slopes, noise alone makes some, and the optimiser would follow them all.
        found[1:] *= np.abs(found[1:]) > _SURE * errors[1:]
        fit[[0, *(n + 1 for n in used)]] = found
        return fit
