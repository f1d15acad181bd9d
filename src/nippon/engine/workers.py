"""T2: taking a worker, and which actions are open to the mover."""

from nippon.engine import names, phases
from nippon.engine.actions import climb, export, invest, machinery, market, produce, transport
from nippon.engine.checks import ALLOWED, CheckResult, reason
from nippon.engine.compiling import compiled
from nippon.engine.state import State
from nippon.engine.tables import Tables

ONLY_CONSOLIDATE = reason("E2", "only-consolidate")
BOARD_FULL = reason("T2", "board-full", "workers")
NOT_IN_SLOT = reason("T2", "not-in-slot")


@compiled(inline=True)
def is_last_turn(state: State) -> bool:
    """E2: the third scoring is over, and only the last consolidations are left."""
    return state.scorings == names.SCORINGS


@compiled(inline=True)
def check_may_take(state: State) -> CheckResult:
    if is_last_turn(state):
        return ONLY_CONSOLIDATE, 0, 0, 0
    if state.players[state.seat].worker_count == names.MOST_WORKERS:
        return BOARD_FULL, names.MOST_WORKERS, 0, 0
    return ALLOWED


@compiled(inline=True)
def check_worker(state: State, tables: Tables, action: int, colour: int) -> CheckResult:
    if state.slots[tables.slot_of[action]].colours[colour] == 0:
        return NOT_IN_SLOT, 0, 0, 0
    return ALLOWED


@compiled(inline=True)
def check_open(state: State, tables: Tables, action: int) -> CheckResult:
    """Whether the mover could do this action at least once."""
    if action == names.INVEST:
        return invest.check_open(state, tables)
    if action == names.PRODUCE:
        return produce.check_open(state, tables)
    if action == names.MARKET:
        return market.check_open(state, tables)
    if action == names.MACHINERY:
        return machinery.check_open(state, tables)
    if action == names.EXPORT:
        return export.check_open(state, tables)
    if phases.OF_ACTION[action] == phases.CLIMB:
        return climb.check_open(state, tables, action)
    return transport.check_open(state, tables, action)


@compiled
def check_take(
    state: State, tables: Tables, action: int, colour: int, look_ahead: bool
) -> CheckResult:
    result = check_may_take(state)
    if result[0] == 0:
        result = check_worker(state, tables, action, colour)
    if result[0] == 0 and look_ahead:
        result = check_open(state, tables, action)
    return result


@compiled
def take_worker(state: State, tables: Tables, action: int, colour: int) -> None:
    player = state.players[state.seat]
    slot = state.slots[tables.slot_of[action]]
    slot.colours[colour] -= 1
    slot.count -= 1
    player.workers[player.worker_count] = colour
    player.worker_count += 1
    player.passed = False
    state.pending.action = action
    state.phase = phases.OF_ACTION[action]
