"""A5: buying steps on the knowledge or the mine track."""

from nippon.engine import names, phases
from nippon.engine.abilities import fire
from nippon.engine.checks import ALLOWED, TOO_DEAR, CheckResult, reason
from nippon.engine.compiling import compiled
from nippon.engine.gains import move_marker, track_room
from nippon.engine.state import State
from nippon.engine.tables import Tables

ONE_TO_THREE_STEPS = reason("A5", "one-to-three-steps")
LITTLE_ROOM = reason("A5", "little-room", "track", "room")


@compiled(inline=True)
def track_of(action: int) -> int:
    return names.MINE_TRACK if action == names.MINE else names.KNOWLEDGE_TRACK


@compiled(inline=True)
def check_climb(state: State, tables: Tables, action: int, steps: int) -> CheckResult:
    player = state.players[state.seat]
    if not 1 <= steps <= names.MOST_TIMES:
        return ONE_TO_THREE_STEPS, 0, 0, 0
    room = track_room(player, tables, track_of(action))
    if room < steps:
        return LITTLE_ROOM, track_of(action), room, 0
    if player.yen < tables.step_prices[steps]:
        return TOO_DEAR, tables.step_prices[steps], player.yen, 0
    return ALLOWED


@compiled(inline=True)
def check_open(state: State, tables: Tables, action: int) -> CheckResult:
    for steps in range(2, names.MOST_TIMES + 1):
        # A set may price more steps below one.
        if check_climb(state, tables, action, steps)[0] == 0:
            return ALLOWED
    return check_climb(state, tables, action, 1)


@compiled
def climb(state: State, tables: Tables, steps: int) -> None:
    player = state.players[state.seat]
    player.yen -= tables.step_prices[steps]
    move_marker(player, tables, track_of(state.pending.action), steps)
    fire(state, tables, state.pending.action)
    state.phase = phases.AFTER
