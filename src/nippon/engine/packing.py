"""A component set, packed into the engine's tables."""

import functools

from nippon.components import ComponentSet, FactoryGain, capacities, words
from nippon.components import Gain as PrintedGain
from nippon.engine import names
from nippon.engine.structs import Bytes, allocate
from nippon.engine.tables import Gain, Tables, tables_in


def _pack_gain(gain: Gain, printed: PrintedGain) -> None:
    gain.yen, gain.coal = printed.yen, printed.coal
    gain.blueprints, gain.points = printed.blueprints, printed.points
    gain.steps[:] = [getattr(printed, track) for track in words.TRACKS]
    if isinstance(printed, FactoryGain):
        gain.machines, gain.goods = printed.machines, printed.goods
        gain.pieces[:] = [printed.trains, printed.ships]


def _pack_prices(tables: Tables, components: ComponentSet) -> None:
    start, prices = components.start, components.prices
    tables.start.yen, tables.start.coal = start.yen, start.coal
    tables.start.blueprints = start.blueprints
    tables.start_points[:] = start.points
    tables.factory_price, tables.machine_price = prices.factory, prices.machine
    tables.train_price, tables.ship_price = prices.train, prices.ship
    tables.step_prices[1:] = prices.steps
    tables.advance_price = prices.advance
    tables.wage, tables.unpaid_wage = prices.wage, prices.unpaid_wage


def _pack_company(tables: Tables, components: ComponentSet) -> None:
    for tile in components.influence.tiles:
        tables.hand[tile] += 1
    tables.highest_tile = max(components.influence.tiles)
    for name, track in zip(words.TRACKS, tables.tracks, strict=True):
        values = getattr(components.tracks, name)
        stars = getattr(components.tracks, f"{name}_stars", ())
        track.last = len(values) - 1
        for step, value in enumerate(values):
            track.values[step] = value
            track.stars[step] = sum(star <= step for star in stars)
    for built in components.transport.income_at:
        tables.income_at[built] = 1
    for title, achievement in zip(words.ACHIEVEMENTS, tables.achievements, strict=True):
        printed = getattr(components.achievements, title)
        achievement.per, achievement.printed = printed.per, printed.printed
    for id_, entry in components.contracts.entries.items():
        contract = tables.contracts[capacities.CONTRACT_IDS.index(id_)]
        contract.kinds = len(entry.needs)
        contract.needs[: contract.kinds] = entry.needs
        _pack_gain(contract.gain, entry.gain)


def _pack_board(tables: Tables, components: ComponentSet) -> None:
    for slot, actions in enumerate(components.slots.actions):
        for action in actions:
            tables.slot_of[words.ACTIONS.index(action)] = slot
    transport = components.transport
    tables.train_influence, tables.ship_points = transport.train_influence, transport.ship_points
    tables.transport_spaces[2:] = transport.spaces
    tables.place_points[:] = [points for row in components.scoring.points for points in row]
    tables.reward_copies, tables.extras = components.rewards.copies, components.rewards.extra
    for bonus, gain in zip(words.BONUSES, tables.reward_bonuses, strict=True):
        _pack_gain(gain, getattr(components.rewards.bonus, bonus))
    tables.foreign[:] = [value for city in words.CITIES for value in components.foreign.of(city)]
    for region, gain in zip(words.REGIONS, tables.region_bonuses, strict=True):
        _pack_gain(gain, getattr(components.regions, region).bonus)
    tables.city_tile_count = len(components.city_tiles.goods)
    for index, goods in enumerate(components.city_tiles.goods):
        tables.city_tiles[index].goods[:] = [words.GOODS.index(good) for good in goods]


def _pack_factories(tables: Tables, components: ComponentSet) -> None:
    levels = components.levels
    tables.storage = levels.storage
    for index, level in enumerate(tables.levels):
        level.knowledge = levels.knowledge[index]
        level.highest_tile[1:] = levels.influence[index]
    for id_, entry in components.factories.entries.items():
        number = capacities.FACTORY_IDS.index(id_)
        tile = tables.factories[number]
        usual = levels.coal[number // capacities.MAX_FACTORIES_OF_A_GOOD // names.GOODS_OF_A_LEVEL]
        tile.exists = True
        tile.coal = usual if entry.coal is None else entry.coal
        tile.perks[:] = [getattr(entry.perk, perk) for perk in names.PERK_NAMES]
        _pack_gain(tile.gain, entry.gain)
        for name, gain in entry.when.items():
            trigger = words.TRIGGERS.index(name)
            tile.triggers |= 1 << trigger
            _pack_gain(tables.abilities[number].when[trigger], gain)


@functools.lru_cache(maxsize=64)
def pack(components: ComponentSet) -> Bytes:
    """Shared by every game of the set, so never write to it."""
    packed = allocate(Tables)
    for pack_part in (_pack_prices, _pack_company, _pack_board, _pack_factories):
        pack_part(tables_in(packed, 0), components)
    return packed
