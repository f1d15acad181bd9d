"""What a table decides together: proposals, their votes, and taking turns back."""

from nippon.app.errors import RefusalError
from nippon.app.schemas.online import ProposalKind, ProposalView, Propose, Vote
from nippon.app.tables import clock, rights, stand_ins
from nippon.app.tables.state import Proposal, TableState
from nippon.app.tables.table import Edit, Table
from nippon.locales import Message


def _own_seats(state: TableState, person: str) -> list[int]:
    return [seat for seat in state.seats_of(person) if seat in state.voters]


def _settled(table: Table) -> int:
    """How many turns can no longer go. A late player is not asked, so what they played stays."""
    seats = table.state.seats
    own = (turn.number for turn in table.turns if turn.receipt and seats[turn.seat - 1].late)
    return max([table.state.first_turn, *own])


def last_own_turn(table: Table, person: str) -> int | None:
    """How many turns would remain if this person took their last one back."""
    state = table.state
    if state.correction or state.rating == "rated":
        return None
    if state.online and "take-back" not in rights.allowed(state, person):
        return None
    seats = _own_seats(state, person)
    played = reversed(table.turns[_settled(table) :]) if seats else ()
    return next((turn.number - 1 for turn in played if turn.seat in seats), None)


def needs_consent(table: Table, person: str, turns: int) -> bool:
    """Free until another player has moved or a draw has been seen."""
    others = set(table.state.voters) - set(table.state.seats_of(person))
    return bool(others) and any(turn.seat in others or turn.drew for turn in table.turns[turns:])


def take_back(edit: Edit, person: str, version: int, turns: int | None) -> None:
    edit.require_seated(person)
    edit.require_version(version)
    last = last_own_turn(edit.before, person)
    if last is None or (turns is not None and not _settled(edit.before) <= turns <= last):
        raise RefusalError(409, "nothing-to-take-back")
    turns = last if turns is None else turns
    if needs_consent(edit.before, person, turns):
        _ask(edit, person, "take-back", turns=turns)
    else:
        _rewind(edit, turns, _own_seats(edit.state, person)[0], agreed=False)


def propose(edit: Edit, person: str, ask: Propose) -> None:
    state, target = edit.state, ask.seat if ask.kind == "stand-in" else None
    if ask.kind == "stand-in" and target is None:
        raise RefusalError(422, "field-missing", field="seat")
    if state.online and person in state.members and _is_so(edit, person, ask):
        edit.drop()
        return
    rights.require(state, person, ask.kind)
    if state.is_host(person) and ask.kind == "resume":
        _resume(edit)
    elif state.is_host(person) and target:
        _stand_in(edit, target)
        settle(edit)
    else:
        _ask(edit, person, ask.kind, target=target)


def _is_so(edit: Edit, person: str, ask: Propose) -> bool:
    """What they ask for has come about, perhaps by their own first press."""
    state = edit.state
    match ask.kind:
        case "pause":
            return state.paused
        case "resume":
            return state.status == "playing" and not state.paused
        case "abandon":
            return state.status == "abandoned"
        case "stand-in":
            return edit.seat(ask.seat or 0).played_by_bot
        case "take-over":
            return state.is_host(person)


def _ask(
    edit: Edit, person: str, kind: ProposalKind, turns: int | None = None, target: int | None = None
) -> None:
    state, seats = edit.state, _own_seats(edit.state, person)
    if asked := state.proposal:
        if (asked.kind, asked.turns, asked.target) != (kind, turns, target):
            raise RefusalError(409, "proposal-open")
        _agree(edit, asked, person)
        return
    number = edit.before.revision + 1
    state.proposal = Proposal(
        id=number, kind=kind, seat=seats[0], turns=turns, agreed=seats, target=target
    )
    if state.undecided or state.yet_to_answer:
        what = Message(f"proposal-{kind}", {"name": edit.seat(target).name} if target else {})
        edit.notice("proposed", name=edit.seat(seats[0]).name, what=what)
    settle(edit)


