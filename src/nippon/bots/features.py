"""What the network sees: the position from one seat, as a row of small whole numbers.

Each feature has a range, and the first layer has a row of weights for each of its values. Changing
anything here needs a new network.
"""

from typing import Annotated

import numpy as np

from nippon.bots.clock import restock_due, turns_left, wait_of
from nippon.components.capacities import MAX_FACTORIES_OF_A_GOOD
from nippon.engine import achievements, bag, consolidation, names, rounds, scoring
from nippon.engine.actions import invest, market, produce, transport
from nippon.engine.compiling import compiled
from nippon.engine.state import Crew, Player, State
from nippon.engine.structs import I8, Struct, clear, scratch, struct
from nippon.engine.tables import Tables

# The sizes of the standard set, which is the one that the network plays.
_FACTORIES_OF_A_GOOD, _CONTRACTS, _TILE_VALUES = 4, 8, 7
_GAP = 9  # leads and deficits beyond this look alike

_highest: list[int] = []


def _feature(highest: int, count: int = 1) -> int:
    _highest.extend([highest] * count)
    return len(_highest) - count


SEATS, LATE_RESTOCK, FINAL_REWARD = _feature(2), _feature(1), _feature(1)
ROUND, SCORINGS, WAIT, RESTOCK = _feature(7), _feature(3), _feature(3), _feature(1)
TAKES, TURNS, TURNS_TO_SCORING, ROWS = _feature(15), _feature(80), _feature(30), _feature(4)

YEN, COAL, BLUEPRINTS = _feature(32), _feature(14), _feature(12)
STEPS = _feature(11, names.TRACKS)
WORKERS, COLOURS, PASSED, SPARES = _feature(6), _feature(6), _feature(1), _feature(2)
NEXT_YEN, REACH = _feature(30), _feature(5)
OWNS = _feature(1, names.GOODS * _FACTORIES_OF_A_GOOD)
FOR_SALE = _feature(4, names.GOODS)
GOODS, OUTPUT = _feature(4, names.GOODS), _feature(3, names.GOODS)
KINDS_IN_STOCK = _feature(5, 3)
COAL_WANTED, CAN_MAKE = _feature(16), _feature(9)
HAND = _feature(2, _TILE_VALUES)
FULFILLED = _feature(1, _CONTRACTS)
TILES, COUNTED = _feature(4, names.ACHIEVEMENTS), _feature(8, names.ACHIEVEMENTS)
BEST_UNCOVERED = _feature(5, 2)

INFLUENCE, FOREIGN = _feature(20, names.REGIONS), _feature(12, names.REGIONS)
PLACE = _feature(4, names.REGIONS)
GAPS = _feature(2 * _GAP, names.REGIONS * 3)
TRAINS, SHIPS = _feature(4, names.REGIONS), _feature(5, names.REGIONS)
CROWDED = _feature(3, names.REGIONS)
WEAK_TILES = _feature(4, names.REGIONS)
OPEN_SPACES = _feature(3, names.REGIONS * names.GOODS)
CAN_SELL = _feature(4, names.REGIONS)

SLOT_SIZE, SLOT_MATCHES = _feature(3, names.SLOTS), _feature(2, names.SLOTS + 1)
REWARDS = _feature(2, names.MULTIPLIERS * names.BONUSES)

RIVAL_GOODS, RIVAL_OUTPUT = _feature(9, 3), _feature(9, 3)
RIVAL_WORKERS, RIVAL_YEN = _feature(6, 3), _feature(3, 3)

FEATURES = len(_highest)
HIGHEST = np.array(_highest, np.int8)
FIRST_ROW = np.cumsum([0, *(highest + 1 for highest in _highest)])
WEIGHT_ROWS = int(FIRST_ROW[-1])


