"""Every feature, with its range. A position is seen from one seat.

The first layer has a row of weights for each value of each feature, and a value outside its range
counts as the nearest inside. The four regions share their rows, and so do the six goods. Yen is
counted in `Facts.yen_unit`, and a "worth" is a rough number of points (see `facts`).

A network file holds the hash of these names and ranges, so rename a feature whose meaning changes.
"""

import ctypes
import hashlib
import inspect
from dataclasses import dataclass
from typing import Annotated, TypeVar, get_args

import numpy as np
from numpy.typing import NDArray

from nippon.engine import names
from nippon.engine.structs import I8, Struct, scratch, struct

S = TypeVar("S", bound=Struct)

GAP = 10  # leads and deficits beyond this look alike
DEBT = 6  # how far below zero a budget can be told apart
RESOURCES = 11  # yen, coal, blueprints, points, three tracks, machines, goods, trains and ships
STOCKS = 4  # the goods in hand, after one production, after two, and with every factory full
STEPS_AHEAD = (1, 2, 3, 6)
PERKS = 14  # literal, so that a new perk leaves the shipped network usable


@dataclass(frozen=True)
class To:
    """From 0 to `highest`. The `usual` value's row is zero, and costs nothing to train."""

    highest: int
    usual: int = 0
    count: int = 1


def _ranges(cls: type) -> dict[str, To]:
    return {name: get_args(kind)[1] for name, kind in inspect.get_annotations(cls).items()}


def _features(cls: type[S]) -> type[S]:
    cls._fields_ = [  # type: ignore[attr-defined]
        (name, ctypes.c_int32 * to.count if to.count > 1 else ctypes.c_int32)
        for name, to in _ranges(cls).items()
    ]
    return cls


