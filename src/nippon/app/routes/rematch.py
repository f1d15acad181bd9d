"""The same company again."""

from nippon.app.errors import RefusalError
from nippon.app.routes.router import GameId, Router
from nippon.app.schemas.games import Created
from nippon.app.tables import rematch
from nippon.app.tables.table import Edit
from nippon.app.tokens import hashed
from nippon.app.visitor import Visitor

route = Router("/games", "games")


@route("POST", "/{id}/rematch", status=201)
async def rematch_game(visit: Visitor, id: GameId) -> Created:
    """Everybody who asks gets the same new game, until that one is over."""
    table, tables = await visit.table(id), visit.app.tables
    if not table.state.is_host(visit.person) and not table.state.seats_of(visit.person):
        raise RefusalError(403, "not-seated")
    if table.state.online:
        table.require_status("finished", "abandoned")
    if last := table.state.rematch:
        try:
            if (await tables.get(last, visit.person)).state.status in ("lobby", "playing"):
                return Created(id=last, warnings=[])
        except RefusalError:
            pass  # It was deleted.
    receipt = hashed("rematch", id, last)
    new = await visit.add_game(lambda: rematch.rematch(table, visit.person, receipt))

    def link(edit: Edit) -> None:
        edit.state.rematch = new

    await tables.change(id, None, link)
    return Created(id=new, warnings=[])
