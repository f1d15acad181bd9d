"""Who sits where: joining, leaving, seat links, resigning and stand-ins."""

import random
import secrets

from nippon.app.errors import RefusalError
from nippon.app.schemas.games import OnlineSettings
from nippon.app.schemas.online import Join, StartGame
from nippon.app.storage import OPERATOR
from nippon.app.tables import clock, consent, create, rights, stand_ins
from nippon.app.tables.seats import recolour, rename
from nippon.app.tables.state import Seat, TableState
from nippon.app.tables.table import Edit
from nippon.app.tokens import hashed

_BARRED_KEPT = 20


def join(edit: Edit, person: str, ask: Join) -> None:
    """Anybody with the table's link, while it is a lobby. Later a seat needs its own link."""
    if edit.state.online and edit.state.seats_of(person):
        edit.drop()
        return
    rights.require(edit.state, person, "join")
    seats = [edit.seat(ask.seat)] if ask.seat else edit.state.seats
    if (seat := next((seat for seat in seats if seat.open), None)) is None:
        raise RefusalError(409, "seat-taken" if ask.seat else "table-full")
    seat.person, seat.link_hash = person, None
    rename(edit, seat, ask.name)
    if ask.colour:
        recolour(edit, seat, ask.colour)
    edit.notice("joined", name=seat.name)


def vacate(edit: Edit, person: str, number: int) -> None:
    """The host removes somebody, or a person gets up. Their link dies with it."""
    state, seat = edit.state, edit.seat(number)
    lobby, holder = state.status == "lobby", seat.person
    vacant = seat.open if lobby else seat.stand_in == "removed" and seat.link_hash is None
    if state.online and vacant:
        edit.drop()
        return
    rights.require(state, person, "leave" if holder == person else "manage-seats")
    if holder:
        edit.notice("left" if holder == person else "removed", name=seat.name)
    if lobby:
        if holder and holder != person:
            barred = {**state.barred, holder: seat.name}
            state.barred = dict(list(barred.items())[-_BARRED_KEPT:])
        seat.person, seat.name, seat.bot = None, "", None
    elif seat.bot is None:
        _unseat(state, seat)
        stand_ins.begin(edit, seat, "removed")
    seat.link_hash = None
    consent.settle(edit)


def _unseat(state: TableState, seat: Seat) -> None:
    """An owner who loses their seat in a running game does not stay on as its host."""
    holder, seat.person = seat.person, None
    if holder == state.owner:
        state.owner = state.next_host


def readmit(edit: Edit, person: str) -> None:
    rights.require(edit.state, person, "set-up")
    edit.state.barred = {}


def set_rules(edit: Edit, person: str, settings: OnlineSettings) -> None:
    rights.require(edit.state, person, "set-up")
    edit.state.online = settings
    clock.wind(edit.state)


def start(edit: Edit, person: str, ask: StartGame) -> None:
    state, old = edit.state, edit.game
    if state.online and state.status == "playing" and state.is_host(person):
        edit.drop()
        return
    rights.require(state, person, "set-up")
    state.seats = [seat for seat in state.seats if not seat.open]
    if len(state.seats) < 2:
        raise RefusalError(409, "too-few-seats")
    if ask.shuffle:
        random.SystemRandom().shuffle(state.seats)
    state.status, state.proposal = "playing", None
    clock.wind(state)
    seed = create.new_seed()
    options = create.options_of(ask.options) if ask.options else old.options
    edit.deal(create.dealt(state, seed, options, old.components, None), seed)
    edit.notice("started")


def issue_link(edit: Edit, person: str, number: int, token: str) -> None:
    """A holder's own link. Any earlier one stops working."""
    seat = _own(edit, person, number)
    rights.require(edit.state, person, "link")
    seat.link_hash = hashed(token)


def reissue_link(edit: Edit, person: str, number: int, token: str) -> None:
    """The host takes a seat from its browser and its old link, in everybody's sight."""
    rights.require(edit.state, person, "reissue")
    seat = edit.seat(number)
    if seat.bot:
        raise RefusalError(409, "bot-seat")
    if seat.person != person:
        _unseat(edit.state, seat)
        # Somebody who is only late keeps their say while the new link is on its way to them.
        seat.stand_in = "removed" if seat.stand_in == "resigned" else seat.stand_in
        edit.notice("reissued", name=seat.name)
        consent.settle(edit)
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
        if seat.stand_in and state.status == "playing":
            stand_ins.end(edit, seat)
    seat.person = person
    state.hidden_from = [other for other in state.hidden_from if other != person]
    state.barred.pop(person, None)


def resign(edit: Edit, person: str, number: int) -> None:
    seat = _own(edit, person, number)
    if seat.stand_in == "resigned":
        edit.drop()
        return
    rights.require(edit.state, person, "resign")
    edit.notice("resigned", name=seat.name)
    stand_ins.begin(edit, seat, "resigned")
    consent.settle(edit)


def meet_deadline(edit: Edit) -> None:
    """The mover's time is up, or the time to answer a proposal."""
    deadline, timeout = edit.before.row.deadline, clock.timeout(edit.before.state)
    if deadline is None or deadline > edit.now:
        edit.drop()
        return
    if timeout is not None and timeout <= edit.now and (seat := edit.state.mover):
        edit.notice("timeout", name=seat.name)
        stand_ins.begin(edit, seat, "timeout")
    consent.settle(edit)


def take_seat_back(edit: Edit, person: str, number: int) -> None:
    seat = _own(edit, person, number)
    if seat.stand_in is None and edit.state.status == "playing":
        edit.drop()
        return
    edit.require_status("playing")
    rights.require(edit.state, person, "return")
    if not seat.late:
        raise RefusalError(409, "resigned")
    stand_ins.end(edit, seat)
    consent.settle(edit)


def _own(edit: Edit, person: str, number: int) -> Seat:
    edit.require_online()
    if (seat := edit.seat(number)).person != person:
        raise RefusalError(403, "not-your-seat")
    return seat


def discard(edit: Edit, person: str, *, for_all: bool | None = None) -> None:
    """Delete a table. One that friends played stays for them, until the last of them deletes it."""
    state = edit.state
    done = person in state.hidden_from or edit.has_receipt(person, "delete")
    if for_all is None:
        for_all = person == OPERATOR and person not in state.members and not done
    if for_all:
        rights.require(state, person, "destroy")
        edit.deleted = True
        return
    if person not in state.members:
        if not done:
            raise RefusalError(403, "host-only")
        edit.drop()
        return
    rights.require(state, person, "delete")
    if state.status != "lobby":
        state.hidden_from.append(person)
        edit.deleted = not state.members
    elif state.is_host(person):
        edit.deleted = True
    else:
        edit.keep_receipt(person, "delete")
        for number in state.seats_of(person):
            vacate(edit, person, number)


def hand_over(edit: Edit, old: str, new: str) -> None:
    """Two browsers turn out to be one person."""
    state = edit.state
    if state.owner == old:
        state.owner = new
    for seat in state.seats:
        if seat.person == old:
            seat.person = new
    state.hidden_from = [person for person in state.hidden_from if person not in (old, new)]
    state.barred.pop(old, None)
