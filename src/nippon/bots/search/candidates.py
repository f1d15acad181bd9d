"""The one generator of candidate turns, for every level, for search and for hints.

A choice is one of the nine actions, or consolidating. The network's policy says which choices are
worth trying, and `forms` finds each one's best turns.
"""

from nippon.bots.eval.evaluator import expected_points, forecast_all, lead_scale_of, policy
from nippon.bots.eval.forecast import lead_of, scratch_forecast
from nippon.bots.eval.network import CHOICES
from nippon.bots.search.forms import THOROUGH, try_forms
from nippon.bots.search.trials import (
    SHORTLIST,
    Trial,
    begin_trial,
    empty,
    extend,
    offer,
    ranked,
    scratch_trial,
)
from nippon.bots.search.variants import likeliest_worker, try_advances, try_workers
from nippon.bots.search.workspace import MOST_WORK, Workspace
from nippon.engine import consolidation, names, steps, workers
from nippon.engine.compiling import compiled
from nippon.engine.rounds import end_turn
from nippon.engine.state import State, scratch_state
from nippon.engine.structs import overwrite
from nippon.engine.tables import Tables

CONSOLIDATING = names.ACTIONS
CLOSED = -1e6  # the logit, or the value, of a choice that cannot be made or was not tried
EVERY_CHOICE = 1e4  # as a margin
_WORK_A_WIDTH = 80


@compiled
def weigh_choices(state: State, tables: Tables, workspace: Workspace) -> None:
    """Leave the policy in `workspace.logits`, with the likeliest choice at 0."""
    logits, may_take = workspace.logits.cells, workers.check_may_take(state)[0] == 0
    if may_take:
        policy(state, tables, workspace.evaluator, workspace.logits)
    else:
        logits[CONSOLIDATING] = 0
    for action in range(names.ACTIONS):
        if not may_take or workers.check_open(state, tables, action)[0] != 0:
            logits[action] = CLOSED
    if consolidation.check_consolidate(state, tables)[0] != 0:
        logits[CONSOLIDATING] = CLOSED
    top = logits[0]
    for choice in range(CHOICES):
        top = max(top, logits[choice])
    for choice in range(CHOICES):
        logits[choice] -= top


@compiled
def _try_consolidating(state: State, tables: Tables, workspace: Workspace, width: int) -> None:
    start, forms, is_last = scratch_trial(), workspace.forms, workers.is_last_turn(state)
    # A star that an advance reaches may make another achievement the best.
    from_each = is_last and width >= THOROUGH
    empty(forms, SHORTLIST if from_each else width)
    begin_trial(start, state)
    extend(start, tables, steps.encode(steps.CONSOLIDATE, 0, 0))
    try_forms(start, tables, workspace, width)
    if is_last or state.players[state.seat].blueprints >= tables.advance_price:
        bases = workspace.beams[0]
        empty(bases, SHORTLIST if from_each else 1)
        for rank in range(forms.count):
            offer(bases, ranked(forms, rank))
        for rank in range(bases.count):
            try_advances(state, tables, workspace, ranked(bases, rank), 0)


@compiled
def _try_action(
    state: State, tables: Tables, workspace: Workspace, action: int, width: int
) -> None:
    start = scratch_trial()
    empty(workspace.forms, width)
    begin_trial(start, state)
    extend(start, tables, steps.encode(steps.TAKE, action, likeliest_worker(state, tables, action)))
    try_forms(start, tables, workspace, width)
    if action == names.INVEST and state.players[state.seat].blueprints >= tables.advance_price:
        try_advances(state, tables, workspace, ranked(workspace.forms, 0), names.KNOWLEDGE_TRACK)
    try_workers(state, tables, workspace, action, width >= THOROUGH)


@compiled
def forecast_fully(trial: Trial, tables: Tables, workspace: Workspace, lead_scale: float) -> None:
    """Put every seat to the network."""
    ended = scratch_state()
    overwrite(ended, trial.state)
    end_turn(ended, tables)
    forecast_all(ended, tables, workspace.evaluator, trial.forecast)
    trial.value = lead_of(trial.forecast, ended.seats, trial.state.seat, lead_scale)


@compiled
def try_choice(
    state: State, tables: Tables, workspace: Workspace, choice: int, width: int, lead_scale: float
) -> None:
    """Leave up to `width` turns in `workspace.forms`, each with a forecast and its lead as value.

    The network sees the rivals after the first form. The other forms differ from it on their face.
    """
    workspace.seen_count, workspace.work_left = 0, min(MOST_WORK, _WORK_A_WIDTH * (width + 1))
    if choice == CONSOLIDATING:
        _try_consolidating(state, tables, workspace, width)
    else:
        _try_action(state, tables, workspace, choice, width)
    forms, ended, hidden = workspace.forms, scratch_state(), scratch_forecast()
    forms.count = min(forms.count, width)
    overwrite(ended, ranked(forms, 0).state)
    end_turn(ended, tables)
    for seat in range(state.seats):
        hidden.points[seat] = 0
        if seat != state.seat:
            points = expected_points(ended, tables, workspace.evaluator, seat)
            hidden.points[seat] = points - ranked(forms, 0).forecast.points[seat]
    for rank in range(forms.count):
        trial = ranked(forms, rank)
        for seat in range(state.seats):
            trial.forecast.points[seat] += hidden.points[seat]
        trial.value = lead_of(trial.forecast, state.seats, state.seat, lead_scale)


@compiled
def generate(
    state: State, tables: Tables, workspace: Workspace, width: int, most: int, margin: float
) -> None:
    """Leave at most `most` turns in `workspace.finalists`, best first, and never none.

    `width` is the beam's, and how many forms of one choice are kept. A choice whose logit is more
    than `margin` below the best is left out.
    """
    lead_scale = lead_scale_of(state, workspace.evaluator)
    weigh_choices(state, tables, workspace)
    empty(workspace.finalists, most)
    for choice in range(CHOICES):
        workspace.best_of[choice] = CLOSED
        if workspace.logits.cells[choice] < -margin:
            continue
        try_choice(state, tables, workspace, choice, width, lead_scale)
        for rank in range(workspace.forms.count):
            trial = ranked(workspace.forms, rank)
            if rank > 0 and width >= THOROUGH:
                forecast_fully(trial, tables, workspace, lead_scale)
            workspace.best_of[choice] = max(workspace.best_of[choice], trial.value)
            offer(workspace.finalists, trial)
