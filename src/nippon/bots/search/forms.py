"""The good ways to do one action, or to consolidate: its forms.

A market turn alone can have 100,000 forms, so this is a beam search over the engine's legal steps.
An action is tried once, twice and three times, going on only from the best few.
"""

from nippon.bots.search.trials import (
    Shortlist,
    Trial,
    empty,
    extend,
    offer,
    ranked,
    scratch_trial,
    try_extend,
)
from nippon.bots.search.workspace import Workspace, is_spent, score_form
from nippon.components.capacities import MAX_FACTORIES_OF_A_GOOD
from nippon.engine import consolidation, names, order, phases, steps, workers
from nippon.engine.actions import invest, market
from nippon.engine.compiling import compiled
from nippon.engine.legality import list_legal
from nippon.engine.structs import overwrite
from nippon.engine.tables import Tables

THOROUGH = 4  # from this width on, no form of a consolidation or an investment is left out


@compiled
def _is_needless(trial: Trial, tables: Tables, step: int) -> bool:
    """Whether another legal step gives more for the same, or the same for less."""
    state, (kind, a, b) = trial.state, steps.decode(step)
    if kind == steps.TILE:
        player, good = state.players[state.seat], state.pending.good
        best = market.best_in_hand(player, market.highest_tile(tables, good, a))
        return b != best or b <= market.highest_tile(tables, good, a - 1)
    if kind == steps.PAY and state.pending.paid > 0:
        # Equal numbers of a contract are paid in one order only.
        needs, paid = tables.contracts[state.pending.contract].needs, state.pending.paid
        return needs[paid] == needs[paid - 1] and step < trial.turn.steps[trial.turn.length - 1]
    if kind == steps.REWARD:
        for higher in range(a + 1, names.HIGHEST_MULTIPLIER + 1):
            if consolidation.check_reward(state, higher, b)[0] == 0:
                return True
    return kind in (steps.END, steps.ADVANCE, steps.FREE)


@compiled
def _finish_part(
    start: Trial, tables: Tables, workspace: Workspace, beam: Shortlist, most: int
) -> None:
    """Up to `most` ways to finish the part that is begun: those with the plainest goods first."""
    parent, whole, legal = scratch_trial(), scratch_trial(), steps.scratch_list()
    overwrite(workspace.unfinished[0], start)
    waiting = 1
    while waiting > 0 and most > 0:
        waiting -= 1
        overwrite(parent, workspace.unfinished[waiting])
        if order.may_end(parent.state):
            most -= 1
            overwrite(whole, parent)
            if score_form(whole, tables, workspace):
                parent.value = whole.value
                offer(beam, parent)
            continue
        list_legal(parent.state, tables, legal)
        for index in range(legal.count - 1, -1, -1):
            if not _is_needless(parent, tables, legal.steps[index]):
                overwrite(workspace.unfinished[waiting], parent)
                extend(workspace.unfinished[waiting], tables, legal.steps[index])
                waiting += 1


@compiled
def _once_more(
    start: Trial, tables: Tables, workspace: Workspace, beam: Shortlist, width: int
) -> None:
    """Do the action one more time. A market's first tile goes to its region's own beam."""
    child, legal = scratch_trial(), steps.scratch_list()
    list_legal(start.state, tables, legal)
    for index in range(legal.count):
        step = legal.steps[index]
        if not _is_needless(start, tables, step) and not is_spent(workspace):
            overwrite(child, start)
            extend(child, tables, step)
            kind, city, _ = steps.decode(step)
            is_first_tile = kind == steps.SPACE and start.state.pending.times == 0
            onward = workspace.by_region[market.region_of(city)] if is_first_tile else beam
            _finish_part(child, tables, workspace, onward, 2 * width + 1)


@compiled
def _go_on(beam: Shortlist, tables: Tables, workspace: Workspace, width: int) -> None:
    """From trials that have done the action once."""
    for times in range(1, names.MOST_TIMES):
        onward = workspace.beams[times & 1]
        empty(onward, width)
        for rank in range(beam.count):
            _once_more(ranked(beam, rank), tables, workspace, onward, width)
        beam = onward


