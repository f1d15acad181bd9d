"""E3: what each achievement counts, and what it scores."""

from nippon.components.capacities import MAX_CONTRACTS
from nippon.engine import names
from nippon.engine.compiling import compiled
from nippon.engine.fleets import built
from nippon.engine.state import Player
from nippon.engine.tables import Tables


@compiled(inline=True)
def counted(player: Player, tables: Tables, achievement: int) -> int:
    count = 0
    if achievement == names.FOR_YEN:
        count = player.yen
    elif achievement == names.FOR_MINE:
        count = tables.tracks[names.MINE_TRACK].stars[player.steps[names.MINE_TRACK]]
    elif achievement == names.FOR_KNOWLEDGE:
        count = tables.tracks[names.KNOWLEDGE_TRACK].stars[player.steps[names.KNOWLEDGE_TRACK]]
    elif achievement == names.FOR_FACTORIES:
        for good in range(names.GOODS_OF_A_LEVEL, names.GOODS):
            count += player.factories[good].kind != names.NONE
    elif achievement == names.FOR_MACHINES:
        for good in range(names.GOODS):
            count += player.factories[good].machine == names.BEST_MACHINE
    elif achievement == names.FOR_TRAINS:
        count = built(player, names.TRAINS)
    elif achievement == names.FOR_SHIPS:
        count = built(player, names.SHIPS)
    elif achievement == names.FOR_REGIONS:
        for region in range(names.REGIONS):
            count += player.placed[region] > 0
    else:
        for contract in range(MAX_CONTRACTS):
            count += player.contracts >> contract & 1
    return count


@compiled(inline=True)
def units(player: Player, tables: Tables, achievement: int) -> int:
    return counted(player, tables, achievement) // tables.achievements[achievement].per


@compiled(inline=True)
def multiplier_of(player: Player, tables: Tables, achievement: int) -> int:
    tile = player.multipliers[achievement]
    return tile if tile > 0 else tables.achievements[achievement].printed


@compiled(inline=True)
def achievement_points(player: Player, tables: Tables, achievement: int) -> int:
    return units(player, tables, achievement) * multiplier_of(player, tables, achievement)


@compiled
def all_achievement_points(player: Player, tables: Tables) -> int:
    points = 0
    for achievement in range(names.ACHIEVEMENTS):
        points += achievement_points(player, tables, achievement)
    return points
