"""Where a server does more than the app alone: with a game that friends share, and with links."""

from fastapi import APIRouter

from nippon.app import sets
from nippon.app.routes import games
from nippon.app.routes.sets import SetId
from nippon.app.schemas.online import Link
from nippon.app.visitor import deletes
from nippon.server.online import seating
from nippon.server.routes.common import GameId, Visit
from nippon.server.routes.seats import link_to

router = APIRouter()


@router.delete("/games/{id}", status_code=204, tags=["games"])
@deletes
async def delete_game(visit: Visit, id: GameId) -> None:
    """An online game leaves your list, and stays for the others who played it."""
    if (await visit.table(id)).state.online:
        await visit.change(id, lambda edit: seating.discard(edit, visit.person))
    else:
        await games.delete_game(visit, id=id)


@router.get("/components/{set_id}/link", tags=["components"])
async def get_set_link(visit: Visit, set_id: SetId) -> Link:
    """The score calculator with this set, as a phone reaches it."""
    saved = await sets.load(visit, set_id)
    return await visit.compute(link_to, visit, f"/calculator?set={saved.id}")