@struct
class View(Struct):
    values: Annotated[list[I8], (FEATURES + 3) // 4 * 4]  # padded, to be compared by words


scratch_view = scratch(View)


@compiled(inline=True)
def _see(view: View, feature: int, value: int) -> None:
    view.values[feature] = max(0, min(value, HIGHEST[feature]))


@compiled
def _see_clock(state: State, seat: int, view: View) -> None:
    turns, soon = turns_left(state, seat)
    _see(view, SEATS, state.seats - 2)
    _see(view, LATE_RESTOCK, state.late_restock)
    _see(view, FINAL_REWARD, state.final_reward)
    _see(view, ROUND, state.round - 1)
    _see(view, SCORINGS, state.scorings)
    _see(view, WAIT, wait_of(state, seat))
    _see(view, TURNS, int(2 * turns))
    _see(view, TURNS_TO_SCORING, int(2 * soon))
    if restock_due(state):
        _see(view, RESTOCK, 1)
    elif state.round < names.FIRST_GOLD_ROUND:
        _see(view, TAKES, rounds.takes_to_restock(state))
        _see(view, ROWS, bag.top_row(state) + 1)


@compiled
def _see_factories(state: State, tables: Tables, player: Player, view: View) -> None:
    coal_wanted = can_make = 0
    coal = player.coal
    for good in range(names.GOODS - 1, -1, -1):
        factory = player.factories[good]
        for_sale = _FACTORIES_OF_A_GOOD
        for seat in range(state.seats):
            for_sale -= state.players[seat].factories[good].kind != names.NONE
        if factory.kind == names.NONE:
            _see(view, FOR_SALE + good, for_sale)
            continue
        which = factory.kind - invest.good_of(factory.kind) * MAX_FACTORIES_OF_A_GOOD
        _see(view, OWNS + good * _FACTORIES_OF_A_GOOD + which, 1)
        _see(view, GOODS + good, factory.goods)
        _see(view, OUTPUT + good, produce.output(factory))
        for least in range(min(factory.goods, 3)):
            _see(view, KINDS_IN_STOCK + least, view.values[KINDS_IN_STOCK + least] + 1)
        cost = tables.factories[factory.kind].coal
        coal_wanted += cost
        if cost <= coal and factory.goods < tables.storage:
            coal -= cost
            can_make += min(produce.output(factory), tables.storage - factory.goods)
    _see(view, COAL_WANTED, coal_wanted)
    _see(view, CAN_MAKE, can_make)


@compiled
def _see_company(player: Player, tables: Tables, view: View) -> int:
    """Also tell what the achievements score now, but for yen, which will not stay."""
    colours = consolidation.colours_charged(player)
    _see(view, YEN, player.yen // 1000)
    _see(view, COAL, player.coal)
    _see(view, BLUEPRINTS, player.blueprints)
    for track in range(names.TRACKS):
        _see(view, STEPS + track, player.steps[track])
    _see(view, WORKERS, player.worker_count)
    _see(view, COLOURS, colours)
    _see(view, PASSED, player.passed)
    _see(view, SPARES, player.spare_machines)
    _see(view, NEXT_YEN, (consolidation.budget_yen(player, tables) - colours * tables.wage) // 1000)
    _see(view, REACH, consolidation.reach(player))
    for tile in range(_TILE_VALUES):
        _see(view, HAND + tile, tables.hand[tile + 1] - player.hand[tile + 1])
    for contract in range(_CONTRACTS):
        _see(view, FULFILLED + contract, player.contracts >> contract & 1)
    points = best = second = 0
    _see(view, TILES + names.FOR_YEN, player.multipliers[names.FOR_YEN] - 1)
    for achievement in range(names.FOR_YEN + 1, names.ACHIEVEMENTS):
        _see(view, TILES + achievement, player.multipliers[achievement] - 1)
        _see(view, COUNTED + achievement, achievements.counted(player, tables, achievement))
        units = achievements.units(player, tables, achievement)
        points += units * achievements.multiplier_of(player, tables, achievement)
        if player.multipliers[achievement] == 0:
            best, second = max(best, units), max(second, min(best, units))
    _see(view, BEST_UNCOVERED, best)
    _see(view, BEST_UNCOVERED + 1, second)
    return points


@compiled
def _see_spaces(state: State, tables: Tables, seat: int, view: View) -> None:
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
                _see(view, WEAK_TILES + region, view.values[WEAK_TILES + region] + weak)
            elif lowest <= ever:
                feature = OPEN_SPACES + region * names.GOODS + good
                # A rival's tile or a high foreign value is worth more to cover.
                worth = 1 + (space.tile > 0 or tables.foreign[space.place] > 1)
                _see(view, feature, view.values[feature] + worth)
            if lowest <= now:
                _see(view, CAN_SELL + region, view.values[CAN_SELL + region] + 1)


@compiled
def _see_regions(state: State, tables: Tables, seat: int, view: View) -> int:
    """Also tell what the next scoring would give now."""
    player = state.players[seat]
    contest = scoring.scratch_contest()
    points = 0
    for region in range(names.REGIONS):
        scoring.survey(state, tables, region, contest)
        mine = contest.influence[seat]
        first = second = third = 0
        for other in range(names.SEATS + 1):
            theirs = 0 if other == seat else contest.influence[other]
            third = max(third, min(second, theirs))
            second = max(second, min(first, theirs))
            first = max(first, theirs)
        _see(view, INFLUENCE + region, mine)
        _see(view, FOREIGN + region, contest.influence[scoring.FOREIGN])
        _see(view, GAPS + 3 * region, mine - first + _GAP)
        _see(view, GAPS + 3 * region + 1, mine - second + _GAP)
        _see(view, GAPS + 3 * region + 2, mine - third + _GAP)
        _see(view, TRAINS + region, player.trains[region])
        _see(view, SHIPS + region, player.ships[region])
        _see(view, CROWDED + region, 3 - transport.free_spaces(state, tables, region))
        if mine > 0:
            _see(view, PLACE + region, 4 - scoring.ahead_of(contest, seat))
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
def _see_table(state: State, seat: int, view: View) -> None:
    held = consolidation.colours_held(state.players[seat])
    for slot in range(names.SLOTS):
        _see(view, SLOT_SIZE + slot, state.slots[slot].count)
        _see(view, SLOT_MATCHES + slot, _matches(state.slots[slot], held))
    row = bag.top_row(state)
    if row != names.NONE:
        _see(view, SLOT_MATCHES + names.SLOTS, _matches(state.rows[row], held))
    for pile in range(names.MULTIPLIERS * names.BONUSES):
        _see(view, REWARDS + pile, state.rewards[pile])
    for offset in range(state.seats - 1):
        other = seat + 1 + offset
        rival = state.players[other if other < state.seats else other - state.seats]
        goods = output = 0
        for good in range(names.GOODS):
            goods += rival.factories[good].goods
            if rival.factories[good].kind != names.NONE:
                output += produce.output(rival.factories[good])
        _see(view, RIVAL_GOODS + offset, goods)
        _see(view, RIVAL_OUTPUT + offset, output)
        _see(view, RIVAL_WORKERS + offset, rival.worker_count)
        _see(view, RIVAL_YEN + offset, rival.yen // 5000)


@compiled
def look(state: State, tables: Tables, seat: int, view: View) -> int:
    """Fill the view. Give the points that are plain to see; the network adds the rest."""
    player = state.players[seat]
    clear(view)
    _see_clock(state, seat, view)
    _see_table(state, seat, view)
    points = player.points + _see_company(player, tables, view)
    if state.scorings < names.SCORINGS:
        _see_factories(state, tables, player, view)
        _see_spaces(state, tables, seat, view)
        points += _see_regions(state, tables, seat, view)
    return points
