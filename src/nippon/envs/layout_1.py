"""Layout 1: a position as one seat sees it, in 955 numbers, and the first 330 steps.

Trained policies depend on it, so every size and list here is literal and none ever changes. What
the engine gains later goes into a new layout beside this one.
"""

from collections.abc import Iterator
from typing import Annotated, Any

import numpy as np
from numpy.typing import NDArray

from nippon.components import words
from nippon.engine import names, phases, steps
from nippon.engine.compiling import compiled, entry
from nippon.engine.legality import list_legal
from nippon.engine.state import Crew, Player, State, state_in
from nippon.engine.structs import I32, Bytes, Struct, clear, scratch, struct, word_of
from nippon.engine.tables import tables_in
from nippon.envs.loops import Flags, Floats, Integers, game_in

SIZE = 955
PLAYER_STEPS, STEPS = 248, 330
OPTIONS = ("round_end", "final_reward")
GAINS = ("yen", "coal", "blueprints", "points", "income", "mine", "knowledge", "machines", "goods")
PERKS = (
    "budget_yen",
    "budget_coal",
    "free_colours",
    "reward_level",
    "machine_discount",
    "transport_discount",
    "export_yen",
    "export_points",
    "market_points",
    "tile_strength",
    "train_influence",
    "ship_points",
)
SOURCES = (
    "start",
    "regions",
    "ships",
    "market",
    "contracts",
    "factories",
    "rewards",
    "wages",
    "achievements",
)
PHASES = (
    "turn",
    "invest",
    "produce",
    "market",
    "machinery",
    "climb",
    "transport",
    "export",
    "tile",
    "bump",
    "pay",
    "reward",
    "achievement",
    "after",
    "draw",
    "setup",
    "over",
)

_PERK_NUMBERS = np.array([names.PERK_NAMES.index(perk) for perk in PERKS])
_SOURCE_NUMBERS = np.array([words.SOURCES.index(source) for source in SOURCES])
# No game that this layout accepts reaches a later phase.
_PHASE_PLACES = np.array([PHASES.index(name) if name in PHASES else 0 for name in phases.NAMES])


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
    workers: Annotated[list[I32], 6]
    steps: Annotated[list[I32], 3]
    factories: Annotated[list[I32], 36]
    goods: Annotated[list[I32], 6]
    machines: Annotated[list[I32], 6]
    perks: Annotated[list[I32], 12]
    contracts: Annotated[list[I32], 12]
    hand: Annotated[list[I32], 12]
    tiles: Annotated[list[I32], 8 * 6]
    placed: Annotated[list[I32], 4]
    trains: Annotated[list[I32], 4]
    ships: Annotated[list[I32], 4]
    multipliers: Annotated[list[I32], 9]
    earned: Annotated[list[I32], 9]


@struct
class City(Struct):
    places: Annotated[list[I32], 6]
    tile_count: I32


@struct
class Workers(Struct):
    colours: Annotated[list[I32], 6]
    count: I32
    wanted: I32


@struct
class Turn(Struct):
    phase: Annotated[list[I32], 17]
    action: Annotated[list[I32], 9]
    times: I32
    used: Annotated[list[I32], 6]
    city: Annotated[list[I32], 8]
    good: Annotated[list[I32], 6]
    tile: I32
    contract: Annotated[list[I32], 12]
    paid: I32
    multiplier: I32


@struct
class Observation(Struct):
    companies: Annotated[list[Company], 4]
    cities: Annotated[list[City], 8]
    slots: Annotated[list[Workers], 5]
    rows: Annotated[list[Workers], 4]
    bag: Workers
    turn: Turn
    rewards: Annotated[list[I32], 12]
    extra_rewards: I32
    players: I32
    round: I32
    turns: I32
    turns_left: I32
    scorings: I32
    late_restock: I32
    final_reward: I32
    cities_laid: I32
    city_tiles_used: Annotated[list[I32], 16]


scratch_observation = scratch(Observation)


