"""The calls that bots make into compiled code, but for the two searches."""

from nippon.bots.baselines.candidates import generate, workspace_in
from nippon.bots.baselines.evaluator import forecast_all
from nippon.bots.eval.forecast import scratch_forecast
from nippon.engine import steps
from nippon.engine.chance import scratch_rng, seed_rng
from nippon.engine.compiling import entry
from nippon.engine.moves import apply
from nippon.engine.playout import random_step
from nippon.engine.state import scratch_state, state_in
from nippon.engine.structs import Bytes, overwrite
from nippon.engine.tables import tables_in


@entry
def random_turn(buffer: Bytes, packed: Bytes, seed: int) -> list[int]:
    state, tables, rng = scratch_state(), tables_in(packed, 0), scratch_rng()
    overwrite(state, state_in(buffer, 0))
    seed_rng(rng, seed)
    turn = [random_step(state, tables, rng)]
    while turn[-1] != steps.END_STEP:
        apply(state, tables, turn[-1])
        turn.append(random_step(state, tables, rng))
    return turn


@entry
def generate_turns(buffer: Bytes, packed: Bytes, workspaces: Bytes, width: int, most: int) -> None:
    """Leave the best turns in the workspace's `finalists`."""
    generate(state_in(buffer, 0), tables_in(packed, 0), workspace_in(workspaces, 0), width, most)


@entry
def expected(buffer: Bytes, packed: Bytes, workspaces: Bytes) -> list[float]:
    state, forecast = state_in(buffer, 0), scratch_forecast()
    forecast_all(state, tables_in(packed, 0), workspace_in(workspaces, 0).evaluator, forecast)
    return [forecast.points[seat] for seat in range(state.seats)]
