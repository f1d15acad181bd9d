"""What a match shows about each bot."""

import math
import statistics
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from nippon.lab.arena.match import GameResult, Match, SeatResult
from nippon.lab.arena.schedule import pairing_of
from nippon.lab.intervals import Interval, student, wilson


@dataclass(frozen=True, slots=True)
class BotTotals:
    """A bot that has not played yet has no rates."""

    name: str
    games: int
    wins: float
    win_rate: float | None
    win_rate_interval: Interval | None
    mean_points: float | None
    mean_points_interval: Interval | None
    seconds_a_turn: float | None
    faults: dict[str, int]

    def to_json(self) -> dict[str, Any]:
        """Without the time, so that the same games print the same line."""
        return {
            "name": self.name,
            "games": self.games,
            "wins": self.wins,
            "win_rate": self.win_rate,
            "win_rate_interval": self.win_rate_interval,
            "mean_points": self.mean_points,
            "mean_points_interval": self.mean_points_interval,
            "replaced_turns": sum(self.faults.values()),
            "faults": self.faults,
        }


def totals(match: Match, games: Collection[GameResult]) -> list[BotTotals]:
    """In the match's order of bots."""
    return [
        _totals(name, [result for game in games if (result := game.bots[index])])
        for index, name in enumerate(match.bots)
    ]


def games_by_set(match: Match, games: Collection[GameResult]) -> list[list[GameResult]]:
    """In the match's order of sets."""
    found: list[list[GameResult]] = [[] for _ in match.sets]
    for game in games:
        found[pairing_of(match, game.number).set].append(game)
    return found


def _totals(name: str, results: list[SeatResult]) -> BotTotals:
    if not results:
        return BotTotals(name, 0, 0.0, None, None, None, None, None, {})
    # Exact sums, so that the order in which games finished leaves no trace.
    wins = math.fsum(result.win for result in results)
    points = [result.points for result in results]
    seconds = math.fsum(result.seconds for result in results)
    faults = Counter(fault.kind for result in results for fault in result.faults)
    return BotTotals(
        name=name,
        games=len(results),
        wins=wins,
        win_rate=wins / len(results),
        win_rate_interval=wilson(wins, len(results)),
        mean_points=statistics.fmean(points),
        mean_points_interval=student(points),
        seconds_a_turn=seconds / sum(result.turns for result in results),
        faults=dict(sorted(faults.items())),
    )
