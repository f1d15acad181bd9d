"""Everything on the table as plain values, with the numbers that the rules derive from it."""

from dataclasses import dataclass

from nippon.components.words import (
    Achievement,
    Action,
    Bonus,
    City,
    Colour,
    Good,
    Region,
    Source,
    Track,
)
from nippon.game.steps import Phase


@dataclass(frozen=True, slots=True)
class Factory:
    """One of the set's factories, on offer (no `owner`) or built."""

    id: str
    good: Good
    level: int
    knowledge: int
    coal: int
    owner: int | None
    goods: int
    machine: int
    output: int


@dataclass(frozen=True, slots=True)
class Marker:
    """A marker on a track. `step` counts from 0."""

    step: int
    value: int
    stars: int


@dataclass(frozen=True, slots=True)
class Progress:
    """An achievement. It scores `units` times `multiplier`: its `tile`, or else the printed one."""

    counted: int
    units: int
    tile: int | None
    multiplier: int
    points: int
    worth: dict[int, int]  # its points with each multiplier that a tile may have


@dataclass(frozen=True, slots=True)
class Company:
    """One player's board. `tiles` are those in hand, and `contracts` those fulfilled."""

    seat: int
    name: str
    points: int
    earned: dict[Source, int]
    yen: int
    coal: int
    blueprints: int
    tracks: dict[Track, Marker]
    workers: tuple[Colour, ...]
    most_workers: int
    tiles: tuple[int, ...]
    factories: tuple[Factory, ...]
    spare_machines: int
    contracts: tuple[str, ...]
    trains: dict[Region, int]
    ships: dict[Region, int]
    trains_left: int
    ships_left: int
    achievements: dict[Achievement, Progress]
    machine_price: int
    train_price: int
    ship_price: int
    train_influence: int
    ship_points: int


@dataclass(frozen=True, slots=True)
class Space:
    good: Good
    foreign: int
    seat: int | None
    tile: int | None


@dataclass(frozen=True, slots=True)
class CityMarket:
    """A city's four spaces, clockwise, and how many tiles it may hold."""

    city: City
    region: Region
    spaces: tuple[Space, ...]
    most_tiles: int


@dataclass(frozen=True, slots=True)
class Slot:
    actions: tuple[Action, ...]
    workers: tuple[Colour, ...]


@dataclass(frozen=True, slots=True)
class Pile:
    """The reward tiles of one kind that are left. The extra 2x tiles have no bonus."""

    multiplier: int
    bonus: Bonus | None
    count: int


@dataclass(frozen=True, slots=True)
class Round:
    """A place on the round track, and which scoring (1 to 3) follows it, if any."""

    number: int
    gold: bool
    scoring: int | None


@dataclass(frozen=True, slots=True)
class Position:
    """The table, between turns or within one. Seats count from 1."""

    turns: int
    round: int
    rounds: tuple[Round, ...]
    scorings: int  # how many have been held
    last_turns: bool  # only the last consolidations are left (E2)
    takes_left: int | None  # the fewest workers to be taken before this round can end
    turns_left: int | None  # in a gold round, or among the last consolidations
    phase: Phase
    to_move: int | None
    action: Action | None  # being done in this turn
    draws_due: int
    winners: tuple[int, ...]
    slots: tuple[Slot, ...]
    rows: tuple[tuple[Colour, ...], ...]
    row_size: int
    bag: dict[Colour, int]
    cities: tuple[CityMarket, ...]
    transport_spaces: int  # in each region
    free_transport_spaces: dict[Region, int]
    factories: tuple[Factory, ...]
    rewards: tuple[Pile, ...]
    companies: tuple[Company, ...]


@dataclass(frozen=True, slots=True)
class RuleNumbers:
    """What is the same with every component set."""

    players: tuple[int, ...]
    levels: tuple[int, ...]
    good_levels: dict[Good, int]
    rounds: tuple[Round, ...]
    scorings: tuple[int, ...]
    reach: dict[int, int]  # the highest multiplier, for each count of workers that gives a reward
