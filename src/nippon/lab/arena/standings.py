"""What a match shows about each bot."""

import math
import statistics
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from nippon.lab.arena.match import Match, Outcome, Showing
from nippon.lab.intervals import Interval, student, wilson


@dataclass(frozen=True, slots=True)
class Standing:
    name: str
    wins: float
    win_rate: float
    win_rate_interval: Interval
    mean_points: float
    mean_points_interval: Interval | None
    seconds_a_turn: float
    faults: dict[str, int]

    def to_json(self) -> dict[str, Any]:
        """Without the time, so that the same games print the same line."""
        return {
            "name": self.name,
            "wins": self.wins,
            "win_rate": self.win_rate,
            "win_rate_interval": self.win_rate_interval,
            "mean_points": self.mean_points,
            "mean_points_interval": self.mean_points_interval,
            "replaced_turns": sum(self.faults.values()),
            "faults": self.faults,
        }


def standings(match: Match, outcomes: Collection[Outcome]) -> list[Standing]:
    """In the match's order of bots. There must be a game."""
    return [
        _standing(name, [outcome.bots[index] for outcome in outcomes])
        for index, name in enumerate(match.bots)
    ]


def _standing(name: str, showings: list[Showing]) -> Standing:
    # Exact sums, so that the order in which games finished leaves no trace.
    wins = math.fsum(showing.win for showing in showings)
    points = [showing.points for showing in showings]
    seconds = math.fsum(showing.seconds for showing in showings)
    faults = Counter(fault.kind for showing in showings for fault in showing.faults)
    return Standing(
        name=name,
        wins=wins,
        win_rate=wins / len(showings),
        win_rate_interval=wilson(wins, len(showings)),
        mean_points=statistics.fmean(points),
        mean_points_interval=student(points),
        seconds_a_turn=seconds / sum(showing.turns for showing in showings),
        faults=dict(sorted(faults.items())),
    )
