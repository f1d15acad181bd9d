"""Making, listing, copying and deleting games."""

import re
from typing import Annotated

from pydantic import Field

from nippon.app.downloads import Download, file_stem
from nippon.app.errors import RefusalError
from nippon.app.progress import ratings
from nippon.app.routes.rematch import unlink_rematch
from nippon.app.routes.router import GameId, Router
from nippon.app.schemas.base import Said, Title, Token
from nippon.app.schemas.games import Ack, Created, Fork, GameList, NewGame, Rename
from nippon.app.tables import create, export, views
from nippon.app.tables.table import Edit
from nippon.app.visitor import Visitor, deletes
from nippon.components import ComponentSet
from nippon.locales import Message

route = Router("/games", "games")
# How the file of a game with no title is named, and a browser's second copy of it.
_UNTITLED = re.compile(r"nippon-[a-z0-9]{6}( ?\(\d+\))?")


@route("GET")
async def list_games(
    visit: Visitor,
    before: Annotated[float | None, Field(ge=0, le=1e12)] = None,
    limit: Annotated[int, Field(ge=1, le=200)] = 50,
) -> GameList:
    storage = visit.app.storage
    rows = await storage.games_of(visit.person, limit + 1, before)
    return GameList(
        games=[views.summary(row, visit.person) for row in rows[:limit]],
        next=rows[limit - 1].updated if len(rows) > limit else None,
        my_turns=await storage.games_awaiting(visit.person),
    )


@route("POST", status=201)
async def create_game(visit: Visitor, ask: NewGame) -> Created:
    receipt = visit.receipt(ask.key)
    id = await visit.add_game(lambda: create.from_scratch(ask, visit.person, receipt), receipt)
    if ask.rated:
        await ratings.begin(visit, id)
    return Created(id=id, warnings=[])


@route("POST", "/import", status=201)
async def import_game(
    visit: Visitor, data: bytes, title: Title = "", name: Title = "", key: Token | None = None
) -> Created:
    """The body is a `.nippon` file's bytes. The title, bots and colours that it names come back.

    `title` replaces the record's. `name`, the file's own, is the title if the record has none.
    """
    warnings: list[Message] = []
    receipt = visit.receipt(key)

    def read() -> Edit:
        edit, warnings[:] = create.from_file(data, title, visit.person, receipt)
        if not edit.state.title and not _UNTITLED.fullmatch(name):
            edit.state.title = name
        return edit

    id = await visit.add_game(read, receipt)
    return Created(id=id, warnings=[Said.of(warning) for warning in warnings])


@route("PATCH", "/{id}")
async def rename_game(visit: Visitor, id: GameId, ask: Rename) -> Ack:
    def rename(edit: Edit) -> None:
        edit.require_host(visit.person)
        edit.state.title = ask.title

    return await visit.change(id, rename)


@route("DELETE", "/{id}", status=204)
@deletes
async def delete_game(visit: Visitor, id: GameId) -> None:
    def delete(edit: Edit) -> None:
        edit.require_host(visit.person)
        edit.deleted = True

    await ratings.current(visit)  # A result is counted before its game goes.
    try:
        await unlink_rematch(visit, await visit.app.tables.change(id, visit.person, delete))
    except RefusalError as refusal:
        if refusal.code != "damaged" or not await visit.app.tables.discard(id, visit.person):
            raise


@route("GET", "/{id}/record")
async def export_game(
    visit: Visitor, id: GameId, turns: Annotated[int | None, Field(ge=0)] = None
) -> Download:
    """With `turns`, only the position after that many."""
    table = await visit.table(id)
    table.require_status("playing", "finished", "abandoned")
    stem = file_stem(table.state.title, f"nippon-{id[:6]}")
    game = None if turns is None else create.past(table, turns)
    return Download(f"{stem}.nippon", await visit.compute(export.exported, table, game))


@route("GET", "/{id}/components")
async def get_components(visit: Visitor, id: GameId) -> ComponentSet:
    """The set that this game carries. It never changes."""
    return (await visit.table(id)).game.components


@route("POST", "/{id}/fork", status=201)
async def fork_game(visit: Visitor, id: GameId, ask: Fork) -> Created:
    """Play on from a past position. The old game is untouched."""
    table, receipt = await visit.table(id), visit.receipt(ask.key)
    new = await visit.add_game(
        lambda: create.from_position(table, ask, visit.person, receipt), receipt
    )
    return Created(id=new, warnings=[])
