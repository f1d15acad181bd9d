"""What decides a match's games, and what comes of each."""

from dataclasses import dataclass
from itertools import permutations

from nippon.bots import Fault
from nippon.components import ComponentSet
from nippon.game import Options


@dataclass(frozen=True, slots=True)
class Match:
    """A game depends only on this and on its number, so a match can be resumed or made longer."""

    bots: tuple[str, ...]
    seed: int
    components: ComponentSet
    options: Options = Options()
    seconds: float | None = None
    nodes: int | None = None
    threads: int = 1


@dataclass(frozen=True, slots=True)
class Showing:
    """How one bot did in one game. `win` is its share of the win."""

    seat: int
    points: int
    win: float
    turns: int
    seconds: float
    faults: tuple[Fault, ...] = ()


@dataclass(frozen=True, slots=True)
class Outcome:
    """One game. Numbers count from 1, and `bots` are in the match's order."""

    number: int
    bots: tuple[Showing, ...]


def seating(players: int, number: int) -> tuple[int, ...]:
    """Which of the match's bots sits in each seat.

    Each lap of `players` games gives every bot every seat. Laps differ in who follows whom, as it
    pays to sit after a weak player.
    """
    lap, shift = divmod(number - 1, players)
    circles = list(permutations(range(1, players)))
    circle = (0, *circles[lap % len(circles)])
    return tuple(circle[(seat - shift) % players] for seat in range(players))
