"""A drill is a table that is never stored, and its best turn."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Literal

from nippon.app.errors import RefusalError
from nippon.app.review.details import explanation
from nippon.app.review.views import suggestion
from nippon.app.schemas.base import Said
from nippon.app.schemas.clauses import clauses_of
from nippon.app.schemas.games import Fork
from nippon.app.schemas.review import (
    DrillAnswer,
    DrillList,
    DrillSummary,
    MistakeSummary,
    PlayedThen,
    Solution,
)
from nippon.app.storage import Mistake
from nippon.app.tables import create
from nippon.app.tables.drafts import END, scene_of
from nippon.app.tables.play import decoded
from nippon.app.tables.state import TableState
from nippon.app.tables.table import Table
from nippon.game import Turn, read_turn
from nippon.locales import Argument, Message
from nippon.review import Cause, Drill, grade_of, shipped_drills

if TYPE_CHECKING:
    from nippon.bots import Network
    from nippon.review import Verdict

_MISTAKES, _MISTAKES_A_GAME = 60, 6


@dataclass(frozen=True, slots=True)
class Exercise:
    """`key` is what a result is stored under."""

    key: str
    table: Table
    best: Turn
    names: Sequence[Argument]
    then: PlayedThen | None = None
    network: Network | None = None
    second: Turn | None = None
    causes: Sequence[Cause] = ()


def from_set(drill: Drill) -> Exercise:
    table = _table_of(drill.record)
    names = [Message(f"company-{seat.colour}") for seat in table.state.seats]
    best, second = (
        text and read_turn(text, table.game.components) for text in (drill.best, drill.second)
    )
    assert best
    return Exercise(drill.id, table, best, names, second=second or None, causes=drill.causes)


@lru_cache(maxsize=64)
def _table_of(record: str) -> Table:
    return create.from_file(record.encode(), "", "", None)[0].finish(1)[0]


def from_game(source: Table, verdict: Verdict, person: str, network: Network) -> Exercise:
    number = verdict.number
    table, _ = create.from_position(source, Fork(turns=number - 1), person, None).finish(1)
    played = source.game.at(number).history(number - 1)[0].turn
    then = PlayedThen(game=source.id, number=number, clauses=clauses_of(played), loss=verdict.loss)
    key = result_key(source.id, number, source.turns[number - 1].version)
    return Exercise(
        key, table, verdict.best, source.state.names, then, network, played, verdict.contrast.causes
    )


def answer(exercise: Exercise, steps: Sequence[int]) -> DrillAnswer:
    from nippon.review import idea_of, reasons_for, verdict_against

    if decoded(steps[-1]).number != END:
        raise RefusalError(422, "turn-unfinished")
    game, best = exercise.table.game, exercise.best
    turn = game.turn_of([decoded(step).number for step in steps])
    verdict = verdict_against(game, turn, best, network=exercise.network)
    loss, explained = verdict.loss, explanation(verdict.contrast, exercise.names, game.components)
    right = grade_of(loss) == "good"
    merits = reasons_for(game, turn, exercise.names) if right else []
    return DrillAnswer(
        right=right,
        loss=loss,
        grade=grade_of(loss),
        same_idea=idea_of(game, steps) == idea_of(game, game.steps_of(best)),
        reasons=list(map(Said.of, merits)) or explained.reasons,
        explanation=explained,
    )


def solution(exercise: Exercise) -> Solution:
    from nippon.review import drafted

    game, best = exercise.table.game, exercise.best
    scene = scene_of(drafted(game, game.steps_of(best)))
    return Solution(
        **vars(suggestion(game, best, exercise.names)),
        scene=scene,
        second=clauses_of(exercise.second) if exercise.second and exercise.causes else [],
        against_second=[
            Said.of(cause.message(exercise.names, game.components)) for cause in exercise.causes
        ],
    )


def listed(
    person: str, results: Mapping[str, bool], mistakes: Iterable[Mistake], own: Mapping[str, Drill]
) -> DrillList:
    def summaries(drills: Mapping[str, Drill]) -> list[DrillSummary]:
        return [
            DrillSummary(
                id=id,
                round=drill.round,
                players=drill.players,
                set=drill.record.partition("\ncomponents: ")[2].partition("\n")[0],
                theme=drill.theme,
                difficulty=drill.difficulty,
                result=_of(results, id),
            )
            for id, drill in drills.items()
        ]

    return DrillList(
        shipped=summaries(shipped_drills()),
        own=summaries(own),
        mistakes=_own(person, results, mistakes),
    )


def result_key(game: str, number: int, version: int) -> str:
    return f"{game}-{number}-{version}"


def _of(results: Mapping[str, bool], key: str) -> Literal["new", "tried", "solved"]:
    return "new" if key not in results else "solved" if results[key] else "tried"


def _own(
    person: str, results: Mapping[str, bool], mistakes: Iterable[Mistake]
) -> list[MistakeSummary]:
    found: list[MistakeSummary] = []
    taken: Counter[str] = Counter()
    state_of = cache(TableState.model_validate_json)
    for row, stored_state in mistakes:
        state = state_of(stored_state)
        mine = row.seat in state.seats_of(person) and state.may_analyse(person)
        if mine and taken[row.game_id] < _MISTAKES_A_GAME:
            taken[row.game_id] += 1
            found.append(
                MistakeSummary(
                    id=f"{row.game_id}-{row.number}",
                    title=state.heading,
                    name=state.seats[row.seat - 1].name,
                    colour=state.seats[row.seat - 1].colour,
                    number=row.number,
                    loss=row.loss,
                    result=_of(results, result_key(row.game_id, row.number, row.version)),
                )
            )
    return found[:_MISTAKES]
