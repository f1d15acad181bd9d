"""Looking at a game, drafting a turn, playing it and taking it back."""

from typing import Annotated

from fastapi import APIRouter, Path, Query, Response

from nippon.app.schemas.games import Ack
from nippon.app.schemas.play import (
    DraftView,
    EnterDraw,
    GameView,
    PlayTurn,
    Scene,
    TakeBack,
    TryDraft,
)
from nippon.app.tables import consent, create, drafts, play, serialize, views
from nippon.server.routes.common import GameId, Visit

router = APIRouter(prefix="/games", tags=["play"])
Since = Annotated[int, Query(ge=0, description="The version that your log is complete up to.")]


@router.post("/{id}/draft", response_model=DraftView)
async def try_draft(visit: Visit, id: GameId, ask: TryDraft) -> Response:
    """What these steps lead to. Nothing is stored, and nobody else sees it."""
    services = visit.services
    # A watched table is kept fresh, and a draft changes nothing, so the database need not be asked.
    table = services.tables.cached(id) if services.watchers.watches(id) else None
    if table is None or table.version != ask.version or not table.state.may_see(visit.person):
        table = await visit.table(id)
    return visit.json(serialize.draft_json(drafts.try_draft(table, ask)))


@router.post("/{id}/turns")
async def play_turn(visit: Visit, id: GameId, ask: PlayTurn) -> Ack:
    """Answered once the turn and its draw are stored. Sent twice, it is answered the same."""
    tables, person = visit.services.tables, visit.person
    table = await tables.change(id, person, lambda edit: play.play_turn(edit, person, ask))
    turn = play.stored_turn(table, person, ask)
    assert turn is not None
    return Ack(version=turn.version, turns=turn.number)


@router.get("/{id}", response_model=GameView)
async def get_game(visit: Visit, id: GameId, since: Since = 0) -> Response:
    table = await visit.table(id)
    return visit.json(views.view_json(table, visit.person, since, visit.services.uptime.now()))


@router.get("/{id}/positions/{turns}", response_model=Scene)
async def get_position(visit: Visit, id: GameId, turns: Annotated[int, Path(ge=0)]) -> Response:
    """The table after this many turns and their draws."""
    table = await visit.table(id)
    scene = await visit.compute(lambda: drafts.scene_of(create.past(table, turns)))
    return visit.json(scene.model_dump_json())


@router.post("/{id}/take-back")
async def take_back(visit: Visit, id: GameId, ask: TakeBack) -> Ack:
    """Your last turn and all after it. If that needs consent, it becomes a proposal."""
    person = visit.person
    return await visit.change(id, lambda e: consent.take_back(e, person, ask.version, ask.turns))


@router.post("/{id}/draws")
async def enter_draw(visit: Visit, id: GameId, ask: EnterDraw) -> Ack:
    """In a game with `manual_draws`: the `position.draws_due` workers that left a real bag."""
    person = visit.person
    return await visit.change(id, lambda e: play.enter_draw(e, person, ask.version, ask.workers))
