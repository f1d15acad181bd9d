"""Each seat's expected final points, from the network, and what a bot makes of them."""

from collections.abc import Sequence
from typing import Annotated

from nippon.bots.eval import network
from nippon.bots.eval.features.extraction import extract
from nippon.bots.eval.features.facts import Facts
from nippon.bots.eval.features.layout import scratch_features
from nippon.bots.eval.forecast import Forecast
from nippon.bots.eval.horizon import is_finished, turns_left
from nippon.bots.eval.network import CLOCK_STAGES, Accumulator, Narrow, Network
from nippon.engine import names, phases, workers
from nippon.engine.achievements import all_achievement_points
from nippon.engine.compiling import compiled
from nippon.engine.state import State
from nippon.engine.structs import I64, Struct, struct
from nippon.engine.tables import Tables

_USUAL_POINTS = 180.0
# A lead is flatter than the odds, so that a seat far behind does not turn on the leader alone.
_LARGEST_LEAD_SCALE = 0.12


@struct
class Evaluator(Struct):
    network: Network
    accumulators: Annotated[list[Accumulator], names.SEATS]
    facts: Facts
    evaluations: I64  # how many times


@compiled
def _activate(
    state: State, tables: Tables, evaluator: Evaluator, seat: int, hidden: network.Hidden
) -> float:
    features = scratch_features()
    seen = extract(state, tables, evaluator.facts, seat, features)
    network.activate(evaluator.network, evaluator.accumulators[seat], features, hidden)
    return seen


@compiled
def expected_points(state: State, tables: Tables, evaluator: Evaluator, seat: int) -> float:
    player = state.players[seat]
    evaluator.evaluations += 1
    if state.phase == phases.OVER:
        return float(player.points)
    if is_finished(state, seat):
        return float(player.points + all_achievement_points(player, tables))
    hidden = network.scratch_hidden()
    seen = _activate(state, tables, evaluator, seat, hidden)
    return seen + network.points_to_come(evaluator.network, hidden)


@compiled
def policy(state: State, tables: Tables, evaluator: Evaluator, logits: Narrow) -> None:
    """How likely each action, and consolidating, is to be the mover's best."""
    hidden = network.scratch_hidden()
    evaluator.evaluations += 1
    _activate(state, tables, evaluator, state.seat, hidden)
    network.policy_logits(evaluator.network, hidden, logits)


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


@compiled
def spread_of(forecast: Forecast, seats: int) -> float:
    """How widely final points scatter, against a usual game: more, where a set gives more."""
    mean = 0.0
    for seat in range(seats):
        mean += forecast.points[seat] / seats
    return float((max(mean, 30.0) / _USUAL_POINTS) ** 0.75)


def inverse_temperature_of(state: State, by_stage: Sequence[float], forecast: Forecast) -> float:
    return by_stage[stage_of(state)] / spread_of(forecast, state.seats)


@compiled(inline=True)
def lead_scale_of(state: State, evaluator: Evaluator) -> float:
    """The inverse temperature for the lead that a bot makes as large as it can."""
    return min(float(evaluator.network.inverse_temperatures[stage_of(state)]), _LARGEST_LEAD_SCALE)