def vote(edit: Edit, person: str, ask: Vote) -> None:
    """One no ends a proposal, even after a yes. The proposer's own no withdraws it."""
    state, proposal = edit.state, edit.state.proposal
    if edit.is_repeat(person, "vote", ask.proposal, ask.agree):
        return
    rights.require(state, person, "vote")
    if proposal is None or proposal.id != ask.proposal:
        raise RefusalError(409, "no-proposal")
    if ask.agree:
        _agree(edit, proposal, person)
        return
    state.proposal = None
    if not (seats := state.seats_of(person)):
        edit.notice("host-declined")
    else:
        code = "withdrew" if proposal.seat in seats else "declined"
        edit.notice(code, name=edit.seat(seats[0]).name)


def _agree(edit: Edit, proposal: Proposal, person: str) -> None:
    proposal.agreed = sorted({*proposal.agreed, *edit.state.seats_of(person)})
    if proposal.kind == "take-over" and edit.state.is_host(person):
        _carry_out(edit, proposal)
    else:
        settle(edit)


def after_turn(edit: Edit, person: str) -> None:
    """Who moves is not gone, so their silence must not count as yes."""
    state, proposal = edit.state, edit.state.proposal
    if proposal and (
        proposal.kind == "take-back"
        or (proposal.deadline is not None and person in state.yet_to_answer)
    ):
        _lapse(edit)


def settle(edit: Edit) -> None:
    """Carry out the proposal if nobody is left to ask, or if the time to answer is up."""
    state = edit.state
    if (proposal := state.proposal) is None:
        return
    proposer = edit.seat(proposal.seat)
    if proposal.deadline is None and (seconds := clock.answer_seconds(state, proposal.kind)):
        proposal.deadline = edit.now + seconds
    has_say = not proposer.stand_in or (proposer.late and proposal.kind == "abandon")
    if proposer.person is None or not has_say:
        _lapse(edit)
    elif not state.undecided and state.yet_to_answer <= {proposer.person}:
        _carry_out(edit, proposal)
    elif proposal.deadline is not None and proposal.deadline <= edit.now:
        edit.notice("unanswered")
        _carry_out(edit, proposal)


def is_unsettled(state: TableState) -> bool:
    """The first release's proposals had no deadline, and asked late players for take-backs."""
    proposal = state.proposal
    if proposal is None or proposal.deadline is not None:
        return False
    return not state.undecided or clock.answer_seconds(state, proposal.kind) is not None


def view(state: TableState, now: float) -> ProposalView | None:
    if (proposal := state.proposal) is None:
        return None
    seconds = None if proposal.deadline is None else round(max(0, proposal.deadline - now), 2)
    return ProposalView(**proposal.model_dump(), waiting=state.undecided, seconds=seconds)


def _lapse(edit: Edit) -> None:
    edit.state.proposal = None
    edit.notice("lapsed")


def _carry_out(edit: Edit, proposal: Proposal) -> None:
    state, proposer = edit.state, edit.seat(proposal.seat)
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
        case "stand-in":
            _stand_in(edit, proposal.target or 0)
        case "take-over":
            state.owner = proposer.person or state.owner


def _stand_in(edit: Edit, number: int) -> None:
    if not (seat := edit.seat(number)).played_by_bot:
        edit.notice("stood-in", name=seat.name)
        stand_ins.begin(edit, seat, "away")


def _resume(edit: Edit) -> None:
    edit.state.paused = False
    if edit.state.proposal and edit.state.proposal.kind == "resume":
        edit.state.proposal = None
    edit.notice("resumed")


def _rewind(edit: Edit, turns: int, seat: int, *, agreed: bool) -> None:
    state, undone = edit.state, edit.before.turns[turns:]
    clock.after_take_back(state, turns, undone, edit.seat(seat), agreed=agreed)
    if state.proposal and state.proposal.kind == "take-back":
        state.proposal = None
    edit.set_game(edit.game.at(turns), turns)
    edit.notice("taken-back", name=edit.seat(seat).name, turns=len(undone))
