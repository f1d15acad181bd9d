"""A component set as one flat record. Rules take it as an argument, so no set needs a recompile."""

from typing import Annotated

from nippon.components import capacities
from nippon.engine import names
from nippon.engine.structs import I8, I16, I32, Struct, struct, viewer

FACTORIES = len(capacities.FACTORY_IDS)


@struct
class Gain(Struct):
    yen: I32
    coal: I16
    blueprints: I16
    points: I16
    steps: Annotated[list[I8], names.TRACKS]
    machines: I8
    goods: I8
    pieces: Annotated[list[I8], names.FLEETS]


@struct
class FactoryTile(Struct):
    gain: Gain
    perks: Annotated[list[I32], names.PERKS]
    triggers: I16  # one bit for each that it answers
    exists: I8
    coal: I8


@struct
class Abilities(Struct):
    when: Annotated[list[Gain], names.TRIGGERS]


@struct
class Contract(Struct):
    gain: Gain
    kinds: I8  # how many different goods; 0 where the set has no such contract
    needs: Annotated[list[I8], capacities.MAX_NEEDS]


@struct
class Track(Struct):
    values: Annotated[list[I32], capacities.MAX_TRACK_STEPS]
    stars: Annotated[list[I8], capacities.MAX_TRACK_STEPS]  # how many are reached at each step
    last: I8


@struct
class Level(Struct):
    knowledge: I8
    highest_tile: Annotated[list[I8], names.MOST_GOODS_SPENT + 1]  # by goods spent


@struct
class Achievement(Struct):
    per: I32
    printed: I8


@struct
class CityTile(Struct):
    goods: Annotated[list[I8], names.CITY_SPACES]


@struct
class Tables(Struct):
    start: Gain
    start_points: Annotated[list[I16], names.SEATS]
    hand: Annotated[list[I8], capacities.MAX_TILE_VALUE + 1]
    highest_tile: I8
    factory_price: I32
    machine_price: I32
    train_price: I32
    ship_price: I32
    step_prices: Annotated[list[I32], names.MOST_TIMES + 1]
    advance_price: I16
    wage: I32
    unpaid_wage: I16
    slot_of: Annotated[list[I8], names.ACTIONS]
    levels: Annotated[list[Level], names.LEVELS]
    storage: I8
    tracks: Annotated[list[Track], names.TRACKS]
    income_at: Annotated[list[I8], names.FLEET + 1]
    train_influence: I16
    ship_points: I16
    transport_spaces: Annotated[list[I8], names.SEATS + 1]  # by number of players
    place_points: Annotated[list[I16], names.SCORINGS * names.SCORING_PLACES]
    reward_copies: I8
    extras: I8
    reward_bonuses: Annotated[list[Gain], names.BONUSES]
    achievements: Annotated[list[Achievement], names.ACHIEVEMENTS]
    foreign: Annotated[list[I8], names.CITIES * names.CITY_SPACES]
    region_bonuses: Annotated[list[Gain], names.REGIONS]
    city_tile_count: I8
    city_tiles: Annotated[list[CityTile], capacities.MAX_CITY_TILES]
    contracts: Annotated[list[Contract], capacities.MAX_CONTRACTS]
    factories: Annotated[list[FactoryTile], FACTORIES]
    abilities: Annotated[list[Abilities], FACTORIES]  # last, to keep the busy tables close together


tables_in = viewer(Tables)
