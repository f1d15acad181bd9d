"""Thinking time. Every edit stops the running clock first, and starts whichever is due after."""

from collections.abc import Sequence

from nippon.app.schemas.games import ClockSettings
from nippon.app.schemas.online import ClockView, ProposalKind
from nippon.app.storage import TurnRow
from nippon.app.tables.state import Seat, TableState

# Enough for one turn, so that a late player does not lose the seat again at once.
RETURN_SECONDS = 60
ANSWER_SECONDS = 120
# Abandoning cannot be undone, so it outwaits a night's sleep.
ABANDON_SECONDS = 86400


def settings_of(state: TableState) -> ClockSettings | None:
    return state.online.clock if state.online else None


def _spent(state: TableState, now: float) -> float:
    return 0 if state.running_since is None else max(0, now - state.running_since)


def stop(state: TableState, now: float) -> None:
    clock, mover = settings_of(state), state.mover
    if clock and mover and state.running_since is not None:
        if clock.kind == "live":
            mover.banks.setdefault(state.progress.turns, round(mover.seconds, 3))
        mover.seconds = max(0, mover.seconds - _spent(state, now))
    state.running_since = None


def start(state: TableState, now: float) -> None:
    mover = state.mover
    if settings_of(state) and mover and not mover.played_by_bot and not mover.open:
        state.running_since = now


def timeout(state: TableState) -> float | None:
    """When a bot will take the mover's seat, if one will."""
    clock, mover, since = settings_of(state), state.mover, state.running_since
    if clock is None or clock.on_timeout != "bot" or mover is None or since is None:
        return None
    return since + mover.seconds


def next_deadline(state: TableState) -> float | None:
    """When the table will change though nobody touches it."""
    moments = (timeout(state), state.proposal.deadline if state.proposal else None)
    return min((moment for moment in moments if moment is not None), default=None)


def wind(state: TableState) -> None:
    if clock := settings_of(state):
        for seat in state.seats:
            seat.seconds = clock.seconds


def after_turn(state: TableState, seat: Seat) -> None:
    if (clock := settings_of(state)) and not seat.played_by_bot:
        seat.unspent = seat.seconds if clock.kind == "daily" else None
        seat.seconds = clock.seconds if clock.kind == "daily" else seat.seconds + clock.increment


def after_take_back(
    state: TableState, kept: int, undone: Sequence[TurnRow], taker: Seat, *, agreed: bool
) -> None:
    """The taker gains no time by it, and nobody else loses any. `kept` turns remain."""
    if (clock := settings_of(state)) is None:
        return
    if clock.kind == "daily":
        # The others face a new position, and get their whole time for it.
        wind(state)
        if not agreed and taker.unspent is not None:
            taker.seconds = max(taker.unspent, min(clock.seconds, RETURN_SECONDS))
        return
    for number, seat in enumerate(state.seats, 1):
        # A stand-in's turn has no receipt, and earned no increment.
        earned = [turn.number - 1 for turn in undone if turn.seat == number and turn.receipt]
        first = min((turns for turns in seat.banks if turns >= kept), default=None)
        if first is not None and seat.person != taker.person:
            # The first release stored no banks, so turns before `first` may have been made.
            seat.seconds, earned = seat.banks[first], [turns for turns in earned if turns < first]
        seat.seconds = max(0, seat.seconds - clock.increment * len(earned))
        # The taker's bank stays, for a rival's take-back that goes further.
        seat.banks = {turns: bank for turns, bank in seat.banks.items() if turns <= kept}


def after_return(state: TableState, seat: Seat) -> None:
    if clock := settings_of(state):
        least = clock.seconds if clock.kind == "daily" else min(clock.seconds, RETURN_SECONDS)
        seat.seconds = max(seat.seconds, least)
        seat.banks = {turns: max(bank, least) for turns, bank in seat.banks.items()}


def answer_seconds(state: TableState, kind: ProposalKind) -> float | None:
    """How long a proposal waits before silence counts as yes.

    A pause and a take-back wait for ever, since a table can end without them.
    """
    if kind in ("pause", "take-back"):
        return None
    clock = settings_of(state)
    least = ABANDON_SECONDS if kind == "abandon" else ANSWER_SECONDS
    return max(least, clock.seconds) if clock and clock.kind == "daily" else least


def view(state: TableState, now: float) -> ClockView | None:
    if settings_of(state) is None:
        return None
    running = None if state.running_since is None else state.progress.to_move
    remaining = [
        round(max(0, seat.seconds - _spent(state, now) * (number == running)), 2)
        for number, seat in enumerate(state.seats, 1)
    ]
    return ClockView(remaining=remaining, running=running)
