"""S1 to S4: setting up. The city tiles and the removed rewards are chance steps."""

from nippon.components.capacities import MAX_TILE_VALUE
from nippon.engine import names, phases
from nippon.engine.bag import restock
from nippon.engine.checks import ALLOWED, CheckResult, reason
from nippon.engine.compiling import compiled
from nippon.engine.consolidation import pile_of, tiles_left
from nippon.engine.gains import score, take_gain
from nippon.engine.state import Player, RuleOptions, State
from nippon.engine.structs import clear, overwrite
from nippon.engine.tables import Tables

CITY_TILE_GONE = reason("S2", "city-tile-gone")
WRONG_REMOVAL = reason("S3", "wrong-removal", "players", "removed")


@compiled
def _seat_player(player: Player, tables: Tables, seat: int) -> None:
    take_gain(player, tables, tables.start, names.FROM_START)
    score(player, names.FROM_START, tables.start_points[seat])
    for tile in range(MAX_TILE_VALUE + 1):
        player.hand[tile] = tables.hand[tile]
    for place in range(names.MOST_WORKERS):
        player.workers[place] = names.NONE
    for good in range(names.GOODS):
        player.factories[good].kind = names.NONE


@compiled
def begin(state: State, tables: Tables, seats: int, options: RuleOptions) -> None:
    clear(state)
    state.seats = seats
    overwrite(state.options, options)
    state.round = 1
    state.phase = phases.SETUP
    for seat in range(seats):
        _seat_player(state.players[seat], tables, seat)
    for city in range(names.CITIES):
        for good in range(names.GOODS):
            state.cities[city].spaces[good].place = names.NONE
            state.cities[city].spaces[good].owner = names.NONE
    for pile in range(names.MULTIPLIERS * names.BONUSES):
        state.rewards[pile] = tables.reward_copies
    state.extras = tables.extras
    for colour in range(names.COLOURS):
        state.bag.colours[colour] = 4 + seats
    state.bag.count = names.COLOURS * (4 + seats)


@compiled(inline=True)
def removals_each(state: State) -> int:
    return names.SEATS - state.seats


@compiled(inline=True)
def wrong_removal(state: State) -> CheckResult:
    return WRONG_REMOVAL, state.seats, removals_each(state), 0


@compiled
def multiplier_to_thin(state: State, tables: Tables) -> int:
    """The lowest multiplier that must still lose a tile, or NONE."""
    kept = tables.reward_copies * names.BONUSES - removals_each(state)
    for multiplier in range(names.LOWEST_MULTIPLIER, names.HIGHEST_MULTIPLIER + 1):
        if tiles_left(state, multiplier, multiplier) > kept:
            return multiplier
    return names.NONE


@compiled
def _begin_play_if_ready(state: State, tables: Tables) -> None:
    if state.cities_laid == names.CITIES and multiplier_to_thin(state, tables) == names.NONE:
        state.city_tiles_used = 0
        restock(state)
        state.phase = phases.DRAW


@compiled(inline=True)
def check_city_tile(state: State, tables: Tables, tile: int) -> CheckResult:
    laid = state.cities_laid == names.CITIES
    if laid or tile >= tables.city_tile_count or state.city_tiles_used >> tile & 1:
        return CITY_TILE_GONE, 0, 0, 0
    return ALLOWED


@compiled
def lay_city(state: State, tables: Tables, goods: tuple[int, int, int, int]) -> None:
    """Give the next city its goods, in the order of the foreign values."""
    for place in range(names.CITY_SPACES):
        state.cities[state.cities_laid].spaces[goods[place]].place = place
    state.cities_laid += 1
    _begin_play_if_ready(state, tables)


@compiled
def lay_city_tile(state: State, tables: Tables, tile: int, rotation: int) -> None:
    state.city_tiles_used |= 1 << tile
    goods = tables.city_tiles[tile].goods
    turned = (
        goods[rotation],
        goods[(rotation + 1) % 4],
        goods[(rotation + 2) % 4],
        goods[(rotation + 3) % 4],
    )
    lay_city(state, tables, turned)


@compiled
def check_removal(state: State, tables: Tables, multiplier: int, bonus: int) -> CheckResult:
    if (
        state.cities_laid < names.CITIES
        or multiplier != multiplier_to_thin(state, tables)
        or bonus == names.EXTRA
        or state.rewards[pile_of(multiplier, bonus)] == 0
    ):
        return wrong_removal(state)
    return ALLOWED


@compiled
def remove_reward(state: State, tables: Tables, multiplier: int, bonus: int) -> None:
    state.rewards[pile_of(multiplier, bonus)] -= 1
    _begin_play_if_ready(state, tables)
