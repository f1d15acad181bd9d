"""What decides a match's games, and what comes of each."""

from dataclasses import dataclass

from nippon.bots import Fault
from nippon.components import ComponentSet
from nippon.game import Options

MAX_BOTS = 32
MAX_SETS = 1000


@dataclass(frozen=True, slots=True)
class Match:
    """A game depends only on this and on its number, so a match can be resumed or made longer."""

    bots: tuple[str, ...]
    players: int
    seed: int
    sets: tuple[ComponentSet, ...]
    options: Options = Options()
    seconds: float | None = None
    nodes: int | None = None
    threads: int = 1
    network: str | None = None

    @property
    def is_round_robin(self) -> bool:
        return len(self.bots) > self.players


@dataclass(frozen=True, slots=True)
class SeatResult:
    """How one bot did in one game. `win` is its share of the win."""

    seat: int
    points: int
    win: float
    turns: int
    seconds: float
    faults: tuple[Fault, ...] = ()


@dataclass(frozen=True, slots=True)
class GameResult:
    """Numbers count from 1. `bots` are in the match's order, with None for one that sat out."""

    number: int
    bots: tuple[SeatResult | None, ...]
