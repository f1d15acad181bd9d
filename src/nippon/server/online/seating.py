"""Who sits where: joining, leaving, seat links, resigning and stand-ins."""

import random
import secrets

from nippon.app.errors import RefusalError
from nippon.app.schemas.games import OnlineSettings, StandIn
from nippon.app.schemas.online import Join, StartGame
from nippon.app.tables import clock, consent, create
from nippon.app.tables.seats import recolour, rename
from nippon.app.tables.state import Seat
from nippon.app.tables.table import Edit
from nippon.app.tokens import hashed


def join(edit: Edit, person: str, ask: Join) -> None:
    """Anybody with the table's link, while it is a lobby. Later a seat needs its own link."""
    edit.require_online()
    if edit.state.seats_of(person):
        edit.drop()
        return
    edit.require_status("lobby")
    seats = [edit.seat(ask.seat)] if ask.seat else edit.state.seats
    if (seat := next((seat for seat in seats if seat.open), None)) is None:
        raise RefusalError(409, "seat-taken" if ask.seat else "table-full")
    seat.person, seat.link_hash = person, None
    rename(edit, seat, ask.name)
    if ask.colour:
        recolour(edit, seat, ask.colour)
    edit.notice("joined", name=seat.name)
    return


def vacate(edit: Edit, person: str, number: int) -> None:
    """The host removes somebody, or a person gets up from a lobby. Their link dies with it."""
    edit.require_online()
    seat = edit.seat(number)
    if seat.person != person or edit.state.status != "lobby":
        edit.require_host(person)
    edit.require_status("lobby", "playing")
    if seat.person:
        edit.notice("left" if seat.person == person else "removed", name=seat.name)
    seat.person, seat.link_hash = None, None
    if edit.state.status == "lobby":
        seat.name, seat.bot = "", None
    elif seat.bot is None:
        _stand_in(edit, seat, "removed")


def set_rules(edit: Edit, person: str, settings: OnlineSettings) -> None:
    edit.require_host(person)
    edit.require_online()
    edit.require_status("lobby")
    edit.state.online = settings
    clock.wind(edit.state)


def start(edit: Edit, person: str, ask: StartGame) -> None:
    state, old = edit.state, edit.game
    edit.require_host(person)
    edit.require_online()
    if state.status == "playing":
        edit.drop()
        return
    edit.require_status("lobby")
    state.seats = [seat for seat in state.seats if not seat.open]
    if len(state.seats) < 2:
        raise RefusalError(409, "too-few-seats")
    if ask.shuffle:
        random.SystemRandom().shuffle(state.seats)
    state.status = "playing"
    clock.wind(state)
    seed = create.new_seed()
    options = create.options_of(ask.options) if ask.options else old.options
    edit.deal(create.dealt(state, seed, options, old.components, None), seed)
    edit.notice("started")
    return


def issue_link(edit: Edit, person: str, number: int, token: str) -> None:
    """A holder's own link. Any earlier one stops working."""
    edit.require_online()
    seat = edit.seat(number)
    if seat.person != person:
        raise RefusalError(403, "not-your-seat")
    seat.link_hash = hashed(token)


def reissue_link(edit: Edit, person: str, number: int, token: str) -> None:
    """The host takes a seat from its browser and its old link, in everybody's sight."""
    edit.require_host(person)
    edit.require_online()
    edit.require_status("playing")
    seat = edit.seat(number)
    if seat.bot:
        raise RefusalError(409, "bot-seat")
    if seat.person != person:
        seat.person = None
        # Somebody who is only late keeps their say while the new link is on its way to them.
        seat.stand_in = "removed" if seat.stand_in == "resigned" else seat.stand_in
        edit.notice("reissued", name=seat.name)
    seat.link_hash = hashed(token)


def claim(edit: Edit, person: str, token: str) -> None:
    """Move a seat to this browser. The host's role moves with the host's seat."""
    state, given = edit.state, hashed(token)
    seat = next((s for s in state.seats if secrets.compare_digest(s.link_hash or "", given)), None)
    if seat is None:
        raise RefusalError(403, "bad-link")
    if seat.person == person:
        edit.drop()
        return
    if state.seats_of(person):
        raise RefusalError(409, "already-seated")
    if seat.person == state.owner:
        state.owner = person
    if seat.person is None:
        edit.notice("claimed", name=seat.name)
        if seat.stand_in:
            _come_back(edit, seat)
    seat.person = person
    state.hidden_from = [other for other in state.hidden_from if other != person]


def resign(edit: Edit, person: str, number: int) -> None:
    seat = _held(edit, person, number)
    if seat.stand_in == "resigned":
        edit.drop()
        return
    edit.notice("resigned", name=seat.name)
    _stand_in(edit, seat, "resigned")
    return


def time_out(edit: Edit) -> None:
    deadline, seat = edit.before.row.deadline, edit.state.mover
    if deadline is None or deadline > edit.now or seat is None:
        edit.drop()
        return
    edit.notice("timeout", name=seat.name)
    _stand_in(edit, seat, "timeout")
    return


def take_seat_back(edit: Edit, person: str, number: int) -> None:
    seat = _held(edit, person, number)
    if seat.stand_in == "resigned":
        raise RefusalError(409, "resigned")
    if seat.stand_in:
        _come_back(edit, seat)
    else:
        edit.drop()


def _held(edit: Edit, person: str, number: int) -> Seat:
    edit.require_online()
    if (seat := edit.seat(number)).person != person:
        raise RefusalError(403, "not-your-seat")
    edit.require_status("playing")
    return seat


def _stand_in(edit: Edit, seat: Seat, why: StandIn) -> None:
    state = edit.state
    seat.stand_in = why
    consent.settle(edit)
    if not state.voters:
        # Bots would finish the game in seconds, while its late players sleep.
        state.paused = any(other.stand_in == "timeout" for other in state.seats)
        if state.paused:
            edit.notice("paused")


def _come_back(edit: Edit, seat: Seat) -> None:
    if not edit.state.voters:
        edit.state.paused = False
    seat.stand_in = None
    clock.after_return(edit.state, seat)
    edit.notice("returned", name=seat.name)


def discard(edit: Edit, person: str) -> None:
    """Delete a game. One that friends played stays for them, until the last of them deletes it."""
    state = edit.state
    if person not in state.members:
        raise RefusalError(403, "host-only")
    if state.status == "lobby" and not state.is_host(person):
        for number in state.seats_of(person):
            vacate(edit, person, number)
        return
    if state.online is None or state.status == "lobby":
        edit.require_host(person)
        edit.deleted = True
        return
    others = state.members - {person}
    resigned = all(edit.seat(number).stand_in == "resigned" for number in state.seats_of(person))
    if state.status == "playing" and others and (state.is_host(person) or not resigned):
        raise RefusalError(409, "still-playing")
    state.hidden_from.append(person)
    edit.deleted = not others


def hand_over(edit: Edit, old: str, new: str) -> None:
    """Two browsers turn out to be one person."""
    state = edit.state
    if state.owner == old:
        state.owner = new
    for seat in state.seats:
        if seat.person == old:
            seat.person = new
    state.hidden_from = [person for person in state.hidden_from if person not in (old, new)]
