"""The tutorial and the rules reference. They store nothing, so no chapter is among one's games."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Path, Response

from nippon.app import lessons
from nippon.app.schemas.learning import (
    Lesson,
    LessonDraft,
    LessonSteps,
    LessonVerdict,
    Outline,
    TableCounts,
)
from nippon.server.routes.common import Server, Visit
from nippon.tutorial.chapters import CHAPTERS

router = APIRouter(tags=["learning"])
ChapterId = Annotated[str, Path(pattern=r"^[a-z-]{1,32}$")]
TaskIndex = Annotated[int, Path(ge=0, le=99)]


@router.get("/tutorial")
async def get_outline() -> Outline:
    return Outline(chapters=list(CHAPTERS))


@router.get("/tutorial/{chapter}", response_model=Lesson)
async def get_lesson(visit: Visit, chapter: ChapterId) -> Response:
    await visit.services.warmup.wait()
    return visit.json(await visit.compute(lessons.lesson_json, chapter))


@router.post("/tutorial/{chapter}/tasks/{task}/draft", response_model=LessonDraft)
async def try_lesson_draft(
    visit: Visit, chapter: ChapterId, task: TaskIndex, ask: LessonSteps
) -> Response:
    """The steps so far, without `end`."""
    await visit.services.warmup.wait()
    draft = await visit.compute(lessons.draft, chapter, task, ask.steps)
    return visit.json(draft.model_dump_json())


@router.post("/tutorial/{chapter}/tasks/{task}/turn", response_model=LessonVerdict)
async def check_lesson_turn(
    visit: Visit, chapter: ChapterId, task: TaskIndex, ask: LessonSteps
) -> Response:
    """A whole turn. An illegal one is refused; a legal one is judged by the task's goals."""
    await visit.services.warmup.wait()
    verdict = await visit.compute(lessons.verdict, chapter, task, ask.steps)
    return visit.json(verdict.model_dump_json())


@router.get("/rules/counts")
async def get_table_counts(services: Server) -> list[TableCounts]:
    """For 2, 3 and 4 players."""
    await services.warmup.wait()
    return await asyncio.to_thread(lessons.table_counts)
