"""Trains and ships on the map, bought (A6) or free (F3)."""

from nippon.engine import names, phases
from nippon.engine.checks import ALLOWED, CheckResult, reason
from nippon.engine.compiling import compiled
from nippon.engine.gains import move_marker
from nippon.engine.state import Player, State
from nippon.engine.tables import Gain, Tables

FREE_DUE = reason("F3", "free-due", "fleet", "due")
NO_FREE_DUE = reason("F3", "no-free-due")
TRAINS_FIRST = reason("F3", "trains-first", "due")
FREE_REGION_FULL = reason("F3", "free-region-full", "spaces")
WRONG_FREE_COUNT = reason("F3", "wrong-free-count", "fleet", "due", "found")


@compiled(inline=True)
def built(player: Player, action: int) -> int:
    count = 0
    for region in range(names.REGIONS):
        count += player.trains[region] if action == names.TRAINS else player.ships[region]
    return count


@compiled(inline=True)
def free_spaces(state: State, tables: Tables, region: int) -> int:
    free = tables.transport_spaces[state.seats]
    for seat in range(names.SEATS):
        free -= state.players[seat].trains[region] + state.players[seat].ships[region]
    return free


@compiled(inline=True)
def place(player: Player, tables: Tables, action: int, region: int) -> None:
    if action == names.TRAINS:
        player.trains[region] += 1
    else:
        player.ships[region] += 1
    move_marker(player, tables, names.INCOME_TRACK, tables.income_at[built(player, action)])


@compiled
def gain_pieces(state: State, tables: Tables, gain: Gain) -> None:
    """Keep those that can be placed. No action that gives any builds any, so that is known now."""
    player, pending = state.players[state.seat], state.pending
    spaces = 0
    for region in range(names.REGIONS):
        spaces += free_spaces(state, tables, region)
    for fleet in range(names.FLEETS):
        given = pending.free[fleet] + gain.pieces[fleet]
        kept = min(given, names.FLEET - built(player, names.TRAINS + fleet), spaces)
        pending.free[fleet] = kept
        pending.effects.lost_pieces[fleet] += given - kept
        spaces -= kept


@compiled(inline=True)
def fleet_due(state: State) -> int:
    """The fleet whose free piece is placed next, or NONE."""
    if state.pending.free[names.TRAIN_FLEET] > 0:
        return names.TRAIN_FLEET
    return names.SHIP_FLEET if state.pending.free[names.SHIP_FLEET] > 0 else names.NONE


@compiled(inline=True)
def check_none_due(state: State) -> CheckResult:
    fleet = fleet_due(state)
    return ALLOWED if fleet == names.NONE else (FREE_DUE, fleet, state.pending.free[fleet], 0)


@compiled
def check_fleet(state: State, fleet: int) -> CheckResult:
    if state.pending.free[fleet] == 0:
        return NO_FREE_DUE, 0, 0, 0
    if fleet != fleet_due(state):
        return TRAINS_FIRST, state.pending.free[names.TRAIN_FLEET], 0, 0
    return ALLOWED


@compiled
def check_count(state: State, fleet: int, count: int) -> CheckResult:
    """A record names all the free pieces of a kind in one clause."""
    result = check_fleet(state, fleet)
    if result[0] == 0 and count != state.pending.free[fleet]:
        return WRONG_FREE_COUNT, fleet, state.pending.free[fleet], count
    return result


@compiled
def check_free(state: State, tables: Tables, fleet: int, region: int) -> CheckResult:
    result = check_fleet(state, fleet)
    if result[0] == 0 and free_spaces(state, tables, region) == 0:
        return FREE_REGION_FULL, tables.transport_spaces[state.seats], 0, 0
    return result


@compiled
def place_free(state: State, tables: Tables, fleet: int, region: int) -> None:
    place(state.players[state.seat], tables, names.TRAINS + fleet, region)
    state.pending.free[fleet] -= 1
    state.phase = phases.AFTER


@compiled
def place_free_anywhere(state: State, tables: Tables) -> None:
    """For where the regions do not matter, as after the last scoring."""
    for region in range(names.REGIONS):
        while fleet_due(state) != names.NONE and free_spaces(state, tables, region) > 0:
            place_free(state, tables, fleet_due(state), region)
