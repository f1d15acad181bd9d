"""A3: placing influence tiles. One placement is a space, a tile, and in a full city a bump."""

from nippon.components.capacities import MAX_TILE_VALUE
from nippon.engine import names, phases
from nippon.engine.abilities import count_part, fire
from nippon.engine.checks import ALLOWED, NO_GOODS, TOO_OFTEN, CheckResult, reason
from nippon.engine.compiling import compiled
from nippon.engine.gains import score, take_gain
from nippon.engine.state import City, Player, State
from nippon.engine.tables import Tables

OTHER_REGION = reason("A3", "other-region", "region")
NO_SUCH_SPACE = reason("A3", "no-such-space")
NONE_OF_THE_GOOD = reason("A3", "none-of-the-good")
NO_TILE_FITS = reason("A3", "no-tile-fits", "lowest", "highest", "goods")
CITY_FULL = reason("A3", "city-full", "there", "lowest", "highest")
NO_TILE_LOW_ENOUGH = reason("A3", "no-tile-low-enough", "highest", "goods")
ONE_TO_THREE_GOODS = reason("A3", "one-to-three-goods")
FEW_GOODS = reason("A3", "few-goods-for-tile", "good", "goods")
TILE_NOT_IN_HAND = reason("A3", "tile-not-in-hand")
TILE_TOO_HIGH = reason("A3", "tile-too-high", "good", "highest")
MUST_BEAT_TILE = reason("A3", "must-beat-tile", "there", "lowest")
MUST_BEAT_LOWEST = reason("A3", "must-beat-lowest", "city", "there", "lowest")
NOT_THE_LOWEST = reason("A3", "not-the-lowest", "there")
CANNOT_BUMP = reason("A3", "cannot-bump", "tile", "there")
NOWHERE_TO_SELL = reason("A3", "nowhere-to-sell")


@compiled(inline=True)
def region_of(city: int) -> int:
    return city // names.CITIES_OF_A_REGION


