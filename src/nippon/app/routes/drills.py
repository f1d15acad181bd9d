"""Finding the best turn: in a shipped position, or again in a game of one's own."""

import datetime
import json
import time
from typing import Annotated

from pydantic import Field, ValidationError

from nippon.app import documents
from nippon.app.errors import RefusalError
from nippon.app.progress import practice
from nippon.app.progress.practice import OwnDrills, Practice
from nippon.app.review import drills, views
from nippon.app.review.reviewer import verdict_of
from nippon.app.routes.review import open_to_analysis
from nippon.app.routes.router import Router
from nippon.app.schemas.play import DraftView, TryDraft
from nippon.app.schemas.review import (
    DrillAnswer,
    DrillList,
    DrillView,
    NextDrill,
    Solution,
    TryDrill,
)
from nippon.app.tables import drafts
from nippon.app.tables.views import view_json
from nippon.app.tokens import hashed
from nippon.app.visitor import Visitor
from nippon.components import NEWEST_ID, TextError, text_of
from nippon.game import MAX_RECORD_BYTES, read_record
from nippon.review import MISTAKE, Drill, DrillSet, Theme, drills_for, shipped_drills

route = Router("/drills", "drills")
_MISTAKES_READ = 2000
DrillId = Annotated[
    str,
    Field(
        pattern=r"^[a-z0-9]{1,32}(-[0-9]{1,4})?$",
        description="A shipped drill's id, or `GAME-N` for turn N of a game.",
    ),
]


async def _own_drills(visit: Visitor) -> dict[str, Drill]:
    rows = await visit.app.storage.documents(visit.person, OwnDrills.KIND)
    packs = [await documents.load(visit, OwnDrills, row.key) for row in rows]
    return {drill.id: drill for pack in packs if pack for drill in pack.drills.drills}


async def _exercise(visit: Visitor, drill: str) -> drills.Exercise:
    id, _, turn = drill.partition("-")
    await visit.app.worker.ready()
    if not turn:
        found = (await visit.compute(shipped_drills)).get(id) or (await _own_drills(visit)).get(id)
        if found is None:
            raise RefusalError(404, "no-drill")
        return await visit.compute(drills.from_set, found)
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
    return await visit.compute(drills.listed, person, results, mistakes, await _own_drills(visit))


@route("GET", "/next")
async def get_next_drill(visit: Visitor, theme: Theme | None = None, after: str = "") -> NextDrill:
    """One that is due again, or a new one that suits. Never the one named `after`."""
    listed, schedule = await list_drills(visit), await documents.load(visit, Practice) or Practice()
    mistakes = [each.id for each in listed.mistakes if each.id != after]
    solved = {each.id for each in (*listed.shipped, *listed.own) if each.result == "solved"}
    # Older sets' drills are not offered anew, but come back if they were missed.
    offered = await _own_drills(visit) | drills_for(NEWEST_ID)
    offered |= {id: each for id, each in shipped_drills().items() if id in schedule.cards}
    offered.pop(after, None)
    return NextDrill(
        id=practice.next_drill(schedule, offered, mistakes, solved, time.time(), theme)
    )


@route("GET", "/daily")
async def get_daily_drill(visit: Visitor, date: datetime.date) -> NextDrill:
    """The same for everyone on that date."""
    return NextDrill(id=practice.daily_drill(await visit.compute(drills_for, NEWEST_ID), str(date)))


@route("POST", "/own", status=204)
async def import_drills(visit: Visitor, data: bytes) -> None:
    """The body is a file of `nippon study drills`. It replaces an earlier one for the same set."""
    await visit.app.worker.ready()
    try:
        pack = await visit.compute(
            lambda: OwnDrills(
                drills=DrillSet.model_validate_json(text_of(data, MAX_RECORD_BYTES).text)
            ).checked()
        )
        name = read_record(pack.drills.drills[0].record).header.components.id
    except (ValidationError, TextError, IndexError):
        raise RefusalError(422, "not-drills") from None
    await documents.change(visit, OwnDrills, lambda *_: pack, hashed(name)[:16])


@route("GET", "/{drill}", answer=DrillView)
async def get_drill(visit: Visitor, drill: DrillId) -> str:
    exercise = await _exercise(visit, drill)
    game = exercise.table.game
    parts = {
        "table": view_json(exercise.table, visit.person, 0, 0),
        "components": game.components.model_dump_json(by_alias=True),
        "then": exercise.then.model_dump_json() if exercise.then else "null",
        "record": json.dumps(game.record()),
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
    await _schedule(visit, drill, right=answer.right)
    return answer


async def _schedule(visit: Visitor, drill: str, *, right: bool) -> None:
    def after(old: Practice | None, _: object) -> Practice:
        return (old or Practice()).after_try(
            drill, right=right, is_own_mistake="-" in drill, now=time.time()
        )

    await documents.change(visit, Practice, after)


@route("POST", "/{drill}/given-up", status=204)
async def give_up_drill(visit: Visitor, drill: DrillId) -> None:
    """Looking at the solution counts as a miss, so the drill comes back."""
    await _exercise(visit, drill)
    await _schedule(visit, drill, right=False)


@route("GET", "/{drill}/solution")
async def get_solution(visit: Visitor, drill: DrillId) -> Solution:
    return await visit.compute(drills.solution, await _exercise(visit, drill))
