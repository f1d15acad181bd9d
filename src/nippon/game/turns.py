"""A turn as typed values, legal or not, and the line that a record has for it."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from nippon.components.words import (
    Achievement,
    Action,
    Bonus,
    City,
    Colour,
    Fleet,
    Good,
    Region,
    Track,
)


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


@dataclass(frozen=True, slots=True)
class Free:
    """The free trains, or ships, that factories gave in this turn: a region for each (F3)."""

    fleet: Fleet
    regions: tuple[Region, ...]


Work = Invest | Produce | Market | Machinery | Climb | Transport | Export
Clause = Work | Consolidate | Advance | Free


@dataclass(frozen=True, slots=True)
class Turn:
    """Clauses in the order played. Seats count from 1; no seat means whoever is to move."""

    clauses: tuple[Clause, ...]
    seat: int | None = None

    def __str__(self) -> str:
        return write_turn(self)


@dataclass(frozen=True, slots=True)
class Draw:
    """Workers that leave the bag, in order."""

    workers: tuple[Colour, ...]

    def __str__(self) -> str:
        return " ".join(("draw", *self.workers))


Adjusted = Literal[
    "yen", "coal", "blueprints", "points", "income", "mine", "knowledge", "goods", "machines"
]


@dataclass(frozen=True, slots=True)
class Amount:
    """Given, or below zero taken. Goods and machines have a `place`: the good of their factory."""

    kind: Adjusted
    count: int
    place: Good | Literal["spare"] | None = None

    def __str__(self) -> str:
        return " ".join(filter(None, (self.kind, self.place, f"{self.count:+}")))


@dataclass(frozen=True, slots=True)
class Adjustment:
    """What a real table did to one player that no turn can express. It is not a turn."""

    seat: int
    amounts: tuple[Amount, ...]

    def __str__(self) -> str:
        return f"P{self.seat} adjust: {', '.join(map(str, self.amounts))}"


Entry = Turn | Draw | Adjustment


def write_turn(turn: Turn) -> str:
    seat = "" if turn.seat is None else f"P{turn.seat} "
    return seat + "; ".join(map(write_clause, turn.clauses))


def write_reward(reward: Reward) -> str:
    return f"{reward.multiplier}x {reward.bonus}" if reward.bonus else "extra"


def write_clause(clause: Clause) -> str:
    match clause:
        case Advance(track):
            return f"advance {track}"
        case Free(fleet, regions):
            return f"free {fleet}: {' '.join(regions)}".rstrip()
        case Consolidate(reward, achievement):
            tile = f": {write_reward(reward)}" if reward else ""
            return f"consolidate{tile}" + (f" on {achievement}" if achievement else "")
        case Invest(factory=factory):
            detail = factory
        case Produce(goods=names) | Machinery(machines=names) | Transport(regions=names):
            detail = " ".join(names)
        case Climb(steps=steps):
            detail = str(steps)
        case Market(placements=placements):
            detail = ", ".join(map(_write_placement, placements))
        case Export(shipments=shipments):
            detail = ", ".join(" ".join((each.contract, *each.goods)) for each in shipments)
    return f"{clause.action} {clause.worker}: {detail}".rstrip()


def _write_placement(placement: Placement) -> str:
    bump = f" bump {placement.bump}" if placement.bump else ""
    return f"{placement.city} {placement.good} {placement.spent} tile {placement.tile}{bump}"
