"""How much of the game is left. Estimates, but exact from the gold rounds on."""

from nippon.engine import bag, names, rounds, workers
from nippon.engine.compiling import compiled
from nippon.engine.state import State

TURNS_A_TAKE = 1.27  # about one turn in five is a consolidation
GOLD_ROUNDS = names.LAST_ROUND - names.FIRST_GOLD_ROUND + 1


@compiled(inline=True)
def wait_of(state: State, seat: int) -> int:
    """How many seats move before this one."""
    return seat - state.seat if seat >= state.seat else seat - state.seat + state.seats


@compiled(inline=True)
def _left_at_restock(state: State) -> int:
    """The fewest workers that can be on the board when a round ends."""
    return names.SLOTS - 1 + (0 if state.options.late_restock else bag.row_size(state))


@compiled
def _takes_in_a_round(state: State) -> float:
    """Halfway between the quickest round and the slowest."""
    moves = state.seats + state.options.late_restock
    fewest = names.SLOT_SIZE + (moves - 1) * bag.row_size(state)
    on_board = names.SLOTS * names.SLOT_SIZE + state.seats * bag.row_size(state)
    return (fewest + on_board - _left_at_restock(state)) / 2


@compiled(inline=True)
def restock_due(state: State) -> bool:
    return state.rows[0].wanted > 0


@compiled
def _takes_in_this_round(state: State) -> float:
    if restock_due(state):
        return _takes_in_a_round(state)
    on_board = 0
    for slot in range(names.SLOTS):
        on_board += state.slots[slot].count
    for row in range(names.SEATS):
        on_board += state.rows[row].count
    return (rounds.takes_to_restock(state) + on_board - _left_at_restock(state)) / 2


@compiled
def turns_left(state: State, seat: int) -> tuple[float, float]:
    """The seat's turns before the last scoring, and before the next."""
    if workers.is_last_turn(state):
        return 0.0, 0.0
    wait = wait_of(state, seat)
    if state.round >= names.FIRST_GOLD_ROUND:
        turns = float(names.LAST_ROUND - state.round + (wait < state.turns_left))
        return turns, turns
    this = (_takes_in_this_round(state) * TURNS_A_TAKE - wait) / state.seats + 0.3
    each = _takes_in_a_round(state) * TURNS_A_TAKE / state.seats
    to_end = this + each * (names.FIRST_GOLD_ROUND - 1 - state.round) + GOLD_ROUNDS
    scoring_round = rounds.SCORING_ROUNDS[state.scorings]
    if scoring_round == names.LAST_ROUND:
        return to_end, to_end
    return to_end, max(0.0, this + each * (scoring_round - state.round))


@compiled(inline=True)
def is_finished(state: State, seat: int) -> bool:
    """Whether the seat has had its last consolidation."""
    return workers.is_last_turn(state) and wait_of(state, seat) >= state.turns_left
