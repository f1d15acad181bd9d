"""Help at a real table: the score calculator, and draws that are entered by hand."""

from nippon.app import sets
from nippon.app.routes.router import GameId, Router
from nippon.app.schemas.box import DrawPlan, ReopenDraw, ReopenedDraw, Sheet
from nippon.app.tables import draws
from nippon.app.visitor import Visitor
from nippon.game import Bounds, Calculation, Holdings, Placed

route = Router("", "companion")


@route("GET", "/calculator")
async def get_bounds(visit: Visitor) -> Bounds:
    await visit.app.worker.ready()
    from nippon.game import bounds

    return bounds()


@route("POST", "/calculator")
async def calculate_scores(visit: Visitor, ask: Sheet) -> Calculation:
    """One scoring of the regions, and the end after it. It needs no game, and stores nothing."""
    await visit.app.worker.ready()
    from nippon.game import calculate

    players = [Holdings(**player.model_dump()) for player in ask.players]
    tiles = [Placed(**tile.model_dump()) for tile in ask.tiles]
    components = (await sets.load(visit, ask.set)).components
    return await visit.compute(calculate, components, ask.scoring, players, tiles)


@route("GET", "/games/{id}/draws")
async def get_draw_plan(visit: Visitor, id: GameId) -> DrawPlan:
    """In a game with `manual_draws`: the places that the draw now due will fill."""
    return await visit.compute(draws.plan, await visit.table(id))


@route("POST", "/games/{id}/draws/reopen")
async def reopen_draw(visit: Visitor, id: GameId, ask: ReopenDraw) -> ReopenedDraw:
    """Take back a mistyped draw, while no turn has followed it."""
    person = visit.person
    table = await visit.app.tables.change(
        id, person, lambda e: draws.reopen(e, person, ask.version)
    )
    return ReopenedDraw(version=table.version, workers=table.state.reopened)
