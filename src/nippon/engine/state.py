"""A position: everything on the table, and what the mover has pending. It holds no generator."""

from typing import Annotated

from nippon.components.capacities import MAX_TILE_VALUE
from nippon.engine import names
from nippon.engine.structs import I8, I16, I32, Struct, scratch, struct, viewer


@struct
class Factory(Struct):
    kind: I8  # its number among all factories, or NONE where it is not built
    goods: I8
    machine: I8


@struct
class Player(Struct):
    points: I32
    yen: I32
    blueprints: I32
    coal: I16
    triggers: I16  # one bit for each that a factory of the player's answers
    spare_machines: I16
    contracts: I16  # one bit for each that is fulfilled
    perks: Annotated[list[I32], names.PERKS]
    earned: Annotated[list[I32], names.SOURCES]
    steps: Annotated[list[I8], names.TRACKS]
    worker_count: I8
    workers: Annotated[list[I8], names.MOST_WORKERS]
    hand: Annotated[list[I8], MAX_TILE_VALUE + 1]  # how many tiles of each value
    placed: Annotated[list[I8], names.REGIONS]  # the sum of the player's tiles there
    factories: Annotated[list[Factory], names.GOODS]
    trains: Annotated[list[I8], names.REGIONS]
    ships: Annotated[list[I8], names.REGIONS]
    multipliers: Annotated[list[I8], names.ACHIEVEMENTS]  # 0 where there is no tile
    passed: I8  # the last turn was a consolidation with no workers (T4)


@struct
class Space(Struct):
    place: I8  # 0 to 3 round the city, or NONE where the city does not want this good
    owner: I8
    tile: I8  # 0 where it is empty


@struct
class City(Struct):
    spaces: Annotated[list[Space], names.GOODS]
    tiles: I8


@struct
class Crew(Struct):
    """The workers in a slot, in a row or in the bag."""

    colours: Annotated[list[I8], names.COLOURS]
    count: I8
    wanted: I8  # places that the next draws fill


@struct
class Effects(Struct):
    """What the mover's factories gave in this turn, for those who tell of it. No rule reads it."""

    answered: Annotated[list[I16], names.GOODS]  # one bit for each trigger
    lost_pieces: Annotated[list[I16], names.FLEETS]
    lost_goods: Annotated[list[I8], names.GOODS]
    lost_machines: Annotated[list[I8], names.GOODS]


@struct
class Pending(Struct):
    """The turn so far. All zero between turns."""

    action: I8
    times: I8
    used: I8  # one bit for each good or region that may not be used twice
    city: I8
    good: I8
    tile: I8
    contract: I8
    paid: I8
    multiplier: I8
    free: Annotated[list[I8], names.FLEETS]  # the free pieces that are due and can be placed
    effects: Effects


@struct
class RuleOptions(Struct):
    """A byte for each field of `nippon.Options`, in its order. Zero is the default."""

    late_restock: I8  # round-end: empty-slot
    no_final_reward: I8


@struct
class State(Struct):
    players: Annotated[list[Player], names.SEATS]
    cities: Annotated[list[City], names.CITIES]
    slots: Annotated[list[Crew], names.SLOTS]
    rows: Annotated[list[Crew], names.SEATS]
    bag: Crew
    rewards: Annotated[list[I8], names.MULTIPLIERS * names.BONUSES]
    extras: I8
    pending: Pending
    seats: I8
    seat: I8
    phase: I8
    round: I8
    turns_left: I8  # in a gold round, or among the last consolidations
    scorings: I8  # how many have been held
    options: RuleOptions
    cities_laid: I8
    city_tiles_used: I32  # one bit for each, during the set-up
    turns: I16


options_in = viewer(RuleOptions)
scratch_options = scratch(RuleOptions)
state_in = viewer(State)
scratch_state = scratch(State)
