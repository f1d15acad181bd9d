"""Finding the best turn: in a shipped position, or again in a game of one's own."""

from typing import Annotated

from pydantic import Field

from nippon.app.errors import RefusalError
from nippon.app.routes.review import open_to_analysis
from nippon.app.routes.router import Router
from nippon.app.schemas.play import DraftView, TryDraft
from nippon.app.schemas.review import DrillAnswer, DrillList, DrillView, Solution, TryDrill
from nippon.app.study import drills, views
from nippon.app.study.reviewer import verdict_of
from nippon.app.tables import drafts
from nippon.app.tables.views import view_json
from nippon.app.visitor import Visitor
from nippon.review import MISTAKE

route = Router("/drills", "drills")
_MISTAKES_READ = 2000
DrillId = Annotated[
    str,
    Field(
        pattern=r"^[a-z0-9]{1,32}(-[0-9]{1,4})?$",
        description="A shipped drill's id, or `GAME-N` for turn N of a game.",
    ),
]


async def _exercise(visit: Visitor, drill: str) -> drills.Exercise:
    id, _, turn = drill.partition("-")
    await visit.app.worker.ready()
    if not turn:
        return await visit.compute(drills.from_set, id)
    table, reviewer, number = await open_to_analysis(visit, id), visit.app.reviewer, int(turn)
    if not 1 <= number <= len(table.turns):
        raise RefusalError(404, "no-turn", turns=len(table.turns))
    stored = await reviewer.stored(table)
    network = await reviewer.network_of(table, stored)
    if row := stored.get(number):
        verdict = verdict_of(table, row)
    else:
        verdict = await visit.search(reviewer.review_turn, table, number, network)
        await reviewer.keep(table, verdict, network)
    return await visit.compute(drills.from_game, table, verdict, visit.person, network)


@route("GET")
async def list_drills(visit: Visitor) -> DrillList:
    storage, person = visit.app.storage, visit.person
    results = await storage.drill_results(person)
    mistakes = await storage.mistakes(person, MISTAKE, _MISTAKES_READ)
    return await visit.compute(drills.listed, person, results, mistakes)


@route("GET", "/{drill}", answer=DrillView)
async def get_drill(visit: Visitor, drill: DrillId) -> str:
    exercise = await _exercise(visit, drill)
    game = exercise.table.game
    parts = {
        "table": view_json(exercise.table, visit.person, 0, 0),
        "components": game.components.model_dump_json(by_alias=True),
        "then": exercise.then.model_dump_json() if exercise.then else "null",
        "rough": str(views.is_rough(game)).lower(),
    }
    return "{" + ",".join(f'"{name}":{part}' for name, part in parts.items()) + "}"


@route("POST", "/{drill}/draft", answer=DraftView)
async def try_drill_draft(visit: Visitor, drill: DrillId, ask: TryDraft) -> str:
    exercise = await _exercise(visit, drill)
    return drafts.try_draft(exercise.table, ask)


@route("POST", "/{drill}/tries")
async def try_drill(visit: Visitor, drill: DrillId, ask: TryDrill) -> DrillAnswer:
    """Compare a whole turn with the best. No game changes."""
    exercise = await _exercise(visit, drill)
    answer = await visit.search(drills.answer, exercise, ask.steps)
    result = exercise.key, exercise.then.game if exercise.then else None, answer.right
    await visit.app.storage.save_drill_result(visit.person, *result)
    return answer


@route("GET", "/{drill}/solution")
async def get_solution(visit: Visitor, drill: DrillId) -> Solution:
    return await visit.compute(drills.solution, await _exercise(visit, drill))
