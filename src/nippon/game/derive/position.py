"""Reading a `Position` off the engine's state."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import repeat
from typing import Any, NamedTuple

from nippon.components import capacities, words
from nippon.components.words import Colour
from nippon.engine import achievements, bag, fleets, names, phases, rounds, scoring, workers
from nippon.engine.actions import invest, machinery, market, produce, transport
from nippon.engine.consolidation import pay_wages, pile_of
from nippon.engine.gains import track_value
from nippon.engine.state import City, Crew, Player, State
from nippon.engine.state import Factory as Built
from nippon.engine.tables import Tables
from nippon.game.derive.caching import (
    CACHED,
    CACHED_SETS,
    Memo,
    TablesKey,
    bytes_of,
    key_of,
    pieces_of,
    place_of,
    players_bytes,
    struct_of,
)
from nippon.game.position import (
    CityMarket,
    Company,
    Factory,
    Marker,
    Pile,
    Position,
    Progress,
    Round,
    Slot,
    Space,
)

MULTIPLIERS = range(names.LOWEST_MULTIPLIER, names.HIGHEST_MULTIPLIER + 1)
ROUNDS = tuple(
    Round(
        number,
        gold=number >= names.FIRST_GOLD_ROUND,
        scoring=rounds.SCORING_ROUNDS.index(number) + 1
        if number in rounds.SCORING_ROUNDS
        else None,
    )
    for number in range(1, names.LAST_ROUND + 1)
)
CITIES_AT, OPTIONS_AT = place_of(State, "cities"), place_of(State, "options")
_WORKERS_AT = place_of(State, "slots", "bag")
_FLEETS_AT, _FACTORIES_AT = place_of(Player, "trains", "ships"), place_of(Player, "factories")
_COUNTS: Memo[list[int]] = Memo(CACHED // 4)
_PROGRESS: Memo[Progress] = Memo(CACHED // 2)
_MARKERS: Memo[dict[words.Track, Marker]] = Memo(CACHED // 8)
_PIECES: Memo[dict[str, Any]] = Memo(CACHED // 4)


def level_of(good: int) -> int:
    return good // names.GOODS_OF_A_LEVEL + 1


def colours_in(crew: Crew) -> tuple[Colour, ...]:
    return _colours(tuple(crew.colours[:]))


@lru_cache(maxsize=CACHED // 8)
def _colours(crew: tuple[int, ...]) -> tuple[Colour, ...]:
    counts = zip(words.COLOURS, crew, strict=True)
    return tuple(colour for colour, count in counts for _ in range(count))


def winners_of(state: State) -> tuple[int, ...]:
    if state.phase != phases.OVER:
        return ()
    return tuple(seat + 1 for seat in range(state.seats) if rounds.win_share(state, seat) > 0)


def city_goods(state: State, city: int) -> list[int]:
    """The city's goods, in the order of its spaces."""
    return _goods_of(state.cities[city])


def _goods_of(city: City) -> list[int]:
    spaces = city.spaces
    wanted = (good for good in range(names.GOODS) if spaces[good].place != names.NONE)
    return sorted(wanted, key=lambda good: spaces[good].place)


@lru_cache(maxsize=CACHED_SETS)
def _on_offer(key: TablesKey) -> dict[str, Factory]:
    tiles = enumerate(key.tables.factories)
    factories = (_factory(key, number) for number, tile in tiles if tile.exists)
    return {factory.id: factory for factory in factories}


