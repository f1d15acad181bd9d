"""What is asked, and what is kept of each game. Seats count from 1."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from nippon.components import ComponentSet, words
from nippon.game import Options

ACTIONS = (*words.ACTIONS, "consolidate", "advance")
LABELS = ("A", "B")  # of the variants


@dataclass(frozen=True, slots=True)
class Variant:
    components: ComponentSet
    options: Options


@dataclass(frozen=True, slots=True)
class Experiment:
    """Every deal is played in each variant: freely and, if `forced`, with forced purchases too."""

    variants: tuple[Variant, ...]
    players: int
    seed: int
    bot: str
    nodes: int
    forced: bool
    network: str | None = None


@dataclass(frozen=True, slots=True)
class SeatTally:
    """What one seat did in one game."""

    points: int
    win: float
    sources: dict[str, int]
    actions: dict[str, int]
    factories: dict[str, int]  # in the order of their purchase, each with its round
    contracts: list[str]
    multipliers: dict[str, int]  # the tiles on its achievements
    achievements: dict[str, int]  # their points


@dataclass(frozen=True, slots=True)
class ForcedPurchase:
    """A purchase whose factory was drawn at random. The forecasts are from before the draw."""

    seat: int
    round: int
    wanted: str
    offered: list[str]
    drawn: str
    expected_lead: float
    expected_win: float


@dataclass(frozen=True, slots=True)
class Outcome:
    turns: int
    seats: list[SeatTally]
    lots: list[ForcedPurchase]  # the key in `deals.jsonl`

    def lead(self, seat: int) -> float:
        return lead_of([tally.points for tally in self.seats], seat)


@dataclass(frozen=True, slots=True)
class Deal:
    """The games of one deal, by variant. `seed` deals the same in `Game(players, seed)`."""

    number: int
    seed: int
    seconds: float  # of CPU time
    free: list[Outcome]
    forced: list[Outcome]


def lead_of(points: Sequence[float], seat: int) -> float:
    """A seat's points, less the mean of its rivals'."""
    own = points[seat - 1]
    return own - (sum(points) - own) / (len(points) - 1)


def read_deal(data: dict[str, Any]) -> Deal:
    """The reverse of `dataclasses.asdict`."""
    free, forced = (list(map(_read_outcome, data[kind])) for kind in ("free", "forced"))
    return Deal(data["number"], data["seed"], data["seconds"], free, forced)


def _read_outcome(data: dict[str, Any]) -> Outcome:
    seats = [SeatTally(**tally) for tally in data["seats"]]
    return Outcome(data["turns"], seats, [ForcedPurchase(**purchase) for purchase in data["lots"]])
