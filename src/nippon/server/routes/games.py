"""Making, listing, copying and deleting games."""

import re
from collections.abc import Callable
from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import PlainTextResponse

from nippon.app.errors import RefusalError
from nippon.app.schemas.base import Said, Title, Token
from nippon.app.schemas.games import Ack, Created, Fork, GameList, NewGame, Rename
from nippon.app.tables import create, rematch, views
from nippon.app.tables.table import Edit
from nippon.app.tokens import hashed
from nippon.components import ComponentSet
from nippon.locales import Message
from nippon.server.online import seating
from nippon.server.routes.common import GameId, Visit, Visitor
from nippon.server.storage import games

router = APIRouter(prefix="/games", tags=["games"])
_FILE = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
FILE_BODY = {"requestBody": {"required": True, "content": _FILE}}


async def add_game(visit: Visitor, make: Callable[[], Edit]) -> str:
    """Check a visitor's limits, then build a table off the event loop and store it."""
    services, caller, limits = visit.services, visit.caller, visit.services.config.limits
    if not services.new_games.allows(visit.person, caller.address):
        raise RefusalError(429, "too-many-new-games", limit=limits.new_games_an_hour)
    await visit.check_room()
    await services.warmup.wait()
    edit = await visit.compute(make)
    state = edit.state
    state.at_home = visit.at_home and state.online is None
    state.source = caller.address and hashed(caller.address)[:4]
    if any(seat.bot for seat in state.seats):
        services.work.places.check(visit.person, state.source)
    return await services.tables.add(edit)


@router.get("")
def list_games(
    visit: Visit,
    before: Annotated[float | None, Query(ge=0, le=1e12)] = None,
    limit: Annotated[int, Query(ge=1, le=200)] = 50,
) -> GameList:
    database = visit.services.database
    rows = games.listed(database, visit.person, limit + 1, before)
    return GameList(
        games=[views.summary(row, visit.person) for row in rows[:limit]],
        next=rows[limit - 1].updated if len(rows) > limit else None,
        my_turns=games.ids_of(database, visit.person, awaited=True),
    )


@router.post("", status_code=201)
async def create_game(visit: Visit, ask: NewGame) -> Created:
    id = await add_game(
        visit, lambda: create.from_scratch(ask, visit.person, visit.receipt(ask.key))
    )
    return Created(id=id, warnings=[])


@router.post("/import", status_code=201, openapi_extra=FILE_BODY)
async def import_game(
    visit: Visit, request: Request, title: Title = "", key: Token | None = None
) -> Created:
    """The body is a `.nippon` file's bytes. Every seat is yours until you give it to a bot."""
    data = await request.body()
    warnings: list[Message] = []

    def read() -> Edit:
        edit, warnings[:] = create.from_file(data, title, visit.person, visit.receipt(key))
        return edit

    id = await add_game(visit, read)
    return Created(id=id, warnings=[Said.of(warning) for warning in warnings])


@router.patch("/{id}")
async def rename_game(visit: Visit, id: GameId, ask: Rename) -> Ack:
    def rename(edit: Edit) -> None:
        edit.require_host(visit.person)
        edit.state.title = ask.title

    return await visit.change(id, rename)


@router.delete("/{id}", status_code=204)
async def delete_game(visit: Visit, id: GameId) -> None:
    """An online game leaves your list, and stays for the others who played it."""
    await visit.change(id, lambda edit: seating.discard(edit, visit.person))


@router.get("/{id}/record", response_class=PlainTextResponse)
async def export_game(visit: Visit, id: GameId) -> Response:
    table = await visit.table(id)
    table.require_status("playing", "finished", "abandoned")
    name = re.sub(r"[^\w -]+", "", table.state.title).strip() or f"nippon-{id[:6]}"
    saved_as = f"attachment; filename=\"game.nippon\"; filename*=UTF-8''{quote(name)}.nippon"
    record = await visit.compute(table.record)
    return PlainTextResponse(record, headers={"Content-Disposition": saved_as})


@router.get("/{id}/components")
async def get_components(visit: Visit, id: GameId) -> ComponentSet:
    """The set that this game carries. It never changes."""
    return (await visit.table(id)).game.components


@router.post("/{id}/fork", status_code=201)
async def fork_game(visit: Visit, id: GameId, ask: Fork) -> Created:
    """Play on from a past position. The old game is untouched."""
    table, receipt = await visit.table(id), visit.receipt(ask.key)
    new = await add_game(visit, lambda: create.from_position(table, ask, visit.person, receipt))
    return Created(id=new, warnings=[])


@router.post("/{id}/rematch", status_code=201)
async def rematch_game(visit: Visit, id: GameId) -> Created:
    """Everybody who asks gets the same new game, until that one is over."""
    table, tables = await visit.table(id), visit.services.tables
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
    new = await add_game(visit, lambda: rematch.rematch(table, visit.person, receipt))

    def link(edit: Edit) -> None:
        edit.state.rematch = new

    await tables.change(id, None, link)
    return Created(id=new, warnings=[])
