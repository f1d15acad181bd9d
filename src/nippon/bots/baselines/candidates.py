"""The one generator of candidate turns, for every bot, for search and for hints.

A market turn alone can have 100,000 forms, so it is a beam search over the engine's legal steps.
Each action is tried once, twice and three times, going on only from the best few, and forms with
equal outcomes are merged. Other workers and advances are then tried on the best turns alone.
"""

from typing import Annotated

from nippon.bots.baselines.evaluator import (
    Evaluator,
    forecast_all,
    inverse_temperature_of,
    own_value,
    value_of,
)
from nippon.bots.search.trials import (
    Shortlist,
    Trial,
    begin_trial,
    digest,
    empty,
    extend,
    offer,
    ranked,
    scratch_trial,
    try_extend,
)
from nippon.engine import consolidation, fleets, names, order, steps, workers
from nippon.engine.actions import market
from nippon.engine.compiling import compiled
from nippon.engine.legality import list_legal
from nippon.engine.rounds import end_turn
from nippon.engine.state import State, scratch_state
from nippon.engine.structs import I64, Struct, overwrite, struct, viewer
from nippon.engine.tables import Tables

MOST_FORMS = 400  # of one action that are evaluated
_UNFINISHED = 64  # a market's 32 spaces, or 12 contracts and their goods, leave room to spare


@struct
class Workspace(Struct):
    """An evaluator and the generator's working space. One thread uses it at a time."""

    evaluator: Evaluator
    beams: Annotated[list[Shortlist], 2]
    forms: Shortlist  # the best of one action
    turns: Shortlist  # the best of all, by the mover's own value
    finalists: Shortlist  # the result: by value, with a forecast for every seat
    unfinished: Annotated[list[Trial], _UNFINISHED]
    seen: Annotated[list[I64], MOST_FORMS]
    seen_count: I64


workspace_in = viewer(Workspace)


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
    return kind in (steps.END, steps.ADVANCE, steps.FREE)


@compiled
def _place_free_pieces(trial: Trial, tables: Tables, workspace: Workspace) -> None:
    """Put each where it is worth most, one after another."""
    placed = scratch_state()
    while fleets.fleet_due(trial.state) != names.NONE:
        fleet, best, most = fleets.fleet_due(trial.state), names.NONE, 0.0
        for region in range(names.REGIONS):
            if fleets.check_free(trial.state, tables, fleet, region)[0] == 0:
                overwrite(placed, trial.state)
                fleets.place_free(placed, tables, fleet, region)
                end_turn(placed, tables)
                value = own_value(placed, tables, workspace.evaluator, trial.state.seat)
                if best == names.NONE or value > most:
                    best, most = region, value
        extend(trial, tables, steps.encode(steps.FREE, fleet, best))


@compiled
def _evaluate(trial: Trial, tables: Tables, workspace: Workspace) -> bool:
    """Complete and evaluate a trial whose action may stop, unless its outcome has been seen."""
    _place_free_pieces(trial, tables, workspace)
    ended = scratch_state()
    overwrite(ended, trial.state)
    end_turn(ended, tables)
    outcome = digest(ended)
    for index in range(workspace.seen_count):
        if workspace.seen[index] == outcome:
            return False
    if workspace.seen_count == MOST_FORMS:
        return False
    workspace.seen[workspace.seen_count] = outcome
    workspace.seen_count += 1
    trial.value = own_value(ended, tables, workspace.evaluator, trial.state.seat)
    return True


@compiled
def _once_more(start: Trial, tables: Tables, workspace: Workspace, beam: Shortlist) -> None:
    """Every way to do the trial's action one more time."""
    parent, child, legal = scratch_trial(), scratch_trial(), steps.scratch_list()
    whole = scratch_trial()
    overwrite(workspace.unfinished[0], start)
    waiting = 1
    while waiting > 0 and workspace.seen_count < MOST_FORMS:
        waiting -= 1
        overwrite(parent, workspace.unfinished[waiting])
        list_legal(parent.state, tables, legal)
        for index in range(legal.count):
            if _is_wasteful(parent.state, tables, legal.steps[index]):
                continue
            overwrite(child, parent)
            extend(child, tables, legal.steps[index])
            if not order.may_end(child.state):
                overwrite(workspace.unfinished[waiting], child)
                waiting += 1
                continue
            overwrite(whole, child)
            if _evaluate(whole, tables, workspace):
                child.value = whole.value
                offer(beam, child)
                offer(workspace.forms, whole)


