"""Judging a position between turns: each seat's final points, by the network or by hand."""

import math
from typing import Annotated

from nippon.bots import features, heuristic
from nippon.bots.clock import is_finished, turns_left
from nippon.bots.network import CLOCK_STAGES, Memory, Network, points_to_come
from nippon.engine import names, phases, workers
from nippon.engine.achievements import all_achievement_points
from nippon.engine.compiling import compiled
from nippon.engine.rounds import win_share
from nippon.engine.state import State
from nippon.engine.structs import F64, I64, Struct, scratch, struct
from nippon.engine.tables import Tables

POINTS_A_TURN = 4.5  # what everybody gains when the game lasts a turn longer


@struct
class Forecast(Struct):
    points: Annotated[list[F64], names.SEATS]


@struct
class Judge(Struct):
    network: Network
    memories: Annotated[list[Memory], names.SEATS]
    weights: heuristic.Weights
    learned: I64  # whether the network judges
    judged: I64  # how many times


scratch_forecast = scratch(Forecast)


@compiled
def expected_points(state: State, tables: Tables, judge: Judge, seat: int) -> float:
    player = state.players[seat]
    judge.judged += 1
    if state.phase == phases.OVER:
        return float(player.points)
    if is_finished(state, seat):
        return float(player.points + all_achievement_points(player, tables))
    if not judge.learned:
        return heuristic.evaluate(state, tables, judge.weights, seat)
    view = features.scratch_view()
    seen = features.look(state, tables, seat, view)
    return seen + float(points_to_come(judge.network, judge.memories[seat], view))


@compiled
def own_worth(state: State, tables: Tables, judge: Judge, seat: int) -> float:
    """A first, cheap measure of a seat's prospects, which looks at no rival."""
    points = expected_points(state, tables, judge, seat)
    return points - POINTS_A_TURN * turns_left(state, seat)[0] if judge.learned else points


@compiled
def foresee(state: State, tables: Tables, judge: Judge, forecast: Forecast) -> None:
    for seat in range(names.SEATS):
        forecast.points[seat] = (
            expected_points(state, tables, judge, seat) if seat < state.seats else 0.0
        )


@compiled
def stage_of(state: State) -> int:
    """The place of this moment in the network's table of sharpness."""
    turns = 0.0
    for seat in range(state.seats):
        turns += turns_left(state, seat)[0] / state.seats
    stage = 0 if workers.is_last_turn(state) else min(1 + int(turns), CLOCK_STAGES - 1)
    return (state.seats - 2) * CLOCK_STAGES + stage


@compiled(inline=True)
def sharpness_of(state: State, judge: Judge) -> float:
    return float(judge.network.sharpness[stage_of(state)])


@compiled
def lead_of(forecast: Forecast, seats: int, seat: int, sharpness: float) -> float:
    """The seat's points less its rivals', each rival counted by how likely it is to matter."""
    best = -1e9
    for rival in range(seats):
        if rival != seat:
            best = max(best, forecast.points[rival])
    threat = 0.0
    for rival in range(seats):
        if rival != seat:
            threat += math.exp(sharpness * (forecast.points[rival] - best))
    return forecast.points[seat] - best - math.log(threat / (seats - 1)) / sharpness


@compiled
def merit_of(forecast: Forecast, judge: Judge, seats: int, seat: int, sharpness: float) -> float:
    """What a bot makes as large as it can."""
    if judge.learned:
        # Blunter than the odds, so that a seat far behind does not turn on the leader alone.
        return lead_of(forecast, seats, seat, min(sharpness, 0.15))
    rivals = -forecast.points[seat]
    for other in range(seats):
        rivals += forecast.points[other]
    return forecast.points[seat] - judge.weights.rivals * rivals / (seats - 1)


def chances_of(state: State, forecast: Forecast, sharpness: float) -> tuple[float, ...]:
    """Each seat's chance of winning."""
    if state.phase == phases.OVER:
        return tuple(win_share(state, seat) for seat in range(state.seats))
    points = forecast.points[: state.seats]
    odds = [math.exp(sharpness * (own - max(points))) for own in points]
    return tuple(own / sum(odds) for own in odds)
