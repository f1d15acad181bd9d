"""The end of a turn, of a round and of the game (B5, E1 to E4)."""

from nippon.engine import names, phases
from nippon.engine.achievements import all_achievement_points
from nippon.engine.bag import draws_due, refill_slots, stop_drawing
from nippon.engine.compiling import compiled
from nippon.engine.gains import score
from nippon.engine.scoring import score_regions
from nippon.engine.state import State
from nippon.engine.structs import clear
from nippon.engine.tables import Tables
from nippon.engine.workers import is_last_turn

SCORING_ROUNDS = (2, 4, names.LAST_ROUND)


@compiled
def _end_round(state: State, tables: Tables) -> None:
    if state.round == SCORING_ROUNDS[state.scorings]:
        score_regions(state, tables)
    state.round = min(state.round + 1, names.LAST_ROUND)
    if state.round >= names.FIRST_GOLD_ROUND:
        state.turns_left = state.seats


@compiled
def _end_game(state: State, tables: Tables) -> None:
    for seat in range(state.seats):
        player = state.players[seat]
        score(player, names.FROM_ACHIEVEMENTS, all_achievement_points(player, tables))
    state.phase = phases.OVER


@compiled
def end_turn(state: State, tables: Tables) -> None:
    clear(state.pending)
    state.turns += 1
    state.seat = 0 if state.seat + 1 == state.seats else state.seat + 1
    if state.round < names.FIRST_GOLD_ROUND:
        if refill_slots(state):
            _end_round(state, tables)
    elif is_last_turn(state):
        state.turns_left -= 1
        if state.turns_left == 0:
            _end_game(state, tables)
            return
    else:
        state.turns_left -= 1
        if state.turns_left == 0:
            _end_round(state, tables)
        if is_last_turn(state):
            stop_drawing(state)
        else:
            refill_slots(state)
    state.phase = phases.DRAW if draws_due(state) > 0 else phases.TURN


@compiled
def takes_to_restock(state: State) -> int:
    """The fewest workers that must still be taken before the next restock."""
    takes = 0
    slots = 0  # the slots' sizes as digits, since compiled code here has no lists
    for slot in range(names.SLOTS):
        slots += 1 << 4 * state.slots[slot].count
    for row in range(state.seats + state.options.late_restock):
        waiting = state.rows[row].count if row < state.seats else names.SLOT_SIZE
        if waiting > 0:
            emptied = 0
            while slots >> 4 * emptied & 15 == 0:
                emptied += 1
            takes += emptied
            slots += (1 << 4 * waiting) - (1 << 4 * emptied)
    return takes


@compiled
def win_share(state: State, seat: int) -> float:
    """1 for most points, a fraction of it where that is shared, and otherwise 0."""
    equal = 0
    for other in range(state.seats):
        if state.players[other].points > state.players[seat].points:
            return 0.0
        equal += state.players[other].points == state.players[seat].points
    return 1.0 / equal
