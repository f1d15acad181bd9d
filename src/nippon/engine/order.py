"""Which kinds of step fit which moment of a turn (T1), and why the others do not."""

from nippon.engine import names, phases, steps
from nippon.engine.bag import draws_due
from nippon.engine.checks import ALLOWED, CheckResult, reason
from nippon.engine.compiling import compiled
from nippon.engine.consolidation import WORKERS_FOR_A_REWARD, reach
from nippon.engine.fleets import NO_FREE_DUE, fleet_due
from nippon.engine.setup import wrong_removal
from nippon.engine.state import State
from nippon.engine.tables import Tables

GAME_OVER = reason("E4", "game-over")
SETUP_DUE = reason("S2", "setup-due")
DRAW_DUE = reason("B4", "draw-due", "workers")
NO_DRAW_DUE = reason("B4", "no-draw-due")
OUT_OF_TURN = reason("T1", "out-of-turn", "seat")
ACTION_DUE = reason("T1", "action-due")
SECOND_ACTION = reason("T1", "second-action")
OUT_OF_ORDER = reason("T1", "out-of-order")
NOT_DONE_ONCE = reason("T2", "not-done-once", "action")
TILE_DUE = reason("A3", "tile-due")
BUMP_DUE = reason("A3", "bump-due", "city")
NO_BUMP_DUE = reason("A3", "no-bump-due")
GOODS_DUE = reason("A7", "goods-due", "contract", "kinds", "paid")
NO_GOODS_DUE = reason("A7", "no-goods-due")
REWARD_DUE = reason("C2", "reward-due", "workers", "reach")
NO_REWARD_DUE = reason("C2", "no-reward-due", "workers")
ACHIEVEMENT_DUE = reason("C3", "achievement-due", "multiplier")
NO_ACHIEVEMENT_DUE = reason("C3", "no-achievement-due")

# The one kind of step that each phase from INVEST to ACHIEVEMENT asks for.
_ASKED = (
    steps.FACTORY,
    steps.RUN,
    steps.SPACE,
    steps.MACHINE,
    steps.CLIMB,
    steps.BUILD,
    steps.CONTRACT,
    steps.TILE,
    steps.BUMP,
    steps.PAY,
    steps.REWARD,
    steps.ACHIEVEMENT,
)


@compiled(inline=True)
def may_end(state: State) -> bool:
    """Whether the action or consolidation may stop here."""
    if state.phase == phases.AFTER:
        return True
    return phases.INVEST <= state.phase <= phases.EXPORT and state.pending.times > 0


@compiled
def fits(state: State, kind: int) -> bool:
    phase = state.phase
    if phase == phases.TURN:
        return kind in (steps.TAKE, steps.CONSOLIDATE, steps.ADVANCE)
    if phase == phases.DRAW:
        return kind == steps.DRAW
    if phase == phases.SETUP:
        return kind in (steps.CITY_TILE, steps.REMOVE)
    if kind in (steps.END, steps.ADVANCE):
        return may_end(state)
    if kind == steps.FREE:
        return may_end(state) and fleet_due(state) != names.NONE
    return phase < phases.AFTER and kind == _ASKED[phase - phases.INVEST]


@compiled
def _what_is_due(state: State, tables: Tables) -> CheckResult:
    """What must be finished before anything else, if anything."""
    phase, pending = state.phase, state.pending
    if phase == phases.OVER:
        return GAME_OVER, 0, 0, 0
    if phase == phases.SETUP:
        return SETUP_DUE, 0, 0, 0
    if phase == phases.DRAW:
        return DRAW_DUE, draws_due(state), 0, 0
    if phase == phases.TILE:
        return TILE_DUE, 0, 0, 0
    if phase == phases.BUMP:
        return BUMP_DUE, pending.city, 0, 0
    if phase == phases.PAY:
        return GOODS_DUE, pending.contract, tables.contracts[pending.contract].kinds, pending.paid
    if phase == phases.REWARD:
        player = state.players[state.seat]
        return REWARD_DUE, player.worker_count, reach(player), 0
    if phase == phases.ACHIEVEMENT:
        return ACHIEVEMENT_DUE, pending.multiplier, 0, 0
    return ALLOWED


@compiled
def check_order(state: State, tables: Tables, kind: int) -> CheckResult:
    if fits(state, kind):
        return ALLOWED
    due = _what_is_due(state, tables)
    if due[0] != 0:
        return due
    if kind == steps.DRAW:
        return NO_DRAW_DUE, 0, 0, 0
    if kind == steps.REMOVE:
        return wrong_removal(state)
    if kind == steps.BUMP:
        return NO_BUMP_DUE, 0, 0, 0
    if kind == steps.PAY:
        return NO_GOODS_DUE, 0, 0, 0
    if kind == steps.REWARD:
        return NO_REWARD_DUE, WORKERS_FOR_A_REWARD, 0, 0
    if kind == steps.ACHIEVEMENT:
        return NO_ACHIEVEMENT_DUE, 0, 0, 0
    if kind == steps.FREE and (state.phase == phases.TURN or may_end(state)):
        return NO_FREE_DUE, 0, 0, 0
    if state.phase == phases.TURN:
        return ACTION_DUE, 0, 0, 0
    if kind in (steps.TAKE, steps.CONSOLIDATE):
        return SECOND_ACTION, 0, 0, 0
    if not may_end(state):
        return NOT_DONE_ONCE, state.pending.action, 0, 0
    return OUT_OF_ORDER, 0, 0, 0


@compiled
def check_seat(state: State, seat: int) -> CheckResult:
    if state.phase < phases.DRAW and seat != state.seat:
        return OUT_OF_TURN, state.seat, 0, 0
    return ALLOWED