# Powers of two, so that decoding is exact. They bring the standard set's numbers near 0 to 1.
_YEN_PERKS = ("budget_yen", "machine_discount", "transport_discount", "export_yen")
_DIVISORS: dict[str, int | list[int]] = {
    "companies.seat": 4,
    "companies.points": 128,
    "companies.yen": 16384,
    "companies.coal": 8,
    "companies.blueprints": 4,
    "companies.spare_machines": 4,
    "companies.worker_count": 4,
    "companies.workers": 2,
    "companies.steps": 8,
    "companies.goods": 4,
    "companies.machines": 2,
    "companies.perks": [2048 if perk in _YEN_PERKS else 1 for perk in PERKS],
    "companies.hand": 2,
    "companies.tiles": 4,
    "companies.placed": 8,
    "companies.trains": 2,
    "companies.ships": 2,
    "companies.multipliers": 4,
    "companies.earned": 64,
    "cities.places": 4,
    "cities.tile_count": 4,
    "slots.colours": 2,
    "slots.count": 4,
    "slots.wanted": 4,
    "rows.colours": 2,
    "rows.count": 4,
    "rows.wanted": 4,
    "bag.colours": 8,
    "bag.count": 32,
    "turn.times": 2,
    "turn.tile": 8,
    "turn.paid": 4,
    "turn.multiplier": 4,
    "rewards": 2,
    "extra_rewards": 4,
    "players": 4,
    "round": 8,
    "turns": 128,
    "turns_left": 4,
    "scorings": 2,
    "cities_laid": 8,
}


def fields_of(records: NDArray[Any], prefix: str = "") -> Iterator[tuple[str, Integers]]:
    for name in records.dtype.names or ():
        if records[name].dtype.names:
            yield from fields_of(records[name], f"{prefix}{name}.")
        else:
            yield prefix + name, records[name][0].astype(np.int64)


# Each field's places in the observation, in the field's own shape.
PLACES = dict(fields_of(np.arange(SIZE, dtype=np.int32).view(np.dtype(Observation))))
PLACES["companies.tiles"] = PLACES["companies.tiles"].reshape(-1, *PLACES["cities.places"].shape)
PLACES["rewards"] = PLACES["rewards"].reshape(-1, 3)
SCALES = np.ones(SIZE, np.float32)
for _name, _divisor in _DIVISORS.items():
    SCALES[PLACES[_name]] /= _divisor

# No accepted component set reaches this, and up to it a float32 holds every whole number.
LARGEST = 2**24
HIGHEST = SCALES * LARGEST
LOWEST = np.zeros(SIZE, np.float32)
for _name in ("companies.points", "companies.earned"):
    LOWEST[PLACES[_name]] = -HIGHEST[PLACES[_name]]


@compiled(inline=True)
def place_from(viewer: int, seat: int, seats: int) -> int:
    """The viewer comes first, and the others follow in the order of play."""
    return seat - viewer + (seat < viewer) * seats


@compiled(inline=True)
def _observe_company(player: Player, company: Company) -> None:
    company.points = player.points
    company.yen = player.yen
    company.coal = player.coal
    company.blueprints = player.blueprints
    company.spare_machines = player.spare_machines
    company.passed = player.passed
    company.worker_count = player.worker_count
    for place in range(player.worker_count):
        company.workers[player.workers[place]] += 1
    for track in range(3):
        company.steps[track] = player.steps[track]
    for good in range(6):
        factory = player.factories[good]
        # Without a branch, which across many games would be mispredicted half the time.
        company.factories[max(factory.kind, 0)] += factory.kind != names.NONE
        company.goods[good] = factory.goods
        company.machines[good] = factory.machine
    for perk in range(12):
        company.perks[perk] = player.perks[_PERK_NUMBERS[perk]]
    for contract in range(12):
        company.contracts[contract] = player.contracts >> contract & 1
    for tile in range(12):
        company.hand[tile] = player.hand[tile + 1]
    for region in range(4):
        company.placed[region] = player.placed[region]
        company.trains[region] = player.trains[region]
        company.ships[region] = player.ships[region]
    for achievement in range(9):
        company.multipliers[achievement] = player.multipliers[achievement]
    for source in range(9):
        company.earned[source] = player.earned[_SOURCE_NUMBERS[source]]


