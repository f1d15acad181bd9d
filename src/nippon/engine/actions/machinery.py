"""A4: buying machines."""

from nippon.engine import names
from nippon.engine.abilities import count_part, fire_at
from nippon.engine.checks import ALLOWED, NO_FACTORY, TOO_DEAR, TOO_OFTEN, CheckResult, reason
from nippon.engine.compiling import compiled
from nippon.engine.state import Player, State
from nippon.engine.tables import Tables

BEST_ALREADY = reason("A4", "best-machine-already")
NEEDLESS_SPARE = reason("A4", "needless-spare", "good")


@compiled(inline=True)
def machine_price(player: Player, tables: Tables) -> int:
    return max(0, tables.machine_price - player.perks[names.MACHINE_DISCOUNT])


@compiled(inline=True)
def check_open(state: State, tables: Tables) -> CheckResult:
    """A machine always has somewhere to go, so only its price can stand in the way."""
    player = state.players[state.seat]
    if player.yen < machine_price(player, tables):
        return TOO_DEAR, machine_price(player, tables), player.yen, 0
    return ALLOWED


@compiled(inline=True)
def check_machine(state: State, tables: Tables, good: int) -> CheckResult:
    player = state.players[state.seat]
    if state.pending.times == names.MOST_TIMES:
        return TOO_OFTEN, 0, 0, 0
    if good == names.SPARE:
        for other in range(names.GOODS):
            factory = player.factories[other]
            if factory.kind != names.NONE and factory.machine < names.BEST_MACHINE:
                return NEEDLESS_SPARE, other, 0, 0
    elif player.factories[good].kind == names.NONE:
        return NO_FACTORY, 0, 0, 0
    elif player.factories[good].machine == names.BEST_MACHINE:
        return BEST_ALREADY, 0, 0, 0
    return check_open(state, tables)


@compiled
def buy_machine(state: State, tables: Tables, good: int) -> None:
    player = state.players[state.seat]
    player.yen -= machine_price(player, tables)
    if good == names.SPARE:
        player.spare_machines += 1
    else:
        player.factories[good].machine += 1
        fire_at(state, tables, names.ON_MACHINE, good)
    count_part(state, tables)
