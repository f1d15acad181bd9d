import hashlib
import random
from collections import Counter

from nippon import Game, Step


def played(game, seed=0):
    # Not `random.choice`, whose use of the generator may change with Python's version.
    dice = random.Random(seed)
    while not game.is_over:
        legal = game.legal_steps()
        game.step(legal[int(dice.random() * len(legal))])
    return game


def test_a_seed_gives_this_very_game_on_any_machine():
    record = played(Game(3, seed=1)).record()
    assert hashlib.sha256(record.encode()).hexdigest()[:16] == "4528f4b2f5d54273"


def test_no_seed_gives_a_new_game_each_time():
    assert len({Game().record() for _ in range(5)}) == 5


def test_interleaved_games_equal_the_same_games_alone():
    alone = [played(Game(2, seed=seed)).record() for seed in (1, 2)]
    games, dice = [Game(2, seed=1), Game(2, seed=2)], [random.Random(0), random.Random(0)]
    while not all(game.is_over for game in games):
        for game, own in zip(games, dice, strict=True):
            if legal := game.legal_steps():
                game.step(legal[int(own.random() * len(legal))])
    assert [game.record() for game in games] == alone
    assert alone[0] != alone[1]


def test_a_take_back_and_a_reload_draw_the_same_again():
    whole = played(Game(2, seed=8))
    turns = [entry.turn for entry in whole.history()]
    taken_back = whole.copy()
    while taken_back.turns > 3:
        taken_back.undo()
    for game in (taken_back, Game.from_record(whole.at(3).record(), seed=8)):
        for turn in turns[3:]:
            game.play(turn)
        assert game.record() == whole.record()


def test_the_seed_is_in_no_record_summary_or_copy_for_a_bot():
    game = Game(2, seed=987654321)
    assert "987654321" not in game.record() + str(game.summary()) + repr(game)
    other = Game.from_record(game.record(), seed=5)
    assert played(game.for_bot()).record() == played(other.for_bot()).record()
    assert played(game).record() != played(other).record()


def test_the_first_worker_and_the_first_city_are_evenly_spread():
    games = [Game(4, seed=seed) for seed in range(1080)]
    workers = Counter(Step.of(game._history[8]).colour for game in games)
    tiles = Counter(game._history[0] for game in games)
    # Chi-squared, below its 0.1% point for 5 and for 35 degrees of freedom.
    assert (len(workers), len(tiles)) == (6, 36)
    assert sum((count - 180) ** 2 / 180 for count in workers.values()) < 20.5
    assert sum((count - 30) ** 2 / 30 for count in tiles.values()) < 66.6
