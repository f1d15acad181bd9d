"""A bot takes a person's seat, and gives it back."""

from nippon.app.schemas.games import StandIn
from nippon.app.tables import clock
from nippon.app.tables.state import Seat
from nippon.app.tables.table import Edit


def begin(edit: Edit, seat: Seat, why: StandIn) -> None:
    state = edit.state
    seat.stand_in = why
    if not state.voters:
        # Bots would finish the game in seconds, while its late players sleep.
        state.paused = any(other.late for other in state.seats)
        if state.paused:
            edit.notice("paused")


def end(edit: Edit, seat: Seat) -> None:
    if not edit.state.voters:
        edit.state.paused = False
    seat.stand_in = None
    clock.after_return(edit.state, seat)
    edit.notice("returned", name=seat.name)
