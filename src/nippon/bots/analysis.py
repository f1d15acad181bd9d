"""What `master` makes of a position: for programs, hints and reviews."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

from nippon.bots.eval.forecast import Evaluation
from nippon.bots.networks import Candidate, Chosen, find_network
from nippon.bots.search.halving import Budget, search
from nippon.bots.search.positions import after_turn, at_turn_start
from nippon.bots.search.searcher import Settings
from nippon.bots.search.trials import SHORTLIST
from nippon.game import Game, Turn, stream_of


@dataclass(frozen=True, slots=True)
class Assessment:
    """A turn, searched. `value` is the mover's expected lead over its rivals, in points.

    `line` holds the turns that are expected to follow, as far as the next draw from the bag.
    """

    turn: Turn
    value: float
    evaluation: Evaluation
    line: tuple[Turn, ...]
    nodes: int


class PositionSearch:
    """Trees for any turns of one position, which all meet the same draws."""

    def __init__(self, game: Game, stream: int, network: Chosen = None) -> None:
        self.game, self.network = at_turn_start(game), find_network(network)
        self._stream = stream

    def shortlist(self, width: int, most: int) -> list[list[int]]:
        """The best turns before any search, as steps."""
        return [steps for steps, _ in self.network.shortlist(self.game, width, most)]

    def start(self, steps: Sequence[int]) -> Candidate:
        return self.network.start(self.game, steps, self._stream)

    def line_of(self, candidate: Candidate) -> tuple[Turn, ...]:
        game, turns = self.game.copy(), []
        for steps in (candidate.steps, *candidate.line()):
            turns.append(game.turn_of(steps))
            for step in steps:
                game.step(step)
        return tuple(turns[1:])


def candidate_turns(game: Game, limit: int = 20) -> list[Turn]:
    """Up to `limit` (at most 64) good legal turns with different outcomes, best first."""
    position = PositionSearch(game, 0)
    turns = position.shortlist(min(max(4, limit // 3), SHORTLIST), max(1, limit))
    return [position.game.turn_of(steps) for steps in turns[: max(0, limit)]]


def evaluate(game: Game, *, network: Chosen = None) -> Evaluation:
    """Each seat's expected final points and chance of winning, with no search.

    A draft is left out, and a draw that is due is not made.
    """
    game = game.copy()
    game.cancel()
    return find_network(network).evaluate(game)


def analyse(
    game: Game,
    turns: int = 3,
    *,
    seconds: float = 1.0,
    nodes: int | None = None,
    seed: int = 0,
    threads: int = 1,
    including: Turn | str | None = None,
    network: Chosen = None,
) -> list[Assessment]:
    """The best `turns` (at most 64), and `including` too, best first. All had the same search.

    With `nodes` in place of `seconds`, the answer is the same every time.
    """
    started, settings = time.monotonic(), Settings()
    position = PositionSearch(game, stream_of(f"analysis {seed}"), network)
    game, turns = position.game, min(max(1, turns), SHORTLIST)
    width, most = max(settings.root_width, turns // 2), max(settings.root_turns, 2 * turns)
    found = position.network.shortlist(game, width, most)
    tried = [
        steps
        for rank, (steps, value) in enumerate(found)
        if rank <= turns or value > found[0][1] - settings.root_margin
    ]
    if including is not None:
        # The same outcome may be written in another order.
        given = game.steps_of(including)
        outcome = after_turn(game, given).tobytes()
        tried = [steps for steps in tried if after_turn(game, steps).tobytes() != outcome]
        tried.append(given)
    trees = [position.start(steps) for steps in tried]
    keep = None if including is None else trees[-1]
    budget = Budget(seconds, nodes, max(1, threads))
    ranking = search(trees, budget, started, finalists=max(2, turns), keep=keep)
    return [
        Assessment(
            game.turn_of(each.steps),
            each.value,
            Evaluation(each.points, each.chances),
            position.line_of(each),
            each.nodes,
        )
        for rank, each in enumerate(ranking)
        if rank < turns or each is keep
    ]
