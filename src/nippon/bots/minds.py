"""Lending minds to threads, and handing them a game's position."""

import functools
import os
import queue
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from nippon.bots import heuristic, weights
from nippon.bots.candidates import Mind, mind_in
from nippon.bots.lines import Spelling
from nippon.components import standard
from nippon.engine.packing import pack
from nippon.engine.steps import END_STEP
from nippon.engine.structs import Bytes, allocate
from nippon.game import Game, Step


def new_mind(network: weights.Weights | None) -> Bytes:
    """A mind that judges by this network, or by hand."""
    buffer = allocate(Mind)
    judge = mind_in(buffer, 0).judge
    for name, weight in heuristic.WEIGHTS.items():
        setattr(judge.weights, name, weight)
    judge.learned = network is not None
    if network is None:
        weights.fill_plain_sharpness(judge.network)
    else:
        weights.fill(judge.network, network)
    return buffer


class Minds:
    """Minds that judge alike. What one has judged before never changes its answers."""

    def __init__(self, network: weights.Weights | None) -> None:
        self._first = new_mind(network)
        self._idle: queue.SimpleQueue[Bytes] = queue.SimpleQueue()

    @contextmanager
    def lend(self) -> Iterator[Bytes]:
        try:
            mind = self._idle.get_nowait()
        except queue.Empty:
            mind = self._first.copy()
        try:
            yield mind
        finally:
            self._idle.put(mind)


@functools.cache
def by_hand() -> Minds:
    return Minds(None)


@functools.lru_cache(maxsize=4)
def _learned(path: Path, changed: int) -> Minds:
    return Minds(weights.load(path))


def network_plays(game: Game) -> bool:
    """The network knows the standard set's numbers, and no others."""
    return np.array_equal(game._packed, pack(standard()))


def minds_for(game: Game, network: Path | None = None) -> Minds:
    """The best judge of this game: a network for the standard set, and otherwise `greedy`'s."""
    if not network_plays(game):
        return by_hand()
    path = network or Path(os.environ.get("NIPPON_NETWORK") or weights.SHIPPED)
    return _learned(path, weights.changed_at(path))


def at_turn_start(game: Game) -> Game:
    """A copy without the draft. Raises the refusal if no player is to move."""
    start = game.copy()
    start.cancel()
    error = start.why_not(Step("consolidate"))
    if error and (start.is_over or start.is_chance):
        raise error
    return start


def steps_in(spelling: Spelling) -> list[int]:
    return [*spelling.steps[: spelling.length], END_STEP]
