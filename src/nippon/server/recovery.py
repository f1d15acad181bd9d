"""Finding a visitor who has lost their browser, for `nippon recover`."""

from typing import NamedTuple

from nippon.app.schemas.base import tidy
from nippon.app.storage import OPERATOR
from nippon.app.tables.state import TableState
from nippon.server.storage import games, people
from nippon.server.storage.database import Database


class Owner(NamedTuple):
    person: str
    names: list[str]
    games: int
    updated: float


def owners(database: Database, name: str | None, limit: int = 10) -> list[Owner]:
    """The visitors who played last, or those who have lately gone by a name."""
    found: list[Owner] = []
    wanted = tidy(name or "").casefold()
    for row in people.everyone(database):
        if row.person == OPERATOR or len(found) == limit:
            continue
        states = [
            TableState.model_validate_json(g.state) for g in games.listed(database, row.person, 20)
        ]
        seats = [state.seats[n - 1] for state in states for n in state.seats_of(row.person)]
        names = list(dict.fromkeys(seat.name for seat in seats))
        if not wanted or any(wanted in known.casefold() for known in names):
            found.append(Owner(row.person, names[:4], row.games, row.updated))
    return found