@compiled
def _try_opening(
    state: State, tables: Tables, workspace: Workspace, opening: int, width: int
) -> None:
    """Leave in `forms` the best turns that begin with this step."""
    workspace.seen_count = 0
    empty(workspace.forms, width)
    trial = scratch_trial()
    begin_trial(trial, state)
    extend(trial, tables, opening)
    if order.may_end(trial.state):
        _evaluate(trial, tables, workspace)
        offer(workspace.forms, trial)
        return
    empty(workspace.beams[0], 1)
    offer(workspace.beams[0], trial)
    for times in range(names.MOST_TIMES):
        beam, onward = workspace.beams[times & 1], workspace.beams[1 - (times & 1)]
        empty(onward, width)
        for rank in range(beam.count):
            _once_more(ranked(beam, rank), tables, workspace, onward)


@compiled
def _with_advances(
    state: State, tables: Tables, base: Trial, trial: Trial, track: int, count: int, before: bool
) -> bool:
    begin_trial(trial, state)
    advance = steps.encode(steps.ADVANCE, track, 0)
    first = 0 if before else base.turn.length
    for index in range(base.turn.length + count):
        if first <= index < first + count:
            step = advance
        else:
            step = base.turn.steps[index if index < first else index - count]
        if not try_extend(trial, tables, step):
            return False
    return True


@compiled
def _try_advances(state: State, tables: Tables, workspace: Workspace, first_track: int) -> None:
    """Add advances to the best form while they make it better."""
    base, trial = scratch_trial(), scratch_trial()
    while True:
        overwrite(base, ranked(workspace.forms, 0))
        for track in range(first_track, names.TRACKS):
            # After the action an advance can wait for a later turn, unless none is left.
            for after in range(1 + workers.is_last_turn(state)):
                count = 1
                while _with_advances(state, tables, base, trial, track, count, after == 0):
                    if _evaluate(trial, tables, workspace):
                        offer(workspace.forms, trial)
                    count += 1
        if ranked(workspace.forms, 0).value <= base.value:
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
def _try_workers(state: State, tables: Tables, workspace: Workspace, base: Trial) -> None:
    trial = scratch_trial()
    at = 0
    while steps.decode(base.turn.steps[at])[0] == steps.ADVANCE:
        at += 1
    kind, action, taken = steps.decode(base.turn.steps[at])
    for colour in range(names.COLOURS if kind == steps.TAKE else 0):
        if colour != taken and workers.check_worker(state, tables, action, colour)[0] == 0:
            begin_trial(trial, state)
            for index in range(base.turn.length):
                other = steps.encode(steps.TAKE, action, colour)
                extend(trial, tables, other if index == at else base.turn.steps[index])
            workspace.seen_count = 0
            _evaluate(trial, tables, workspace)
            offer(workspace.turns, trial)


@compiled
def _keep_forms(workspace: Workspace) -> None:
    for rank in range(workspace.forms.count):
        offer(workspace.turns, ranked(workspace.forms, rank))


@compiled
def generate(state: State, tables: Tables, workspace: Workspace, width: int, most: int) -> None:
    """Leave at most `most` turns in `workspace.finalists`, best first, and never none.

    `width` is the beam's, and so also how many forms of one action are kept.
    """
    empty(workspace.turns, most)
    can_advance = state.players[state.seat].blueprints >= tables.advance_price
    if workers.check_may_take(state)[0] == 0:
        for action in range(names.ACTIONS):
            if workers.check_open(state, tables, action)[0] == 0:
                take = steps.encode(steps.TAKE, action, _first_worker(state, tables, action))
                _try_opening(state, tables, workspace, take, width)
                if can_advance and action == names.INVEST:
                    _try_advances(state, tables, workspace, names.KNOWLEDGE_TRACK)
                _keep_forms(workspace)
    if consolidation.check_consolidate(state, tables)[0] == 0:
        _try_opening(state, tables, workspace, steps.encode(steps.CONSOLIDATE, 0, 0), width)
        if can_advance or workers.is_last_turn(state):
            _try_advances(state, tables, workspace, 0)
        _keep_forms(workspace)

    best = workspace.beams[0]
    empty(best, most)
    for rank in range(workspace.turns.count):
        offer(best, ranked(workspace.turns, rank))
    for rank in range(best.count):
        _try_workers(state, tables, workspace, ranked(best, rank))

    empty(workspace.finalists, most)
    inverse_temperature = inverse_temperature_of(state, workspace.evaluator)
    ended = scratch_state()
    for rank in range(workspace.turns.count):
        trial = ranked(workspace.turns, rank)
        overwrite(ended, trial.state)
        end_turn(ended, tables)
        forecast_all(ended, tables, workspace.evaluator, trial.forecast)
        trial.value = value_of(
            trial.forecast, workspace.evaluator, state.seats, state.seat, inverse_temperature
        )
        offer(workspace.finalists, trial)
