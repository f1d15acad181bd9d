"""Each seat's expected final points, and the lead and the chance of winning that they mean."""

import math
from dataclasses import dataclass
from typing import Annotated

from nippon.engine import names, phases
from nippon.engine.compiling import compiled
from nippon.engine.rounds import win_share
from nippon.engine.state import State
from nippon.engine.structs import F64, Struct, scratch, struct, viewer


@struct
class Forecast(Struct):
    points: Annotated[list[F64], names.SEATS]


scratch_forecast, forecast_in = scratch(Forecast), viewer(Forecast)


@dataclass(frozen=True, slots=True)
class Evaluation:
    """Each seat's expected final points and chance of winning."""

    points: tuple[float, ...]
    chances: tuple[float, ...]


@compiled
def lead_of(forecast: Forecast, seats: int, seat: int, inverse_temperature: float) -> float:
    """The seat's points less its rivals', each rival counted by how likely it is to matter."""
    best = -1e9
    for rival in range(seats):
        if rival != seat:
            best = max(best, forecast.points[rival])
    threat = 0.0
    for rival in range(seats):
        if rival != seat:
            threat += math.exp(inverse_temperature * (forecast.points[rival] - best))
    return forecast.points[seat] - best - math.log(threat / (seats - 1)) / inverse_temperature


def chances_of(state: State, forecast: Forecast, inverse_temperature: float) -> tuple[float, ...]:
    """Each seat's chance of winning."""
    if state.phase == phases.OVER:
        return tuple(win_share(state, seat) for seat in range(state.seats))
    points = forecast.points[: state.seats]
    odds = [math.exp(inverse_temperature * (own - max(points))) for own in points]
    return tuple(own / sum(odds) for own in odds)


def evaluation_of(state: State, forecast: Forecast, inverse_temperature: float) -> Evaluation:
    points = tuple(forecast.points[: state.seats])
    return Evaluation(points, chances_of(state, forecast, inverse_temperature))
