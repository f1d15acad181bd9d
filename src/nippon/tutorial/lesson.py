"""Each shipped set's lesson game, and the verdict on a learner's turn. Nothing here is stored."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING

from nippon.components import STANDARD_ID
from nippon.game import Consolidate, PlayedTurn, Step
from nippon.locales import Message, word
from nippon.tutorial.chapters import Task, chapters_of
from nippon.tutorial.goals import LEARNER, Attempt

if TYPE_CHECKING:
    from nippon.game import Game


@cache
def _whole_game(set_id: str) -> Game:
    from nippon.game import Game

    record = files(__package__).joinpath(f"lesson-{set_id}.nippon")
    return Game.from_record(record.read_bytes(), seed=0)


@cache
def recorded_turns(set_id: str) -> tuple[PlayedTurn, ...]:
    return tuple(_whole_game(set_id).history())


def start_of(task: Task) -> Game:
    """A copy of the game, with the learner to move."""
    return _whole_game(task.set_id).at(task.turn - 1)


def model_of(task: Task) -> PlayedTurn:
    """The turn with which the record goes on."""
    return recorded_turns(task.set_id)[task.turn - 1]


def played_for_learner(task: Task) -> int:
    """How many of the learner's turns the record plays between the task before and this one."""
    turns = [each.turn for chapter in chapters_of(task.set_id).values() for each in chapter.tasks]
    since = max((turn for turn in turns if turn < task.turn), default=0)
    between = recorded_turns(task.set_id)[since : task.turn - 1]
    return sum(played.seat == LEARNER for played in between)


def reward_reach() -> dict[int, int]:
    """The highest multiplier by the number of workers, as the game's consolidations show it."""
    reach = {}
    for played in recorded_turns(STANDARD_ID):
        if any(isinstance(clause, Consolidate) for clause in played.turn.clauses):
            game = _whole_game(STANDARD_ID).at(played.number - 1)
            if multiplier := game.consolidation().reach:
                reach[len(game.position().companies[played.seat - 1].workers)] = multiplier
    return dict(sorted(reach.items()))


def _action_in(steps: Sequence[int]) -> str | None:
    chosen = (step for step in map(Step.of, steps) if step.kind in ("take", "consolidate"))
    return next((step.action or step.kind for step in chosen), None)


def wrong_action(task: Task, steps: Sequence[int]) -> Message | None:
    """Known from the first step, so that nobody has to finish a turn that cannot be right."""
    chosen, wanted = _action_in(steps), _action_in(model_of(task).steps)
    if chosen is None or wanted is None or chosen == wanted:
        return None
    actions = {"chosen": word("action", chosen), "wanted": word("action", wanted)}
    return Message("miss-action", actions)


def attempt(task: Task, steps: Sequence[int]) -> Attempt:
    """Play one whole turn. The engine refuses an illegal one."""
    before = start_of(task)
    after = before.copy()
    return Attempt(before, after.play(before.turn_of(steps)), after)


def shortfall(task: Task, tried: Attempt) -> Message | None:
    """Why a legal turn is not what the task asked for, or None if it is."""
    misses = (goal(tried) for goal in task.goals)
    return wrong_action(task, tried.played.steps) or next(filter(None, misses), None)
