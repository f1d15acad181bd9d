"""Lending workspaces to threads, and handing them a game's position."""

import functools
import os
import queue
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from nippon.bots.eval import heuristic, weights
from nippon.bots.search.candidates import Workspace, workspace_in
from nippon.bots.search.trials import TurnSteps
from nippon.components import standard
from nippon.engine.packing import pack
from nippon.engine.steps import END_STEP
from nippon.engine.structs import Bytes, allocate
from nippon.files import typed_path
from nippon.game import Game, Step


def new_workspace(network: weights.Weights | None) -> Bytes:
    """A workspace with this network, or with the hand-written evaluation."""
    buffer = allocate(Workspace)
    evaluator = workspace_in(buffer, 0).evaluator
    for name, weight in heuristic.WEIGHTS.items():
        setattr(evaluator.weights, name, weight)
    evaluator.learned = network is not None
    if network is None:
        weights.fill_default_inverse_temperatures(evaluator.network)
    else:
        weights.fill(evaluator.network, network)
    return buffer


class WorkspacePool:
    """Workspaces with one evaluator. What one has seen before never changes its answers."""

    def __init__(self, network: weights.Weights | None) -> None:
        self._first = new_workspace(network)
        self._idle: queue.SimpleQueue[Bytes] = queue.SimpleQueue()

    @contextmanager
    def lend(self) -> Iterator[Bytes]:
        try:
            workspace = self._idle.get_nowait()
        except queue.Empty:
            workspace = self._first.copy()
        try:
            yield workspace
        finally:
            self._idle.put(workspace)


@functools.cache
def heuristic_pool() -> WorkspacePool:
    return WorkspacePool(None)


@functools.lru_cache(maxsize=4)
def _learned(path: Path, changed: int) -> WorkspacePool:
    return WorkspacePool(weights.load(path))


def network_plays(game: Game) -> bool:
    """The network knows the standard set's numbers, and no others."""
    return np.array_equal(game._packed, pack(standard()))


def pool_for(game: Game, network: Path | None = None) -> WorkspacePool:
    """The network for the standard set, and otherwise the hand-written evaluation."""
    if not network_plays(game):
        return heuristic_pool()
    path = network or typed_path(os.environ.get("NIPPON_NETWORK") or weights.SHIPPED)
    return _learned(path, weights.changed_at(path))


def at_turn_start(game: Game) -> Game:
    """A copy without the draft. Raises the refusal if no player is to move."""
    start = game.copy()
    start.cancel()
    error = start.why_not(Step("consolidate"))
    if error and (start.is_over or start.is_chance):
        raise error
    return start


def steps_in(turn: TurnSteps) -> list[int]:
    return [*turn.steps[: turn.length], END_STEP]
