"""95% confidence intervals."""

import math
import statistics
from collections.abc import Sequence
from functools import cache

Interval = tuple[float, float]

_CONFIDENCE = 0.95
_Z = statistics.NormalDist().inv_cdf((1 + _CONFIDENCE) / 2)


def wilson(wins: float, games: int) -> Interval:
    """For a win rate. Shared wins vary less than whole ones, so it errs on the wide side."""
    centre = wins + _Z**2 / 2
    margin = _Z * math.sqrt(max(wins * (games - wins), 0) / games + _Z**2 / 4)
    scale = games + _Z**2
    return max((centre - margin) / scale, 0.0), min((centre + margin) / scale, 1.0)


def student(values: Sequence[float]) -> Interval | None:
    """For a mean. One value has none."""
    if len(values) < 2:
        return None
    mean = statistics.fmean(values)
    margin = critical_t(len(values) - 1) * statistics.stdev(values) / math.sqrt(len(values))
    return mean - margin, mean + margin


@cache
def critical_t(freedom: int) -> float:
    """Student's t, by bisection. SciPy would be a large dependency for this one number."""
    low, high = _Z, 13.0
    while high - low > 1e-9:
        middle = (low + high) / 2
        low, high = (
            (middle, high) if _share_within(middle, freedom) < _CONFIDENCE else (low, middle)
        )
    return high


def _share_within(t: float, freedom: int) -> float:
    """P(|T| < t), which for whole degrees of freedom is a finite series in the cosine."""
    angle = math.atan(t / math.sqrt(freedom))
    cosine, odd = math.cos(angle), freedom % 2
    term, total = cosine**odd, 0.0
    for power in range(odd, freedom - 1, 2):
        total += term
        term *= cosine**2 * (power + 1) / (power + 2)
    series = math.sin(angle) * total
    return (angle + series) * 2 / math.pi if odd else series
