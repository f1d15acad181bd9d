"""Standings, scores and outlooks, computed by the engine's own rules."""

from collections.abc import Hashable, Iterable, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple, TypeVar

from nippon.components import words
from nippon.engine import consolidation, entries, names, phases, scoring
from nippon.engine.state import Player, State, scratch_state, state_in
from nippon.engine.structs import Bytes, overwrite
from nippon.engine.tables import Tables
from nippon.game.derive.caching import (
    CACHED,
    Memo,
    TablesKey,
    bytes_of,
    key_of,
    pieces_of,
    place_of,
    players_bytes,
    struct_of,
    tables_for,
)
from nippon.game.derive.position import OPTIONS_AT, progress_of
from nippon.game.reports import Change, Outlook, Rank, Score, Standing
from nippon.game.turns import Reward

T = TypeVar("T")
_REWARDS_AT = place_of(State, "rewards", "extras")
_STANDINGS: Memo[tuple[Standing, ...]] = Memo(CACHED // 4)
_OUTLOOKS: Memo[Outlook] = Memo(CACHED // 2)
_REWARDS: Memo[tuple[Reward, ...]] = Memo(CACHED // 8)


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
    key, held = key_of(tables), min(state.scorings, names.SCORINGS - 1)
    players = [_holdings(key, player).presence for player in players_bytes(state)]
    what = key, held, bytes_of(state.cities), *players
    return _STANDINGS.get(what) or _STANDINGS.keep(what, standings(state, tables, held))


def _achieved(key: TablesKey, data: bytes) -> tuple[int, ...]:
    """A player's points for each achievement."""
    return tuple([each.points for each in progress_of(key, data)])


@lru_cache(maxsize=CACHED)
def _score(seat: int, points: int, earned: tuple[int, ...], achieved: tuple[int, ...]) -> Score:
    sources = dict(zip(words.SOURCES, earned, strict=True))
    if points != sum(earned):
        sources["adjustments"] = points - sum(earned)
    sources["achievements"] = sum(achieved)
    each = dict(zip(words.ACHIEVEMENTS, achieved, strict=True))
    return Score(seat + 1, sum(sources.values()), sources, each)


@lru_cache(maxsize=CACHED)
def _score_of(key: TablesKey, seat: int, data: bytes, is_final: bool) -> Score:
    achieved = _achieved(key, data) if is_final else (0,) * names.ACHIEVEMENTS
    player = struct_of(Player, data)
    return _score(seat, player.points, tuple(player.earned[:]), achieved)


def _scores(state: State, key: TablesKey, is_final: bool) -> list[Score]:
    return [_score_of(key, seat, data, is_final) for seat, data in enumerate(players_bytes(state))]


def unshared(kept: Iterable[Score]) -> tuple[Score, ...]:
    """Scores that their reader may change without spoiling what is cached."""
    return tuple(Score(s.seat, s.total, s.sources.copy(), s.achievements.copy()) for s in kept)


def shared_scores(state: State, tables: Tables) -> list[Score]:
    return _scores(state, key_of(tables), state.phase == phases.OVER)


def scores(state: State, tables: Tables) -> tuple[Score, ...]:
    return unshared(shared_scores(state, tables))


def shared_final_scores(buffer: Bytes, packed: Bytes) -> list[Score]:
    """The scores after a last scoring, last consolidations and achievements, from this state."""
    buffer = buffer.copy()
    entries.finish(buffer, packed)
    return _scores(state_in(buffer, 0), key_of(tables_for(packed)), True)


def _rewards_due(state: State, seat: int) -> tuple[Reward, ...]:
    state = _copy_of(state)
    state.seat = seat
    if not consolidation.reward_due(state, state.players[seat]):
        return ()
    reached = range(names.LOWEST_MULTIPLIER, consolidation.reach(state.players[seat]) + 1)
    tiles = product(reached, range(names.EXTRA + 1))
    due = (tile for tile in tiles if consolidation.check_reward(state, *tile)[0] == 0)
    return tuple(Reward(value, (*words.BONUSES, None)[bonus]) for value, bonus in due)


def outlooks(state: State, tables: Tables) -> list[Outlook]:
    """For each seat. Besides the player's board, they depend on the rewards left."""
    key, data, found = key_of(tables), bytes_of(state), []
    offer = data[_REWARDS_AT], data[OPTIONS_AT], state.scorings
    for seat, player in enumerate(players_bytes(state)):
        what = key, seat, player, offer
        found.append(
            _OUTLOOKS.get(what) or _OUTLOOKS.keep(what, _outlook(state, tables, seat, offer))
        )
    return found


def _outlook(state: State, tables: Tables, seat: int, offer: Hashable) -> Outlook:
    player = state.players[seat]
    reach = consolidation.reach(player)
    if (rewards := _REWARDS.get((offer, reach))) is None:
        rewards = _REWARDS.keep((offer, reach), _rewards_due(state, seat))
    kept_yen, kept_coal = consolidation.kept_yen(player), consolidation.kept_coal(player)
    yen = kept_yen + consolidation.budget_yen(player, tables)
    charged = consolidation.colours_charged(player)
    paid = consolidation.colours_paid(tables, charged, yen)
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
        reach=reach or None,
        rewards=rewards,
    )


class _Holdings(NamedTuple):
    goods: tuple[int, ...]
    steps: tuple[int, ...]
    influence: tuple[int, ...]
    machines: int
    presence: tuple[int, ...]  # all that a scoring of the regions reads of the player


_HOLDINGS: Memo[_Holdings] = Memo(CACHED // 4)


@lru_cache(maxsize=CACHED // 8)
def _holdings(key: TablesKey, data: bytes) -> _Holdings:
    what = key, pieces_of(data)
    return _HOLDINGS.get(what) or _HOLDINGS.keep(what, _held(struct_of(Player, data), key.tables))


def _held(player: Player, tables: Tables) -> _Holdings:
    factories = player.factories[:]
    influence = [scoring.influence(player, tables, region) for region in range(names.REGIONS)]
    return _Holdings(
        tuple([factory.goods for factory in factories]),
        tuple(player.steps[:]),
        tuple(influence),
        player.spare_machines + sum([factory.machine for factory in factories]),
        (*influence, *player.ships[:], scoring.ship_worth(player, tables)),
    )


_Gains = tuple[tuple[T, int], ...]


def _gained(titles: Sequence[T], before: tuple[int, ...], after: tuple[int, ...]) -> _Gains[T]:
    if before == after:
        return ()
    counts = zip(titles, before, after, strict=True)
    return tuple([(title, new - old) for title, old, new in counts if new != old])


@lru_cache(maxsize=CACHED // 2)
def _change(
    purse: tuple[int, int, int, int],
    goods: _Gains[words.Good] = (),
    steps: _Gains[words.Track] = (),
    influence: _Gains[words.Region] = (),
    machines: int = 0,
) -> Change:
    return Change(*purse, dict(goods), dict(steps), dict(influence), machines)


def shared_change(before: Player, after: Player, key: TablesKey) -> Change:
    purse = (
        after.yen - before.yen,
        after.coal - before.coal,
        after.blueprints - before.blueprints,
        after.points - before.points,
    )
    old_data, new_data = bytes_of(before), bytes_of(after)
    if pieces_of(old_data) == pieces_of(new_data):
        return _change(purse)
    old, new = _holdings(key, old_data), _holdings(key, new_data)
    return _change(
        purse,
        _gained(words.GOODS, old.goods, new.goods),
        _gained(words.TRACKS, old.steps, new.steps),
        _gained(words.REGIONS, old.influence, new.influence),
        new.machines - old.machines,
    )


def unshared_change(kept: Change) -> Change:
    purse = kept.yen, kept.coal, kept.blueprints, kept.points
    return Change(
        *purse, kept.goods.copy(), kept.steps.copy(), kept.influence.copy(), kept.machines
    )
