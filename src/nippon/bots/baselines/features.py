"""What the network sees: the position from one seat, as a row of small whole numbers.

Each feature has a range, and the first layer has a row of weights for each of its values. A network
file holds the hash of the features' names and ranges, so rename a feature whose meaning changes.
"""

import hashlib
from typing import Annotated

import numpy as np

from nippon.bots.eval.horizon import restock_due, turns_left, wait_of
from nippon.components.capacities import MAX_FACTORIES_OF_A_GOOD
from nippon.engine import achievements, bag, consolidation, fleets, names, rounds, scoring
from nippon.engine.actions import invest, market, produce
from nippon.engine.compiling import compiled
from nippon.engine.state import Crew, Player, State
from nippon.engine.structs import I8, Struct, clear, scratch, struct
from nippon.engine.tables import Tables

# The sizes of the standard set, which is the one that the network plays.
_FACTORIES_OF_A_GOOD, _CONTRACTS, _TILE_VALUES = 4, 8, 7
_GAP = 9  # leads and deficits beyond this look alike

_highest: list[int] = []
_declared: list[str] = []


def _feature(name: str, highest: int, count: int = 1) -> int:
    _declared.append(f"{name} {highest} {count}")
    _highest.extend([highest] * count)
    return len(_highest) - count


SEATS = _feature("seats", 2)
LATE_RESTOCK = _feature("late_restock", 1)
FINAL_REWARD = _feature("final_reward", 1)
ROUND = _feature("round", 7)
SCORINGS = _feature("scorings", 3)
WAIT = _feature("wait", 3)
RESTOCK = _feature("restock", 1)
TAKES = _feature("takes", 15)
TURNS = _feature("turns", 80)
TURNS_TO_SCORING = _feature("turns_to_scoring", 30)
ROWS = _feature("rows", 4)

YEN = _feature("yen", 32)
COAL = _feature("coal", 14)
BLUEPRINTS = _feature("blueprints", 12)
STEPS = _feature("steps", 11, names.TRACKS)
WORKERS = _feature("workers", 6)
COLOURS = _feature("colours", 6)
PASSED = _feature("passed", 1)
SPARES = _feature("spares", 2)
NEXT_YEN = _feature("next_yen", 30)
REACH = _feature("reach", 5)
OWNS = _feature("owns", 1, names.GOODS * _FACTORIES_OF_A_GOOD)
FOR_SALE = _feature("for_sale", 4, names.GOODS)
GOODS = _feature("goods", 4, names.GOODS)
OUTPUT = _feature("output", 3, names.GOODS)
KINDS_IN_STOCK = _feature("kinds_in_stock", 5, 3)
COAL_WANTED = _feature("coal_wanted", 16)
CAN_MAKE = _feature("can_make", 9)
HAND = _feature("hand", 2, _TILE_VALUES)
FULFILLED = _feature("fulfilled", 1, _CONTRACTS)
TILES = _feature("tiles", 4, names.ACHIEVEMENTS)
COUNTED = _feature("counted", 8, names.ACHIEVEMENTS)
BEST_UNCOVERED = _feature("best_uncovered", 5, 2)

INFLUENCE = _feature("influence", 20, names.REGIONS)
FOREIGN = _feature("foreign", 12, names.REGIONS)
PLACE = _feature("place", 4, names.REGIONS)
GAPS = _feature("gaps", 2 * _GAP, names.REGIONS * 3)
TRAINS = _feature("trains", 4, names.REGIONS)
SHIPS = _feature("ships", 5, names.REGIONS)
CROWDED = _feature("crowded", 3, names.REGIONS)
WEAK_TILES = _feature("weak_tiles", 4, names.REGIONS)
OPEN_SPACES = _feature("open_spaces", 3, names.REGIONS * names.GOODS)
CAN_SELL = _feature("can_sell", 4, names.REGIONS)

SLOT_SIZE = _feature("slot_size", 3, names.SLOTS)
SLOT_MATCHES = _feature("slot_matches", 2, names.SLOTS + 1)
REWARDS = _feature("rewards", 2, names.MULTIPLIERS * names.BONUSES)

RIVAL_GOODS = _feature("rival_goods", 9, 3)
RIVAL_OUTPUT = _feature("rival_output", 9, 3)
RIVAL_WORKERS = _feature("rival_workers", 6, 3)
RIVAL_YEN = _feature("rival_yen", 3, 3)

FEATURES = len(_highest)
HASH = hashlib.sha256("\n".join(_declared).encode()).hexdigest()[:16]
HIGHEST = np.array(_highest, np.int8)
FIRST_ROW = np.cumsum([0, *(highest + 1 for highest in _highest)])
WEIGHT_ROWS = int(FIRST_ROW[-1])


