"""Means with 95% intervals, where only the deals are independent.

The seats of a game share one win, and the games of a deal share its luck. So an estimate keeps
each deal's part in its error, and the difference of two estimates is paired by deal for free.
"""

import math
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike, NDArray

from nippon.lab.intervals import Interval, critical_t, wilson

# Beyond this, Student's t moves by under 1%, and takes long to work out.
_MOST_FREEDOM = 200


@dataclass(frozen=True, slots=True)
class Estimate:
    value: float
    count: int  # of the things averaged
    deals: int  # that hold any of them
    errors: NDArray[np.float64]  # by deal
    is_rate: bool = False

    @property
    def error(self) -> float:
        """The standard error."""
        if self.deals < 2:
            return math.inf
        return math.sqrt(float(self.errors @ self.errors) * self.deals / (self.deals - 1))

    @property
    def interval(self) -> Interval | None:
        """One deal gives none, but for a rate."""
        if self.is_rate:
            trials = self._trials()
            return wilson(self.value * trials, trials)
        if self.deals < 2:
            return None
        margin = critical_t(min(self.deals - 1, _MOST_FREEDOM)) * self.error
        return self.value - margin, self.value + margin

    def is_above(self, limit: float) -> bool:
        return self.interval is not None and self.interval[0] > limit

    def is_below(self, limit: float) -> bool:
        return self.interval is not None and self.interval[1] < limit

    def __sub__(self, other: "Estimate") -> "Estimate":
        deals = min(self.deals, other.deals)
        return Estimate(self.value - other.value, self.count, deals, self.errors - other.errors)

    def root(self) -> "Estimate":
        root = math.sqrt(self.value)
        return replace(self, value=root, errors=self.errors / (2 * root or 1))

    def _trials(self) -> int:
        """How many independent trials the rate is worth. Wilson's interval holds near 0 and 1."""
        spread = self.value * (1 - self.value)
        if spread <= 0:
            return self.deals
        return max(1, round(min(self.count, spread / max(self.error**2, 1e-30))))


@dataclass(frozen=True, slots=True)
class Sample:
    """Things that were observed, such as seats or purchases, each with the index of its deal."""

    deal_of: NDArray[np.int64]
    deals: int

    def mean(self, values: ArrayLike, weights: ArrayLike = 1.0) -> Estimate | None:
        """None where no weight is left."""
        weight = np.broadcast_to(np.asarray(weights, np.float64), self.deal_of.shape)
        total = float(weight.sum())
        if total == 0:
            return None
        numbers = np.asarray(values, np.float64)
        value = float((weight * numbers).sum()) / total
        errors = np.bincount(self.deal_of, weight * (numbers - value) / total, self.deals)
        held = self.deal_of[weight > 0]
        return Estimate(value, len(held), len(np.unique(held)), errors.astype(np.float64))

    def rate(self, values: ArrayLike, weights: ArrayLike = 1.0) -> Estimate | None:
        """The mean of values from 0 to 1."""
        estimate = self.mean(values, weights)
        return estimate and replace(estimate, is_rate=True)
