"""Compiling ahead of the first turn, with progress to show."""

import contextlib
from collections.abc import Callable
from pathlib import Path

from nippon.engine.cache import folder_for

Progress = Callable[[int, int], None]


def _marker() -> Path | None:
    folder = folder_for("nippon.bots.search.players")
    return folder and folder / "compiled"


def is_compiled() -> bool:
    """Whether `warm_up` will be quick. This loads no Numba."""
    marker = _marker()
    return marker is not None and marker.exists()


def warm_up(progress: Progress | None = None) -> None:
    """Compile, or load from the cache, all that a game against the levels needs.

    `greedy`, `mcts` and `master-1` are compiled when one is first made.
    """
    from nippon.bots.eval.weights import SHIPPED
    from nippon.bots.networks import find_network
    from nippon.engine import compiling
    from nippon.game import Game

    with compiling.reporting(progress):
        game, network = Game(players=2, seed=0), find_network(SHIPPED)
        steps = network.shortlist(game, 1, 1)[0][0]
        network.start(game, steps, 0).grow(1)
        network.evaluate(game)
        game.play(game.turn_of(steps))
        game.final_scores()
        game.offered_steps()
    if marker := _marker():
        with contextlib.suppress(OSError):
            marker.touch()


def warm_up_baselines() -> None:
    from nippon.bots.baselines.players import YARDSTICKS
    from nippon.bots.levels import make_bot

    for name in YARDSTICKS:
        make_bot(name)
