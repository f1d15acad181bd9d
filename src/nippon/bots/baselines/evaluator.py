"""Each seat's expected final points, from the network or the hand-written evaluation."""

from typing import Annotated

from nippon.bots.baselines import features, heuristic
from nippon.bots.baselines.network import CLOCK_STAGES, Accumulator, Network, points_to_come
from nippon.bots.eval.forecast import Forecast, lead_of
from nippon.bots.eval.horizon import is_finished, turns_left
from nippon.engine import names, phases, workers
from nippon.engine.achievements import all_achievement_points
from nippon.engine.compiling import compiled
from nippon.engine.state import State
from nippon.engine.structs import I64, Struct, struct
from nippon.engine.tables import Tables

POINTS_A_TURN = 4.5  # what everybody gains when the game lasts a turn longer


@struct
class Evaluator(Struct):
    network: Network
    accumulators: Annotated[list[Accumulator], names.SEATS]
    weights: heuristic.Weights
    learned: I64  # whether the network evaluates
    evaluations: I64  # how many times


@compiled
def expected_points(state: State, tables: Tables, evaluator: Evaluator, seat: int) -> float:
    player = state.players[seat]
    evaluator.evaluations += 1
    if state.phase == phases.OVER:
        return float(player.points)
    if is_finished(state, seat):
        return float(player.points + all_achievement_points(player, tables))
    if not evaluator.learned:
        return heuristic.evaluate(state, tables, evaluator.weights, seat)
    inputs = features.scratch_features()
    seen = features.extract(state, tables, seat, inputs)
    return seen + float(points_to_come(evaluator.network, evaluator.accumulators[seat], inputs))


@compiled
def own_value(state: State, tables: Tables, evaluator: Evaluator, seat: int) -> float:
    """A first, cheap measure of a seat's position, which looks at no rival."""
    points = expected_points(state, tables, evaluator, seat)
    return points - POINTS_A_TURN * turns_left(state, seat)[0] if evaluator.learned else points


@compiled
def forecast_all(state: State, tables: Tables, evaluator: Evaluator, forecast: Forecast) -> None:
    for seat in range(names.SEATS):
        forecast.points[seat] = (
            expected_points(state, tables, evaluator, seat) if seat < state.seats else 0.0
        )


@compiled
def stage_of(state: State) -> int:
    """The place of this moment in the network's inverse temperatures."""
    turns = 0.0
    for seat in range(state.seats):
        turns += turns_left(state, seat)[0] / state.seats
    stage = 0 if workers.is_last_turn(state) else min(1 + int(turns), CLOCK_STAGES - 1)
    return (state.seats - 2) * CLOCK_STAGES + stage


@compiled(inline=True)
def inverse_temperature_of(state: State, evaluator: Evaluator) -> float:
    return float(evaluator.network.inverse_temperatures[stage_of(state)])


@compiled
def value_of(
    forecast: Forecast, evaluator: Evaluator, seats: int, seat: int, inverse_temperature: float
) -> float:
    """What a bot makes as large as it can."""
    if evaluator.learned:
        # Blunter than the odds, so that a seat far behind does not turn on the leader alone.
        return lead_of(forecast, seats, seat, min(inverse_temperature, 0.15))
    rivals = -forecast.points[seat]
    for other in range(seats):
        rivals += forecast.points[other]
    return forecast.points[seat] - evaluator.weights.rivals * rivals / (seats - 1)
