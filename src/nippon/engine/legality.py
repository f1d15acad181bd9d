"""Whether a step is legal and why not, and the list of legal steps, from the same checks."""

from nippon.components.capacities import MAX_CONTRACTS
from nippon.engine import bag, consolidation, fleets, gains, names, phases, setup, steps, workers
from nippon.engine.actions import climb, export, invest, machinery, market, produce, transport
from nippon.engine.checks import ALLOWED, CheckResult
from nippon.engine.compiling import compiled
from nippon.engine.order import check_order, may_end
from nippon.engine.state import State
from nippon.engine.steps import StepList, encode
from nippon.engine.tables import FACTORIES, Tables


@compiled
def check(state: State, tables: Tables, kind: int, a: int, b: int, look_ahead: bool) -> CheckResult:
    """Check one step.

    With `look_ahead`, a step that could not be completed to a legal turn is refused too. A whole
    typed turn goes without, so that it is refused at the very part that is wrong.
    """
    result = check_order(state, tables, kind)
    if result[0] != 0:
        return result
    if kind == steps.TAKE:
        return workers.check_take(state, tables, a, b, look_ahead)
    if kind == steps.CONSOLIDATE:
        return consolidation.check_consolidate(state, tables)
    if kind in (steps.ADVANCE, steps.END) and fleets.fleet_due(state) != names.NONE:
        return fleets.check_none_due(state)
    if kind == steps.ADVANCE:
        return gains.check_advance(state.players[state.seat], tables, a)
    if kind == steps.FACTORY:
        return invest.check_factory(state, tables, a)
    if kind == steps.RUN:
        return produce.check_run(state, tables, a)
    if kind == steps.SPACE:
        return market.check_space(state, tables, a, b, look_ahead)
    if kind == steps.TILE:
        return market.check_tile(state, tables, a, b)
    if kind == steps.BUMP:
        return market.check_bump(state, a)
    if kind == steps.MACHINE:
        return machinery.check_machine(state, tables, a)
    if kind == steps.CLIMB:
        return climb.check_climb(state, tables, state.pending.action, a)
    if kind == steps.BUILD:
        return transport.check_build(state, tables, state.pending.action, a)
    if kind == steps.CONTRACT:
        return export.check_contract(state, tables, a, look_ahead)
    if kind == steps.PAY:
        return export.check_pay(state, tables, a, look_ahead)
    if kind == steps.REWARD:
        return consolidation.check_reward(state, a, b)
    if kind == steps.ACHIEVEMENT:
        return consolidation.check_achievement(state, a)
    if kind == steps.FREE:
        return fleets.check_free(state, tables, a, b)
    if kind == steps.DRAW:
        return bag.check_draw(state, a)
    if kind == steps.CITY_TILE:
        return setup.check_city_tile(state, tables, a)
    if kind == steps.REMOVE:
        return setup.check_removal(state, tables, a, b)
    return ALLOWED


@compiled(inline=True)
def _offer(legal: StepList, result: CheckResult, kind: int, a: int, b: int) -> None:
    # Written either way and kept by the count, since a branch here is mispredicted half the time.
    legal.steps[legal.count] = encode(kind, a, b)
    legal.count += result[0] == 0


@compiled
def _list_openings(state: State, tables: Tables, legal: StepList) -> None:
    if workers.check_may_take(state)[0] == 0:
        for action in range(names.ACTIONS):
            if workers.check_open(state, tables, action)[0] == 0:
                for colour in range(names.COLOURS):
                    result = workers.check_worker(state, tables, action, colour)
                    _offer(legal, result, steps.TAKE, action, colour)
    _offer(legal, consolidation.check_consolidate(state, tables), steps.CONSOLIDATE, 0, 0)


@compiled
def _list_market(state: State, tables: Tables, legal: StepList) -> None:
    if state.phase == phases.MARKET:
        for city in range(names.CITIES):
            for good in range(names.GOODS):
                result = market.check_space(state, tables, city, good, True)
                _offer(legal, result, steps.SPACE, city, good)
    elif state.phase == phases.TILE:
        for spent in range(1, names.MOST_GOODS_SPENT + 1):
            for tile in range(1, tables.highest_tile + 1):
                result = market.check_tile(state, tables, spent, tile)
                _offer(legal, result, steps.TILE, spent, tile)
    else:
        for good in range(names.GOODS):
            _offer(legal, market.check_bump(state, good), steps.BUMP, good, 0)


