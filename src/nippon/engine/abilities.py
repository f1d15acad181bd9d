"""F1 and F2: what a factory gives, when it is built and when it answers an event."""

from nippon.engine import names
from nippon.engine.compiling import compiled
from nippon.engine.fleets import gain_pieces
from nippon.engine.gains import take_gain
from nippon.engine.state import State
from nippon.engine.tables import Gain, Tables


@compiled
def take_factory_gain(state: State, tables: Tables, good: int, gain: Gain) -> None:
    player, effects = state.players[state.seat], state.pending.effects
    factory = player.factories[good]
    take_gain(player, tables, gain, names.FROM_FACTORIES)
    goods = min(gain.goods, tables.storage - factory.goods)
    factory.goods += goods
    effects.lost_goods[good] += gain.goods - goods
    machines = min(gain.machines, names.BEST_MACHINE - factory.machine)
    factory.machine += machines
    effects.lost_machines[good] += gain.machines - machines
    if gain.pieces[names.TRAIN_FLEET] + gain.pieces[names.SHIP_FLEET] > 0:
        gain_pieces(state, tables, gain)


@compiled
def _answer(state: State, tables: Tables, good: int, trigger: int) -> None:
    kind = state.players[state.seat].factories[good].kind
    if kind != names.NONE and tables.factories[kind].triggers >> trigger & 1:
        state.pending.effects.answered[good] |= 1 << trigger
        take_factory_gain(state, tables, good, tables.abilities[kind].when[trigger])


@compiled(inline=True)
def fire_at(state: State, tables: Tables, trigger: int, good: int) -> None:
    """An event that only the factory of this good answers."""
    if state.players[state.seat].triggers >> trigger & 1:
        _answer(state, tables, good, trigger)


@compiled(inline=True)
def fire(state: State, tables: Tables, trigger: int) -> None:
    """An event that each of the mover's factories may answer."""
    if state.players[state.seat].triggers >> trigger & 1:
        for good in range(names.GOODS):
            _answer(state, tables, good, trigger)


@compiled(inline=True)
def count_part(state: State, tables: Tables) -> None:
    """One part of the action is done. The first is the action's event."""
    state.pending.times += 1
    if state.pending.times == 1:
        fire(state, tables, state.pending.action)
