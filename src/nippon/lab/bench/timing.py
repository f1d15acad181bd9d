"""Timing whose ratios hold on a busy machine.

Workloads take short turns, so each meets the same neighbours and clock speed, and a ratio is the
median of the ratios within each repeat.
"""

import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass

# Does a small batch of work, and tells how many units that was.
Workload = Callable[[], int]
Clock = Callable[[], float]


@dataclass(frozen=True, slots=True)
class Effort:
    """How many turns each workload gets, and how long each is."""

    repeats: int = 9
    seconds: float = 0.2
    memory_games: int = 200


@dataclass(frozen=True, slots=True)
class Rates:
    """Units a second, in each repeat."""

    repeats: tuple[float, ...]

    @property
    def median(self) -> float:
        return statistics.median(self.repeats)

    def over(self, other: "Rates") -> list[float]:
        return [ours / theirs for ours, theirs in zip(self.repeats, other.repeats, strict=True)]


def interleave(
    workloads: dict[str, Workload], effort: Effort, clock: Clock = time.thread_time
) -> dict[str, Rates]:
    """The default clock is this thread's CPU time, which stands still while others run."""
    for workload in workloads.values():
        workload()
    rates: dict[str, list[float]] = {name: [] for name in workloads}
    for repeat in range(effort.repeats):
        for name in reversed(workloads) if repeat % 2 else workloads:
            rates[name].append(_rate(workloads[name], effort.seconds, clock))
    return {name: Rates(tuple(values)) for name, values in rates.items()}


def _rate(workload: Workload, seconds: float, clock: Clock) -> float:
    units, started = 0, clock()
    while (elapsed := clock() - started) < seconds:
        units += workload()
    return units / elapsed