@lru_cache(maxsize=CACHED // 2)
def _factory(key: TablesKey, number: int, owner: int | None = None, data: bytes = b"") -> Factory:
    tables, built = key.tables, struct_of(Built, data) if data else None
    good = invest.good_of(number)
    return Factory(
        id=capacities.FACTORY_IDS[number],
        good=words.GOODS[good],
        level=level_of(good),
        knowledge=invest.knowledge_needed(tables, good),
        coal=tables.factories[number].coal,
        owner=owner,
        goods=0 if built is None else built.goods,
        machine=0 if built is None else built.machine,
        output=0 if built is None else produce.output(built),
    )


def progress_of(key: TablesKey, data: bytes) -> list[Progress]:
    """A player's, for each achievement. Its count and its tile decide the rest."""
    player, tables, pieces = struct_of(Player, data), key.tables, (key, pieces_of(data))
    counts = _COUNTS.get(pieces) or _COUNTS.keep(
        pieces, [achievements.counted(player, tables, n) for n in range(names.ACHIEVEMENTS)]
    )
    counts = counts.copy()
    counts[names.FOR_YEN] = achievements.counted(player, tables, names.FOR_YEN)
    keys = zip(repeat(key), range(names.ACHIEVEMENTS), counts, player.multipliers[:])
    return [
        _PROGRESS.get(what) or _PROGRESS.keep(what, _progress(player, tables, what[1]))
        for what in keys
    ]


def _progress(player: Player, tables: Tables, achievement: int) -> Progress:
    units = achievements.units(player, tables, achievement)
    multiplier = achievements.multiplier_of(player, tables, achievement)
    return Progress(
        counted=achievements.counted(player, tables, achievement),
        units=units,
        tile=player.multipliers[achievement] or None,
        multiplier=multiplier,
        points=achievements.achievement_points(player, tables, achievement),
        worth={tile: units * tile for tile in MULTIPLIERS},
    )


def _markers(player: Player, tables: Tables) -> dict[words.Track, Marker]:
    return {
        words.TRACKS[n]: Marker(step, track_value(player, tables, n), tables.tracks[n].stars[step])
        for n, step in enumerate(player.steps[:])
    }


@lru_cache(maxsize=CACHED // 8)
def _tiles(hand: bytes) -> tuple[int, ...]:
    return tuple(tile for tile, count in enumerate(hand) for _ in range(count))


@lru_cache(maxsize=CACHED // 8)
def _contracts(fulfilled: int) -> tuple[str, ...]:
    return tuple(id_ for n, id_ in enumerate(capacities.CONTRACT_IDS) if fulfilled >> n & 1)


def unshared(position: Position) -> Position:
    """A position that its reader may change without spoiling what is cached."""
    return replace(
        position,
        bag=position.bag.copy(),
        free_transport_spaces=position.free_transport_spaces.copy(),
        companies=tuple(map(_unshared_company, position.companies)),
    )


def _unshared_company(kept: Company) -> Company:
    return replace(
        kept,
        earned=kept.earned.copy(),
        tracks=kept.tracks.copy(),
        trains=kept.trains.copy(),
        ships=kept.ships.copy(),
        achievements={
            title: Progress(p.counted, p.units, p.tile, p.multiplier, p.points, p.worth.copy())
            for title, p in kept.achievements.items()
        },
    )


def _pieces(player: Player, key: TablesKey, seat: int) -> dict[str, Any]:
    """The fields of a `Company` that depend only on `pieces_of` its player."""
    tables, steps = key.tables, (key, bytes_of(player.steps))
    owned = (built for built in player.factories[:] if built.kind != names.NONE)
    return {
        "tracks": _MARKERS.get(steps) or _MARKERS.keep(steps, _markers(player, tables)),
        "tiles": _tiles(bytes_of(player.hand)),
        "factories": tuple(_factory(key, built.kind, seat, bytes_of(built)) for built in owned),
        "spare_machines": player.spare_machines,
        "contracts": _contracts(player.contracts),
        "trains": dict(zip(words.REGIONS, player.trains[:], strict=True)),
        "ships": dict(zip(words.REGIONS, player.ships[:], strict=True)),
        "trains_left": names.FLEET - fleets.built(player, names.TRAINS),
        "ships_left": names.FLEET - fleets.built(player, names.SHIPS),
        "machine_price": machinery.machine_price(player, tables),
        "train_price": transport.transport_price(player, tables, names.TRAINS),
        "ship_price": transport.transport_price(player, tables, names.SHIPS),
        "train_influence": scoring.train_strength(player, tables),
        "ship_points": scoring.ship_worth(player, tables),
    }


@lru_cache(maxsize=CACHED // 4)
def _company(key: TablesKey, data: bytes, seat: int, name: str) -> Company:
    player, what = struct_of(Player, data), (key, seat, pieces_of(data))
    return Company(
        seat=seat,
        name=name,
        points=player.points,
        earned=dict(zip(words.SOURCES, player.earned[:], strict=True)),
        yen=player.yen,
        coal=player.coal,
        blueprints=player.blueprints,
        workers=tuple([words.COLOURS[colour] for colour in player.workers[: player.worker_count]]),
        most_workers=names.MOST_WORKERS,
        achievements=dict(zip(words.ACHIEVEMENTS, progress_of(key, data), strict=True)),
        **(_PIECES.get(what) or _PIECES.keep(what, _pieces(player, key, seat))),
    )


@lru_cache(maxsize=CACHED)
def _city(key: TablesKey, city: int, data: bytes, seats: int) -> CityMarket:
    tables, held = key.tables, struct_of(City, data)
    spaces = []
    for good in _goods_of(held):
        space = held.spaces[good]
        seat = space.owner + 1 if space.tile else None
        foreign = scoring.foreign_value(tables, city, space.place)
        spaces.append(Space(words.GOODS[good], foreign, seat, space.tile or None))
    region = words.REGIONS[market.region_of(city)]
    return CityMarket(words.CITIES[city], region, tuple(spaces), seats)


@lru_cache(maxsize=CACHED // 8)
def _piles(rewards: tuple[int, ...], extras: int) -> tuple[Pile, ...]:
    piles = [
        Pile(multiplier, bonus, rewards[pile_of(multiplier, n)])
        for multiplier in MULTIPLIERS
        for n, bonus in enumerate(words.BONUSES)
    ]
    return (*piles, Pile(names.LOWEST_MULTIPLIER, None, extras))


def _after_wages(key: TablesKey, state: State, mover: Company) -> Company:
    """The wages are paid once the tile is placed, and an achievement scores only what is left."""
    paid = struct_of(State, bytes_of(state))
    pay_wages(paid, key.tables)
    after = _company(key, bytes_of(paid.players[state.seat]), mover.seat, mover.name)
    return replace(mover, achievements=after.achievements)


class _Board(NamedTuple):
    """The parts of a position that only a few kinds of step change."""

    cities: tuple[CityMarket, ...]
    free_transport_spaces: dict[words.Region, int]


def _board(key: TablesKey, state: State) -> _Board:
    return _Board(
        tuple(_city(key, n, bytes_of(city), state.seats) for n, city in enumerate(state.cities[:])),
        {name: fleets.free_spaces(state, key.tables, n) for n, name in enumerate(words.REGIONS)},
    )


@lru_cache(maxsize=CACHED // 2)
def _slot(actions: tuple[words.Action, ...], crew: bytes) -> Slot:
    return Slot(actions, colours_in(struct_of(Crew, crew)))


class _Workers(NamedTuple):
    slots: tuple[Slot, ...]
    rows: tuple[tuple[Colour, ...], ...]
    bag: dict[Colour, int]
    takes_left: int


def _workers(state: State, slots: Sequence[tuple[words.Action, ...]]) -> _Workers:
    return _Workers(
        tuple(map(_slot, slots, map(bytes_of, state.slots[:]))),
        tuple(map(colours_in, state.rows[: state.seats])),
        dict(zip(words.COLOURS, state.bag.colours[:], strict=True)),
        rounds.takes_to_restock(state),
    )


_BOARDS: Memo[_Board] = Memo(CACHED // 4)
_WORKERS: Memo[_Workers] = Memo(CACHED // 8)
_FACTORIES: Memo[tuple[Factory, ...]] = Memo(CACHED // 4)


def _factories(key: TablesKey, companies: Sequence[Company]) -> tuple[Factory, ...]:
    built = {factory.id: factory for company in companies for factory in company.factories}
    return tuple((_on_offer(key) | built).values())


def position_of(
    state: State,
    tables: Tables,
    slots: Sequence[tuple[words.Action, ...]],
    player_names: Sequence[str],
    action: words.Action | None,
) -> Position:
    phase, key, data, players = state.phase, key_of(tables), bytes_of(state), players_bytes(state)
    is_over, counts_turns = phase == phases.OVER, state.round >= names.FIRST_GOLD_ROUND
    companies = [_company(key, players[n], n + 1, name) for n, name in enumerate(player_names)]
    if phase in (phases.REWARD, phases.ACHIEVEMENT):
        companies[state.seat] = _after_wages(key, state, companies[state.seat])
    what: Hashable = key, data[CITIES_AT], *[player[_FLEETS_AT] for player in players]
    board = _BOARDS.get(what) or _BOARDS.keep(what, _board(key, state))
    what = tuple(slots), data[_WORKERS_AT], data[OPTIONS_AT], len(players)
    crews = _WORKERS.get(what) or _WORKERS.keep(what, _workers(state, slots))
    what = key, *[player[_FACTORIES_AT] for player in players]
    factories = _FACTORIES.get(what) or _FACTORIES.keep(what, _factories(key, companies))
    return Position(
        turns=state.turns,
        round=state.round,
        rounds=ROUNDS,
        scorings=state.scorings,
        last_turns=workers.is_last_turn(state) and not is_over,
        takes_left=None if counts_turns else crews.takes_left,
        turns_left=state.turns_left if counts_turns else None,
        phase=phases.NAMES[phase],
        to_move=None if is_over else state.seat + 1,
        action=action,
        draws_due=bag.draws_due(state) if phase == phases.DRAW else 0,
        winners=winners_of(state),
        slots=crews.slots,
        rows=crews.rows,
        row_size=bag.row_size(state),
        bag=crews.bag,
        cities=board.cities,
        transport_spaces=tables.transport_spaces[len(players)],
        free_transport_spaces=board.free_transport_spaces,
        factories=factories,
        rewards=_piles(tuple(state.rewards[:]), state.extras),
        companies=tuple(companies),
    )
