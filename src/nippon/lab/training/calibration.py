"""From expected points to chances of winning: a softmax, with a temperature for each stage."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from nippon.bots.eval.weights import default_inverse_temperatures

_TRIED = np.geomspace(0.02, 3.0, 160)
_FEWEST = 200  # positions, below which a stage takes the temperature of the one before


@dataclass(frozen=True)
class Forecasts:
    """For each position its stage, every seat's expected points, and who went on to win."""

    stages: NDArray[np.int16]
    points: NDArray[np.float64]
    wins: NDArray[np.float64]


def chances(
    points: NDArray[np.float64], inverse_temperature: float | NDArray[np.float32]
) -> NDArray[np.float64]:
    odds: NDArray[np.float64] = np.exp(
        (points - points.max(1, keepdims=True)) * inverse_temperature
    )
    return odds / odds.sum(1, keepdims=True)  # type: ignore[no-any-return]


def fit_inverse_temperatures(forecasts: Forecasts) -> NDArray[np.float32]:
    inverse_temperature = default_inverse_temperatures()
    for stage in range(len(inverse_temperature)):
        here = forecasts.stages == stage
        if here.sum() >= _FEWEST:
            points, wins = forecasts.points[here], forecasts.wins[here]
            fits = [(wins * np.log(chances(points, tried) + 1e-9)).sum() for tried in _TRIED]
            inverse_temperature[stage] = _TRIED[np.argmax(fits)]
        elif stage > 0 and inverse_temperature[stage] < default_inverse_temperatures()[stage - 1]:
            inverse_temperature[stage] = inverse_temperature[stage - 1]
    return inverse_temperature