@compiled
def _try_market(start: Trial, tables: Tables, workspace: Workspace, width: int) -> None:
    """The first tile fixes the region, so the best few regions each get a beam."""
    left, narrower = 0, (width + 1) // 2
    for region in range(names.REGIONS):
        empty(workspace.by_region[region], narrower)
    _once_more(start, tables, workspace, workspace.beams[0], width)
    for _ in range(min(width + 1, names.REGIONS)):
        best, most = names.NONE, 0.0
        for region in range(names.REGIONS):
            beam = workspace.by_region[region]
            is_open = beam.count > 0 and not left >> region & 1
            if is_open and (best == names.NONE or ranked(beam, 0).value > most):
                best, most = region, ranked(beam, 0).value
        if best != names.NONE:
            left |= 1 << best
            _go_on(workspace.by_region[best], tables, workspace, narrower)


@compiled
def _try_factories(
    start: Trial, tables: Tables, workspace: Workspace, good: int, most: int, found: Shortlist
) -> None:
    trial, first = scratch_trial(), good * MAX_FACTORIES_OF_A_GOOD
    for place in range(first, first + MAX_FACTORIES_OF_A_GOOD):
        factory = workspace.evaluator.facts.by_worth[place]
        if most > 0 and invest.check_factory(start.state, tables, factory)[0] == 0:
            most -= 1
            overwrite(trial, start)
            extend(trial, tables, steps.encode(steps.FACTORY, factory, 0))
            if score_form(trial, tables, workspace):
                offer(found, trial)


@compiled
def _try_investing(start: Trial, tables: Tables, workspace: Workspace, width: int) -> None:
    """Each good's likeliest factory, and then all those of the goods that did best."""
    best, others = workspace.beams[0], workspace.beams[1]
    empty(best, names.GOODS if width >= THOROUGH else width)
    empty(others, 1)
    for good in range(names.GOODS):
        _try_factories(start, tables, workspace, good, 1, best)
    for rank in range(best.count):
        good = invest.good_of(steps.decode(ranked(best, rank).turn.steps[start.turn.length])[1])
        _try_factories(start, tables, workspace, good, MAX_FACTORIES_OF_A_GOOD, others)


@compiled
def _try_rewards(start: Trial, tables: Tables, workspace: Workspace, width: int) -> None:
    """Every achievement with the highest reward, and the other rewards with the best of them."""
    rewarded, trial, legal = scratch_trial(), scratch_trial(), steps.scratch_list()
    thorough = width >= THOROUGH or workers.is_last_turn(start.state)
    best, most = names.NONE, 0.0
    list_legal(start.state, tables, legal)
    for index in range(legal.count - 1, -1, -1):
        if _is_needless(start, tables, legal.steps[index]):
            continue
        overwrite(rewarded, start)
        extend(rewarded, tables, legal.steps[index])
        if order.may_end(rewarded.state):
            score_form(rewarded, tables, workspace)
            continue
        only = names.NONE if thorough else best
        for achievement in range(names.ACHIEVEMENTS):
            if only not in (names.NONE, achievement):
                continue
            overwrite(trial, rewarded)
            covers = try_extend(trial, tables, steps.encode(steps.ACHIEVEMENT, achievement, 0))
            if covers and score_form(trial, tables, workspace) and (best < 0 or trial.value > most):
                best, most = achievement, trial.value


@compiled
def try_forms(start: Trial, tables: Tables, workspace: Workspace, width: int) -> None:
    """Offer to `workspace.forms` the turns that go on from a worker or from consolidating."""
    if order.may_end(start.state):
        score_form(start, tables, workspace)
    elif start.state.phase == phases.REWARD:
        _try_rewards(start, tables, workspace, width)
    elif start.state.phase == phases.INVEST:
        _try_investing(start, tables, workspace, width)
    elif start.state.phase == phases.MARKET:
        _try_market(start, tables, workspace, width)
    else:
        empty(workspace.beams[0], width)
        _once_more(start, tables, workspace, workspace.beams[0], width)
        _go_on(workspace.beams[0], tables, workspace, width)
