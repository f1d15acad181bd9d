"""The rules' own numbers, read off the engine for those who only show them."""

from functools import cache

from nippon.components import words
from nippon.engine import consolidation, names
from nippon.engine.state import scratch_state
from nippon.game.derive.position import ROUNDS, level_of
from nippon.game.names import PLAYER_COUNTS
from nippon.game.position import RuleNumbers


def _reach(workers: int) -> int:
    player = scratch_state().players[0]
    player.worker_count = workers
    return consolidation.reach(player)


@cache
def rule_numbers() -> RuleNumbers:
    counts = range(names.MOST_WORKERS + 1)
    return RuleNumbers(
        players=tuple(PLAYER_COUNTS),
        levels=tuple(range(1, names.LEVELS + 1)),
        good_levels={good: level_of(number) for number, good in enumerate(words.GOODS)},
        rounds=ROUNDS,
        scorings=tuple(round_.scoring for round_ in ROUNDS if round_.scoring),
        reach={workers: _reach(workers) for workers in counts if _reach(workers)},
    )
