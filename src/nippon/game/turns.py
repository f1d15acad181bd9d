"""A turn as typed values: what a line of a record says, legal or not."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from nippon.components.words import Achievement, Action, Bonus, City, Colour, Good, Region, Track


@dataclass(frozen=True, slots=True)
class Invest:
    action: ClassVar[Action] = "invest"
    worker: Colour
    factory: str


@dataclass(frozen=True, slots=True)
class Produce:
    action: ClassVar[Action] = "produce"
    worker: Colour
    goods: tuple[Good, ...]


@dataclass(frozen=True, slots=True)
class Placement:
    """One influence tile. `bump` is the space whose tile goes home from a full city."""

    city: City
    good: Good
    spent: int
    tile: int
    bump: Good | None = None


@dataclass(frozen=True, slots=True)
class Market:
    action: ClassVar[Action] = "market"
    worker: Colour
    placements: tuple[Placement, ...]


@dataclass(frozen=True, slots=True)
class Machinery:
    action: ClassVar[Action] = "machinery"
    worker: Colour
    machines: tuple[Good | Literal["spare"], ...]


@dataclass(frozen=True, slots=True)
class Climb:
    """Steps bought on the knowledge or the mine track."""

    action: Literal["knowledge", "mine"]
    worker: Colour
    steps: int


@dataclass(frozen=True, slots=True)
class Transport:
    action: Literal["trains", "ships"]
    worker: Colour
    regions: tuple[Region, ...]


@dataclass(frozen=True, slots=True)
class Shipment:
    """One contract, and its goods in the order of its needs."""

    contract: str
    goods: tuple[Good, ...]


@dataclass(frozen=True, slots=True)
class Export:
    action: ClassVar[Action] = "export"
    worker: Colour
    shipments: tuple[Shipment, ...]


@dataclass(frozen=True, slots=True)
class Reward:
    """A reward tile. An extra 2x has no bonus."""

    multiplier: int
    bonus: Bonus | None


@dataclass(frozen=True, slots=True)
class Consolidate:
    reward: Reward | None = None
    achievement: Achievement | None = None


@dataclass(frozen=True, slots=True)
class Advance:
    track: Track


Work = Invest | Produce | Market | Machinery | Climb | Transport | Export
Clause = Work | Consolidate | Advance


@dataclass(frozen=True, slots=True)
class Turn:
    """Clauses in the order played. Seats count from 1; no seat means whoever is to move."""

    clauses: tuple[Clause, ...]
    seat: int | None = None

    def __str__(self) -> str:
        from nippon.game.notation import write_turn

        return write_turn(self)


@dataclass(frozen=True, slots=True)
class Draw:
    """Workers that leave the bag, in order."""

    workers: tuple[Colour, ...]

    def __str__(self) -> str:
        return " ".join(("draw", *self.workers))
