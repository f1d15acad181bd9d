"""The opening explorer: `master`'s book, with a person's own games beside it."""

from nippon.app.errors import RefusalError
from nippon.app.schemas.studies import Openings
from nippon.app.tables.state import TableState
from nippon.app.visitor import Visitor
from nippon.components import SHIPPED_IDS, shipped
from nippon.game import read_record
from nippon.review import Opening, added_up, openings_in, shipped_book

_OWN_GAMES = 100


async def explorer(visit: Visitor, set_id: str) -> Openings:
    if set_id not in SHIPPED_IDS:
        raise RefusalError(404, "no-set")
    storage = visit.app.storage
    own: list[Opening] = []
    for row in await storage.games_of(visit.person, _OWN_GAMES, status="finished"):
        state, stored = TableState.model_validate_json(row.state), await storage.game(row.id)
        # A challenge or a game played on from a position began with somebody else's turns.
        if (
            stored
            and not (state.challenge or state.forked)
            and read_record(stored.game.opening).header.components.id == set_id
        ):
            lines = (line for turn in stored.turns for line in turn.lines.splitlines())
            found = openings_in(
                lines, shipped(set_id), state.progress.points, state.progress.winners
            )
            own += (each for each in found if each.seat in state.seats_of(visit.person))
    book = await visit.compute(shipped_book, set_id)
    return Openings(network=book.network, nodes=book.nodes, master=book.openings, own=added_up(own))
