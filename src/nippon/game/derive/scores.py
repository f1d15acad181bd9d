"""Standings, scores and outlooks, computed by the engine's own rules."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple, TypeVar

from nippon.components import words
from nippon.engine import achievements, consolidation, entries, names, phases, scoring
from nippon.engine.state import Player, State, scratch_state, state_in
from nippon.engine.structs import Bytes, overwrite
from nippon.engine.tables import Tables, tables_in
from nippon.game.derive.caching import CACHED, TablesKey, bytes_of, key_of, struct_of
from nippon.game.reports import Change, Outlook, Rank, Score, Standing
from nippon.game.turns import Reward

T = TypeVar("T")


def _copy_of(state: State) -> State:
    copy = scratch_state()
    overwrite(copy, state)
    return copy


def standings(state: State, tables: Tables, held: int) -> tuple[Standing, ...]:
    """The regions at the scoring that follows `held` others."""
    contest, key = scoring.scratch_contest(), key_of(tables)
    players = list(enumerate(state.players[: state.seats]))
    found = []
    for region in range(names.REGIONS):
        scoring.count_influence(state, tables, region, contest)
        ships = tuple(
            scoring.ship_points(contest, tables, player, seat, region) for seat, player in players
        )
        found.append(_standing(key, region, held, bytes_of(contest), ships))
    return tuple(found)


@lru_cache(maxsize=CACHED // 2)
def _standing(
    key: TablesKey, region: int, held: int, data: bytes, ships: tuple[int, ...]
) -> Standing:
    contest, ranks = struct_of(scoring.Contest, data), []
    for seat, ship_points in (*enumerate(ships), (scoring.FOREIGN, 0)):
        influence = contest.influence[seat]
        place = scoring.ahead_of(contest, seat) + 1 if influence else None
        points = scoring.place_points(contest, key.tables, held, seat)
        shown = None if seat == scoring.FOREIGN else seat + 1
        ranks.append(Rank(shown, influence, place, points, ship_points))
    ranks.sort(key=lambda rank: -rank.influence)
    return Standing(words.REGIONS[region], held + 1, tuple(ranks))


def next_standings(state: State, tables: Tables) -> tuple[Standing, ...]:
    return standings(state, tables, min(state.scorings, names.SCORINGS - 1))


@lru_cache(maxsize=2 * CACHED)
def _achieved(key: TablesKey, data: bytes) -> tuple[int, ...]:
    """A player's points for each achievement."""
    player, tables = struct_of(Player, data), key.tables
    return tuple(
        achievements.achievement_points(player, tables, n) for n in range(names.ACHIEVEMENTS)
    )


def _score(player: Player, key: TablesKey, seat: int, is_final: bool) -> Score:
    points = _achieved(key, bytes_of(player)) if is_final else (0,) * names.ACHIEVEMENTS
    each = dict(zip(words.ACHIEVEMENTS, points, strict=True))
    sources = dict(zip(words.SOURCES, player.earned[:], strict=True))
    sources["achievements"] = sum(each.values())
    return Score(seat + 1, sum(sources.values()), sources, each)


def scores(state: State, tables: Tables) -> tuple[Score, ...]:
    return _scores(state, key_of(tables), state.phase == phases.OVER)


def _scores(state: State, key: TablesKey, is_final: bool) -> tuple[Score, ...]:
    players = enumerate(state.players[: state.seats])
    return tuple(_score(player, key, seat, is_final) for seat, player in players)


def _rewards_due(state: State) -> list[tuple[int, int]]:
    if not consolidation.reward_due(state, state.players[state.seat]):
        return []
    reached = range(names.LOWEST_MULTIPLIER, consolidation.reach(state.players[state.seat]) + 1)
    tiles = product(reached, range(names.EXTRA + 1))
    return [tile for tile in tiles if consolidation.check_reward(state, *tile)[0] == 0]


def final_scores(buffer: Bytes, packed: Bytes) -> tuple[Score, ...]:
    """The scores after a last scoring, last consolidations and achievements, from this state."""
    buffer = buffer.copy()
    entries.finish(buffer, packed)
    return _scores(state_in(buffer, 0), key_of(tables_in(packed, 0)), True)


def outlook(state: State, tables: Tables, seat: int) -> Outlook:
    state = _copy_of(state)
    state.seat = seat
    rewards = tuple(_rewards_due(state))
    return _outlook(key_of(tables), bytes_of(state.players[seat]), seat, rewards)


@lru_cache(maxsize=CACHED // 2)
def _outlook(
    key: TablesKey, data: bytes, seat: int, rewards: tuple[tuple[int, int], ...]
) -> Outlook:
    player, tables = struct_of(Player, data), key.tables
    kept_yen, kept_coal = consolidation.kept_yen(player), consolidation.kept_coal(player)
    yen = kept_yen + consolidation.budget_yen(player, tables)
    charged = consolidation.colours_charged(player)
    paid = consolidation.colours_paid(tables, charged, yen)
    bonuses = (*words.BONUSES, None)
    return Outlook(
        seat=seat + 1,
        yen_discarded=player.yen - kept_yen,
        coal_discarded=player.coal - kept_coal,
        yen=yen,
        coal=kept_coal + consolidation.budget_coal(player, tables),
        colours=charged,
        wages=paid * tables.wage,
        unpaid=charged - paid,
        points_lost=(charged - paid) * tables.unpaid_wage,
        reach=consolidation.reach(player) or None,
        rewards=tuple(Reward(value, bonuses[bonus]) for value, bonus in rewards),
    )


class _Holdings(NamedTuple):
    goods: list[int]
    steps: list[int]
    influence: list[int]
    machines: int


@lru_cache(maxsize=CACHED // 4)
def _holdings(key: TablesKey, data: bytes) -> _Holdings:
    player, tables = struct_of(Player, data), key.tables
    factories = player.factories[:]
    return _Holdings(
        [factory.goods for factory in factories],
        player.steps[:],
        [scoring.influence(player, tables, region) for region in range(names.REGIONS)],
        player.spare_machines + sum([factory.machine for factory in factories]),
    )


def _gained(titles: Sequence[T], before: list[int], after: list[int]) -> dict[T, int]:
    if before == after:
        return {}
    counts = zip(titles, before, after, strict=True)
    return {title: new - old for title, old, new in counts if new != old}


def change(before: Player, after: Player, tables: Tables) -> Change:
    key = key_of(tables)
    old, new = _holdings(key, bytes_of(before)), _holdings(key, bytes_of(after))
    return Change(
        yen=after.yen - before.yen,
        coal=after.coal - before.coal,
        blueprints=after.blueprints - before.blueprints,
        points=after.points - before.points,
        goods=_gained(words.GOODS, old.goods, new.goods),
        steps=_gained(words.TRACKS, old.steps, new.steps),
        influence=_gained(words.REGIONS, old.influence, new.influence),
        machines=new.machines - old.machines,
    )
