"""The calls that bots make into compiled code, but for the two searches."""

from nippon.bots.candidates import generate, mind_in
from nippon.bots.judge import foresee, scratch_forecast
from nippon.engine import steps
from nippon.engine.chance import scratch_dice, seed_dice
from nippon.engine.compiling import entry
from nippon.engine.moves import apply
from nippon.engine.playout import random_step
from nippon.engine.state import scratch_state, state_in
from nippon.engine.structs import Bytes, overwrite
from nippon.engine.tables import tables_in


@entry
def random_turn(buffer: Bytes, packed: Bytes, seed: int) -> list[int]:
    state, tables, dice = scratch_state(), tables_in(packed, 0), scratch_dice()
    overwrite(state, state_in(buffer, 0))
    seed_dice(dice, seed)
    turn = [random_step(state, tables, dice)]
    while turn[-1] != steps.END_STEP:
        apply(state, tables, turn[-1])
        turn.append(random_step(state, tables, dice))
    return turn


@entry
def think(buffer: Bytes, packed: Bytes, minds: Bytes, width: int, most: int) -> None:
    """Leave the best turns in the mind's `finalists`."""
    generate(state_in(buffer, 0), tables_in(packed, 0), mind_in(minds, 0), width, most)


@entry
def expected(buffer: Bytes, packed: Bytes, minds: Bytes) -> list[float]:
    state, forecast = state_in(buffer, 0), scratch_forecast()
    foresee(state, tables_in(packed, 0), mind_in(minds, 0).judge, forecast)
    return [forecast.points[seat] for seat in range(state.seats)]
