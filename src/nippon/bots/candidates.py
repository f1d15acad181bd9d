"""The one generator of candidate turns, for every bot, for search and for hints.

A market turn alone can have 100,000 forms, so it is a beam search over the engine's legal steps.
Each action is tried once, twice and three times, going on only from the best few, and forms with
equal outcomes are merged. Other workers and advances are then tried on the best turns alone.
"""

from typing import Annotated

from nippon.bots.judge import Judge, foresee, merit_of, own_worth, sharpness_of
from nippon.bots.lines import (
    Line,
    Shortlist,
    begin_line,
    digest,
    empty,
    extend,
    offer,
    ranked,
    scratch_line,
    try_extend,
)
from nippon.engine import consolidation, names, order, steps, workers
from nippon.engine.actions import market
from nippon.engine.compiling import compiled
from nippon.engine.legality import list_legal
from nippon.engine.rounds import end_turn
from nippon.engine.state import State, scratch_state
from nippon.engine.structs import I64, Struct, overwrite, struct, viewer
from nippon.engine.tables import Tables

MOST_FORMS = 400  # of one action that are judged
_UNFINISHED = 64  # a market's 32 spaces, or 12 contracts and their goods, leave room to spare


@struct
class Mind(Struct):
    """A judge and the generator's working space. One thread uses it at a time."""

    judge: Judge
    beams: Annotated[list[Shortlist], 2]
    forms: Shortlist  # the best of one action
    turns: Shortlist  # the best of all, by the mover's own worth
    finalists: Shortlist  # the result: by merit, with a forecast for every seat
    unfinished: Annotated[list[Line], _UNFINISHED]
    seen: Annotated[list[I64], MOST_FORMS]
    seen_count: I64


mind_in = viewer(Mind)


@compiled
def _is_wasteful(state: State, tables: Tables, step: int) -> bool:
    """Whether another legal step gives more for the same, or the same for less."""
    kind, a, b = steps.decode(step)
    if kind == steps.TILE:
        player, good = state.players[state.seat], state.pending.good
        best = market.best_in_hand(player, market.highest_tile(tables, good, a))
        return b != best or b <= market.highest_tile(tables, good, a - 1)
    if kind == steps.REWARD:
        for higher in range(a + 1, names.HIGHEST_MULTIPLIER + 1):
            if consolidation.check_reward(state, higher, b)[0] == 0:
                return True
    return kind in (steps.END, steps.ADVANCE)


@compiled
def _weigh(line: Line, tables: Tables, mind: Mind) -> bool:
    """Judge a line that may end now, unless its outcome has been seen."""
    ended = scratch_state()
    overwrite(ended, line.state)
    end_turn(ended, tables)
    outcome = digest(ended)
    for index in range(mind.seen_count):
        if mind.seen[index] == outcome:
            return False
    if mind.seen_count == MOST_FORMS:
        return False
    mind.seen[mind.seen_count] = outcome
    mind.seen_count += 1
    line.worth = own_worth(ended, tables, mind.judge, line.state.seat)
    return True


@compiled
def _once_more(start: Line, tables: Tables, mind: Mind, beam: Shortlist) -> None:
    """Every way to do the line's action one more time."""
    parent, child, legal = scratch_line(), scratch_line(), steps.scratch_list()
    overwrite(mind.unfinished[0], start)
    waiting = 1
    while waiting > 0 and mind.seen_count < MOST_FORMS:
        waiting -= 1
        overwrite(parent, mind.unfinished[waiting])
        list_legal(parent.state, tables, legal)
        for index in range(legal.count):
            if _is_wasteful(parent.state, tables, legal.steps[index]):
                continue
            overwrite(child, parent)
            extend(child, tables, legal.steps[index])
            if not order.may_end(child.state):
                overwrite(mind.unfinished[waiting], child)
                waiting += 1
            elif _weigh(child, tables, mind):
                offer(beam, child)
                offer(mind.forms, child)


@compiled
def _try_opening(state: State, tables: Tables, mind: Mind, opening: int, width: int) -> None:
    """Leave in `forms` the best turns that begin with this step."""
    mind.seen_count = 0
    empty(mind.forms, width)
    line = scratch_line()
    begin_line(line, state)
    extend(line, tables, opening)
    if order.may_end(line.state):
        _weigh(line, tables, mind)
        offer(mind.forms, line)
        return
    empty(mind.beams[0], 1)
    offer(mind.beams[0], line)
    for times in range(names.MOST_TIMES):
        beam, onward = mind.beams[times & 1], mind.beams[1 - (times & 1)]
        empty(onward, width)
        for rank in range(beam.count):
            _once_more(ranked(beam, rank), tables, mind, onward)


