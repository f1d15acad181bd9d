"""A network with its search, as Python holds them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from nippon.bots.eval import weights
from nippon.bots.eval.evaluator import inverse_temperature_of, lead_scale_of
from nippon.bots.eval.forecast import Evaluation, Forecast, evaluation_of, forecast_in
from nippon.bots.search import entries, tree
from nippon.bots.search.candidates import EVERY_CHOICE
from nippon.bots.search.positions import after_turn
from nippon.bots.search.trials import ranked, steps_in
from nippon.bots.search.workspace import workspace_in
from nippon.bots.search.workspaces import Workspaces
from nippon.engine.state import State, state_in
from nippon.engine.structs import Bytes, allocate, overwrite, size_of
from nippon.game import Game

_FIRST_ROOM, _MOST_ROOM = 256, 1 << 18  # nodes of one tree; the most take 60 MB


@dataclass(frozen=True, slots=True)
class Settings:
    """The search's constants, chosen by matches on small node budgets. See `tree.SeatSettings`."""

    root_width: int = 6
    root_turns: int = 12
    root_margin: float = 4.0  # points behind the best at which a candidate is given up at once
    static_weight: float = 1.0
    own: tuple[int, float, float, float, float] = (2, 1.0, 0.7, 1.5, 1.0)
    rivals: tuple[int, float, float, float, float] = (1, 0.5, 0.5, 1.0, 1.0)


class Searcher:
    """`name` tells its network from every other."""

    def __init__(
        self, layers: weights.Weights, name: str, settings: Settings | None = None
    ) -> None:
        self.name, self.settings = name, settings or Settings()
        self.workspaces = Workspaces(layers)
        self._inverse_temperatures = layers[weights.TEMPERATURES].tolist()

    def shortlist(self, game: Game, width: int, most: int) -> list[tuple[list[int], float]]:
        """The generator's turns as steps, best first, each with its value."""
        with self.workspaces.lend(game._packed) as workspace:
            entries.generate_turns(game._buffer, game._packed, workspace, width, most, EVERY_CHOICE)
            finalists = workspace_in(workspace, 0).finalists
            trials = (ranked(finalists, rank) for rank in range(finalists.count))
            return [(steps_in(trial.turn), trial.value) for trial in trials]

    def start(self, game: Game, steps: Sequence[int], seed: int) -> "Candidate":
        return Candidate(self, game, steps, seed)

    def evaluate(self, game: Game) -> Evaluation:
        return self.evaluation_of(game._state, self._forecasts(game._buffer, game._packed)[0])

    def plain_points_after(self, game: Game, steps: Sequence[int]) -> float:
        """The mover's points, with its places and achievements on their face."""
        return self._forecasts(after_turn(game, steps), game._packed)[1].points[game._state.seat]

    def _forecasts(self, buffer: Bytes, packed: Bytes) -> tuple[Forecast, Forecast]:
        found = allocate(Forecast, 2)
        with self.workspaces.lend(packed) as workspace:
            entries.forecast(buffer, packed, workspace, found)
        return forecast_in(found, 0), forecast_in(found, 1)

    def evaluation_of(self, state: State, forecast: Forecast) -> Evaluation:
        inverse_temperature = inverse_temperature_of(state, self._inverse_temperatures, forecast)
        return evaluation_of(state, forecast, inverse_temperature)


class Candidate:
    """One turn, and what the search has found to follow it."""

    def __init__(self, searcher: Searcher, game: Game, steps: Sequence[int], seed: int) -> None:
        self.steps, self._searcher, self._packed = list(steps), searcher, game._packed
        self._tree, self._room = allocate(tree.Tree), _FIRST_ROOM
        self._nodes = allocate(tree.Node, self._room)
        new, settings = tree.tree_in(self._tree, 0), searcher.settings
        overwrite(new.root, state_in(after_turn(game, steps), 0))
        new.seat, new.seed, new.static_weight = game._state.seat, seed, settings.static_weight
        for seat_settings, values in ((new.own, settings.own), (new.rivals, settings.rivals)):
            (
                seat_settings.width,
                seat_settings.margin,
                seat_settings.widening,
                seat_settings.exploration,
                seat_settings.softness,
            ) = values
        with searcher.workspaces.lend(self._packed) as workspace:
            new.lead_scale = lead_scale_of(game._state, workspace_in(workspace, 0).evaluator)
        self._state, self._root = new.root, tree.node_in(self._nodes, 0)
        self.grow(0)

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
        return self._searcher.evaluation_of(self._state, self._root.forecast).chances

    def grow(self, visits: int) -> int:
        made = 0
        with self._searcher.workspaces.lend(self._packed) as workspace:
            while True:
                made += tree.grow(
                    self._packed, workspace, self._tree, self._nodes, self._room, visits - made
                )
                if made >= visits or self._room == _MOST_ROOM:
                    return made
                self._room *= 4
                larger = np.empty(self._room * size_of(tree.Node), np.uint8)
                larger[: len(self._nodes)] = self._nodes
                self._nodes, self._root = larger, tree.node_in(larger, 0)

    def line(self) -> list[list[int]]:
        """The turns that are expected to follow, up to the next draw from the bag."""
        node, turns = self._root, []
        while node.mover != tree.BAG and (index := node.first_child):
            children = []
            while index:
                children.append(tree.node_in(self._nodes, index))
                index = children[-1].sibling
            node = max(children, key=lambda child: (child.visits, child.value))
            turns.append(steps_in(node.turn))
        return turns
