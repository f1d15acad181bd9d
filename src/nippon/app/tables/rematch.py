"""The same company again."""

import secrets

from nippon.app.names import distinct
from nippon.app.tables import clock
from nippon.app.tables.create import dealt, new_seed, opened
from nippon.app.tables.state import COLOURS, Seat, TableState
from nippon.app.tables.table import Edit, Table


def rematch(table: Table, person: str, receipt: str) -> Edit:
    """The same company and rules, and the next seat begins. Online it opens as a lobby."""
    old = table.state
    first, *others = (
        Seat(name=name, colour=seat.colour, bot=seat.bot, person=seat.person)
        for seat, name in zip(old.seats, distinct(old.names), strict=True)
    )
    seats = [*others, first]
    state = TableState(
        title=old.title,
        owner=old.host if old.online else person,
        status="lobby" if old.online else "playing",
        seats=_lobby(seats, old.members | {person}) if old.online else seats,
        online=old.online,
        discord=old.discord,
        rematch_of=table.id,
    )
    if old.rating == "rated":
        state.rating = "rated"
        secrets.SystemRandom().shuffle(state.seats)
    clock.wind(state)
    seed = new_seed()
    game = dealt(state, seed, table.game.options, table.game.components, None)
    return opened(state, game, seed, receipt)


def _lobby(seats: list[Seat], staying: set[str]) -> list[Seat]:
    """The seat of whoever has left is open, and there is room for more friends."""
    kept = [s if s.bot or s.person in staying else Seat(colour=s.colour) for s in seats]
    used = {seat.colour for seat in seats}
    return kept + [Seat(colour=colour) for colour in COLOURS if colour not in used]
