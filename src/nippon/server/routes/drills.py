"""Finding the best turn: in a shipped position, or again in a game of one's own."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Path, Response

from nippon.app.errors import RefusalError
from nippon.app.schemas.play import DraftView, TryDraft
from nippon.app.schemas.review import DrillAnswer, DrillList, DrillView, Solution, TryDrill
from nippon.app.tables import drafts
from nippon.app.tables.views import view_json
from nippon.server.routes.common import Visit, Visitor
from nippon.server.routes.review import open_to_analysis, thought
from nippon.server.storage import reviews
from nippon.server.study import drills, views

router = APIRouter(prefix="/drills", tags=["drills"])
DrillId = Annotated[
    str,
    Path(
        pattern=r"^[a-z0-9]{1,32}(-[0-9]{1,4})?$",
        description="A shipped drill's id, or `GAME-N` for turn N of a game.",
    ),
]


async def _exercise(visit: Visitor, drill: str) -> drills.Exercise:
    id, _, turn = drill.partition("-")
    await visit.services.warmup.wait()
    if not turn:
        return await visit.compute(drills.from_set, id)
    table, reviewer, number = await open_to_analysis(visit, id), visit.services.reviewer, int(turn)
    if not 1 <= number <= len(table.turns):
        raise RefusalError(404, "no-turn", turns=len(table.turns))
    verdict = (await visit.compute(reviewer.stored, table, number)).get(number)
    if verdict is None:
        verdict = await thought(visit, lambda: reviewer.judge(table, number))
        await reviewer.keep(table, verdict)
    return await visit.compute(drills.from_game, table, verdict, visit.person)


@router.get("")
async def list_drills(visit: Visit) -> DrillList:
    return await visit.compute(drills.listed, visit.services.database, visit.person)


@router.get("/{drill}", response_model=DrillView)
async def get_drill(visit: Visit, drill: DrillId) -> Response:
    exercise = await _exercise(visit, drill)
    game = exercise.table.game
    parts = {
        "table": view_json(exercise.table, "", 0, 0),
        "components": game.components.model_dump_json(by_alias=True),
        "then": exercise.then.model_dump_json() if exercise.then else "null",
        "rough": str(views.is_rough(game)).lower(),
    }
    return visit.json("{" + ",".join(f'"{name}":{part}' for name, part in parts.items()) + "}")


@router.post("/{drill}/draft", response_model=DraftView)
async def try_drill_draft(visit: Visit, drill: DrillId, ask: TryDraft) -> Response:
    exercise = await _exercise(visit, drill)
    return visit.json(drafts.try_draft(exercise.table, ask).model_dump_json())


@router.post("/{drill}/tries")
async def try_drill(visit: Visit, drill: DrillId, ask: TryDrill) -> DrillAnswer:
    """Judge a whole turn against the best. No game changes."""
    exercise = await _exercise(visit, drill)
    answer = await thought(visit, lambda: drills.answer(exercise, ask.steps))
    result = exercise.key, exercise.then.game if exercise.then else None, answer.right
    await asyncio.to_thread(reviews.save_result, visit.services.database, visit.person, *result)
    return answer


@router.get("/{drill}/solution")
async def get_solution(visit: Visit, drill: DrillId) -> Solution:
    return await visit.compute(drills.solution, await _exercise(visit, drill))
