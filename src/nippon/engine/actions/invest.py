"""A1: buying a factory."""

from nippon.components.capacities import MAX_FACTORIES_OF_A_GOOD
from nippon.engine import names, phases
from nippon.engine.abilities import fire, fire_at, take_factory_gain
from nippon.engine.checks import ALLOWED, TOO_DEAR, CheckResult, reason
from nippon.engine.compiling import compiled
from nippon.engine.gains import track_value
from nippon.engine.state import Player, State
from nippon.engine.tables import FACTORIES, Tables

NO_SUCH_FACTORY = reason("A1", "no-such-factory")
FACTORY_TAKEN = reason("A1", "factory-taken", "seat")
SECOND_FACTORY = reason("A1", "second-factory", "good")
LITTLE_KNOWLEDGE = reason("A1", "little-knowledge", "needs", "knowledge", "blueprints")
NOTHING_TO_BUY = reason("A1", "nothing-to-buy", "knowledge", "blueprints")


@compiled(inline=True)
def good_of(factory: int) -> int:
    return factory // MAX_FACTORIES_OF_A_GOOD


@compiled(inline=True)
def knowledge_needed(tables: Tables, good: int) -> int:
    return tables.levels[good // names.GOODS_OF_A_LEVEL].knowledge


@compiled(inline=True)
def blueprints_needed(player: Player, tables: Tables, good: int) -> int:
    knowledge = track_value(player, tables, names.KNOWLEDGE_TRACK)
    return max(0, knowledge_needed(tables, good) - knowledge)


@compiled(inline=True)
def owner_of(state: State, factory: int) -> int:
    for seat in range(state.seats):
        if state.players[seat].factories[good_of(factory)].kind == factory:
            return seat
    return names.NONE


@compiled(inline=True)
def check_good(player: Player, tables: Tables, good: int) -> CheckResult:
    """What stands in the way of every factory of this good."""
    if player.factories[good].kind != names.NONE:
        return SECOND_FACTORY, good, 0, 0
    if player.yen < tables.factory_price:
        return TOO_DEAR, tables.factory_price, player.yen, 0
    if blueprints_needed(player, tables, good) > player.blueprints:
        knowledge = track_value(player, tables, names.KNOWLEDGE_TRACK)
        return LITTLE_KNOWLEDGE, knowledge_needed(tables, good), knowledge, player.blueprints
    return ALLOWED


@compiled(inline=True)
def check_factory(state: State, tables: Tables, factory: int) -> CheckResult:
    if not tables.factories[factory].exists:
        return NO_SUCH_FACTORY, 0, 0, 0
    owner = owner_of(state, factory)
    if owner != names.NONE:
        return FACTORY_TAKEN, owner, 0, 0
    return check_good(state.players[state.seat], tables, good_of(factory))


@compiled
def check_open(state: State, tables: Tables) -> CheckResult:
    player = state.players[state.seat]
    if player.yen < tables.factory_price:
        return TOO_DEAR, tables.factory_price, player.yen, 0
    for first in range(0, FACTORIES, MAX_FACTORIES_OF_A_GOOD):
        if check_good(player, tables, good_of(first))[0] == 0:
            for factory in range(first, first + MAX_FACTORIES_OF_A_GOOD):
                if check_factory(state, tables, factory)[0] == 0:
                    return ALLOWED
    knowledge = track_value(player, tables, names.KNOWLEDGE_TRACK)
    return NOTHING_TO_BUY, knowledge, player.blueprints, 0


@compiled
def buy_factory(state: State, tables: Tables, factory: int) -> None:
    player = state.players[state.seat]
    tile, good = tables.factories[factory], good_of(factory)
    player.yen -= tables.factory_price
    player.blueprints -= blueprints_needed(player, tables, good)
    fire(state, tables, names.INVEST)  # before it is built, so that it does not answer itself

    built = player.factories[good]
    built.kind = factory
    player.triggers |= tile.triggers
    for perk in range(names.PERKS):
        player.perks[perk] += tile.perks[perk]
    take_factory_gain(state, tables, good, tile.gain)
    while player.spare_machines > 0 and built.machine < names.BEST_MACHINE:
        player.spare_machines -= 1
        built.machine += 1
        fire_at(state, tables, names.ON_MACHINE, good)
    state.phase = phases.AFTER
