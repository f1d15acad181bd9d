"""How long a run is, and how it is cut up."""

import math
from dataclasses import dataclass

from nippon.components import ComponentSet, read_components, write_components

RATE, TUNING_RATE = 1e-3, 2e-4
_SHARD_GAMES = 250  # between two averagings
_GAMES_FOR_A_SHARD = 20_000  # a run with fewer would have too few generations to learn in
_DECAYING = 0.5  # the part of a run in which the rate falls
_GATES = 8
_UNLIMITED = 10**9


@dataclass(frozen=True)
class Plan:
    """With `components`, the text of a set, it fine-tunes: for `seconds`, or `games` if sooner."""

    games: int
    seed: int
    shards: int
    rate: float
    generation: int
    gate_every: int
    gate_games: int
    components: str | None = None
    seconds: float | None = None
    start: str | None = None  # the name of the network that it went on from

    @classmethod
    def of(cls, games: int, seed: int, shards: int, rate: float = RATE) -> "Plan":
        """Eight gates, and for a short run smaller generations and matches."""
        generation = min(shards * _SHARD_GAMES, math.ceil(games / _GATES))
        gate_every = generation * math.ceil(games / _GATES / generation)
        gate_games = min(2_000, 4 * math.ceil(games / 320))
        return cls(games, seed, shards, rate, generation, gate_every, gate_games)

    @classmethod
    def tuning(
        cls,
        box: ComponentSet,
        seconds: float | None,
        games: int | None,
        seed: int,
        shards: int,
        rate: float = TUNING_RATE,
    ) -> "Plan":
        """One gate, at the end."""
        expected = min(games or _UNLIMITED, 40 * seconds if seconds else _UNLIMITED)
        generation = min(shards * _SHARD_GAMES // 2, math.ceil(expected / _GATES))
        gate_games = min(3_000, 4 * math.ceil(expected / 32))
        text = write_components(box)
        return cls(
            games or _UNLIMITED,
            seed,
            shards,
            rate,
            generation,
            _UNLIMITED,
            gate_games,
            text,
            seconds,
        )

    def tuned_set(self) -> ComponentSet | None:
        return None if self.components is None else read_components(self.components)

    def rate_at(self, progress: float) -> float:
        # An average of several shards is less noisy, and can bear larger steps.
        rate = self.rate * min(2.0, math.sqrt(self.shards))
        return rate * max(0.01, min(1.0, (1 - progress) / _DECAYING))


def usual_shards(games: int, workers: int) -> int:
    """One for each worker, in a run long enough to gain by that."""
    return max(2, min(workers, games // _GAMES_FOR_A_SHARD))
