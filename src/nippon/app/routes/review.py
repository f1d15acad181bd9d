"""Hints for a position, and the review of a game."""

from typing import Annotated

from pydantic import Field

from nippon.app.errors import RefusalError
from nippon.app.review import views
from nippon.app.routes.router import GameId, Router
from nippon.app.schemas.review import CourseView, Hints, ReviewView
from nippon.app.studies import fair_play
from nippon.app.tables import create
from nippon.app.tables.table import Table
from nippon.app.visitor import Visitor
from nippon.app.worker import Owner

route = Router("/games/{id}", "review")
After = Annotated[int, Field(ge=0, le=10_000, description="How many verdicts you have already.")]


async def open_to_analysis(visit: Visitor, id: str) -> Table:
    table = views.require_analysis(await visit.table(id), visit.person)
    await fair_play.allow_help(visit, table.game)
    return table


@route("GET", "/positions/{turns}/hints", answer=Hints)
async def get_hints(visit: Visitor, id: GameId, turns: Annotated[int, Field(ge=0)]) -> str:
    """The best three turns after this many. They know nothing of the draws to come."""
    table = await open_to_analysis(visit, id)
    game, names = create.past(table, turns), table.state.names
    if game.is_over:
        raise RefusalError(409, "game-over")
    if game.is_chance:
        raise RefusalError(409, "draw-due")
    if (key := ("hints", turns)) not in table.memo:
        network = await visit.app.networks.get(table.state.network)
        table.memo[key] = (await visit.search(views.hints, game, names, network)).model_dump_json()
    return table.memo[key]


@route("GET", "/course", answer=CourseView)
async def get_course(visit: Visitor, id: GameId) -> str:
    """The chances and the luck, which need no search and so are there at once."""
    table, reviewer = await open_to_analysis(visit, id), visit.app.reviewer
    network = await reviewer.network_of(table, await reviewer.stored(table))
    if (key := ("course", network.name)) not in table.memo:
        table.memo[key] = (await visit.compute(views.course, table.game, network)).model_dump_json()
    return table.memo[key]


async def _stored_review(visit: Visitor, table: Table, after: int) -> ReviewView:
    stored = await visit.app.reviewer.stored(table)
    newest = await visit.app.networks.get(table.state.network)
    return await visit.compute(views.review, table, stored, after, newest.name)


@route("GET", "/review", answer=ReviewView)
async def get_review(visit: Visitor, id: GameId, after: After = 0) -> str:
    """As much as is stored."""
    return (await _stored_review(visit, await open_to_analysis(visit, id), after)).model_dump_json()


@route("POST", "/review", answer=ReviewView)
async def start_review(visit: Visitor, id: GameId, after: After = 0, again: bool = False) -> str:
    """The same, and the rest is reviewed in the background. Ask again until `done` is `total`.

    With `again`, an outdated review starts afresh.
    """
    table, reviewer = await open_to_analysis(visit, id), visit.app.reviewer
    if again:
        await reviewer.forget_outdated(table)
    review = await _stored_review(visit, table, after)
    if review.done < review.total:
        reviewer.start(table, Owner(visit.person, visit.address))
    return review.model_dump_json()