@compiled(inline=True)
def highest_tile(tables: Tables, good: int, spent: int) -> int:
    return tables.levels[good // names.GOODS_OF_A_LEVEL].highest_tile[spent]


@compiled(inline=True)
def best_in_hand(player: Player, highest: int) -> int:
    """The player's highest tile up to that value, or 0."""
    tile = highest
    while tile > 0 and player.hand[tile] == 0:
        tile -= 1
    return tile


@compiled
def lowest_in(city: City) -> int:
    lowest = MAX_TILE_VALUE
    for good in range(names.GOODS):
        if 0 < city.spaces[good].tile < lowest:
            lowest = city.spaces[good].tile
    return lowest


@compiled(inline=True)
def needed_to_beat(state: State, seat: int, city: int, good: int) -> int:
    space = state.cities[city].spaces[good]
    if space.owner == seat:
        return space.tile + 1
    return space.tile + 1 - state.players[seat].perks[names.TILE_STRENGTH]


@compiled(inline=True)
def needs_bump(state: State, city: int, good: int) -> bool:
    return state.cities[city].spaces[good].tile == 0 and state.cities[city].tiles >= state.seats


@compiled
def lowest_allowed(state: State, seat: int, city: int, good: int) -> int:
    """The lowest tile that the seat may put on this space (A3.2, A3.3)."""
    if state.cities[city].spaces[good].tile > 0:
        return max(1, needed_to_beat(state, seat, city, good))
    if not needs_bump(state, city, good):
        return 1
    lowest = lowest_in(state.cities[city])
    needed = lowest + 1
    for other in range(names.GOODS):
        if state.cities[city].spaces[other].tile == lowest:
            needed = min(needed, needed_to_beat(state, seat, city, other))
    return max(1, needed)


@compiled(inline=True)
def check_space(
    state: State, tables: Tables, city: int, good: int, look_ahead: bool
) -> CheckResult:
    pending = state.pending
    if pending.times == names.MOST_TIMES:
        return TOO_OFTEN, 0, 0, 0
    if pending.times > 0 and region_of(city) != region_of(pending.city):
        return OTHER_REGION, region_of(pending.city), 0, 0
    if state.cities[city].spaces[good].place == names.NONE:
        return NO_SUCH_SPACE, 0, 0, 0
    player = state.players[state.seat]
    goods = min(player.factories[good].goods, names.MOST_GOODS_SPENT)
    if goods == 0:
        return NONE_OF_THE_GOOD, 0, 0, 0
    if look_ahead:
        highest = highest_tile(tables, good, goods)
        best = best_in_hand(player, highest)
        if best == 0:
            return NO_TILE_LOW_ENOUGH, highest, goods, 0
        lowest = lowest_allowed(state, state.seat, city, good)
        if best < lowest:
            if needs_bump(state, city, good):
                return CITY_FULL, lowest_in(state.cities[city]), lowest, best
            return NO_TILE_FITS, lowest, best, goods
    return ALLOWED


@compiled(inline=True)
def check_tile(state: State, tables: Tables, spent: int, tile: int) -> CheckResult:
    player = state.players[state.seat]
    city, good = state.pending.city, state.pending.good
    if not 1 <= spent <= names.MOST_GOODS_SPENT:
        return ONE_TO_THREE_GOODS, 0, 0, 0
    if not 1 <= tile <= MAX_TILE_VALUE or player.hand[tile] == 0:
        return TILE_NOT_IN_HAND, 0, 0, 0
    if tile > highest_tile(tables, good, spent):
        return TILE_TOO_HIGH, good, highest_tile(tables, good, spent), 0
    # After that, or it would seem that more goods buy a tile which none do.
    if player.factories[good].goods < spent:
        return FEW_GOODS, good, player.factories[good].goods, 0
    lowest = lowest_allowed(state, state.seat, city, good)
    if tile < lowest:
        if needs_bump(state, city, good):
            return MUST_BEAT_LOWEST, city, lowest_in(state.cities[city]), lowest
        return MUST_BEAT_TILE, state.cities[city].spaces[good].tile, lowest, 0
    return ALLOWED


@compiled
def check_bump(state: State, good: int) -> CheckResult:
    city = state.pending.city
    lowest = lowest_in(state.cities[city])
    if state.cities[city].spaces[good].tile != lowest:
        return NOT_THE_LOWEST, lowest, 0, 0
    if state.pending.tile < needed_to_beat(state, state.seat, city, good):
        return CANNOT_BUMP, state.pending.tile, lowest, 0
    return ALLOWED


@compiled
def check_open(state: State, tables: Tables) -> CheckResult:
    has_goods = False
    for good in range(names.GOODS):
        if state.players[state.seat].factories[good].goods > 0:
            has_goods = True
            for city in range(names.CITIES):
                if check_space(state, tables, city, good, True)[0] == 0:
                    return ALLOWED
    return (NOWHERE_TO_SELL if has_goods else NO_GOODS), 0, 0, 0


@compiled
def choose_space(state: State, city: int, good: int) -> None:
    state.pending.city = city
    state.pending.good = good
    state.phase = phases.TILE


@compiled
def _send_home(state: State, city: int, good: int) -> None:
    space = state.cities[city].spaces[good]
    owner = state.players[space.owner]
    owner.hand[space.tile] += 1
    owner.placed[region_of(city)] -= space.tile
    state.cities[city].tiles -= 1
    space.owner = names.NONE
    space.tile = 0


@compiled
def _put_down(state: State, tables: Tables) -> None:
    player = state.players[state.seat]
    pending = state.pending
    region = region_of(pending.city)
    space = state.cities[pending.city].spaces[pending.good]
    space.owner = state.seat
    space.tile = pending.tile
    state.cities[pending.city].tiles += 1
    player.hand[pending.tile] -= 1
    player.placed[region] += pending.tile
    take_gain(player, tables, tables.region_bonuses[region], names.FROM_MARKET)
    score(player, names.FROM_MARKET, player.perks[names.MARKET_POINTS])
    pending.good = 0
    pending.tile = 0
    fire(state, tables, names.ON_TILE)
    count_part(state, tables)
    state.phase = phases.MARKET


@compiled
def place_tile(state: State, tables: Tables, spent: int, tile: int) -> None:
    city, good = state.pending.city, state.pending.good
    state.players[state.seat].factories[good].goods -= spent
    state.pending.tile = tile
    if needs_bump(state, city, good):
        state.phase = phases.BUMP
        return
    if state.cities[city].spaces[good].tile > 0:
        _send_home(state, city, good)
    _put_down(state, tables)


@compiled
def bump(state: State, tables: Tables, good: int) -> None:
    _send_home(state, state.pending.city, good)
    _put_down(state, tables)
