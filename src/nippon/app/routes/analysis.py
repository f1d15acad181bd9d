"""The analysis board and the opening explorer."""

from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from nippon.app import sets
from nippon.app.errors import RefusalError
from nippon.app.review import views
from nippon.app.routes.router import Router
from nippon.app.schemas.box import SET_ID
from nippon.app.schemas.play import DraftView
from nippon.app.schemas.review import Hints
from nippon.app.schemas.studies import (
    DueDraw,
    Made,
    NewDeal,
    Node,
    Openings,
    Path,
    PathDraft,
    PathDraw,
    PathSearch,
    PathTurn,
    PathView,
    Tree,
)
from nippon.app.studies import board, fair_play, openings
from nippon.app.tables import draws
from nippon.app.tables.state import COLOURS
from nippon.app.visitor import Visitor
from nippon.locales import Message
from nippon.review import VISITS

if TYPE_CHECKING:
    from nippon.bots import Network
    from nippon.game import Game

route = Router("", "analysis")


async def _judged(visit: Visitor, ask: Path) -> tuple["Game", "Network"]:
    await visit.app.worker.ready()
    game, networks = await visit.compute(board.at_turn, ask), visit.app.networks
    await fair_play.allow_help(visit, game)
    return game, await networks.get(await networks.tuned_for(visit.person, game.components))


@route("POST", "/analysis/deal")
async def deal_position(visit: Visitor, ask: NewDeal) -> Tree:
    await visit.app.worker.ready()
    from nippon.game import Game

    components = (await sets.load(visit, ask.set)).components
    opening = await visit.compute(lambda: Game(ask.players, components=components).record())
    return Tree(opening=opening, nodes=[Node(parent=None)])


@route("POST", "/analysis/position", answer=PathView)
async def view_position(visit: Visitor, ask: Path) -> str:
    view = await visit.compute(board.view, ask, *await _judged(visit, ask))
    return view.model_dump_json(by_alias=True)


@route("POST", "/analysis/draft", answer=DraftView)
async def try_analysis_draft(visit: Visitor, ask: PathDraft) -> str:
    await visit.app.worker.ready()
    return await visit.compute(board.draft, ask, ask.steps)


@route("POST", "/analysis/turn")
async def make_analysis_turn(visit: Visitor, ask: PathTurn) -> Made:
    """The turn's line, and a random draw if it causes one."""
    await visit.app.worker.ready()
    return await visit.compute(board.turn, ask)


@route("POST", "/analysis/places")
async def get_draw_places(visit: Visitor, ask: Path) -> DueDraw:
    """Where the draw that is due will go."""
    await visit.app.worker.ready()
    game = await visit.compute(board.game_at, ask)
    return DueDraw(places=draws.places_of(game), position=game.position())


@route("POST", "/analysis/draw")
async def make_analysis_draw(visit: Visitor, ask: PathDraw) -> Made:
    await visit.app.worker.ready()
    return await visit.compute(board.draw, ask)


@route("POST", "/analysis/best")
async def search_position(visit: Visitor, ask: PathSearch) -> Hints:
    """The best three turns. Depth 2 is that of a hint."""
    game, network = await _judged(visit, ask)
    if game.is_over:
        raise RefusalError(409, "game-over")
    names = [
        Message(f"company-{COLOURS[at]}") if name == f"P{at + 1}" else name
        for at, name in enumerate(game.names)
    ]
    return await visit.search(views.hints, game, names, network, VISITS * 4**ask.depth // 16)


@route("GET", "/openings/{set_id}")
async def get_openings(visit: Visitor, set_id: Annotated[str, Field(pattern=SET_ID)]) -> Openings:
    """For a shipped set: each seat's first turns, by `master` and by you."""
    return await openings.explorer(visit, set_id)
