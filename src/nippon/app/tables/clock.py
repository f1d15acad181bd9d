"""Thinking time. Every edit stops the running clock first, and starts whichever is due after."""

from nippon.app.schemas.games import ClockSettings
from nippon.app.schemas.online import ClockView
from nippon.app.tables.state import Seat, TableState

# Enough for one turn, so that a late player does not lose the seat again at once.
RETURN_SECONDS = 60


def settings_of(state: TableState) -> ClockSettings | None:
    return state.online.clock if state.online else None


def _spent(state: TableState, now: float) -> float:
    return 0 if state.running_since is None else max(0, now - state.running_since)


def stop(state: TableState, now: float) -> None:
    if state.mover:
        state.mover.seconds = max(0, state.mover.seconds - _spent(state, now))
    state.running_since = None


def start(state: TableState, now: float) -> float | None:
    """Returns when a bot will take the seat over, if one will."""
    clock, mover = settings_of(state), state.mover
    if clock is None or mover is None or mover.played_by_bot or mover.open:
        return None
    state.running_since = now
    return now + mover.seconds if clock.on_timeout == "bot" else None


def wind(state: TableState) -> None:
    if clock := settings_of(state):
        for seat in state.seats:
            seat.seconds = clock.seconds


def after_turn(state: TableState, seat: Seat) -> None:
    if (clock := settings_of(state)) and not seat.played_by_bot:
        seat.unspent = seat.seconds if clock.kind == "daily" else None
        seat.seconds = clock.seconds if clock.kind == "daily" else seat.seconds + clock.increment


def after_take_back(state: TableState, undone: list[Seat], unasked: Seat | None) -> None:
    """Moving and taking back must make no time.

    `undone` has the seat of each turn that a person had made. `unasked` needed no consent.
    """
    if (clock := settings_of(state)) is None:
        return
    if clock.kind == "live":
        for seat in undone:
            seat.seconds = max(0, seat.seconds - clock.increment)
        return
    # The others face a new position, and get their whole time for it.
    wind(state)
    if unasked and unasked.unspent is not None:
        unasked.seconds = max(unasked.unspent, min(clock.seconds, RETURN_SECONDS))


def after_return(state: TableState, seat: Seat) -> None:
    if clock := settings_of(state):
        least = clock.seconds if clock.kind == "daily" else min(clock.seconds, RETURN_SECONDS)
        seat.seconds = max(seat.seconds, least)


def view(state: TableState, now: float) -> ClockView | None:
    if settings_of(state) is None:
        return None
    running = None if state.running_since is None else state.progress.to_move
    remaining = [
        round(max(0, seat.seconds - _spent(state, now) * (number == running)), 2)
        for number, seat in enumerate(state.seats, 1)
    ]
    return ClockView(remaining=remaining, running=running)