@compiled
def _list_work(state: State, tables: Tables, legal: StepList) -> None:
    phase, action = state.phase, state.pending.action
    if phase == phases.INVEST:
        for factory in range(FACTORIES):
            _offer(legal, invest.check_factory(state, tables, factory), steps.FACTORY, factory, 0)
    elif phase == phases.PRODUCE:
        for good in range(names.GOODS):
            _offer(legal, produce.check_run(state, tables, good), steps.RUN, good, 0)
    elif phase == phases.MACHINERY:
        for good in range(names.SPARE + 1):
            _offer(legal, machinery.check_machine(state, tables, good), steps.MACHINE, good, 0)
    elif phase == phases.CLIMB:
        for count in range(1, names.MOST_TIMES + 1):
            _offer(legal, climb.check_climb(state, tables, action, count), steps.CLIMB, count, 0)
    elif phase == phases.TRANSPORT:
        for region in range(names.REGIONS):
            result = transport.check_build(state, tables, action, region)
            _offer(legal, result, steps.BUILD, region, 0)
    elif phase == phases.EXPORT:
        for contract in range(MAX_CONTRACTS):
            result = export.check_contract(state, tables, contract, True)
            _offer(legal, result, steps.CONTRACT, contract, 0)
    elif phase == phases.PAY:
        for good in range(names.GOODS):
            _offer(legal, export.check_pay(state, tables, good, True), steps.PAY, good, 0)
    else:
        _list_market(state, tables, legal)


@compiled
def _list_rewards(state: State, legal: StepList) -> None:
    if state.phase == phases.REWARD:
        for multiplier in range(names.LOWEST_MULTIPLIER, names.HIGHEST_MULTIPLIER + 1):
            for bonus in range(names.EXTRA + 1):
                result = consolidation.check_reward(state, multiplier, bonus)
                _offer(legal, result, steps.REWARD, multiplier, bonus)
    else:
        for achievement in range(names.ACHIEVEMENTS):
            result = consolidation.check_achievement(state, achievement)
            _offer(legal, result, steps.ACHIEVEMENT, achievement, 0)


@compiled
def _list_chances(state: State, tables: Tables, legal: StepList) -> None:
    if state.phase == phases.DRAW:
        for colour in range(names.COLOURS):
            _offer(legal, bag.check_draw(state, colour), steps.DRAW, colour, 0)
    elif state.cities_laid < names.CITIES:
        for tile in range(tables.city_tile_count):
            for rotation in range(names.CITY_SPACES):
                result = setup.check_city_tile(state, tables, tile)
                _offer(legal, result, steps.CITY_TILE, tile, rotation)
    else:
        for multiplier in range(names.LOWEST_MULTIPLIER, names.HIGHEST_MULTIPLIER + 1):
            for bonus in range(names.BONUSES):
                result = setup.check_removal(state, tables, multiplier, bonus)
                _offer(legal, result, steps.REMOVE, multiplier, bonus)


@compiled
def list_legal(state: State, tables: Tables, legal: StepList) -> None:
    """Every legal step, in rising order."""
    legal.count = 0
    phase, fleet = state.phase, fleets.fleet_due(state)
    if phase == phases.TURN:
        _list_openings(state, tables, legal)
    if phase == phases.TURN or (may_end(state) and fleet == names.NONE):
        for track in range(names.TRACKS):
            result = gains.check_advance(state.players[state.seat], tables, track)
            _offer(legal, result, steps.ADVANCE, track, 0)
        if phase != phases.TURN:
            _offer(legal, ALLOWED, steps.END, 0, 0)
    if phases.INVEST <= phase <= phases.PAY:
        _list_work(state, tables, legal)
    elif phases.REWARD <= phase <= phases.ACHIEVEMENT:
        _list_rewards(state, legal)
    elif phases.DRAW <= phase <= phases.SETUP:
        _list_chances(state, tables, legal)
    if fleet != names.NONE and may_end(state):
        for region in range(names.REGIONS):
            result = fleets.check_free(state, tables, fleet, region)
            _offer(legal, result, steps.FREE, fleet, region)
