"""A2: running factories."""

from nippon.engine import names
from nippon.engine.abilities import count_part, fire_at
from nippon.engine.checks import ALLOWED, NO_FACTORY, TOO_OFTEN, CheckResult, reason
from nippon.engine.compiling import compiled
from nippon.engine.state import Factory, State
from nippon.engine.tables import Tables

RAN_ALREADY = reason("A2", "ran-already")
FACTORY_FULL = reason("A2", "factory-full", "storage")
LITTLE_COAL = reason("A2", "little-coal", "needs", "coal")
NO_FACTORIES = reason("A2", "no-factories")
NOTHING_TO_RUN = reason("A2", "nothing-to-run", "coal")


@compiled(inline=True)
def output(factory: Factory) -> int:
    return 1 + factory.machine


@compiled(inline=True)
def stored(factory: Factory, tables: Tables) -> int:
    """As much of the output as finds room."""
    return min(output(factory), tables.storage - factory.goods)


@compiled(inline=True)
def check_run(state: State, tables: Tables, good: int) -> CheckResult:
    player = state.players[state.seat]
    factory = player.factories[good]
    if state.pending.times == names.MOST_TIMES:
        return TOO_OFTEN, 0, 0, 0
    if factory.kind == names.NONE:
        return NO_FACTORY, 0, 0, 0
    if state.pending.used >> good & 1:
        return RAN_ALREADY, 0, 0, 0
    if factory.goods >= tables.storage:
        return FACTORY_FULL, tables.storage, 0, 0
    if player.coal < tables.factories[factory.kind].coal:
        return LITTLE_COAL, tables.factories[factory.kind].coal, player.coal, 0
    return ALLOWED


@compiled
def check_open(state: State, tables: Tables) -> CheckResult:
    owns_any = False
    for good in range(names.GOODS):
        code = check_run(state, tables, good)[0]
        if code == 0:
            return ALLOWED
        owns_any |= code != NO_FACTORY
    if owns_any:
        return NOTHING_TO_RUN, state.players[state.seat].coal, 0, 0
    return NO_FACTORIES, 0, 0, 0


@compiled
def run_factory(state: State, tables: Tables, good: int) -> None:
    player = state.players[state.seat]
    factory = player.factories[good]
    player.coal -= tables.factories[factory.kind].coal
    factory.goods += stored(factory, tables)
    state.pending.used |= 1 << good
    fire_at(state, tables, names.ON_RUN, good)
    count_part(state, tables)
