"""The arithmetic that a table would leave to its players. Seats count from 1."""

from dataclasses import dataclass
from typing import Literal

from nippon.components.words import Achievement, Good, Region, Source, Track
from nippon.game.turns import Reward


@dataclass(frozen=True, slots=True)
class Rank:
    """A contender in a region: a seat, or with no seat the foreign companies."""

    seat: int | None
    influence: int
    place: int | None  # none without influence
    points: int
    ship_points: int


@dataclass(frozen=True, slots=True)
class Standing:
    """A region's contenders, best first, with their points at one scoring (1 to 3)."""

    region: Region
    scoring: int
    ranks: tuple[Rank, ...]


@dataclass(frozen=True, slots=True)
class Score:
    seat: int
    total: int
    sources: dict[Source, int]
    achievements: dict[Achievement, int]


@dataclass(frozen=True, slots=True)
class Outlook:
    """What consolidating now would bring. The wages are computed without a reward's bonus."""

    seat: int
    yen_discarded: int
    coal_discarded: int
    yen: int
    coal: int
    colours: int  # those charged for
    wages: int
    unpaid: int
    points_lost: int
    reach: int | None  # the highest multiplier that the workers reach
    rewards: tuple[Reward, ...]


@dataclass(frozen=True, slots=True)
class Change:
    """What the mover gains (above zero) and spends (below). Maps leave out what did not change."""

    yen: int
    coal: int
    blueprints: int
    points: int
    goods: dict[Good, int]
    steps: dict[Track, int]
    influence: dict[Region, int]
    machines: int


@dataclass(frozen=True, slots=True)
class Waste:
    """Something that a legal turn throws away.

    `yen` and `coal` are discarded, `goods` and `machines` do not fit their factory, `steps` go past
    the end of a track, free `trains` and `ships` find no piece or no space, and `wage` counts the
    colours left unpaid.
    """

    kind: Literal["yen", "coal", "goods", "steps", "wage", "machines", "trains", "ships"]
    amount: int
    good: Good | None = None
    track: Track | None = None
    points: int = 0  # lost by it
