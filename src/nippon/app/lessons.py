"""The tutorial's chapters and the reference's counts, as the page draws them."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from nippon.app.errors import RefusalError
from nippon.app.schemas.base import Said
from nippon.app.schemas.learning import (
    Facts,
    Lesson,
    LessonBeat,
    LessonDraft,
    LessonTask,
    LessonVerdict,
    SolutionStep,
    TableCounts,
)
from nippon.app.schemas.play import LogEntry
from nippon.app.tables.drafts import draft_apart, scene_of
from nippon.app.tables.play import decoded
from nippon.app.tables.views import log_entry
from nippon.components import SHIPPED_IDS
from nippon.game import PlayedTurn
from nippon.locales import Message
from nippon.tutorial import facts, lesson
from nippon.tutorial.chapters import CHAPTERS, Chapter, Task, chapters_of

if TYPE_CHECKING:
    from nippon.game import Game


def _chapter(set_id: str, id: str) -> Chapter:
    if set_id not in SHIPPED_IDS:
        raise RefusalError(404, "no-lesson-set", allowed=", ".join(SHIPPED_IDS))
    if id not in CHAPTERS:
        raise RefusalError(404, "no-lesson")
    return chapters_of(set_id)[id]


def _task(set_id: str, chapter: str, index: int) -> Task:
    tasks = _chapter(set_id, chapter).tasks
    if index >= len(tasks):
        raise RefusalError(404, "no-lesson")
    return tasks[index]


def _said(miss: Message | None) -> Said | None:
    return None if miss is None else Said.of(miss)


def _facts(game: Game, found: facts.Facts) -> Facts:
    return {
        name: Said.of(value) if isinstance(value, Message) else value
        for name, value in {**facts.of_components(game), **found}.items()
    }


def _lesson_task(task: Task) -> LessonTask:
    game = lesson.start_of(task)
    return LessonTask(
        turn=task.turn,
        puzzle=task.puzzle,
        subject=task.subject,
        skipped=lesson.played_for_learner(task),
        facts=_facts(game, facts.of_position(game)),
        start=draft_apart(game, []),
        solution=[
            SolutionStep(number=number, step=decoded(number))
            for number in lesson.model_of(task).steps[:-1]
        ],
    )


def _entry(played: PlayedTurn) -> LogEntry:
    return log_entry(played, version=played.number)


@cache
def lesson_json(set_id: str, id: str) -> str:
    chapter = _chapter(set_id, id)
    beats: list[LessonBeat] = []
    for beat in chapter.beats:
        task, plays = sum(earlier.plays for earlier in beats), isinstance(beat, Task)
        beats.append(LessonBeat(key=beat.key, pieces=list(beat.pieces), task=task, plays=plays))
    tasks = [_lesson_task(task) for task in chapter.tasks]
    return Lesson(
        id=id,
        rule=chapter.rule,
        components=lesson.start_of(chapter.tasks[0]).components,
        beats=beats,
        tasks=tasks,
        log=[_entry(played) for played in lesson.recorded_turns(set_id)[: tasks[-1].turn]],
    ).model_dump_json()


def draft(set_id: str, chapter: str, index: int, steps: Sequence[int]) -> LessonDraft:
    task = _task(set_id, chapter, index)
    made = draft_apart(lesson.start_of(task), steps)
    return LessonDraft(draft=made, miss=_said(lesson.wrong_action(task, made.steps)))


def verdict(set_id: str, chapter: str, index: int, steps: Sequence[int]) -> LessonVerdict:
    task = _task(set_id, chapter, index)
    for number in steps:
        decoded(number)
    tried = lesson.attempt(task, steps)
    miss = _said(lesson.shortfall(task, tried))
    return LessonVerdict(
        miss=miss,
        facts={} if miss else _facts(tried.after, facts.of_turn(tried)),
        scene=scene_of(tried.after),
        entry=_entry(tried.played),
    )


@cache
def table_counts() -> list[TableCounts]:
    """Counted on tables that the engine has set up, so that no rule is stated twice."""
    from nippon.game import Game

    counts, reach = [], lesson.reward_reach()
    for players in (2, 3, 4):
        game = Game(players, seed=0)
        start, rewards = game.position(), game.components.rewards
        laid_out = sum(map(len, (*start.rows, *(slot.workers for slot in start.slots))))
        fives = [pile.count for pile in start.rewards if pile.multiplier == 5]
        counts.append(
            TableCounts(
                players=players,
                workers_of_a_colour=(laid_out + sum(start.bag.values())) // len(start.bag),
                slot_size=len(start.slots[0].workers),
                rows=len(start.rows),
                row_size=start.row_size,
                rewards_removed=rewards.copies * len(dict(rewards.bonus)) - sum(fives),
                city_tiles=start.cities[0].most_tiles,
                trains=start.companies[0].trains_left,
                ships=start.companies[0].ships_left,
                reach=reach,
            )
        )
    return counts
