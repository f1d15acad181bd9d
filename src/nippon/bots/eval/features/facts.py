"""What is worked out once for a component set, so that no evaluation pays for it.

A "worth" is a rough number of points. It only lets unlike pieces be told apart and ordered: the
network learns what each level of worth is really good for.
"""

from typing import Annotated

import numpy as np

from nippon.bots.eval.features.layout import PERKS, RESOURCES, Counts
from nippon.components.capacities import MAX_CONTRACTS, MAX_FACTORIES_OF_A_GOOD
from nippon.components.words import YEN_PERKS
from nippon.engine import names
from nippon.engine.compiling import compiled
from nippon.engine.structs import F64, I8, I16, I32, I64, Struct, clear, struct
from nippon.engine.tables import FACTORIES, Gain, Tables

_USUAL_PRICES = 21_000  # a factory, a machine, a train and a ship, where the unit is 1,000 yen
_YEN, _COAL, _BLUEPRINTS, _POINTS, _STEPS = range(5)
_MACHINES, _GOODS, _PIECES = range(_STEPS + names.TRACKS, _STEPS + names.TRACKS + 3)
_RESOURCE_WORTH = np.array([0.6, 1.2, 2.0, 1.0, 3.0, 2.0, 2.0, 4.0, 2.5, 4.0, 4.0])
_RESOURCE_STEP = np.array([3.0, 2.0, 1.5, 2.5, 1.0, 1.0, 1.0, 1.5, 1.5, 1.0, 1.0])
# About how often a seat causes each event in a game.
_EVENTS = np.array([2.5, 5.0, 4.5, 2.5, 1.5, 1.5, 1.2, 1.2, 2.0, 6.0, 3.5, 10.0, 3.5, 1.5])
_PERK_WORTH = np.array([2.4, 4.0, 6.0, 6.0, 2.0, 2.0, 1.2, 2.0, 6.0, 4.0, 3.0, 5.0, 0.7, 1.0])
IS_YEN = np.array([name in YEN_PERKS for name in names.PERK_NAMES[:PERKS]])
_LASTING = 0.6  # of a game is left, when the usual factory is built
_MOST_GOODS = 15  # of a stock or a need; each count up to it has four bits of a number
_TOP_BITS = sum(8 << 4 * place for place in range(_MOST_GOODS))
_ONES = _TOP_BITS >> 3


@struct
class FactoryFacts(Struct):
    worth: I32
    trigger_worth: Annotated[list[I32], names.TRIGGERS]
    gains: Annotated[list[I32], RESOURCES]  # from its triggers, in a whole game
    free_goods: I16
    free_machines: I16


@struct
class ContractFacts(Struct):
    needs: I64  # as a stock
    number: I32
    goods: I32
    worth: I32
    worth_a_good: I32
    points: I32
    yen: I32
    income: I32


@struct
class Facts(Struct):
    constants: Counts
    yen_unit: F64
    factories: Annotated[list[FactoryFacts], FACTORIES]
    by_worth: Annotated[list[I8], FACTORIES]  # each good's factories, best first
    contracts: Annotated[list[ContractFacts], MAX_CONTRACTS]  # best first
    contract_count: I64


@compiled(inline=True)
def in_units(facts: Facts, yen: int) -> int:
    return int(yen / facts.yen_unit + 0.25)


@compiled(inline=True)
def as_stock(goods: int) -> int:
    """Stocks add up: the nth four bits count the kinds of which there are more than n."""
    return _ONES >> 4 * (_MOST_GOODS - min(goods, _MOST_GOODS))


@compiled(inline=True)
def covers(stock: int, needs: int) -> bool:
    return (stock | _TOP_BITS) - needs & _TOP_BITS == _TOP_BITS


@compiled
def _amount(facts: Facts, gain: Gain, resource: int) -> float:
    if resource == _YEN:
        return gain.yen / facts.yen_unit
    if resource < _STEPS:
        return float((gain.coal, gain.blueprints, gain.points)[resource - _COAL])
    if resource < _MACHINES:
        return float(gain.steps[resource - _STEPS])
    if resource < _PIECES:
        return float(gain.machines if resource == _MACHINES else gain.goods)
    return float(gain.pieces[resource - _PIECES])


@compiled
def _worth(facts: Facts, gain: Gain) -> float:
    worth = 0.0
    for resource in range(RESOURCES):
        worth += _amount(facts, gain, resource) * _RESOURCE_WORTH[resource]
    return worth


