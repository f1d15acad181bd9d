"""Hints for a position, and the review of a game."""

from collections.abc import Callable
from typing import Annotated, TypeVar

from fastapi import APIRouter, Path, Query, Response

from nippon.app.errors import RefusalError
from nippon.app.schemas.review import CourseView, Hints, ReviewView
from nippon.app.tables import create
from nippon.app.tables.table import Table
from nippon.server.routes.common import GameId, Visit, Visitor
from nippon.server.study import views

router = APIRouter(prefix="/games/{id}", tags=["review"])
After = Annotated[int, Query(ge=0, le=10_000, description="How many verdicts you have already.")]
T = TypeVar("T")


async def open_to_analysis(visit: Visitor, id: str) -> Table:
    return views.require_analysis(await visit.table(id), visit.person)


async def thought(visit: Visitor, job: Callable[[], T]) -> T:
    """A short search in the bots' bounded queue, but not in the line of the visitor's own bots."""
    work, seconds = visit.services.work, visit.services.config.limits.bot_seconds
    try:
        return await work.run(f"study {visit.person}", visit.caller.address, job, seconds)
    except TimeoutError:
        raise RefusalError(429, "busy") from None


@router.get("/positions/{turns}/hints", response_model=Hints)
async def get_hints(visit: Visit, id: GameId, turns: Annotated[int, Path(ge=0)]) -> Response:
    """The best three turns after this many. They know nothing of the draws to come."""
    table = await open_to_analysis(visit, id)
    game, names = create.past(table, turns), table.state.names
    if game.is_over:
        raise RefusalError(409, "game-over")
    if game.is_chance:
        raise RefusalError(409, "draw-due")
    if (key := ("hints", turns)) not in table.memo:
        table.memo[key] = (await thought(visit, lambda: views.hints(game, names))).model_dump_json()
    return visit.json(table.memo[key])


@router.get("/course", response_model=CourseView)
async def get_course(visit: Visit, id: GameId) -> Response:
    """The chances and the luck, which need no search and so are there at once."""
    table = await open_to_analysis(visit, id)
    if "course" not in table.memo:
        table.memo["course"] = (await visit.compute(views.course, table.game)).model_dump_json()
    return visit.json(table.memo["course"])


@router.get("/review", response_model=ReviewView)
async def get_review(visit: Visit, id: GameId, after: After = 0) -> Response:
    """As much as is stored."""
    table, reviewer = await open_to_analysis(visit, id), visit.services.reviewer
    review = await visit.compute(lambda: views.review(table, reviewer.stored(table), after))
    return visit.json(review.model_dump_json())


@router.post("/review", response_model=ReviewView)
async def start_review(visit: Visit, id: GameId, after: After = 0) -> Response:
    """The same, and the rest is judged in the background. Ask again until `done` is `total`."""
    table, reviewer = await open_to_analysis(visit, id), visit.services.reviewer
    review = await visit.compute(lambda: views.review(table, reviewer.stored(table), after))
    if review.done < review.total:
        reviewer.start(table, visit.person, visit.caller.address)
    return visit.json(review.model_dump_json())
