"""What is timed of the bots: the search, OpenSpiel's beside it, and self-play."""

import itertools

from nippon.bots import find_network, make_bot
from nippon.bots.baselines.weights import SHIPPED as MASTER_1
from nippon.bots.eval import weights
from nippon.bots.search.searcher import Searcher
from nippon.bots.search.workspace import workspace_in
from nippon.components import shipped
from nippon.game import Game
from nippon.lab.bench.timing import Workload
from nippon.lab.training.shards import gather_samples
from nippon.lab.workers import Workers

_NODES = 200
_SIMULATIONS = 1000
_SELF_PLAY_GAMES = 25


def _positions() -> list[Game]:
    game, bot = Game(4, 1, components=shipped("standard-1")), make_bot("network")
    while not game.is_over:
        game.play(bot.choose(game))
    return [game.at(turns) for turns in range(5, game.turns - 12, 25)]


def searches(*, first_release: bool = False) -> Workload:
    """Trees from all through a game. Counts their nodes."""
    network, games = find_network(MASTER_1 if first_release else weights.SHIPPED), _positions()

    def search() -> int:
        trees = (network.start(game, network.shortlist(game, 2, 1)[0][0], 1) for game in games)
        return sum(tree.grow(_NODES) for tree in trees)

    return search


def positions_judged() -> Workload:
    """The same searches. Counts the positions that the network saw."""
    searcher, search = find_network(weights.SHIPPED), searches()
    assert isinstance(searcher, Searcher)
    packed = _positions()[0]._packed

    def evaluations() -> int:
        with searcher.workspaces.lend(packed) as workspace:
            return workspace_in(workspace, 0).evaluator.evaluations

    def evaluate() -> int:
        before = evaluations()
        search()
        return evaluations() - before

    return evaluate


def open_spiel_searches() -> Workload:
    """OpenSpiel's C++ MCTS on Connect Four's first move, with one random play-out a node."""
    import pyspiel

    game = pyspiel.load_game("connect_four")
    evaluator = pyspiel.RandomRolloutEvaluator(1, 1)
    bot = pyspiel.MCTSBot(game, evaluator, 2.0, _SIMULATIONS, 1000, False, 1, False)

    def search() -> int:
        bot.step(game.new_initial_state())
        return _SIMULATIONS

    return search


def _play(seed: int) -> int:
    return len(gather_samples(weights.load(weights.SHIPPED), _SELF_PLAY_GAMES, seed))


def self_play(workers: Workers) -> Workload:
    """Training games, each on a new set, without the learning."""
    seeds = itertools.count()

    def play() -> int:
        jobs = ((number, next(seeds)) for number in range(8))
        return _SELF_PLAY_GAMES * len(list(workers.run(_play, jobs)))

    return play
