"""A turn being tried out, and a short list of the best such."""

from typing import Annotated

import numpy as np

from nippon.bots.eval.forecast import Forecast
from nippon.engine import steps
from nippon.engine.chance import mix
from nippon.engine.compiling import compiled
from nippon.engine.legality import check
from nippon.engine.moves import apply
from nippon.engine.state import State
from nippon.engine.structs import (
    F64,
    I16,
    I64,
    Struct,
    overwrite,
    scratch,
    size_of,
    struct,
    word_of,
)
from nippon.engine.tables import Tables

LONGEST_TURN = 47  # steps; three contracts of six goods take 22, and free pieces 12
SHORTLIST = 64

_KEYS = np.array([mix(1, word) >> 39 | 1 for word in range(size_of(State) // 4)], np.int64)


@struct
class TurnSteps(Struct):
    """A turn's steps, without the last, `end`."""

    length: I16
    steps: Annotated[list[I16], LONGEST_TURN]


@struct
class Trial(Struct):
    state: State  # before the turn ends
    turn: TurnSteps
    value: F64
    forecast: Forecast


@struct
class Shortlist(Struct):
    """The best `room` of all the trials offered."""

    trials: Annotated[list[Trial], SHORTLIST]
    ranking: Annotated[list[I16], SHORTLIST]  # places in `trials`, best first
    count: I64
    room: I64


scratch_trial = scratch(Trial)
scratch_turn = scratch(TurnSteps)


def steps_in(turn: TurnSteps) -> list[int]:
    return [*turn.steps[: turn.length], steps.END_STEP]


@compiled(inline=True)
def begin_trial(trial: Trial, state: State) -> None:
    overwrite(trial.state, state)
    trial.turn.length = 0


@compiled(inline=True)
def note_step(turn: TurnSteps, step: int) -> None:
    turn.steps[turn.length] = step
    turn.length += 1


@compiled
def extend(trial: Trial, tables: Tables, step: int) -> None:
    apply(trial.state, tables, step)
    note_step(trial.turn, step)


@compiled
def try_extend(trial: Trial, tables: Tables, step: int) -> bool:
    kind, a, b = steps.decode(step)
    if trial.turn.length == LONGEST_TURN or check(trial.state, tables, kind, a, b, False)[0]:
        return False
    extend(trial, tables, step)
    return True


@compiled
def play_turn(state: State, tables: Tables, turn: TurnSteps) -> None:
    """Play a whole legal turn, but not its draw."""
    for index in range(turn.length):
        apply(state, tables, turn.steps[index])
    apply(state, tables, steps.END_STEP)


@compiled
def digest(state: State) -> int:
    """A hash: equal for equal positions."""
    total = 0
    for word in range(len(_KEYS)):
        total += word_of(state, word) * int(_KEYS[word])
    return total


@compiled(inline=True)
def empty(shortlist: Shortlist, room: int) -> None:
    shortlist.count = 0
    shortlist.room = min(room, SHORTLIST)


@compiled(inline=True)
def ranked(shortlist: Shortlist, rank: int) -> Trial:
    return shortlist.trials[shortlist.ranking[rank]]


@compiled
def offer(shortlist: Shortlist, trial: Trial) -> None:
    """Keep a copy of the trial if it is among the best. Of equal ones the earlier ranks first."""
    if shortlist.count < shortlist.room:
        place = shortlist.count
        shortlist.count += 1
    elif trial.value > ranked(shortlist, shortlist.count - 1).value:
        place = shortlist.ranking[shortlist.count - 1]
    else:
        return
    overwrite(shortlist.trials[place], trial)
    rank = shortlist.count - 1
    while rank > 0 and ranked(shortlist, rank - 1).value < trial.value:
        shortlist.ranking[rank] = shortlist.ranking[rank - 1]
        rank -= 1
    shortlist.ranking[rank] = place
