"""What the score calculator is told about a real table, and what it answers. Seats count from 1."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from nippon.components.words import Achievement, City, Region
from nippon.engine import names
from nippon.game.reports import Standing

FLEET = names.FLEET


@dataclass(frozen=True, slots=True)
class Placed:
    """An influence tile on a city's space. `space` counts from 0, like the foreign values."""

    city: City
    space: int
    seat: int
    tile: int


@dataclass(frozen=True, slots=True)
class Holdings:
    """One player's pieces. `train_influence` and `ship_points` are their factories' perks.

    `counts` has what each achievement counts; one left out is counted on the map, or is none.
    `final_points` stand on the track after the last consolidation; by default, those after this
    scoring.
    """

    points: int = 0
    trains: Mapping[Region, int] = field(default_factory=dict)
    ships: Mapping[Region, int] = field(default_factory=dict)
    train_influence: int = 0
    ship_points: int = 0
    counts: Mapping[Achievement, int] = field(default_factory=dict)
    rewards: Mapping[Achievement, int] = field(default_factory=dict)
    final_points: int | None = None


@dataclass(frozen=True, slots=True)
class Achieved:
    counted: int
    units: int
    multiplier: int
    points: int


@dataclass(frozen=True, slots=True)
class Tally:
    """A player's points: from this scoring, on the track after it, and at the end."""

    seat: int
    regions: int
    ships: int
    after: int
    achievements: dict[Achievement, Achieved]
    achievement_points: int
    total: int


@dataclass(frozen=True, slots=True)
class Calculation:
    standings: tuple[Standing, ...]
    tallies: tuple[Tally, ...]
    winners: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Bounds:
    """What the rules allow on a real table, whatever its set."""

    fleet: int  # a player's trains, and likewise ships
    counts: dict[Achievement, int]  # the most that each achievement can count
    multipliers: tuple[int, ...]
    removals: dict[int, int]  # by number of players: the tiles that each multiplier loses
