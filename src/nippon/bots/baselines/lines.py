"""The trees of `master-1`, one for each candidate turn, as Python holds them."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from nippon.bots.baselines import entries, tree, weights
from nippon.bots.baselines.candidates import workspace_in
from nippon.bots.baselines.evaluator import inverse_temperature_of
from nippon.bots.baselines.workspaces import heuristic_pool, new_workspace
from nippon.bots.eval.forecast import Evaluation, chances_of, evaluation_of, scratch_forecast
from nippon.bots.eval.weights import name_of
from nippon.bots.search.halving import Budget
from nippon.bots.search.pool import WorkspacePool
from nippon.bots.search.trials import ranked, steps_in
from nippon.components import shipped
from nippon.engine import entries as engine
from nippon.engine.names import NONE
from nippon.engine.packing import pack
from nippon.engine.state import state_in
from nippon.engine.structs import allocate, overwrite, size_of
from nippon.game import Game

MOST_NODES = 400_000  # of one tree: 60 MB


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

    def line(self) -> list[list[int]]:
        node, turns = self._root, []
        while node.children and node.mover != NONE:
            places = range(node.first_child, node.first_child + node.children)
            node = max((tree.node_in(self._nodes, at) for at in places), key=lambda n: n.visits)
            turns.append(steps_in(node.turn))
        return turns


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


class FirstSearcher:
    """A network of the first format. With any set but `standard-1`, `greedy`'s terms judge."""

    def __init__(self, path: Path) -> None:
        layers = weights.load(path)
        self.name = path.stem if path == weights.SHIPPED else name_of(layers)
        self._pool = WorkspacePool(new_workspace(layers))

    def pool_for(self, game: Game) -> WorkspacePool:
        knows = np.array_equal(game._packed, pack(shipped("standard-1")))
        return self._pool if knows else heuristic_pool()

    def shortlist(self, game: Game, width: int, most: int) -> list[tuple[list[int], float]]:
        return shortlist(game, self.pool_for(game), width, most)

    def start(self, game: Game, steps: Sequence[int], seed: int) -> Candidate:
        return Candidate(game, steps, self.pool_for(game), seed, Settings(), MOST_NODES)

    def evaluate(self, game: Game) -> Evaluation:
        forecast = scratch_forecast()
        with self.pool_for(game).lend() as workspace:
            points = entries.expected(game._buffer, game._packed, workspace)
            inverse_temperature = inverse_temperature_of(
                game._state, workspace_in(workspace, 0).evaluator
            )
        forecast.points[: len(points)] = points
        return evaluation_of(game._state, forecast, inverse_temperature)
