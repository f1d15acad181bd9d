"""The first release's bots. Each choice depends on the position and the bot's seed alone."""

import functools
import random
import time
from dataclasses import dataclass, field

import numpy as np

from nippon.bots.baselines import entries, uct, weights
from nippon.bots.baselines.lines import Candidate, FirstSearcher, Settings, room_for, shortlist
from nippon.bots.baselines.workspaces import heuristic_pool
from nippon.bots.search.halving import Budget, search
from nippon.bots.search.positions import at_turn_start, is_absurd
from nippon.engine.chance import mix, seed_rng
from nippon.engine.steps import END_STEP
from nippon.engine.structs import allocate, size_of
from nippon.engine.workers import is_last_turn
from nippon.game import Game, Turn

GREEDY_WIDTH, GREEDY_TURNS = 4, 6
YARDSTICKS = ("random", "greedy", "mcts", "master-1")

# Each level's nodes, its noise in points, and whether it uses the network. A level that came later
# plays as the nearest, and `master` has the caller's budget.
_LEVELS = {
    **dict.fromkeys(("novice", "easy"), (0, 3.5, False)),
    **dict.fromkeys(("casual", "normal", "skilled"), (0, 3.0, True)),
    **dict.fromkeys(("hard", "expert"), (60, 1.3, True)),
    "network": (0, 0.0, True),
}


@dataclass(frozen=True, slots=True)
class RandomBot:
    seed: int

    def choose(self, game: Game) -> Turn:
        game = at_turn_start(game)
        return game.turn_of(self.steps(game))

    def steps(self, game: Game) -> list[int]:
        """The same turn as steps. A player must be to move, with no draft."""
        return entries.random_turn(game._buffer, game._packed, mix(self.seed, game.turns))


@dataclass(frozen=True, slots=True)
class GreedyBot:
    def choose(self, game: Game) -> Turn:
        game = at_turn_start(game)
        return game.turn_of(shortlist(game, heuristic_pool(), GREEDY_WIDTH, GREEDY_TURNS)[0][0])


@dataclass(frozen=True, slots=True)
class SearchBot:
    """`noise` is about how many points it is wrong by on a turn, and never twice as many."""

    seed: int
    budget: Budget
    noise: float = 0.0
    searcher: FirstSearcher | None = None  # without one, the hand-written evaluation
    settings: Settings = field(default_factory=Settings)

    def choose(self, game: Game) -> Turn:
        started = time.monotonic()
        game = at_turn_start(game)
        pool = self.searcher.pool_for(game) if self.searcher else heuristic_pool()
        settings, seed = self.settings, mix(self.seed, game.turns)
        turns = shortlist(game, pool, settings.root_width, settings.root_turns)
        if self.budget.nodes != 0:
            turns = [turn for turn in turns if turn[1] > turns[0][1] - settings.margin]
        if self.budget.nodes != 0 and len(turns) > 1:
            room = room_for(self.budget)
            trees = [Candidate(game, steps, pool, seed, settings, room) for steps, _ in turns]
            found = search(trees, self.budget, started)
            turns = [(each.steps, each.value) for each in (found if self.noise else found[:1])]
        # The last consolidation is plain arithmetic, so it gets no noise.
        if self.noise and not is_last_turn(game._state):
            return self._choose_noisily(game, turns, random.Random(seed))
        return game.turn_of(turns[0][0])

    def _choose_noisily(
        self, game: Game, turns: list[tuple[list[int], float]], rng: random.Random
    ) -> Turn:
        # The sum of two even draws: mostly small, and bounded.
        noisy = sorted(
            turns, key=lambda turn: -turn[1] - 2 * self.noise * (rng.random() + rng.random())
        )
        # The network may know why a waste pays; the hand-written evaluation does not.
        trusted = turns[0][0] if self.searcher else None
        sound = (steps for steps, _ in noisy if steps is trusted or not is_absurd(game, steps))
        return game.turn_of(next(sound, turns[0][0]))


@dataclass(frozen=True, slots=True)
class UctBot:
    """Each step with a choice takes most of what is left of the turn's budget, on one tree."""

    seed: int
    budget: Budget
    constant: float = 0.15
    margin_weight: float = 1.0

    def choose(self, game: Game) -> Turn:
        deadline = time.monotonic() + self.budget.seconds
        start = at_turn_start(game)
        draft, playouts = start.copy(), self.budget.nodes
        buffer = allocate(uct.Uct)
        branches = np.empty(size_of(uct.Branch) << 21, np.uint8)
        branches[: size_of(uct.Branch)] = 0
        tree = uct.uct_in(buffer, 0)
        seed_rng(tree.rng, mix(self.seed, start.turns))
        tree.used, tree.room = 1, 1 << 21
        tree.constant, tree.margin_weight = self.constant, self.margin_weight
        while (legal := draft.legal_steps()) != [END_STEP]:
            share = 0.6 if len(legal) > 1 else 0.0
            uct.simulate(draft._buffer, draft._packed, buffer, branches, 1)
            if playouts is not None:
                uct.simulate(draft._buffer, draft._packed, buffer, branches, int(playouts * share))
                playouts -= int(playouts * share)
            else:
                until = deadline - (deadline - time.monotonic()) * (1 - share)
                while time.monotonic() < min(until, deadline):
                    uct.simulate(draft._buffer, draft._packed, buffer, branches, 16)
            root = uct.branch_in(branches, tree.root)
            children = range(root.first_child, root.first_child + root.children)
            if not children:  # the tree is full
                tree.root, tree.used = 0, 1
                branches[: size_of(uct.Branch)] = 0
                continue
            tree.root = max(children, key=lambda index: uct.branch_in(branches, index).visits)
            step = uct.branch_in(branches, tree.root).step
            if step == END_STEP:
                break
            draft.step(step)
        return start.turn_of([*draft.draft, END_STEP])


@functools.cache
def _compile(name: str) -> None:
    """As a bot is made, so that its first turn is not charged for it."""
    game, budget = Game(players=2, seed=0), Budget(nodes=8)
    if name == "random":
        RandomBot(0).choose(game)
    elif name == "greedy":
        GreedyBot().choose(game)
    elif name == "mcts":
        UctBot(0, budget).choose(game)
    else:
        SearchBot(0, budget, settings=Settings(margin=1e9)).choose(game)


@functools.cache
def _first_searcher() -> FirstSearcher:
    return FirstSearcher(weights.SHIPPED)


def yardstick(name: str, seed: int, budget: Budget) -> RandomBot | GreedyBot | UctBot | SearchBot:
    _compile(name)
    if name == "master-1":
        return SearchBot(seed, budget, 0.0, _first_searcher())
    if name == "mcts":
        return UctBot(seed, budget)
    return GreedyBot() if name == "greedy" else RandomBot(seed)


def first_level(name: str, seed: int, budget: Budget, network: object) -> SearchBot:
    """A level as the first release had it, with a network of the first format or with none."""
    _compile("master-1")
    nodes, noise, learned = _LEVELS.get(name, (None, 0.0, True))
    searcher = network if learned and isinstance(network, FirstSearcher) else None
    return SearchBot(seed, budget if nodes is None else Budget(nodes=nodes), noise, searcher)
