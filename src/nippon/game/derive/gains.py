"""What one step gave the mover through factories, and what it threw away.

`before` and `after` are the states around the step, with `pending.effects` cleared before it.
"""

from collections.abc import Iterator

from nippon.components import capacities, words
from nippon.engine import consolidation, fleets, names, numbering, phases, steps
from nippon.engine.actions import climb, market, produce
from nippon.engine.state import State
from nippon.engine.tables import Gain, Tables
from nippon.game.events import AbilityUsed
from nippon.game.reports import Waste


def _answers(before: State, after: State) -> Iterator[tuple[int, int]]:
    """Each factory's number and the trigger that it answered, once for each time."""
    old, new = before.players[before.seat], after.players[before.seat]
    for good, answered in enumerate(after.pending.effects.answered[:]):
        for trigger in range(answered.bit_length()):
            fitted = old.spare_machines - new.spare_machines if trigger == names.ON_MACHINE else 0
            for _ in range((answered >> trigger & 1) * max(1, fitted)):
                yield new.factories[good].kind, trigger


def abilities_used(before: State, after: State) -> Iterator[AbilityUsed]:
    for factory, trigger in _answers(before, after):
        yield AbilityUsed(capacities.FACTORY_IDS[factory], words.TRIGGERS[trigger])


def _gains(step: int, before: State, after: State, tables: Tables) -> Iterator[Gain]:
    kind, a, b = numbering.PARTS[step]
    if kind == steps.FACTORY:
        yield tables.factories[a].gain
    elif kind == steps.REWARD and b != names.EXTRA:
        yield tables.reward_bonuses[b]
    elif kind == steps.PAY and after.phase == phases.EXPORT:
        yield tables.contracts[before.pending.contract].gain
    elif kind in (steps.TILE, steps.BUMP) and after.phase == phases.MARKET:
        yield tables.region_bonuses[market.region_of(before.pending.city)]
    for factory, trigger in _answers(before, after):
        yield tables.abilities[factory].when[trigger]


def _lost_steps(step: int, before: State, after: State, tables: Tables) -> Iterator[Waste]:
    kind, a, _ = numbering.PARTS[step]
    old, new = before.players[before.seat], after.players[before.seat]
    offered = [0] * names.TRACKS
    if kind in (steps.BUILD, steps.FREE):
        action = after.pending.action if kind == steps.BUILD else names.TRAINS + a
        offered[names.INCOME_TRACK] = tables.income_at[fleets.built(new, action)]
    elif kind == steps.CLIMB:
        offered[climb.track_of(after.pending.action)] = a
    for gain in _gains(step, before, after, tables):
        offered = [sum(pair) for pair in zip(offered, gain.steps[:], strict=True)]
    for track, name in enumerate(words.TRACKS):
        if offered[track]:
            yield Waste("steps", offered[track] - new.steps[track] + old.steps[track], track=name)


def _losses(step: int, before: State, after: State, tables: Tables) -> Iterator[Waste]:
    kind, a, _ = numbering.PARTS[step]
    old, new = before.players[before.seat], after.players[before.seat]
    effects = after.pending.effects
    # What is left over at the last consolidation could not have been spent any more.
    if kind == steps.CONSOLIDATE and before.scorings < names.SCORINGS:
        yield Waste("yen", old.yen - consolidation.kept_yen(old))
        yield Waste("coal", old.coal - consolidation.kept_coal(old))
    lost_goods = effects.lost_goods[:]
    if kind == steps.RUN:
        factory = old.factories[a]
        lost_goods[a] += produce.output(factory) - produce.stored(factory, tables)
    for good, goods, machines in zip(
        words.GOODS, lost_goods, effects.lost_machines[:], strict=True
    ):
        if goods or machines:
            yield Waste("goods", goods, good=good)
            yield Waste("machines", machines, good=good)
    yield from _lost_steps(step, before, after, tables)
    if any(pieces := effects.lost_pieces[:]):
        yield from map(Waste, words.FLEETS, pieces)
    if lost := old.earned[names.FROM_WAGES] - new.earned[names.FROM_WAGES]:
        yield Waste("wage", lost // tables.unpaid_wage, points=lost)


def waste_of(step: int, before: State, after: State, tables: Tables) -> Iterator[Waste]:
    return (waste for waste in _losses(step, before, after, tables) if waste.amount > 0)
