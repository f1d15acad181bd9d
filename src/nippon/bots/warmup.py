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
    """Compile, or load from the cache, all that a game against the bots needs."""
    from nippon.bots.search import entries, halving, players, workspaces
    from nippon.engine import compiling
    from nippon.game import Game

    with compiling.reporting(progress):
        game = Game(players=2, seed=0)
        budget = halving.Budget(nodes=8)
        settings = halving.Settings(margin=1e9)
        game.play(players.RandomBot(0).choose(game))
        game.final_scores()
        game.offered_steps()
        game.play(players.GreedyBot().choose(game))
        game.play(players.UctBot(0, budget).choose(game))
        steps = halving.shortlist(game, workspaces.heuristic_pool(), 1, 1)[0][0]
        halving.Candidate(
            game, steps, workspaces.heuristic_pool(), 0, settings, halving.room_for(budget)
        ).grow(1)
        with workspaces.heuristic_pool().lend() as workspace:
            entries.expected(game._buffer, game._packed, workspace)
    if marker := _marker():
        with contextlib.suppress(OSError):
            marker.touch()