@compiled
def _study_factory(facts: Facts, tables: Tables, factory: int) -> None:
    tile, found = tables.factories[factory], facts.factories[factory]
    when = tables.abilities[factory].when
    worth = 9.0 + _worth(facts, tile.gain) - 2.0 * tile.coal
    for perk in range(PERKS):
        worth += _PERK_WORTH[perk] * tile.perks[perk] / (facts.yen_unit if IS_YEN[perk] else 1.0)
    for trigger in range(names.TRIGGERS):
        found.trigger_worth[trigger] = int(_worth(facts, when[trigger]) + 0.9)
        worth += _LASTING * _EVENTS[trigger] * _worth(facts, when[trigger])
    for resource in range(RESOURCES):
        amount = 0.0
        for trigger in range(names.TRIGGERS):
            amount += _EVENTS[trigger] * _amount(facts, when[trigger], resource)
        found.gains[resource] = int(amount / _RESOURCE_STEP[resource] + 0.9)
    found.free_goods, found.free_machines = found.gains[_GOODS], found.gains[_MACHINES]
    found.worth = max(1, int(worth))
    place = factory
    while place % MAX_FACTORIES_OF_A_GOOD:
        if facts.factories[facts.by_worth[place - 1]].worth >= found.worth:
            break
        facts.by_worth[place] = facts.by_worth[place - 1]
        place -= 1
    facts.by_worth[place] = factory


@compiled
def _study_contracts(facts: Facts, tables: Tables) -> None:
    for number in range(MAX_CONTRACTS):
        contract = tables.contracts[number]
        if contract.kinds == 0:
            continue
        worth, rank = _worth(facts, contract.gain), 0
        for other in range(MAX_CONTRACTS):
            if tables.contracts[other].kinds > 0:
                theirs = _worth(facts, tables.contracts[other].gain)
                rank += theirs > worth or (theirs == worth and other < number)
        found = facts.contracts[rank]
        for need in range(contract.kinds):
            found.needs += as_stock(contract.needs[need])
            found.goods += contract.needs[need]
        found.number, found.worth = number, int(worth + 0.5)
        found.worth_a_good = int(2 * worth / found.goods + 0.5)
        found.points, found.yen = contract.gain.points, in_units(facts, contract.gain.yen)
        found.income = contract.gain.steps[names.INCOME_TRACK]
        facts.contract_count += 1


@compiled
def _set_constants(facts: Facts, tables: Tables) -> None:
    company = facts.constants.company
    company.factory_price = in_units(facts, tables.factory_price)
    company.first_step_price = in_units(facts, tables.step_prices[1])
    company.second_step_price = in_units(facts, tables.step_prices[2])
    company.third_step_price = in_units(facts, tables.step_prices[3])
    company.advance_price, company.storage = tables.advance_price, tables.storage
    company.wage, company.unpaid_wage = in_units(facts, tables.wage), tables.unpaid_wage
    for bonus in range(names.BONUSES):
        company.reward_worth[bonus] = int(1.3 * _worth(facts, tables.reward_bonuses[bonus]) + 0.5)
    company.yen_for_a_unit = in_units(facts, tables.achievements[names.FOR_YEN].per)
    for achievement in range(names.FOR_YEN + 1, names.ACHIEVEMENTS):
        company.needed_for_a_unit[achievement - 1] = tables.achievements[achievement].per
    for index in range(names.REGIONS):
        region, gain = facts.constants.regions[index], tables.region_bonuses[index]
        region.bonus_yen, region.bonus_coal = in_units(facts, gain.yen), gain.coal
        region.bonus_blueprints, region.bonus_points = gain.blueprints, gain.points
        region.bonus_steps = gain.steps[0] + gain.steps[1] + gain.steps[2]
        company.region_yen += region.bonus_yen
        company.region_coal += region.bonus_coal
        company.region_blueprints += region.bonus_blueprints
    for good in range(names.GOODS):
        facts.constants.goods[good].level = good // names.GOODS_OF_A_LEVEL


@compiled
def study(facts: Facts, tables: Tables) -> None:
    clear(facts)
    prices = tables.factory_price + tables.machine_price + tables.train_price + tables.ship_price
    # In steps of two, so that a small change of price leaves every other amount as it was.
    facts.yen_unit = 16_000.0
    while facts.yen_unit > 1 and 1.5 * prices < _USUAL_PRICES * facts.yen_unit / 1000:
        facts.yen_unit /= 2
    for factory in range(FACTORIES):
        _study_factory(facts, tables, factory)
    _study_contracts(facts, tables)
    _set_constants(facts, tables)
