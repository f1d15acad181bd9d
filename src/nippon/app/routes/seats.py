"""Who plays a seat."""

from typing import Annotated

from pydantic import Field

from nippon.app.routes.router import GameId, Router
from nippon.app.schemas.games import Ack
from nippon.app.schemas.online import SeatChange
from nippon.app.tables import seats
from nippon.app.visitor import Visitor

route = Router("/games/{id}", "seats")


@route("PATCH", "/seats/{seat}")
async def change_seat(
    visit: Visitor, id: GameId, seat: Annotated[int, Field(ge=1, le=4)], ask: SeatChange
) -> Ack:
    """A name or a colour. The host may seat a `bot`, or unseat it with `null`."""
    return await visit.change(id, lambda edit: seats.change(edit, visit.person, seat, ask))
