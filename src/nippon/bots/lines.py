"""A turn being tried out, and a short list of the best such."""

from typing import Annotated

import numpy as np

from nippon.bots.judge import Forecast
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

LONGEST_TURN = 31  # steps; three contracts of six goods take 22
SHORTLIST = 64

_KEYS = np.array([mix(1, word) >> 39 | 1 for word in range(size_of(State) // 4)], np.int64)


@struct
class Spelling(Struct):
    """A turn's steps, without the last, `end`."""

    length: I16
    steps: Annotated[list[I16], LONGEST_TURN]


@struct
class Line(Struct):
    state: State  # before the turn ends
    spelling: Spelling
    worth: F64
    forecast: Forecast


@struct
class Shortlist(Struct):
    """The best `room` of all the lines offered."""

    lines: Annotated[list[Line], SHORTLIST]
    ranking: Annotated[list[I16], SHORTLIST]  # places in `lines`, best first
    count: I64
    room: I64


scratch_line = scratch(Line)
scratch_spelling = scratch(Spelling)


@compiled(inline=True)
def begin_line(line: Line, state: State) -> None:
    overwrite(line.state, state)
    line.spelling.length = 0


@compiled(inline=True)
def note_step(spelling: Spelling, step: int) -> None:
    spelling.steps[spelling.length] = step
    spelling.length += 1


@compiled
def extend(line: Line, tables: Tables, step: int) -> None:
    apply(line.state, tables, step)
    note_step(line.spelling, step)


@compiled
def try_extend(line: Line, tables: Tables, step: int) -> bool:
    kind, a, b = steps.decode(step)
    if line.spelling.length == LONGEST_TURN or check(line.state, tables, kind, a, b, False)[0]:
        return False
    extend(line, tables, step)
    return True


@compiled
def play_spelling(state: State, tables: Tables, spelling: Spelling) -> None:
    """Play a whole legal turn, but not its draw."""
    for index in range(spelling.length):
        apply(state, tables, spelling.steps[index])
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
def ranked(shortlist: Shortlist, rank: int) -> Line:
    return shortlist.lines[shortlist.ranking[rank]]


@compiled
def offer(shortlist: Shortlist, line: Line) -> None:
    """Keep a copy of the line if it is among the best. Of equal ones the earlier ranks first."""
    if shortlist.count < shortlist.room:
        place = shortlist.count
        shortlist.count += 1
    elif line.worth > ranked(shortlist, shortlist.count - 1).worth:
        place = shortlist.ranking[shortlist.count - 1]
    else:
        return
    overwrite(shortlist.lines[place], line)
    rank = shortlist.count - 1
    while rank > 0 and ranked(shortlist, rank - 1).worth < line.worth:
        shortlist.ranking[rank] = shortlist.ranking[rank - 1]
        rank -= 1
    shortlist.ranking[rank] = place
