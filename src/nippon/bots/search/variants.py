"""Small changes to a turn that has been found: advances beside it, and another worker."""

from nippon.bots.search.trials import Trial, begin_trial, extend, ranked, scratch_trial, try_extend
from nippon.bots.search.workspace import Workspace, is_spent, score_form
from nippon.engine import consolidation, names, steps, workers
from nippon.engine.compiling import compiled
from nippon.engine.state import State
from nippon.engine.structs import overwrite
from nippon.engine.tables import Tables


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
def try_advances(
    state: State, tables: Tables, workspace: Workspace, form: Trial, first_track: int
) -> None:
    """Add advances to a form while they make it better."""
    base, best, trial = scratch_trial(), scratch_trial(), scratch_trial()
    overwrite(best, form)
    while not is_spent(workspace):
        overwrite(base, best)
        for track in range(first_track, names.TRACKS):
            # After the action an advance can wait for a later turn, unless none is left.
            for after in range(1 + workers.is_last_turn(state)):
                count = 1
                while _with_advances(state, tables, base, trial, track, count, after == 0):
                    if score_form(trial, tables, workspace) and trial.value > best.value:
                        overwrite(best, trial)
                    count += 1
        if best.value <= base.value:
            return


@compiled
def likeliest_worker(state: State, tables: Tables, action: int) -> int:
    """A colour that the mover holds if there is such, and of those the commonest on the board."""
    held = consolidation.colours_held(state.players[state.seat])
    best, most = names.NONE, 0
    for colour in range(names.COLOURS):
        if workers.check_worker(state, tables, action, colour)[0] == 0:
            count = 100 * (held >> colour & 1)
            for slot in range(names.SLOTS):
                count += state.slots[slot].colours[colour]
            if count > most:
                best, most = colour, count
    return best


@compiled
def _with_worker(state: State, tables: Tables, base: Trial, trial: Trial, take: int) -> None:
    begin_trial(trial, state)
    for index in range(base.turn.length):
        step = base.turn.steps[index]
        extend(trial, tables, take if steps.decode(step)[0] == steps.TAKE else step)


@compiled
def try_workers(
    state: State, tables: Tables, workspace: Workspace, action: int, thorough: bool
) -> None:
    """The best form with each other worker. If one is better, the other forms get it too."""
    before, trial = workspace.beams[0], scratch_trial()
    before.count = workspace.forms.count
    for rank in range(before.count):
        before.ranking[rank] = rank
        overwrite(before.trials[rank], ranked(workspace.forms, rank))
    held = consolidation.colours_held(state.players[state.seat])
    usual = best = likeliest_worker(state, tables, action)
    most = ranked(before, 0).value
    for colour in range(names.COLOURS):
        if colour == usual or workers.check_worker(state, tables, action, colour)[0] != 0:
            continue
        if thorough or held >> colour & 1 == held >> usual & 1:
            take = steps.encode(steps.TAKE, action, colour)
            _with_worker(state, tables, ranked(before, 0), trial, take)
            if score_form(trial, tables, workspace) and trial.value > most:
                best, most = colour, trial.value
    for rank in range(1, before.count if best != usual and thorough else 0):
        take = steps.encode(steps.TAKE, action, best)
        _with_worker(state, tables, ranked(before, rank), trial, take)
        score_form(trial, tables, workspace)
