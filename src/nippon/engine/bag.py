"""B1 to B4: moving rows, restocking, and drawing from the bag."""

from nippon.engine import names, phases
from nippon.engine.checks import ALLOWED, CheckResult, reason
from nippon.engine.compiling import compiled
from nippon.engine.state import Crew, State
from nippon.engine.structs import clear, overwrite

NOT_IN_BAG = reason("B4", "not-in-bag")


@compiled(inline=True)
def row_size(state: State) -> int:
    return 2 if state.seats == 2 else names.SLOT_SIZE


@compiled(inline=True)
def top_row(state: State) -> int:
    """The top waiting row that has workers, or NONE."""
    for row in range(state.seats):
        if state.rows[row].count > 0:
            return row
    return names.NONE


@compiled
def draws_due(state: State) -> int:
    wanted = 0
    for slot in range(names.SLOTS):
        wanted += state.slots[slot].wanted
    for row in range(names.SEATS):
        wanted += state.rows[row].wanted
    return min(wanted, state.bag.count)


@compiled
def restock(state: State) -> None:
    for slot in range(names.SLOTS):
        state.slots[slot].wanted = names.SLOT_SIZE - state.slots[slot].count
    for row in range(state.seats):
        state.rows[row].wanted = row_size(state)


@compiled
def refill_slots(state: State) -> bool:
    """Move a row into the slot that this turn emptied. Tell whether that brings a restock."""
    for slot in range(names.SLOTS):
        if state.slots[slot].count == 0:
            row = top_row(state)
            if row != names.NONE:
                overwrite(state.slots[slot], state.rows[row])
                clear(state.rows[row])
                if state.options.late_restock or top_row(state) != names.NONE:
                    return False
            restock(state)
            return True
    return False


@compiled
def stop_drawing(state: State) -> None:
    for row in range(names.SEATS):
        state.rows[row].wanted = 0


@compiled(inline=True)
def check_draw(state: State, colour: int) -> CheckResult:
    if state.bag.colours[colour] == 0:
        return NOT_IN_BAG, 0, 0, 0
    return ALLOWED


@compiled(inline=True)
def _next_place(state: State) -> Crew:
    for slot in range(names.SLOTS):
        if state.slots[slot].wanted > 0:
            return state.slots[slot]
    row = 0
    while state.rows[row].wanted == 0:
        row += 1
    return state.rows[row]


@compiled
def draw_worker(state: State, colour: int) -> None:
    place = _next_place(state)
    place.colours[colour] += 1
    place.count += 1
    place.wanted -= 1
    state.bag.colours[colour] -= 1
    state.bag.count -= 1
    if draws_due(state) == 0:
        state.phase = phases.TURN
