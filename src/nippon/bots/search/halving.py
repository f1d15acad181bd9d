"""Sequential halving: each candidate turn grows its own tree, and the worse half is dropped.

The trees share nothing, so threads take one each, and a node budget gives the same answer on any
number of threads. Time is checked here, between slices, as compiled code cannot read a clock.
"""

import math
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass

import numpy as np

from nippon.bots.eval.evaluator import chances_of, inverse_temperature_of
from nippon.bots.search import entries, tree
from nippon.bots.search.candidates import workspace_in
from nippon.bots.search.trials import ranked
from nippon.bots.search.workspaces import WorkspacePool, steps_in
from nippon.engine import entries as engine
from nippon.engine.state import state_in
from nippon.engine.structs import allocate, overwrite, size_of
from nippon.game import Game

SLICE = 8  # visits between two looks at the clock: about half a millisecond
MOST_NODES = 400_000  # of one tree: 60 MB


@dataclass(frozen=True, slots=True)
class Budget:
    """How long to search: a number of nodes, which repeats exactly, or else seconds."""

    seconds: float = 1.0
    nodes: int | None = None
    threads: int = 1


@dataclass(frozen=True, slots=True)
class Settings:
    """The search's constants, chosen by matches on small node budgets."""

    root_width: int = 8
    root_turns: int = 12
    margin: float = 5.0  # points behind the best at which a candidate is given up at once
    width: int = 2
    own_turns: int = 6
    rival_turns: int = 4
    own_exploration: float = 2.0
    rival_exploration: float = 1.0
    best_weight: float = 0.5


class Candidate:
    """One turn, and what the search has found to follow it."""

    def __init__(
        self,
        game: Game,
        steps: Sequence[int],
        pool: WorkspacePool,
        seed: int,
        settings: Settings,
        room: int,
    ) -> None:
        self.steps = list(steps)
        self._packed, self._pool = game._packed, pool
        self._tree = allocate(tree.Tree)
        self._nodes = np.empty(room * size_of(tree.Node), np.uint8)
        after = game._buffer.copy()
        for step in steps:
            engine.try_step(after, self._packed, step, False)
        new = tree.tree_in(self._tree, 0)
        overwrite(new.root, state_in(after, 0))
        new.seat, new.seed, new.room = game._state.seat, seed, room
        for name in (
            "width",
            "own_turns",
            "rival_turns",
            "own_exploration",
            "rival_exploration",
            "best_weight",
        ):
            setattr(new, name, getattr(settings, name))
        self._state, self._root = new.root, tree.node_in(self._nodes, 0)
        with pool.lend() as workspace:
            new.inverse_temperature = self._inverse_temperature = inverse_temperature_of(
                game._state, workspace_in(workspace, 0).evaluator
            )
            tree.start_tree(self._packed, workspace, self._tree, self._nodes)

    @property
    def value(self) -> float:
        """The mover's expected lead, in points."""
        return self._root.value

    @property
    def nodes(self) -> int:
        return self._root.visits - 1

    @property
    def points(self) -> tuple[float, ...]:
        return tuple(self._root.forecast.points[: self._state.seats])

    @property
    def chances(self) -> tuple[float, ...]:
        return chances_of(self._state, self._root.forecast, self._inverse_temperature)

    def grow(self, visits: int) -> int:
        with self._pool.lend() as workspace:
            return tree.grow(self._packed, workspace, self._tree, self._nodes, visits)


def shortlist(
    game: Game, pool: WorkspacePool, width: int, most: int
) -> list[tuple[list[int], float]]:
    """The generator's turns as steps, best first, each with its value."""
    with pool.lend() as workspace:
        entries.generate_turns(game._buffer, game._packed, workspace, width, most)
        finalists = workspace_in(workspace, 0).finalists
        trials = (ranked(finalists, rank) for rank in range(finalists.count))
        return [(steps_in(trial.turn), trial.value) for trial in trials]


def room_for(budget: Budget) -> int:
    """Enough nodes for a tree that gets the whole budget. Untouched memory costs nothing."""
    visits = budget.nodes if budget.nodes is not None else int(budget.seconds * 30_000)
    return min(MOST_NODES, (visits + 2) * (tree.MOST_CHILDREN + tree.DRAW_SAMPLES))


_Grower = Callable[[Sequence[Candidate], int], int]


@contextmanager
def _growing(threads: int) -> Iterator[_Grower]:
    if threads == 1:
        yield lambda candidates, visits: sum(each.grow(visits) for each in candidates)
        return
    with ThreadPoolExecutor(threads) as pool:
        yield lambda candidates, visits: sum(pool.map(lambda each: each.grow(visits), candidates))


def search(
    candidates: Sequence[Candidate],
    budget: Budget,
    started: float,
    *,
    finalists: int = 2,
    keep: Candidate | None = None,
) -> list[Candidate]:
    """The candidates, best first. The best `finalists` and `keep` get the same, longest search."""
    alive, dropped = list(candidates), list[Candidate]()
    halvings = max(0, math.ceil(math.log2(len(alive) / finalists))) + 1
    # Threads pay for each hand-over, so they take longer slices.
    slice_ = SLICE if budget.threads == 1 else 6 * SLICE
    with _growing(budget.threads) as grow:
        for halving in range(1, halvings + 1):
            if budget.nodes is not None:
                spent = sum(each.nodes for each in candidates)
                grow(alive, (budget.nodes * halving // halvings - spent) // len(alive))
            else:
                deadline = started + budget.seconds * halving / halvings
                while time.monotonic() < deadline and grow(alive, slice_):
                    pass
            alive.sort(key=lambda each: -each.value)
            cut = max(finalists, (len(alive) + 1) // 2)
            dropped[:0] = [each for each in alive[cut:] if each is not keep]
            alive[cut:] = [each for each in alive[cut:] if each is keep]
    return alive + dropped
