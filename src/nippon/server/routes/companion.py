"""Help at a real table: the score calculator, and draws that are entered by hand."""

from fastapi import APIRouter

from nippon.app.schemas.box import DrawPlan, ReopenDraw, ReopenedDraw, Sheet
from nippon.app.tables import draws
from nippon.components.words import Colour
from nippon.game import Bounds, Calculation, Holdings, Placed
from nippon.server.routes.common import GameId, Visit
from nippon.server.routes.components import saved_set

router = APIRouter(tags=["companion"])


@router.get("/calculator")
async def get_bounds(visit: Visit) -> Bounds:
    await visit.services.warmup.wait()
    from nippon.game import bounds

    return bounds()


@router.post("/calculator")
async def calculate_scores(visit: Visit, ask: Sheet) -> Calculation:
    """One scoring of the regions, and the end after it. It needs no game, and stores nothing."""
    await visit.services.warmup.wait()
    from nippon.game import calculate

    players = [Holdings(**player.model_dump()) for player in ask.players]
    tiles = [Placed(**tile.model_dump()) for tile in ask.tiles]
    return await visit.compute(
        lambda: calculate(saved_set(visit, ask.set).components, ask.scoring, players, tiles)
    )


@router.get("/games/{id}/draws")
async def get_draw_plan(visit: Visit, id: GameId) -> DrawPlan:
    """In a game with `manual_draws`: the places that the draw now due will fill."""
    return await visit.compute(draws.plan, await visit.table(id))


@router.post("/games/{id}/draws/reopen")
async def reopen_draw(visit: Visit, id: GameId, ask: ReopenDraw) -> ReopenedDraw:
    """Take back a mistyped draw, while no turn has followed it."""
    workers: list[Colour] = []
    ack = await visit.change(id, lambda e: draws.reopen(e, visit.person, ask.version, workers))
    return ReopenedDraw(version=ack.version, workers=workers)
