"""A position as one seat sees it, in whole numbers. `layout` scales and names them."""

from typing import Annotated

from nippon.components.capacities import MAX_CITY_TILES, MAX_CONTRACTS, MAX_TILE_VALUE
from nippon.engine import names, phases
from nippon.engine.compiling import compiled
from nippon.engine.state import Crew, Player, State
from nippon.engine.structs import I32, Struct, clear, scratch, struct
from nippon.engine.tables import FACTORIES

_PHASES = len(phases.NAMES)


@struct
class Company(Struct):
    seat: I32
    to_move: I32
    points: I32
    yen: I32
    coal: I32
    blueprints: I32
    spare_machines: I32
    passed: I32
    worker_count: I32
    workers: Annotated[list[I32], names.COLOURS]
    steps: Annotated[list[I32], names.TRACKS]
    factories: Annotated[list[I32], FACTORIES]
    goods: Annotated[list[I32], names.GOODS]
    machines: Annotated[list[I32], names.GOODS]
    perks: Annotated[list[I32], names.PERKS]
    contracts: Annotated[list[I32], MAX_CONTRACTS]
    hand: Annotated[list[I32], MAX_TILE_VALUE]
    tiles: Annotated[list[I32], names.CITIES * names.GOODS]
    placed: Annotated[list[I32], names.REGIONS]
    trains: Annotated[list[I32], names.REGIONS]
    ships: Annotated[list[I32], names.REGIONS]
    multipliers: Annotated[list[I32], names.ACHIEVEMENTS]
    earned: Annotated[list[I32], names.SOURCES]


@struct
class City(Struct):
    places: Annotated[list[I32], names.GOODS]
    tile_count: I32


@struct
class Workers(Struct):
    colours: Annotated[list[I32], names.COLOURS]
    count: I32
    wanted: I32


@struct
class Turn(Struct):
    phase: Annotated[list[I32], _PHASES]
    action: Annotated[list[I32], names.ACTIONS]
    times: I32
    used: Annotated[list[I32], names.GOODS]
    city: Annotated[list[I32], names.CITIES]
    good: Annotated[list[I32], names.GOODS]
    tile: I32
    contract: Annotated[list[I32], MAX_CONTRACTS]
    paid: I32
    multiplier: I32


@struct
class Sight(Struct):
    companies: Annotated[list[Company], names.SEATS]
    cities: Annotated[list[City], names.CITIES]
    slots: Annotated[list[Workers], names.SLOTS]
    rows: Annotated[list[Workers], names.SEATS]
    bag: Workers
    turn: Turn
    rewards: Annotated[list[I32], names.MULTIPLIERS * names.BONUSES]
    extra_rewards: I32
    players: I32
    round: I32
    turns: I32
    turns_left: I32
    scorings: I32
    late_restock: I32
    final_reward: I32
    cities_laid: I32
    city_tiles_used: Annotated[list[I32], MAX_CITY_TILES]


scratch_sight = scratch(Sight)


@compiled(inline=True)
def _place_from(viewer: int, seat: int, seats: int) -> int:
    """The viewer comes first, and the others follow in the order of play."""
    return seat - viewer + (seat < viewer) * seats


@compiled(inline=True)
def _see_company(player: Player, company: Company) -> None:
    company.points = player.points
    company.yen = player.yen
    company.coal = player.coal
    company.blueprints = player.blueprints
    company.spare_machines = player.spare_machines
    company.passed = player.passed
    company.worker_count = player.worker_count
    for place in range(player.worker_count):
        company.workers[player.workers[place]] += 1
    for track in range(names.TRACKS):
        company.steps[track] = player.steps[track]
    for good in range(names.GOODS):
        factory = player.factories[good]
        # Without a branch, which across many games would be mispredicted half the time.
        company.factories[max(factory.kind, 0)] += factory.kind != names.NONE
        company.goods[good] = factory.goods
        company.machines[good] = factory.machine
    for perk in range(names.PERKS):
        company.perks[perk] = player.perks[perk]
    for contract in range(MAX_CONTRACTS):
        company.contracts[contract] = player.contracts >> contract & 1
    for tile in range(MAX_TILE_VALUE):
        company.hand[tile] = player.hand[tile + 1]
    for region in range(names.REGIONS):
        company.placed[region] = player.placed[region]
        company.trains[region] = player.trains[region]
        company.ships[region] = player.ships[region]
    for achievement in range(names.ACHIEVEMENTS):
        company.multipliers[achievement] = player.multipliers[achievement]
    for source in range(names.SOURCES):
        company.earned[source] = player.earned[source]


@compiled(inline=True)
def _see_workers(crew: Crew, workers: Workers) -> None:
    for colour in range(names.COLOURS):
        workers.colours[colour] = crew.colours[colour]
    workers.count = crew.count
    workers.wanted = crew.wanted


@compiled(inline=True)
def _see_cities(state: State, viewer: int, sight: Sight) -> None:
    for number in range(names.CITIES):
        city, seen = state.cities[number], sight.cities[number]
        seen.tile_count = city.tiles
        for good in range(names.GOODS):
            space = city.spaces[good]
            seen.places[good] = space.place + 1
            owner = _place_from(viewer, max(space.owner, 0), state.seats)
            sight.companies[owner].tiles[number * names.GOODS + good] = space.tile


@compiled(inline=True)
def _see_turn(state: State, turn: Turn) -> None:
    # In the state, zero stands both for the first choice and for none. The phase tells which.
    pending, phase = state.pending, state.phase
    placing = phases.TILE <= phase <= phases.BUMP
    in_a_city = placing or (pending.action == names.MARKET and pending.times > 0)
    turn.phase[phase] = 1
    turn.action[pending.action] = pending.action > 0 or phase == phases.INVEST
    turn.city[pending.city] = pending.city > 0 or in_a_city
    turn.good[pending.good] = pending.good > 0 or placing
    turn.contract[pending.contract] = pending.contract > 0 or phase == phases.PAY
    for bit in range(names.GOODS):
        turn.used[bit] = pending.used >> bit & 1
    turn.times = pending.times
    turn.tile = pending.tile
    turn.paid = pending.paid
    turn.multiplier = pending.multiplier


@compiled
def see(state: State, viewer: int, sight: Sight) -> None:
    clear(sight)
    for seat in range(state.seats):
        company = sight.companies[_place_from(viewer, seat, state.seats)]
        company.seat = seat + 1
        company.to_move = seat == state.seat and state.phase != phases.OVER
        _see_company(state.players[seat], company)
    _see_cities(state, viewer, sight)
    for slot in range(names.SLOTS):
        _see_workers(state.slots[slot], sight.slots[slot])
    for row in range(names.SEATS):
        _see_workers(state.rows[row], sight.rows[row])
    _see_workers(state.bag, sight.bag)
    _see_turn(state, sight.turn)
    for pile in range(names.MULTIPLIERS * names.BONUSES):
        sight.rewards[pile] = state.rewards[pile]
    for tile in range(MAX_CITY_TILES):
        sight.city_tiles_used[tile] = state.city_tiles_used >> tile & 1
    sight.extra_rewards = state.extras
    sight.players = state.seats
    sight.round = state.round
    sight.turns = state.turns
    sight.turns_left = state.turns_left
    sight.scorings = state.scorings
    sight.late_restock = state.late_restock
    sight.final_reward = state.final_reward
    sight.cities_laid = state.cities_laid
