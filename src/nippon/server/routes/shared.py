"""Where a server does more than the app alone: with a game that friends share, and with links."""

from fastapi import APIRouter

from nippon.app import sets
from nippon.app.routes import games
from nippon.app.routes.rematch import unlink_rematch
from nippon.app.routes.sets import SetId
from nippon.app.schemas.online import Link
from nippon.app.storage import OPERATOR
from nippon.app.tables.table import Edit
from nippon.app.visitor import deletes
from nippon.server.online import seating
from nippon.server.routes.common import GameId, Visit
from nippon.server.routes.seats import link_to

router = APIRouter()


@router.delete("/games/{id}", status_code=204, tags=["games"])
@deletes
async def delete_game(visit: Visit, id: GameId, for_all: bool | None = None) -> None:
    """An online game leaves your list, and stays for the others who played it.

    `for_all` is for the operator, and is their default at a table that they have no part in.
    """
    tables, person = visit.services.tables, visit.person
    # The operator may delete an online table that takes no spectators.
    viewer = None if person == OPERATOR else person
    if (await tables.get(id, viewer)).state.online is None:
        await games.delete_game(visit, id=id)
        return
    gone = False

    def delete(edit: Edit) -> None:
        nonlocal gone
        seating.discard(edit, person, for_all=for_all)
        gone = edit.deleted

    table = await tables.change(id, viewer, delete)
    if gone:
        await unlink_rematch(visit, table)


@router.get("/components/{set_id}/link", tags=["components"])
async def get_set_link(visit: Visit, set_id: SetId) -> Link:
    """The score calculator with this set, as a phone reaches it."""
    saved = await sets.load(visit, set_id)
    return await visit.compute(link_to, visit, f"/calculator?set={saved.id}")
