"""What is timed, of ours and of the peers. A decision is a player's step; chance does not count."""

import itertools
import random
from collections.abc import Callable
from concurrent.futures import Executor

from nippon.components import standard
from nippon.engine.packing import pack
from nippon.engine.playout import random_games
from nippon.game import Game
from nippon.lab.bench.timing import Workload

_PLAYERS = 4
_COPIES = 500
_MID_GAME_TURNS = 80
_MID_GAME_CATAN_DECISIONS = 400


def compiled_games(games: int = 50) -> Workload:
    packed, seeds = pack(standard()), itertools.count(1)
    return lambda: random_games(packed, _PLAYERS, games, next(seeds))


def python_games() -> Workload:
    seeds, choose = itertools.count(1), random.Random(1).choice

    def play() -> int:
        game, decisions = Game(_PLAYERS, next(seeds)), 0
        while not game.is_over:
            game.step(choose(game.legal_steps()))
            decisions += 1
        return decisions

    return play


def threaded_games(executor: Executor, threads: int) -> Workload:
    batches = [compiled_games(400) for _ in range(threads)]
    return lambda: sum(future.result() for future in [executor.submit(each) for each in batches])


def random_game(turns: int | None = None) -> Game:
    """One fixed game, to its end or for so many turns."""
    game, choose = Game(_PLAYERS, 1), random.Random(1).choice
    while not game.is_over and game.turns != turns:
        game.step(choose(game.legal_steps()))
    return game


def copies() -> Workload:
    return _repeated(random_game(_MID_GAME_TURNS).copy)


def _repeated(copy: Callable[[], object]) -> Workload:
    def run() -> int:
        for _ in range(_COPIES):
            copy()
        return _COPIES

    return run


def catanatron_games() -> Workload:
    import catanatron

    seeds = itertools.count(1)

    def play() -> int:
        game = catanatron.Game(list(map(catanatron.RandomPlayer, catanatron.Color)), next(seeds))
        game.play()
        return len(game.state.actions)

    return play


def catanatron_copies() -> Workload:
    import catanatron

    game = catanatron.Game(list(map(catanatron.RandomPlayer, catanatron.Color)), 1)
    for _ in range(_MID_GAME_CATAN_DECISIONS):
        game.play_tick()
    return _repeated(game.copy)


def open_spiel_games(name: str) -> Workload:
    """Whole games inside OpenSpiel's C++, between its own uniform random bots."""
    import pyspiel

    game, seeds = pyspiel.load_game(name), itertools.count(1)
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(game.num_players())]

    def play() -> int:
        decisions = 0
        for _ in range(20):
            state = game.new_initial_state()
            pyspiel.evaluate_bots(state, bots, next(seeds))
            # With its dice rolls, as telling them apart from Python would slow the peer down.
            decisions += state.move_number()
        return decisions

    return play
