"""What `master` makes of a position: for hints, reviews and reports."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

from nippon.bots.eval.evaluator import chances_of, inverse_temperature_of, scratch_forecast
from nippon.bots.search import entries
from nippon.bots.search.candidates import workspace_in
from nippon.bots.search.halving import Budget, Candidate, Settings, room_for, search, shortlist
from nippon.bots.search.workspaces import at_turn_start, heuristic_pool, pool_for
from nippon.game import Game, Turn, stream_of


@dataclass(frozen=True, slots=True)
class Evaluation:
    """Each seat's expected final points and chance of winning."""

    points: tuple[float, ...]
    chances: tuple[float, ...]


@dataclass(frozen=True, slots=True)
class Assessment:
    """A turn, searched. `value` is the mover's expected lead over its rivals, in points."""

    turn: Turn
    steps: tuple[int, ...]
    value: float
    evaluation: Evaluation
    nodes: int


class PositionSearch:
    """Trees for any turns of one position, which all meet the same draws."""

    def __init__(self, game: Game, stream: int, most_visits: int) -> None:
        self.game = at_turn_start(game)
        self._pool, self._stream = pool_for(self.game), stream
        self._room = room_for(Budget(nodes=most_visits))

    def shortlist(self, width: int, most: int) -> list[list[int]]:
        """The best turns before any search, as steps."""
        return [steps for steps, _ in shortlist(self.game, self._pool, width, most)]

    def start(self, steps: Sequence[int]) -> Candidate:
        return Candidate(self.game, steps, self._pool, self._stream, Settings(), self._room)


def candidate_turns(game: Game, limit: int = 20) -> list[Turn]:
    """Up to `limit` (at most 64) good legal turns with different outcomes, best first."""
    start = at_turn_start(game)
    turns = shortlist(start, heuristic_pool(), max(2, limit // 4), max(1, limit))
    return [start.turn_of(steps) for steps, _ in turns[: max(0, limit)]]


def evaluate(game: Game) -> Evaluation:
    """At a glance, with no search. A draft is left out, and a draw that is due is not made."""
    game = game.copy()
    game.cancel()
    forecast = scratch_forecast()
    with pool_for(game).lend() as workspace:
        points = entries.expected(game._buffer, game._packed, workspace)
        inverse_temperature = inverse_temperature_of(
            game._state, workspace_in(workspace, 0).evaluator
        )
    forecast.points[: len(points)] = points
    return Evaluation(tuple(points), chances_of(game._state, forecast, inverse_temperature))


def assess(
    game: Game,
    budget: Budget,
    seed: int = 0,
    *,
    finalists: int = 3,
    including: Turn | None = None,
    settings: Settings | None = None,
) -> list[Assessment]:
    """The candidate turns. The first `finalists`, and `including`, have the same, longest search.

    They come best first, and the turns that were dropped earlier follow.
    """
    started, settings = time.monotonic(), settings or Settings()
    game = at_turn_start(game)
    pool, stream, room = pool_for(game), stream_of(f"analysis {seed}"), room_for(budget)
    found = shortlist(game, pool, settings.root_width, settings.root_turns)
    turns = [
        steps
        for rank, (steps, value) in enumerate(found)
        if rank < finalists or value > found[0][1] - settings.margin
    ]
    if including is not None:
        # The same outcome may be written in another order.
        given = game.steps_of(including)
        outcome = game._after(including)._buffer.tobytes()
        turns = [t for t in turns if game._after(game.turn_of(t))._buffer.tobytes() != outcome]
        turns.append(given)
    trees = [Candidate(game, steps, pool, stream, settings, room) for steps in turns]
    keep = None if including is None else trees[-1]
    return [
        Assessment(
            game.turn_of(each.steps),
            tuple(each.steps),
            each.value,
            Evaluation(each.points, each.chances),
            each.nodes,
        )
        for each in search(trees, budget, started, finalists=finalists, keep=keep)
    ]
