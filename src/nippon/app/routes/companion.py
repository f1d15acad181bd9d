"""Help at a real table: the score calculator, draws that are entered by hand, and corrections."""

from dataclasses import asdict

from nippon.app import sets
from nippon.app.routes.router import GameId, Router
from nippon.app.schemas.box import (
    Adjust,
    BeginCorrection,
    CorrectSetup,
    DrawPlan,
    Mend,
    RemoveAdjustment,
    ReopenDraw,
    ReopenedDraw,
    Sheet,
)
from nippon.app.schemas.games import Ack, RealSetup
from nippon.app.tables import corrections, draws
from nippon.app.visitor import Visitor
from nippon.game import Bounds, Calculation, Holdings, Placed, read_record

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


@route("POST", "/games/{id}/correction")
async def begin_correction(visit: Visitor, id: GameId, ask: BeginCorrection) -> Ack:
    """Go back to a turn or a draw. Once it is entered again, the later lines follow."""
    return await visit.change(id, lambda edit: corrections.begin(edit, visit.person, ask))


@route("GET", "/games/{id}/setup")
async def get_setup(visit: Visitor, id: GameId) -> RealSetup:
    """The city tiles, and the reward tiles that were left in the box."""
    table = await visit.table(id)
    draws.require_manual(table)
    setup = read_record(table.row.opening).header.setup
    cities = {city: list(goods) for city, goods in setup.cities.items()}
    removed = [asdict(reward) for reward in setup.rewards_removed]
    return RealSetup.model_validate({"cities": cities, "rewards_removed": removed})


@route("POST", "/games/{id}/correction/setup")
async def correct_setup(visit: Visitor, id: GameId, ask: CorrectSetup) -> Ack:
    """Replace the city tiles and the removed rewards, and enter every line again."""
    return await visit.change(id, lambda edit: corrections.correct_setup(edit, visit.person, ask))


@route("POST", "/games/{id}/correction/mend")
async def mend_correction(visit: Visitor, id: GameId, ask: Mend) -> Ack:
    return await visit.change(id, lambda edit: corrections.mend(edit, visit.person, ask))


@route("POST", "/games/{id}/adjustments")
async def add_adjustment(visit: Visitor, id: GameId, ask: Adjust) -> Ack:
    """In a game with `manual_draws`: give or take what no turn can express."""
    return await visit.change(id, lambda edit: corrections.adjust(edit, visit.person, ask))


@route("POST", "/games/{id}/adjustments/remove")
async def remove_adjustment(visit: Visitor, id: GameId, ask: RemoveAdjustment) -> Ack:
    person = visit.person
    return await visit.change(id, lambda edit: corrections.remove_adjustment(edit, person, ask))
