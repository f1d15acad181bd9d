"""Features of the map: who leads each region, and what the seat and its rivals could place."""

from typing import Annotated

from nippon.bots.eval.features.layout import GAP, Counts, Good, Region
from nippon.engine import fleets, names, scoring
from nippon.engine.actions import market
from nippon.engine.compiling import compiled
from nippon.engine.state import Player, State
from nippon.engine.structs import I32, Struct, clear, scratch, struct
from nippon.engine.tables import Tables

_LATER = 0.3  # of a later scoring's points that the present places are good for


@struct
class _Tiles(Struct):
    """A number for each good."""

    of: Annotated[list[I32], names.GOODS]


_scratch_tiles = scratch(_Tiles)


@compiled(inline=True)
def _tile_for(player: Player, tables: Tables, good: int, goods: int) -> int:
    spent = min(goods, names.MOST_GOODS_SPENT)
    return market.best_in_hand(player, market.highest_tile(tables, good, spent))


@compiled
def _see_tiles(
    state: State, tables: Tables, seat: int, counts: Counts, rivals_ever: _Tiles
) -> None:
    player = state.players[seat]
    for good in range(names.GOODS):
        seen = counts.goods[good]
        seen.tile_for_one = _tile_for(player, tables, good, 1)
        seen.tile_now = _tile_for(player, tables, good, seen.goods)
        seen.tile_ever = _tile_for(player, tables, good, tables.storage)
        stock = 0
        for other in range(state.seats):
            factory = state.players[other].factories[good]
            if other != seat and factory.kind != names.NONE:
                seen.rival_factories += 1
                stock = max(stock, factory.goods)
        seen.rival_tile_now = market.highest_tile(tables, good, min(stock, names.MOST_GOODS_SPENT))
        ever = market.highest_tile(tables, good, names.MOST_GOODS_SPENT)
        rivals_ever.of[good] = ever if seen.rival_factories else 0


@compiled(inline=True)
def _see_chance(region: Region, good: Good, lowest: int, removed: int, best_now: int) -> int:
    """A space that takes tiles from `lowest` up. Tell the good's best swing in this region."""
    if lowest > good.tile_ever:
        return best_now
    swing = good.tile_ever + removed
    good.spaces_ever += 1
    good.swing_ever += swing
    good.cheap_spaces += lowest <= good.tile_for_one
    if good.output == 0:
        region.swing_unbuilt += swing if good.for_sale else 0
        return best_now
    region.spaces_ever += 1
    region.swing_ever += swing
    if lowest > good.tile_now:
        return best_now
    region.spaces_now += 1
    region.cheap_spaces_now += lowest <= good.tile_for_one
    good.spaces_now += 1
    return max(best_now, good.tile_now + removed)


@compiled
def _see_spaces(
    state: State, tables: Tables, seat: int, index: int, counts: Counts, rivals_ever: _Tiles
) -> None:
    region, swings = counts.regions[index], _scratch_tiles()
    clear(swings)
    for city in range(index * names.CITIES_OF_A_REGION, (index + 1) * names.CITIES_OF_A_REGION):
        region.room += state.seats - state.cities[city].tiles
        for kind in range(names.GOODS):
            space, good = state.cities[city].spaces[kind], counts.goods[kind]
            if space.place == names.NONE:
                continue
            now, ever = good.rival_tile_now, rivals_ever.of[kind]
            if space.tile == 0:
                removed = scoring.foreign_value(tables, city, space.place)
                full = market.needs_bump(state, city, kind)
                lowest = market.lowest_allowed(state, seat, city, kind) if full else 1
            else:
                removed = -space.tile if space.owner == seat else space.tile
                lowest = max(1, market.needed_to_beat(state, seat, city, kind))
            swings.of[kind] = _see_chance(region, good, lowest, removed, swings.of[kind])
            if space.owner == seat:
                region.tiles += 1
                good.own_tiles += 1
                region.exposed_now += space.tile * (now > space.tile)
                region.exposed_ever += space.tile * (ever > space.tile)
            region.threat_now += now * (now >= lowest)
            region.threat_ever += ever * (ever >= lowest)
    for kind in range(names.GOODS):
        region.swing_now += swings.of[kind]
        region.best_swing_now = max(region.best_swing_now, swings.of[kind])
        counts.goods[kind].best_swing_now = max(counts.goods[kind].best_swing_now, swings.of[kind])
    region.swing_ever, region.swing_unbuilt = region.swing_ever // 2, region.swing_unbuilt // 4
    region.threat_now, region.threat_ever = region.threat_now // 2, region.threat_ever // 3
    market_open = counts.company.affordable[names.MARKET]
    counts.company.affordable[names.MARKET] = max(market_open, region.spaces_now)


@compiled
def _see_contest(contest: scoring.Contest, seat: int, region: Region) -> None:
    mine = contest.influence[seat]
    first = second = third = 0
    for other in range(names.SEATS + 1):
        theirs = 0 if other == seat else contest.influence[other]
        region.rivals += theirs > 0 and other != scoring.FOREIGN
        third = max(third, min(second, theirs))
        second = max(second, min(first, theirs))
        first = max(first, theirs)
    region.influence, region.foreign = mine, contest.influence[scoring.FOREIGN]
    region.gaps[0], region.gaps[1] = mine - first + GAP, mine - second + GAP
    region.gaps[2] = mine - third + GAP
    region.place = 4 - scoring.ahead_of(contest, seat) if mine > 0 else 0


@compiled
def plain_points(
    state: State, tables: Tables, contest: scoring.Contest, seat: int, index: int, soon: float
) -> float:
    """What the seat's place in a region is worth on its face, with `soon` turns to the scoring."""
    ships = scoring.ship_points(contest, tables, state.players[seat], seat, index)
    points = (scoring.place_points(contest, tables, state.scorings, seat) + ships) * (
        0.5 + 0.5 / (1 + soon)
    )
    for later in range(state.scorings + 1, names.SCORINGS):
        points += _LATER * (scoring.place_points(contest, tables, later, seat) + ships)
    return points


@compiled
def see_regions(state: State, tables: Tables, seat: int, soon: float, counts: Counts) -> float:
    """Also tell what the seat's places are worth on their face."""
    player, contest, rivals_ever = state.players[seat], scoring.scratch_contest(), _scratch_tiles()
    _see_tiles(state, tables, seat, counts, rivals_ever)
    points = 0.0
    for index in range(names.REGIONS):
        region = counts.regions[index]
        scoring.count_influence(state, tables, index, contest)
        _see_contest(contest, seat, region)
        _see_spaces(state, tables, seat, index, counts, rivals_ever)
        region.trains, region.ships = player.trains[index], player.ships[index]
        region.train_influence = region.trains * counts.company.train_influence
        region.ship_points = region.ships * counts.company.ship_points
        region.free_spaces = fleets.free_spaces(state, tables, index)
        for other in range(state.seats):
            region.rival_trains += state.players[other].trains[index] * (other != seat)
        if region.influence > 0:
            worth = plain_points(state, tables, contest, seat, index, soon)
            region.points = int(worth)
            points += worth
    for kind in range(names.GOODS):
        counts.goods[kind].swing_ever //= 3
    return points
