"""The same company again."""

from contextlib import suppress

from nippon.app.errors import RefusalError
from nippon.app.progress import ratings
from nippon.app.routes.router import GameId, Router
from nippon.app.schemas.games import Created
from nippon.app.tables import rematch, rights
from nippon.app.tables.table import Edit, Table
from nippon.app.tokens import hashed
from nippon.app.visitor import Visitor

route = Router("/games", "games")


@route("POST", "/{id}/rematch", status=201)
async def rematch_game(visit: Visitor, id: GameId) -> Created:
    """Everybody who asks gets the same new game, until that one is over."""
    table, tables = await visit.table(id), visit.app.tables
    if table.state.online:
        rights.require(table.state, visit.person, "rematch")
    if last := table.state.rematch:
        try:
            if (await tables.get(last, visit.person)).state.status in ("lobby", "playing"):
                return Created(id=last, warnings=[])
        except RefusalError:
            pass  # It was deleted.
    # Without the count, the receipt after a closed rematch would be that of the very first.
    receipt = hashed("rematch", id, last, *filter(None, [table.state.closed_rematches]))
    new = await visit.add_game(lambda: rematch.rematch(table, visit.person, receipt))

    def link(edit: Edit) -> None:
        edit.state.rematch = new

    await tables.change(id, None, link)
    if table.state.rating:
        await ratings.begin(visit, new)
    return Created(id=new, warnings=[])


async def unlink_rematch(visit: Visitor, deleted: Table) -> None:
    """The table that a deleted rematch came from no longer leads to it."""

    def unlink(edit: Edit) -> None:
        if edit.state.rematch == deleted.id:
            edit.state.rematch = None
            edit.state.closed_rematches += 1
        else:
            edit.drop()

    if deleted.state.rematch_of:
        with suppress(RefusalError):
            await visit.app.tables.change(deleted.state.rematch_of, None, unlink)