@compiled(inline=True)
def _observe_workers(crew: Crew, workers: Workers) -> None:
    for colour in range(6):
        workers.colours[colour] = crew.colours[colour]
    workers.count = crew.count
    workers.wanted = crew.wanted


@compiled(inline=True)
def _observe_cities(state: State, viewer: int, observation: Observation) -> None:
    for number in range(8):
        city, seen = state.cities[number], observation.cities[number]
        seen.tile_count = city.tiles
        for good in range(6):
            space = city.spaces[good]
            seen.places[good] = space.place + 1
            owner = place_from(viewer, max(space.owner, 0), state.seats)
            observation.companies[owner].tiles[number * 6 + good] = space.tile


@compiled(inline=True)
def _observe_turn(state: State, turn: Turn) -> None:
    # In the state, zero stands both for the first choice and for none. The phase tells which.
    pending, phase = state.pending, state.phase
    placing = phase in (phases.TILE, phases.BUMP)
    in_a_city = placing or (pending.action == names.MARKET and pending.times > 0)
    turn.phase[_PHASE_PLACES[phase]] = 1
    turn.action[pending.action] = pending.action > 0 or phase == phases.INVEST
    turn.city[pending.city] = pending.city > 0 or in_a_city
    turn.good[pending.good] = pending.good > 0 or placing
    turn.contract[pending.contract] = pending.contract > 0 or phase == phases.PAY
    for bit in range(6):
        turn.used[bit] = pending.used >> bit & 1
    turn.times = pending.times
    turn.tile = pending.tile
    turn.paid = pending.paid
    turn.multiplier = pending.multiplier


@compiled
def observe_state(state: State, viewer: int, observation: Observation) -> None:
    clear(observation)
    for seat in range(state.seats):
        company = observation.companies[place_from(viewer, seat, state.seats)]
        company.seat = seat + 1
        company.to_move = seat == state.seat and state.phase != phases.OVER
        _observe_company(state.players[seat], company)
    _observe_cities(state, viewer, observation)
    for slot in range(5):
        _observe_workers(state.slots[slot], observation.slots[slot])
    for row in range(4):
        _observe_workers(state.rows[row], observation.rows[row])
    _observe_workers(state.bag, observation.bag)
    _observe_turn(state, observation.turn)
    for pile in range(12):
        observation.rewards[pile] = state.rewards[pile]
    for tile in range(16):
        observation.city_tiles_used[tile] = state.city_tiles_used >> tile & 1
    observation.extra_rewards = state.extras
    observation.players = state.seats
    observation.round = state.round
    observation.turns = state.turns
    observation.turns_left = state.turns_left
    observation.scorings = state.scorings
    observation.late_restock = state.options.late_restock
    observation.final_reward = 1 - state.options.no_final_reward
    observation.cities_laid = state.cities_laid


@compiled
def _write_observation(state: State, seat: int, observations: Floats, game: int) -> None:
    observation = scratch_observation()
    observe_state(state, seat, observation)
    for index in range(SIZE):
        observations[game, index] = np.float32(word_of(observation, index)) * SCALES[index]


@entry
def observe_one(buffer: Bytes, seat: int, observations: Floats) -> None:
    _write_observation(state_in(buffer, 0), seat, observations, 0)


@entry
def observe_all(
    buffer: Bytes, packed: Bytes, observations: Floats, masks: Flags, acting: Integers
) -> None:
    """`masks` must come cleared."""
    tables, legal = tables_in(packed, 0), steps.scratch_list()
    for game in range(len(acting)):
        state = game_in(buffer, game).state
        acting[game] = state.seat
        _write_observation(state, state.seat, observations, game)
        list_legal(state, tables, legal)
        for index in range(legal.count):
            masks[game, legal.steps[index]] = True
