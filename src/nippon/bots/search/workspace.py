"""An evaluator with the generator's working space, and how a turn is judged in it."""

from typing import Annotated

from nippon.bots.eval.evaluator import Evaluator, expected_points
from nippon.bots.eval.features.regions import plain_points
from nippon.bots.eval.forecast import Forecast
from nippon.bots.eval.horizon import turns_left
from nippon.bots.eval.network import CHOICES, Narrow
from nippon.bots.search.trials import Shortlist, Trial, digest, extend, offer
from nippon.engine import fleets, names, scoring, steps
from nippon.engine.compiling import compiled
from nippon.engine.rounds import end_turn
from nippon.engine.state import State, scratch_state
from nippon.engine.structs import F64, I64, Struct, clear, overwrite, struct, viewer
from nippon.engine.tables import Tables

MOST_WORK = 640  # positions judged for one action, so that no set can make a turn slow
_UNFINISHED = 64  # a market's 32 spaces, or a contract's goods, leave room to spare


@struct
class Workspace(Struct):
    """One thread uses it at a time."""

    evaluator: Evaluator
    logits: Narrow
    best_of: Annotated[list[F64], CHOICES]  # the value of each choice's best turn
    seen_count: I64
    work_left: I64
    seen: Annotated[list[I64], MOST_WORK + 1]
    forms: Shortlist  # the best of one action
    finalists: Shortlist  # the best of all
    beams: Annotated[list[Shortlist], 2]
    by_region: Annotated[list[Shortlist], names.REGIONS]
    unfinished: Annotated[list[Trial], _UNFINISHED]


workspace_in = viewer(Workspace)


@compiled(inline=True)
def is_spent(workspace: Workspace) -> bool:
    return workspace.work_left <= 0 and workspace.forms.count > 0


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
                value = expected_points(placed, tables, workspace.evaluator, trial.state.seat)
                workspace.work_left -= 1
                if best == names.NONE or value > most:
                    best, most = region, value
        extend(trial, tables, steps.encode(steps.FREE, fleet, best))


@compiled
def _guess_rivals(ended: State, tables: Tables, mover: int, forecast: Forecast) -> float:
    """The rivals' points and places on their face, which tell what a turn takes from them."""
    contest, soon, total = scoring.scratch_contest(), turns_left(ended, mover)[1], 0.0
    for region in range(names.REGIONS if ended.scorings < names.SCORINGS else 0):
        scoring.count_influence(ended, tables, region, contest)
        for seat in range(ended.seats):
            if seat != mover and contest.influence[seat] > 0:
                forecast.points[seat] += plain_points(ended, tables, contest, seat, region, soon)
    for seat in range(ended.seats):
        if seat != mover:
            forecast.points[seat] += ended.players[seat].points
            total += forecast.points[seat]
    return total / (ended.seats - 1)


@compiled
def score_form(trial: Trial, tables: Tables, workspace: Workspace) -> bool:
    """Complete a trial whose action may stop, and offer it to `forms`, unless its outcome is known.

    Only the mover is put to the network, so the value compares forms of one action and no more.
    """
    if is_spent(workspace):
        return False
    _place_free_pieces(trial, tables, workspace)
    ended, seat, action = scratch_state(), trial.state.seat, trial.state.pending.action
    overwrite(ended, trial.state)
    end_turn(ended, tables)
    outcome = digest(ended)
    for index in range(workspace.seen_count):
        if workspace.seen[index] == outcome:
            return False
    workspace.seen[workspace.seen_count] = outcome
    workspace.seen_count += 1
    workspace.work_left -= 1
    clear(trial.forecast)
    trial.value = expected_points(ended, tables, workspace.evaluator, seat)
    trial.forecast.points[seat] = trial.value
    if action in (names.MARKET, names.TRAINS):
        trial.value -= _guess_rivals(ended, tables, seat, trial.forecast)
    offer(workspace.forms, trial)
    return True
