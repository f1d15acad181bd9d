"""The same company again."""

from nippon.app.tables import clock
from nippon.app.tables.create import dealt, new_seed, opened
from nippon.app.tables.state import Seat, TableState
from nippon.app.tables.table import Edit, Table


def rematch(table: Table, person: str, receipt: str) -> Edit:
    """The same company and rules, and the next seat begins. Online it opens as a lobby."""
    old = table.state
    seats = [
        Seat(name=s.name, colour=s.colour, bot=s.bot, person=s.person)
        if s.person or s.bot or not old.online
        else Seat(colour=s.colour)
        for s in (*old.seats[1:], old.seats[0])
    ]
    state = TableState(
        title=old.title,
        owner=person,
        status="lobby" if old.online else "playing",
        seats=seats,
        online=old.online,
        discord=old.discord if old.is_host(person) else None,
    )
    clock.wind(state)
    seed = new_seed()
    game = dealt(state, seed, table.game.options, table.game.components, None)
    return opened(state, game, seed, receipt)
