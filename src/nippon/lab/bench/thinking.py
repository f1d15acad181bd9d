"""What is timed of the bots: the search, OpenSpiel's beside it, and self-play."""

import itertools

from nippon.bots import make_bot
from nippon.bots.eval import weights
from nippon.bots.search.candidates import workspace_in
from nippon.bots.search.halving import Budget, Candidate, Settings, room_for, shortlist
from nippon.bots.search.workspaces import WorkspacePool
from nippon.game import Game
from nippon.lab.bench.timing import Workload
from nippon.lab.training.jobs import Job, gather_samples
from nippon.lab.workers import Workers

_NODES = 200
_SIMULATIONS = 1000
_SELF_PLAY_GAMES = 25


def _positions() -> list[Game]:
    game, bot = Game(4, 1), make_bot("network")
    while not game.is_over:
        game.play(bot.choose(game))
    return [game.at(turns) for turns in range(5, game.turns - 12, 25)]


def searches(*, count_positions: bool) -> Workload:
    """Trees from all through a game. Counts their nodes, or the positions that the network saw."""
    pool, games = WorkspacePool(weights.load(weights.SHIPPED)), _positions()
    room = room_for(Budget(nodes=_NODES))

    def evaluations() -> int:
        with pool.lend() as workspace:
            return workspace_in(workspace, 0).evaluator.evaluations

    def search() -> int:
        before, nodes = evaluations(), 0
        for game in games:
            steps = shortlist(game, pool, 2, 1)[0][0]
            nodes += Candidate(game, steps, pool, 1, Settings(), room).grow(_NODES)
        return evaluations() - before if count_positions else nodes

    return search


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


def self_play(workers: Workers) -> Workload:
    """Training games, with the weights sent out and the samples sent back."""
    network, seeds = weights.load(weights.SHIPPED), itertools.count()

    def play() -> int:
        jobs = ((n, Job(next(seeds), _SELF_PLAY_GAMES, network)) for n in range(8))
        return _SELF_PLAY_GAMES * len(list(workers.run(gather_samples, jobs)))

    return play