@struct
class Features(Struct):
    values: Annotated[list[I8], (FEATURES + 3) // 4 * 4]  # padded, to be compared by words


scratch_features = scratch(Features)


@compiled(inline=True)
def _set(features: Features, feature: int, value: int) -> None:
    features.values[feature] = max(0, min(value, HIGHEST[feature]))


@compiled
def _set_clock(state: State, seat: int, features: Features) -> None:
    turns, soon = turns_left(state, seat)
    _set(features, SEATS, state.seats - 2)
    _set(features, LATE_RESTOCK, state.options.late_restock)
    _set(features, FINAL_REWARD, 1 - state.options.no_final_reward)
    _set(features, ROUND, state.round - 1)
    _set(features, SCORINGS, state.scorings)
    _set(features, WAIT, wait_of(state, seat))
    _set(features, TURNS, int(2 * turns))
    _set(features, TURNS_TO_SCORING, int(2 * soon))
    if restock_due(state):
        _set(features, RESTOCK, 1)
    elif state.round < names.FIRST_GOLD_ROUND:
        _set(features, TAKES, rounds.takes_to_restock(state))
        _set(features, ROWS, bag.top_row(state) + 1)


@compiled
def _set_factories(state: State, tables: Tables, player: Player, features: Features) -> None:
    coal_wanted = can_make = 0
    coal = player.coal
    for good in range(names.GOODS - 1, -1, -1):
        factory = player.factories[good]
        for_sale = _FACTORIES_OF_A_GOOD
        for seat in range(state.seats):
            for_sale -= state.players[seat].factories[good].kind != names.NONE
        if factory.kind == names.NONE:
            _set(features, FOR_SALE + good, for_sale)
            continue
        which = factory.kind - invest.good_of(factory.kind) * MAX_FACTORIES_OF_A_GOOD
        _set(features, OWNS + good * _FACTORIES_OF_A_GOOD + which, 1)
        _set(features, GOODS + good, factory.goods)
        _set(features, OUTPUT + good, produce.output(factory))
        for least in range(min(factory.goods, 3)):
            _set(features, KINDS_IN_STOCK + least, features.values[KINDS_IN_STOCK + least] + 1)
        cost = tables.factories[factory.kind].coal
        coal_wanted += cost
        if cost <= coal and factory.goods < tables.storage:
            coal -= cost
            can_make += min(produce.output(factory), tables.storage - factory.goods)
    _set(features, COAL_WANTED, coal_wanted)
    _set(features, CAN_MAKE, can_make)


@compiled
def _set_company(player: Player, tables: Tables, features: Features) -> int:
    """Also tell what the achievements score now, but for yen, which will not stay."""
    colours = consolidation.colours_charged(player)
    _set(features, YEN, player.yen // 1000)
    _set(features, COAL, player.coal)
    _set(features, BLUEPRINTS, player.blueprints)
    for track in range(names.TRACKS):
        _set(features, STEPS + track, player.steps[track])
    _set(features, WORKERS, player.worker_count)
    _set(features, COLOURS, colours)
    _set(features, PASSED, player.passed)
    _set(features, SPARES, player.spare_machines)
    _set(
        features,
        NEXT_YEN,
        (consolidation.budget_yen(player, tables) - colours * tables.wage) // 1000,
    )
    _set(features, REACH, consolidation.reach(player))
    for tile in range(_TILE_VALUES):
        _set(features, HAND + tile, tables.hand[tile + 1] - player.hand[tile + 1])
    for contract in range(_CONTRACTS):
        _set(features, FULFILLED + contract, player.contracts >> contract & 1)
    points = best = second = 0
    _set(features, TILES + names.FOR_YEN, player.multipliers[names.FOR_YEN] - 1)
    for achievement in range(names.FOR_YEN + 1, names.ACHIEVEMENTS):
        _set(features, TILES + achievement, player.multipliers[achievement] - 1)
        _set(features, COUNTED + achievement, achievements.counted(player, tables, achievement))
        units = achievements.units(player, tables, achievement)
        points += units * achievements.multiplier_of(player, tables, achievement)
        if player.multipliers[achievement] == 0:
            best, second = max(best, units), max(second, min(best, units))
    _set(features, BEST_UNCOVERED, best)
    _set(features, BEST_UNCOVERED + 1, second)
    return points


@compiled
def _set_spaces(state: State, tables: Tables, seat: int, features: Features) -> None:
    player = state.players[seat]
    for good in range(names.GOODS):
        factory = player.factories[good]
        if factory.kind == names.NONE:
            continue
        spent = min(factory.goods, names.MOST_GOODS_SPENT)
        now = market.best_in_hand(player, market.highest_tile(tables, good, spent))
        ever = market.best_in_hand(
            player, market.highest_tile(tables, good, names.MOST_GOODS_SPENT)
        )
        for city in range(names.CITIES):
            space = state.cities[city].spaces[good]
            if space.place == names.NONE:
                continue
            region = market.region_of(city)
            lowest = market.lowest_allowed(state, seat, city, good)
            if space.owner == seat:
                weak = space.tile < market.highest_tile(tables, good, names.MOST_GOODS_SPENT)
                _set(features, WEAK_TILES + region, features.values[WEAK_TILES + region] + weak)
            elif lowest <= ever:
                feature = OPEN_SPACES + region * names.GOODS + good
                # A rival's tile or a high foreign value is worth more to cover.
                weight = 1 + (
                    space.tile > 0 or scoring.foreign_value(tables, city, space.place) > 1
                )
                _set(features, feature, features.values[feature] + weight)
            if lowest <= now:
                _set(features, CAN_SELL + region, features.values[CAN_SELL + region] + 1)


@compiled
def _set_regions(state: State, tables: Tables, seat: int, features: Features) -> int:
    """Also tell what the next scoring would give now."""
    player = state.players[seat]
    contest = scoring.scratch_contest()
    points = 0
    for region in range(names.REGIONS):
        scoring.count_influence(state, tables, region, contest)
        mine = contest.influence[seat]
        first = second = third = 0
        for other in range(names.SEATS + 1):
            theirs = 0 if other == seat else contest.influence[other]
            third = max(third, min(second, theirs))
            second = max(second, min(first, theirs))
            first = max(first, theirs)
        _set(features, INFLUENCE + region, mine)
        _set(features, FOREIGN + region, contest.influence[scoring.FOREIGN])
        _set(features, GAPS + 3 * region, mine - first + _GAP)
        _set(features, GAPS + 3 * region + 1, mine - second + _GAP)
        _set(features, GAPS + 3 * region + 2, mine - third + _GAP)
        _set(features, TRAINS + region, player.trains[region])
        _set(features, SHIPS + region, player.ships[region])
        _set(features, CROWDED + region, 3 - fleets.free_spaces(state, tables, region))
        if mine > 0:
            _set(features, PLACE + region, 4 - scoring.ahead_of(contest, seat))
            points += scoring.place_points(contest, tables, state.scorings, seat)
            points += scoring.ship_points(contest, tables, player, seat, region)
    return points


@compiled(inline=True)
def _matches(crew: Crew, held: int) -> int:
    matches = 0
    for colour in range(names.COLOURS):
        matches += crew.colours[colour] * (held >> colour & 1)
    return matches


@compiled
def _set_board(state: State, seat: int, features: Features) -> None:
    held = consolidation.colours_held(state.players[seat])
    for slot in range(names.SLOTS):
        _set(features, SLOT_SIZE + slot, state.slots[slot].count)
        _set(features, SLOT_MATCHES + slot, _matches(state.slots[slot], held))
    row = bag.top_row(state)
    if row != names.NONE:
        _set(features, SLOT_MATCHES + names.SLOTS, _matches(state.rows[row], held))
    for pile in range(names.MULTIPLIERS * names.BONUSES):
        _set(features, REWARDS + pile, state.rewards[pile])
    for offset in range(state.seats - 1):
        other = seat + 1 + offset
        rival = state.players[other if other < state.seats else other - state.seats]
        goods = output = 0
        for good in range(names.GOODS):
            goods += rival.factories[good].goods
            if rival.factories[good].kind != names.NONE:
                output += produce.output(rival.factories[good])
        _set(features, RIVAL_GOODS + offset, goods)
        _set(features, RIVAL_OUTPUT + offset, output)
        _set(features, RIVAL_WORKERS + offset, rival.worker_count)
        _set(features, RIVAL_YEN + offset, rival.yen // 5000)


@compiled
def extract(state: State, tables: Tables, seat: int, features: Features) -> int:
    """Fill in the features. Give the points that are plain to see; the network adds the rest."""
    player = state.players[seat]
    clear(features)
    _set_clock(state, seat, features)
    _set_board(state, seat, features)
    points = player.points + _set_company(player, tables, features)
    if state.scorings < names.SCORINGS:
        _set_factories(state, tables, player, features)
        _set_spaces(state, tables, seat, features)
        points += _set_regions(state, tables, seat, features)
    return points
