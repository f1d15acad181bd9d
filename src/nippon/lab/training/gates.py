"""What a run measures of itself."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Gate:
    """One measurement. The wins are out of the plan's `gate_games`, each against three rivals."""

    games: int
    wins_against_greedy: float
    points_against_greedy: float
    wins_against_best: float
    passed: bool
