"""From expected points to chances of winning: a softmax, its sharpness fitted for each stage."""

import numpy as np
from numpy.typing import NDArray

from nippon.bots.weights import plain_sharpness
from nippon.lab.training.jobs import Forecasts

_TRIED = np.geomspace(0.02, 3.0, 160)
_FEWEST = 200  # positions, below which a stage takes the sharpness of the one before


def chances(
    points: NDArray[np.float64], sharpness: float | NDArray[np.float32]
) -> NDArray[np.float64]:
    odds: NDArray[np.float64] = np.exp((points - points.max(1, keepdims=True)) * sharpness)
    return odds / odds.sum(1, keepdims=True)  # type: ignore[no-any-return]


def fit_sharpness(forecasts: Forecasts) -> NDArray[np.float32]:
    sharpness = plain_sharpness()
    for stage in range(len(sharpness)):
        here = forecasts.stages == stage
        if here.sum() >= _FEWEST:
            points, wins = forecasts.points[here], forecasts.wins[here]
            fits = [(wins * np.log(chances(points, tried) + 1e-9)).sum() for tried in _TRIED]
            sharpness[stage] = _TRIED[np.argmax(fits)]
        elif stage > 0 and sharpness[stage] < plain_sharpness()[stage - 1]:
            sharpness[stage] = sharpness[stage - 1]
    return sharpness
