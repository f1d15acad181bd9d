"""Taking turns back, and redoing them. Any other change of the position forgets what was undone."""

from nippon.app.errors import RefusalError
from nippon.app.schemas.play import PlayTurn, TakeBack
from nippon.app.storage import seat_in
from nippon.app.tables import clock, consent, play
from nippon.app.tables.table import Edit, Table
from nippon.game import Adjustment, Draw, Turn, read_entry


def undoes(table: Table, person: str) -> list[int]:
    """The seat of each turn that this person's take-back would remove."""
    kept = consent.last_own_turn(table, person)
    return [] if kept is None else [turn.seat for turn in table.turns[kept:]]


def redoes(table: Table, person: str) -> list[int]:
    """The seat of each turn that they could bring back now. Nobody redoes another person's."""
    state = table.state
    if not state.undone or state.mover is None or state.bot_due:
        return []
    seats, own = list(map(seat_in, state.undone[-1])), state.seats_of(person)
    others = set(state.voters).difference(own)
    return seats if seats[0] in own and others.isdisjoint(seats) else []


def undone_adjustments(table: Table) -> int:
    """How many went with the last take-back's turns."""
    lines = "".join(table.state.undone[-1] if table.state.undone else ()).splitlines()
    return sum(isinstance(read_entry(line, table.game.components), Adjustment) for line in lines)


def take_back(edit: Edit, person: str, ask: TakeBack) -> None:
    edit.require_seated(person)
    if edit.was_done(ask.version, person, "take-back", ask.turns):
        return
    before, earlier = edit.before, edit.state.undone
    consent.take_back(edit, person, ask.version, ask.turns)
    kept = edit.game.turns
    if before.turns[kept:] and not consent.needs_consent(before, person, kept):
        edit.state.undone = [*earlier, [turn.lines for turn in before.turns[kept:]]]


def redo(edit: Edit, person: str, version: int) -> None:
    """The last take-back's turns come again, the bots' answers and the draws too."""
    edit.require_seated(person)
    if edit.was_done(version, person, "redo"):
        return
    if not redoes(edit.before, person):
        raise RefusalError(409, "nothing-to-redo")
    state = edit.state
    *earlier, turns = state.undone
    first, *rest = "".join(turns).splitlines()
    play.play_turn(edit, person, PlayTurn(version=version, text=first))
    game = edit.game.copy()
    for line in rest:
        if isinstance(entry := read_entry(line, game.components), Turn):
            clock.after_turn(state, edit.seat(game.play(entry).seat))
        elif state.manual_draws or not isinstance(entry, Draw):
            game._enter(entry)
    edit.set_game(game, edit.before.game.turns, "redone")
    state.undone = earlier
