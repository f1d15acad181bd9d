"""The steps that a table shows at a moment, lit or greyed out."""

from nippon.engine import names, steps
from nippon.engine.compiling import compiled
from nippon.engine.order import fits
from nippon.engine.state import State
from nippon.engine.tables import Tables


@compiled
def _exists(state: State, tables: Tables, kind: int, a: int, b: int) -> bool:
    """Whether the step points at something that this table has."""
    if kind == steps.FACTORY:
        return tables.factories[a].exists != 0
    if kind == steps.CONTRACT:
        return tables.contracts[a].kinds > 0
    if kind == steps.SPACE:
        return state.cities[a].spaces[b].place != names.NONE
    if kind == steps.BUMP:
        return state.cities[state.pending.city].spaces[a].tile > 0
    if kind == steps.TILE:
        return tables.hand[b] > 0
    if kind == steps.REWARD:
        return b != names.EXTRA or a == names.LOWEST_MULTIPLIER
    if kind == steps.FREE:
        return state.pending.free[a] > 0
    if kind == steps.CITY_TILE:
        return a < tables.city_tile_count
    return True


@compiled
def is_offered(state: State, tables: Tables, kind: int, a: int, b: int) -> bool:
    return fits(state, kind) and _exists(state, tables, kind, a, b)
