"""The levels' players. Each choice depends on the position and the bot's seed alone."""

import random
import time
from dataclasses import dataclass

from nippon.bots.search.halving import Budget, search
from nippon.bots.search.positions import at_turn_start, is_absurd
from nippon.bots.search.searcher import Searcher
from nippon.engine.chance import mix
from nippon.engine.workers import is_last_turn
from nippon.game import Game, Step, Turn

_FALLIBLE_WIDTH, _FALLIBLE_TURNS = 3, 24


@dataclass(frozen=True, slots=True)
class SearchBot:
    seed: int
    searcher: Searcher
    budget: Budget

    def choose(self, game: Game) -> Turn:
        started, game, settings = time.monotonic(), at_turn_start(game), self.searcher.settings
        found = self.searcher.shortlist(game, settings.root_width, settings.root_turns)
        turns = [steps for steps, value in found if value > found[0][1] - settings.root_margin]
        if self.budget.nodes == 0 or len(turns) == 1:
            return game.turn_of(turns[0])
        trees = [self.searcher.start(game, steps, mix(self.seed, game.turns)) for steps in turns]
        return game.turn_of(search(trees, self.budget, started)[0].steps)


@dataclass(frozen=True, slots=True)
class FallibleBot:
    """It errs as people do: it undervalues what pays off later, and misjudges close choices."""

    seed: int
    searcher: Searcher
    foresight: float
    noise: float
    worst: float

    def choose(self, game: Game) -> Turn:
        game = at_turn_start(game)
        found = self.searcher.shortlist(game, _FALLIBLE_WIDTH, _FALLIBLE_TURNS)
        best, most = found[0]
        # The last consolidation is plain arithmetic.
        if is_last_turn(game._state):
            return game.turn_of(best)
        rng, noises = random.Random(mix(self.seed, game.turns)), dict[str | None, float]()

        def appeal(turn: tuple[list[int], float]) -> float:
            steps, value = turn
            plain = self.searcher.plain_points_after(game, steps)
            # Mostly by action, so that one with many forms is not chosen more often for that.
            action = next(s.action for s in map(Step.of, steps) if s.kind != "advance")
            error = noises.setdefault(action, rng.gauss(0, 0.9)) + rng.gauss(0, 0.45)
            return self.foresight * value + (1 - self.foresight) * plain + self.noise * error

        fair = sorted((turn for turn in found if turn[1] >= most - self.worst), key=appeal)
        # The network may know why a waste pays, so its own best turn is never absurd.
        sound = (steps for steps, _ in fair[::-1] if steps is best or not is_absurd(game, steps))
        return game.turn_of(next(sound))