@compiled
def _with_advances(
    state: State, tables: Tables, base: Line, line: Line, track: int, count: int, before: bool
) -> bool:
    begin_line(line, state)
    advance = steps.encode(steps.ADVANCE, track, 0)
    first = 0 if before else base.spelling.length
    for index in range(base.spelling.length + count):
        if first <= index < first + count:
            step = advance
        else:
            step = base.spelling.steps[index if index < first else index - count]
        if not try_extend(line, tables, step):
            return False
    return True


@compiled
def _try_advances(state: State, tables: Tables, mind: Mind, first_track: int) -> None:
    """Add advances to the best form while they make it better."""
    base, line = scratch_line(), scratch_line()
    while True:
        overwrite(base, ranked(mind.forms, 0))
        for track in range(first_track, names.TRACKS):
            # After the action an advance can wait for a later turn, unless none is left.
            for after in range(1 + workers.is_last_turn(state)):
                count = 1
                while _with_advances(state, tables, base, line, track, count, after == 0):
                    if _weigh(line, tables, mind):
                        offer(mind.forms, line)
                    count += 1
        if ranked(mind.forms, 0).worth <= base.worth:
            return


@compiled
def _first_worker(state: State, tables: Tables, action: int) -> int:
    """A colour that the mover may take, and one already held if there is such."""
    held = consolidation.colours_held(state.players[state.seat])
    found = names.NONE
    for colour in range(names.COLOURS):
        if workers.check_worker(state, tables, action, colour)[0] == 0:
            if held >> colour & 1:
                return colour
            found = colour
    return found


@compiled
def _try_workers(state: State, tables: Tables, mind: Mind, base: Line) -> None:
    line = scratch_line()
    at = 0
    while steps.decode(base.spelling.steps[at])[0] == steps.ADVANCE:
        at += 1
    kind, action, taken = steps.decode(base.spelling.steps[at])
    for colour in range(names.COLOURS if kind == steps.TAKE else 0):
        if colour != taken and workers.check_worker(state, tables, action, colour)[0] == 0:
            begin_line(line, state)
            for index in range(base.spelling.length):
                other = steps.encode(steps.TAKE, action, colour)
                extend(line, tables, other if index == at else base.spelling.steps[index])
            mind.seen_count = 0
            _weigh(line, tables, mind)
            offer(mind.turns, line)


@compiled
def _keep_forms(mind: Mind) -> None:
    for rank in range(mind.forms.count):
        offer(mind.turns, ranked(mind.forms, rank))


@compiled
def generate(state: State, tables: Tables, mind: Mind, width: int, most: int) -> None:
    """Leave at most `most` turns in `mind.finalists`, best first, and never none.

    `width` is the beam's, and so also how many forms of one action are kept.
    """
    empty(mind.turns, most)
    can_advance = state.players[state.seat].blueprints >= tables.advance_price
    if workers.check_may_take(state)[0] == 0:
        for action in range(names.ACTIONS):
            if workers.check_open(state, tables, action)[0] == 0:
                take = steps.encode(steps.TAKE, action, _first_worker(state, tables, action))
                _try_opening(state, tables, mind, take, width)
                if can_advance and action == names.INVEST:
                    _try_advances(state, tables, mind, names.KNOWLEDGE_TRACK)
                _keep_forms(mind)
    if consolidation.check_consolidate(state, tables)[0] == 0:
        _try_opening(state, tables, mind, steps.encode(steps.CONSOLIDATE, 0, 0), width)
        if can_advance or workers.is_last_turn(state):
            _try_advances(state, tables, mind, 0)
        _keep_forms(mind)

    best = mind.beams[0]
    empty(best, most)
    for rank in range(mind.turns.count):
        offer(best, ranked(mind.turns, rank))
    for rank in range(best.count):
        _try_workers(state, tables, mind, ranked(best, rank))

    empty(mind.finalists, most)
    sharpness = sharpness_of(state, mind.judge)
    ended = scratch_state()
    for rank in range(mind.turns.count):
        line = ranked(mind.turns, rank)
        overwrite(ended, line.state)
        end_turn(ended, tables)
        foresee(ended, tables, mind.judge, line.forecast)
        line.worth = merit_of(line.forecast, mind.judge, state.seats, state.seat, sharpness)
        offer(mind.finalists, line)
