"""The tutorial and the rules reference. They store nothing, so no chapter is among one's games."""

from typing import Annotated

from pydantic import Field

from nippon import game
from nippon.app import lessons
from nippon.app.routes.router import Router
from nippon.app.schemas.box import SET_ID
from nippon.app.schemas.learning import (
    Lesson,
    LessonDraft,
    LessonSteps,
    LessonVerdict,
    Outline,
    TableCounts,
)
from nippon.app.visitor import Visitor
from nippon.components import STANDARD_ID
from nippon.tutorial.chapters import CHAPTERS

route = Router("", "learning")
ChapterId = Annotated[str, Field(pattern=r"^[a-z-]{1,32}$")]
LessonSet = Annotated[str, Field(pattern=SET_ID, description="A shipped set's id.")]
TaskIndex = Annotated[int, Field(ge=0, le=99)]


@route("GET", "/tutorial")
async def get_outline(visit: Visitor) -> Outline:
    return Outline(chapters=list(CHAPTERS))


@route("GET", "/tutorial/{chapter}", answer=Lesson)
async def get_lesson(visit: Visitor, chapter: ChapterId, set: LessonSet = STANDARD_ID) -> str:
    await visit.app.worker.ready()
    return await visit.compute(lessons.lesson_json, set, chapter)


@route("POST", "/tutorial/{chapter}/tasks/{task}/draft", answer=LessonDraft)
async def try_lesson_draft(
    visit: Visitor,
    chapter: ChapterId,
    task: TaskIndex,
    ask: LessonSteps,
    set: LessonSet = STANDARD_ID,
) -> str:
    """The steps so far, without `end`."""
    await visit.app.worker.ready()
    draft = await visit.compute(lessons.draft, set, chapter, task, ask.steps)
    return draft.model_dump_json()


@route("POST", "/tutorial/{chapter}/tasks/{task}/turn", answer=LessonVerdict)
async def check_lesson_turn(
    visit: Visitor,
    chapter: ChapterId,
    task: TaskIndex,
    ask: LessonSteps,
    set: LessonSet = STANDARD_ID,
) -> str:
    """A whole turn. An illegal one is refused; a legal one is judged by the task's goals."""
    await visit.app.worker.ready()
    verdict = await visit.compute(lessons.verdict, set, chapter, task, ask.steps)
    return verdict.model_dump_json()


@route("GET", "/rules/counts")
async def get_table_counts(visit: Visitor) -> list[TableCounts]:
    """For 2, 3 and 4 players."""
    await visit.app.worker.ready()
    return await visit.compute(lessons.table_counts)


@route("GET", "/rules/numbers")
async def get_rule_numbers(visit: Visitor) -> game.RuleNumbers:
    """Those that no component set changes: players, levels, rounds and multipliers."""
    return game.rule_numbers()