@_features
class Company(Struct):
    # The set's own numbers, which stay the same through a game.
    factory_price: Annotated[int, To(12, 6)]
    first_step_price: Annotated[int, To(4, 1)]
    second_step_price: Annotated[int, To(8, 3)]
    third_step_price: Annotated[int, To(12, 6)]
    advance_price: Annotated[int, To(6, 3)]
    wage: Annotated[int, To(6, 3)]
    unpaid_wage: Annotated[int, To(6, 2)]
    storage: Annotated[int, To(7, 4)]
    reward_worth: Annotated[list[int], To(12, 4, names.BONUSES)]
    yen_for_a_unit: Annotated[int, To(12, 6)]
    needed_for_a_unit: Annotated[list[int], To(3, 1, names.ACHIEVEMENTS - 1)]
    region_yen: Annotated[int, To(12, 5)]
    region_coal: Annotated[int, To(6, 2)]
    region_blueprints: Annotated[int, To(6, 2)]
    # The clock.
    seats: Annotated[int, To(2, 2)]
    late_restock: Annotated[int, To(1)]
    no_final_reward: Annotated[int, To(1)]
    round: Annotated[int, To(7, 3)]
    scorings: Annotated[int, To(3, 1)]
    wait: Annotated[int, To(3)]
    restock: Annotated[int, To(1)]
    takes: Annotated[int, To(15, 4)]
    rows_moved: Annotated[int, To(4)]
    half_turns: Annotated[int, To(84, 24)]
    half_turns_to_scoring: Annotated[int, To(32, 10)]
    next_first_place: Annotated[int, To(16, 7)]
    later_first_places: Annotated[int, To(18, 6)]
    second_place_tenths: Annotated[int, To(10, 7)]
    third_place_tenths: Annotated[int, To(10, 5)]
    # The workers on offer. A match is a worker of a colour that the seat holds.
    slot_size: Annotated[list[int], To(3, 3, names.ACTIONS)]
    slot_matches: Annotated[list[int], To(2, 0, names.ACTIONS)]
    row_matches: Annotated[list[int], To(2, 0, 3)]
    top_row_colours: Annotated[int, To(3, 2)]
    commonest_colour_slots: Annotated[int, To(5, 3)]
    bag_match_fifths: Annotated[int, To(5)]
    rewards_gone: Annotated[list[int], To(2, 0, names.MULTIPLIERS * names.BONUSES)]
    rewards_left: Annotated[list[int], To(6, 3, names.MULTIPLIERS)]
    # The rivals, in the order that they move.
    rival_goods: Annotated[list[int], To(9, 0, 3)]
    rival_output: Annotated[list[int], To(9, 0, 3)]
    rival_workers: Annotated[list[int], To(6, 0, 3)]
    rival_yen: Annotated[list[int], To(3, 0, 3)]
    # The seat's means.
    yen: Annotated[int, To(36, 8)]
    coal: Annotated[int, To(16, 3)]
    blueprints: Annotated[int, To(15)]
    workers: Annotated[int, To(6, 2)]
    colours: Annotated[int, To(6, 1)]
    passed: Annotated[int, To(1)]
    spares: Annotated[int, To(3)]
    next_yen: Annotated[int, To(36 + DEBT, 12 + DEBT)]
    next_coal: Annotated[int, To(16, 4)]
    best_reward: Annotated[int, To(4)]
    affordable: Annotated[list[int], To(3, 0, names.ACTIONS)]
    machine_price: Annotated[int, To(10, 5)]
    fleet_price: Annotated[list[int], To(10, 5, names.FLEETS)]
    to_income_step: Annotated[list[int], To(3, 2, names.FLEETS)]
    train_influence: Annotated[int, To(6, 2)]
    ship_points: Annotated[int, To(6, 2)]
    tiles_in_hand: Annotated[int, To(12, 8)]
    best_tiles: Annotated[list[int], To(10, 6, 3)]
    # Its tracks.
    income: Annotated[int, To(36, 15)]
    mine: Annotated[int, To(16, 4)]
    track_room: Annotated[list[int], To(12, 8, names.TRACKS)]
    track_rise: Annotated[list[int], To(10, 1, names.TRACKS * len(STEPS_AHEAD))]
    to_next_star: Annotated[list[int], To(7, 3, 2)]
    stars_near: Annotated[list[int], To(3, 0, 2)]
    stars_left: Annotated[list[int], To(6, 4, 2)]
    knowledge_short: Annotated[list[int], To(7, 0, names.LEVELS)]
    steps_to_level: Annotated[list[int], To(11, 0, names.LEVELS)]
    # Its achievements.
    multiplier: Annotated[list[int], To(5, 0, names.ACHIEVEMENTS)]
    units: Annotated[list[int], To(9, 0, names.ACHIEVEMENTS)]
    part_of_a_unit: Annotated[list[int], To(2, 0, names.ACHIEVEMENTS)]
    built: Annotated[list[int], To(6, 0, names.FLEETS)]
    best_uncovered: Annotated[list[int], To(7, 0, 3)]
    covered: Annotated[int, To(9, 2)]
    # Its factories together.
    factories: Annotated[list[int], To(2, 0, names.LEVELS)]
    coal_wanted: Annotated[int, To(20, 5)]
    can_make: Annotated[int, To(9)]
    can_make_next: Annotated[int, To(9, 3)]
    goods: Annotated[int, To(14)]
    kinds_in_stock: Annotated[list[int], To(5, 0, 3)]
    machine_room: Annotated[int, To(6)]
    perks: Annotated[list[int], To(5, 0, PERKS)]
    trigger_worth: Annotated[list[int], To(10, 0, names.TRIGGERS)]
    triggered_gains: Annotated[list[int], To(12, 0, RESOURCES)]
    # Its open contracts, and those that each stock could meet.
    open_contracts: Annotated[int, To(10, 7)]
    open_goods: Annotated[int, To(20, 12)]
    open_points: Annotated[int, To(20, 9)]
    open_yen: Annotated[int, To(14, 4)]
    open_income: Annotated[int, To(16, 8)]
    met: Annotated[list[int], To(6, 0, STOCKS)]
    best_met: Annotated[list[int], To(22, 0, STOCKS)]
    second_met: Annotated[list[int], To(16, 0, STOCKS)]
    best_met_a_good: Annotated[list[int], To(14, 0, STOCKS)]
    exportable: Annotated[int, To(30)]
    exportable_yen: Annotated[int, To(14)]
    exportable_income: Annotated[int, To(5)]


