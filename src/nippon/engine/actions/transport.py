"""A6: building trains and ships."""

from nippon.engine import names
from nippon.engine.abilities import count_part
from nippon.engine.checks import ALLOWED, TOO_DEAR, TOO_OFTEN, CheckResult, reason
from nippon.engine.compiling import compiled
from nippon.engine.fleets import built, free_spaces, place
from nippon.engine.state import Player, State
from nippon.engine.tables import Tables

REGION_TWICE = reason("A6", "region-twice")
REGION_FULL = reason("A6", "region-full", "spaces")
ALL_REGIONS_FULL = reason("A6", "all-regions-full", "spaces")
ALL_BUILT = reason("A6", "all-built", "built")


@compiled(inline=True)
def transport_price(player: Player, tables: Tables, action: int) -> int:
    price = tables.train_price if action == names.TRAINS else tables.ship_price
    return max(0, price - player.perks[names.TRANSPORT_DISCOUNT])


@compiled(inline=True)
def _check_means(player: Player, tables: Tables, action: int) -> CheckResult:
    if built(player, action) == names.FLEET:
        return ALL_BUILT, names.FLEET, 0, 0
    if player.yen < transport_price(player, tables, action):
        return TOO_DEAR, transport_price(player, tables, action), player.yen, 0
    return ALLOWED


@compiled(inline=True)
def check_build(state: State, tables: Tables, action: int, region: int) -> CheckResult:
    if state.pending.times == names.MOST_TIMES:
        return TOO_OFTEN, 0, 0, 0
    if state.pending.used >> region & 1:
        return REGION_TWICE, 0, 0, 0
    if free_spaces(state, tables, region) == 0:
        return REGION_FULL, tables.transport_spaces[state.seats], 0, 0
    return _check_means(state.players[state.seat], tables, action)


@compiled(inline=True)
def check_open(state: State, tables: Tables, action: int) -> CheckResult:
    for region in range(names.REGIONS):
        if free_spaces(state, tables, region) > 0:
            return _check_means(state.players[state.seat], tables, action)
    return ALL_REGIONS_FULL, tables.transport_spaces[state.seats], 0, 0


@compiled
def build(state: State, tables: Tables, region: int) -> None:
    player = state.players[state.seat]
    action = state.pending.action
    player.yen -= transport_price(player, tables, action)
    place(player, tables, action, region)
    state.pending.used |= 1 << region
    count_part(state, tables)
