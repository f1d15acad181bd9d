"""A turn that has been played, and what followed from it."""

from dataclasses import dataclass
from typing import Literal

from nippon.components.words import City, Colour, Good, Trigger
from nippon.game.reports import Change, Score, Standing, Waste
from nippon.game.turns import Adjustment, Turn


@dataclass(frozen=True, slots=True)
class TileReturned:
    """An influence tile was beaten, and went back to its owner."""

    seat: int
    tile: int
    city: City
    good: Good
    kind: Literal["tile-returned"] = "tile-returned"


@dataclass(frozen=True, slots=True)
class AbilityUsed:
    """A factory answered an event with the gain that its `when` has for it (F2)."""

    factory: str
    trigger: Trigger
    kind: Literal["ability-used"] = "ability-used"


@dataclass(frozen=True, slots=True)
class RowMoved:
    """`row` and `slot` count from 1."""

    row: int
    slot: int
    workers: tuple[Colour, ...]
    kind: Literal["row-moved"] = "row-moved"


@dataclass(frozen=True, slots=True)
class RoundEnded:
    round: int
    kind: Literal["round-ended"] = "round-ended"


@dataclass(frozen=True, slots=True)
class RegionsScored:
    scoring: int
    standings: tuple[Standing, ...]
    kind: Literal["regions-scored"] = "regions-scored"


@dataclass(frozen=True, slots=True)
class Drawn:
    workers: tuple[Colour, ...]
    kind: Literal["drawn"] = "drawn"


@dataclass(frozen=True, slots=True)
class GameEnded:
    winners: tuple[int, ...]
    scores: tuple[Score, ...]
    kind: Literal["game-ended"] = "game-ended"


Event = TileReturned | AbilityUsed | RowMoved | RoundEnded | RegionsScored | Drawn | GameEnded


@dataclass(frozen=True, slots=True)
class PlayedTurn:
    """`change` is the turn's own, before any scoring. `points` are all seats', after everything."""

    number: int
    round: int
    seat: int
    turn: Turn
    steps: tuple[int, ...]
    change: Change
    waste: tuple[Waste, ...]
    events: tuple[Event, ...]
    points: tuple[int, ...]
    adjustments: tuple[Adjustment, ...] = ()  # those made before the next turn