@_features
class Region(Struct):
    """A swing is what a tile would add to the seat's influence, and take from others'."""

    bonus_yen: Annotated[int, To(8)]
    bonus_coal: Annotated[int, To(4)]
    bonus_blueprints: Annotated[int, To(4)]
    bonus_points: Annotated[int, To(6)]
    bonus_steps: Annotated[int, To(2)]
    influence: Annotated[int, To(28)]
    foreign: Annotated[int, To(16, 6)]
    place: Annotated[int, To(4)]
    gaps: Annotated[list[int], To(2 * GAP, GAP, 3)]
    points: Annotated[int, To(32)]
    trains: Annotated[int, To(4)]
    ships: Annotated[int, To(5)]
    train_influence: Annotated[int, To(12)]
    ship_points: Annotated[int, To(14)]
    free_spaces: Annotated[int, To(4, 4)]
    tiles: Annotated[int, To(5)]
    rivals: Annotated[int, To(3)]
    rival_trains: Annotated[int, To(4)]
    room: Annotated[int, To(8, 4)]
    spaces_now: Annotated[int, To(5)]
    cheap_spaces_now: Annotated[int, To(4)]
    best_swing_now: Annotated[int, To(14)]
    swing_now: Annotated[int, To(24)]
    spaces_ever: Annotated[int, To(6)]
    swing_ever: Annotated[int, To(18)]
    swing_unbuilt: Annotated[int, To(16, 6)]
    exposed_now: Annotated[int, To(12)]
    exposed_ever: Annotated[int, To(16)]
    threat_now: Annotated[int, To(14)]
    threat_ever: Annotated[int, To(14, 4)]


@_features
class Good(Struct):
    level: Annotated[int, To(2)]
    output: Annotated[int, To(3)]
    goods: Annotated[int, To(6)]
    wasted: Annotated[int, To(3)]
    coal: Annotated[int, To(7, 3)]
    run_worth: Annotated[int, To(8)]
    machine_worth: Annotated[int, To(8)]
    free_goods: Annotated[int, To(8)]
    free_machines: Annotated[int, To(2)]
    for_sale: Annotated[int, To(4)]
    best_for_sale: Annotated[int, To(24)]
    second_for_sale: Annotated[int, To(16)]
    blueprints_needed: Annotated[int, To(7)]
    blueprints_short: Annotated[int, To(5)]
    tile_for_one: Annotated[int, To(9, 3)]
    tile_now: Annotated[int, To(10)]
    tile_ever: Annotated[int, To(10, 5)]
    spaces_now: Annotated[int, To(5)]
    cheap_spaces: Annotated[int, To(5)]
    best_swing_now: Annotated[int, To(14)]
    spaces_ever: Annotated[int, To(6, 4)]
    swing_ever: Annotated[int, To(20, 8)]
    own_tiles: Annotated[int, To(4)]
    rival_factories: Annotated[int, To(3)]
    rival_tile_now: Annotated[int, To(9)]


@struct
class Counts(Struct):
    """The features as they are counted, before they are brought into their ranges."""

    company: Company
    regions: Annotated[list[Region], names.REGIONS]
    goods: Annotated[list[Good], names.GOODS]


@dataclass(frozen=True)
class Group:
    """`copies` records that share their rows, from feature `start` on."""

    start: int
    copies: int
    highest: NDArray[np.int64]
    usual: NDArray[np.int64]

    @classmethod
    def of(cls, record: type, start: int, copies: int) -> "Group":
        ranges = [to for to in _ranges(record).values() for _ in range(to.count)]
        highest, usual = zip(*((to.highest, to.usual) for to in ranges), strict=True)
        return cls(start, copies, np.array(highest), np.array(usual))

    @property
    def end(self) -> int:
        return self.start + self.copies * len(self.highest)

    @property
    def first_rows(self) -> NDArray[np.int64]:
        return np.cumsum(self.highest + 1) - self.highest - 1

    @property
    def rows(self) -> int:
        return int((self.highest + 1).sum())


COMPANY = Group.of(Company, 0, 1)
REGION = Group.of(Region, COMPANY.end, names.REGIONS)
GOOD = Group.of(Good, REGION.end, names.GOODS)
GROUPS = {"company": COMPANY, "region": REGION, "good": GOOD}

FEATURES = GOOD.end
WORDS = (FEATURES + 3) // 4
HIGHEST = np.concatenate([np.tile(g.highest, g.copies) for g in GROUPS.values()]).astype(np.int32)
FIRST_ROW = np.concatenate([np.tile(g.first_rows, g.copies) for g in GROUPS.values()])
HASH = hashlib.sha256(
    repr(
        [
            (name, to.highest, to.count)
            for each in (Company, Region, Good)
            for name, to in _ranges(each).items()
        ]
    ).encode()
).hexdigest()[:16]


@struct
class Features(Struct):
    values: Annotated[list[I8], 4 * WORDS]  # padded, to be compared by words


scratch_counts, scratch_features = scratch(Counts), scratch(Features)
