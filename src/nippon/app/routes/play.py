"""Looking at a game, drafting a turn, playing it and taking it back."""

from typing import Annotated

from pydantic import Field

from nippon.app.routes.router import GameId, Router
from nippon.app.schemas.games import Ack
from nippon.app.schemas.play import (
    DraftView,
    EnterDraw,
    GameView,
    PlayTurn,
    Redo,
    Scene,
    TakeBack,
    TryDraft,
)
from nippon.app.tables import create, drafts, play, undo, views
from nippon.app.visitor import Visitor

route = Router("/games", "play")
Since = Annotated[int, Field(ge=0, description="The version that your log is complete up to.")]


@route("POST", "/{id}/draft", answer=DraftView)
async def try_draft(visit: Visitor, id: GameId, ask: TryDraft) -> str:
    """What these steps lead to. Nothing is stored, and nobody else sees it."""
    # A draft changes nothing, so storage need not be asked about a table that is kept fresh.
    tables = visit.app.tables
    table = tables.cached(id) if tables.is_kept_fresh(id) else None
    if table is None or table.version != ask.version or not table.state.may_see(visit.person):
        table = await visit.table(id)
    return drafts.try_draft(table, ask)


@route("POST", "/{id}/turns")
async def play_turn(visit: Visitor, id: GameId, ask: PlayTurn) -> Ack:
    """Answered once the turn and its draw are stored. Sent twice, it is answered the same."""
    tables, person = visit.app.tables, visit.person
    table = await tables.change(id, person, lambda edit: play.play_turn(edit, person, ask))
    turn = play.stored_turn(table, person, ask)
    assert turn is not None
    return Ack(version=turn.version, turns=turn.number)


@route("GET", "/{id}", answer=GameView)
async def get_game(visit: Visitor, id: GameId, since: Since = 0) -> str:
    table = await visit.table(id)
    return views.view_json(table, visit.person, since, visit.app.storage.uptime())


@route("GET", "/{id}/positions/{turns}", answer=Scene)
async def get_position(visit: Visitor, id: GameId, turns: Annotated[int, Field(ge=0)]) -> str:
    """The table after this many turns and their draws."""
    table = await visit.table(id)
    scene = await visit.compute(lambda: drafts.scene_of(create.past(table, turns)))
    return scene.model_dump_json()


@route("POST", "/{id}/take-back")
async def take_back(visit: Visitor, id: GameId, ask: TakeBack) -> Ack:
    """Your last turn and all after it. If that needs consent, it becomes a proposal."""
    return await visit.change(id, lambda edit: undo.take_back(edit, visit.person, ask))


@route("POST", "/{id}/redo")
async def redo_turns(visit: Visitor, id: GameId, ask: Redo) -> Ack:
    """Bring back what your last take-back removed, if it needed no consent and nobody has moved."""
    return await visit.change(id, lambda edit: undo.redo(edit, visit.person, ask.version))


@route("POST", "/{id}/draws")
async def enter_draw(visit: Visitor, id: GameId, ask: EnterDraw) -> Ack:
    """In a game with `manual_draws`: the `position.draws_due` workers that left a real bag."""
    person = visit.person
    return await visit.change(id, lambda e: play.enter_draw(e, person, ask.version, ask.workers))
