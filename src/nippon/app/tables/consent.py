"""What a table decides together: taking turns back, pausing, resuming and abandoning."""

from nippon.app.errors import RefusalError
from nippon.app.schemas.online import ProposalKind, Vote
from nippon.app.tables import clock
from nippon.app.tables.state import Proposal, TableState
from nippon.app.tables.table import Edit, Table
from nippon.locales import Message


def _own_seats(state: TableState, person: str) -> list[int]:
    return [seat for seat in state.seats_of(person) if seat in state.voters]


def _others(state: TableState, person: str) -> list[int]:
    """Other people's seats. One that a bot is only minding is still theirs."""
    mine = state.seats_of(person)
    return [
        number
        for number, seat in enumerate(state.seats, 1)
        if number not in mine and seat.bot is None and seat.stand_in in (None, "timeout")
    ]


def last_own_turn(table: Table, person: str) -> int | None:
    """How many turns would remain if this person took their last one back."""
    state = table.state
    over = state.status == "finished" and state.online is None
    if state.status != "playing" and not over:
        return None
    seats = _own_seats(state, person)
    played = reversed(table.turns[state.first_turn :]) if seats else ()
    return next((turn.number - 1 for turn in played if turn.seat in seats), None)


def needs_consent(table: Table, person: str, turns: int) -> bool:
    """Free until another person has moved or a draw has been seen."""
    others = _others(table.state, person)
    return bool(others) and any(turn.seat in others or turn.drew for turn in table.turns[turns:])


def take_back(edit: Edit, person: str, version: int, turns: int | None) -> None:
    edit.require_seated(person)
    edit.require_version(version)
    last = last_own_turn(edit.before, person)
    if last is None or (turns is not None and not edit.state.first_turn <= turns <= last):
        raise RefusalError(409, "nothing-to-take-back")
    turns = last if turns is None else turns
    if needs_consent(edit.before, person, turns):
        propose(edit, person, "take-back", turns)
    else:
        _rewind(edit, turns, _own_seats(edit.state, person)[0], agreed=False)


def propose(edit: Edit, person: str, kind: ProposalKind, turns: int | None = None) -> None:
    state = edit.state
    edit.require_online()
    edit.require_status("playing")
    if kind == "resume" and not state.paused:
        raise RefusalError(409, "not-paused")
    if kind == "pause" and state.paused:
        raise RefusalError(409, "paused")
    # Or one absent friend could keep a table paused for ever.
    if kind == "resume" and state.is_host(person):
        _resume(edit)
        return
    if not (seats := _own_seats(state, person)):
        raise RefusalError(403, "not-seated")
    if asked := state.proposal:
        if (asked.kind, asked.turns) != (kind, turns):
            raise RefusalError(409, "proposal-open")
        vote(edit, person, Vote(proposal=asked.id, agree=True))
        return
    number = edit.before.revision + 1
    state.proposal = Proposal(id=number, kind=kind, seat=seats[0], turns=turns, agreed=seats)
    if state.undecided:
        edit.notice("proposed", name=edit.seat(seats[0]).name, what=Message(f"proposal-{kind}"))
    settle(edit)
    return


def vote(edit: Edit, person: str, ask: Vote) -> None:
    """One no ends a proposal; the proposer's own no withdraws it."""
    proposal = edit.state.proposal
    edit.require_seated(person)
    if not (seats := [seat for seat in edit.state.seats_of(person) if seat in edit.state.asked]):
        raise RefusalError(403, "not-seated")
    if proposal is None or proposal.id != ask.proposal:
        raise RefusalError(409, "no-proposal")
    if ask.agree:
        proposal.agreed = sorted({*proposal.agreed, *seats})
        settle(edit)
    else:
        edit.state.proposal = None
        code = "withdrew" if proposal.seat in seats else "declined"
        edit.notice(code, name=edit.seat(seats[0]).name)


def settle(edit: Edit) -> None:
    """Carry out the proposal if nobody is left to ask."""
    state = edit.state
    if (proposal := state.proposal) is None:
        return
    if proposal.seat not in state.voters:
        state.proposal = None
        edit.notice("lapsed")
        return
    if state.undecided:
        return
    state.proposal = None
    match proposal.kind:
        case "take-back":
            _rewind(edit, proposal.turns or 0, proposal.seat, agreed=True)
        case "pause":
            state.paused = True
            edit.notice("paused")
        case "resume":
            _resume(edit)
        case "abandon":
            state.status = "abandoned"
            edit.notice("abandoned")


def _resume(edit: Edit) -> None:
    edit.state.paused = False
    if edit.state.proposal and edit.state.proposal.kind == "resume":
        edit.state.proposal = None
    edit.notice("resumed")


def _rewind(edit: Edit, turns: int, seat: int, *, agreed: bool) -> None:
    state, undone = edit.state, edit.before.turns[turns:]
    # A stand-in's turn has no receipt, and earned no increment.
    movers = [edit.seat(turn.seat) for turn in undone if turn.receipt]
    clock.after_take_back(state, movers, None if agreed else edit.seat(seat))
    if state.proposal and state.proposal.kind == "take-back":
        state.proposal = None
    edit.set_game(edit.game.at(turns), turns)
    edit.notice("taken-back", name=edit.seat(seat).name, turns=len(undone))
