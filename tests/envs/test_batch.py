import copy
import pickle

import numpy as np
import pytest

from nippon import Game, IllegalError, Options
from nippon.bots import make_bot
from nippon.components import components_of, standard
from nippon.envs import PLAYER_STEPS, BatchEnv, action_mask, decode_observation, observe


@pytest.fixture(autouse=True)
def english(monkeypatch):
    monkeypatch.setenv("NIPPON_LANG", "en")


def same(first, second):
    return all(map(np.array_equal, first, second))


@pytest.mark.parametrize(
    ("players", "reward", "options"),
    [(2, "points", Options()), (3, "win", Options("empty-slot", False)), (4, "win", Options())],
)
def test_each_game_is_the_game_of_its_seed_through_several_resets(players, reward, options):
    env = BatchEnv(3, players, reward=reward, options=options)
    batch = env.reset([7, 8, 2**63 - 1])
    games = [Game(players, seed, options=options) for seed in (7, 8, 2**63 - 1)]
    earned, seeds, finished = np.zeros((3, players)), set(env.seeds), 0
    while finished < 6:
        for index, game in enumerate(games):
            assert batch.acting[index] == game.to_move - 1
            assert np.array_equal(batch.observations[index], observe(game))
            assert np.array_equal(batch.masks[index], action_mask(game))
        steps = env.sample()
        batch = env.step(steps)
        earned += batch.rewards
        for index, game in enumerate(games):
            game.step(steps[index])
            assert batch.done[index] == game.is_over
            if game.is_over:
                points = [score.total for score in game.scores()]
                wins = [(n + 1 in game.winners) / len(game.winners) for n in range(players)]
                assert batch.points[index].tolist() == points
                assert earned[index] == pytest.approx(points if reward == "points" else wins)
                assert env.seeds[index] not in seeds
                seeds.add(env.seeds[index])
                games[index] = Game(players, env.seeds[index], options=options)
                earned[index], finished = 0, finished + 1
    assert [env.game(n).record() for n in range(3)] == [game.record() for game in games]


def test_a_game_taken_out_plays_on_with_the_same_draws():
    env = BatchEnv(1)
    batch = env.reset(1)
    game = env.game(0)
    while not batch.done[0]:
        steps = env.sample()
        game.step(steps[0])
        batch = env.step(steps)
    assert [score.total for score in game.scores()] == batch.points[0].tolist()


def test_every_allowed_step_applies_and_every_other_raises():
    env = BatchEnv(1)
    batch, phases = env.reset(3), set()
    while not batch.done[0]:
        if (phase := env.game(0).phase) not in phases:
            phases.add(phase)
            for step in range(PLAYER_STEPS):
                if batch.masks[0, step]:
                    copy.deepcopy(env).step([step])
                else:
                    with pytest.raises(IllegalError):
                        env.step([step])
        batch = env.step(env.sample())
    assert len(phases) >= 12


def test_one_refused_step_changes_no_game_and_names_its_own():
    env = BatchEnv(4)
    batch = env.reset(1)
    steps, twin = env.sample(), copy.deepcopy(env)
    wrong = steps.copy()
    wrong[2] = np.flatnonzero(~batch.masks[2])[-1]
    with pytest.raises(IllegalError, match="C3: step 247 in game 2"):
        env.step(wrong)
    assert same(env.step(steps), twin.step(steps))


@pytest.mark.parametrize(
    "steps",
    [[0], [[0, 0]], [1.0, 1.0], ["a", "b"], None, [True, True], [-1, 0], [248, 0], [2**63, 2**63]],
)
def test_what_is_not_a_step_for_each_game_is_refused(steps):
    env = BatchEnv(2)
    env.reset(1)
    with pytest.raises(ValueError, match="whole"):
        env.step(steps)
    env.step(env.sample().astype(np.uint8)[::-1][::-1])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"games": 0}, "games must be"),
        ({"games": 10**9}, "games must be"),
        ({"games": 2.5}, "games must be"),
        ({"players": 5}, "S1"),
        ({"reward": "score"}, "'win' or 'points'"),
        ({"bots": "random"}, "each of the 4 seats"),
        ({"bots": [None, "random"]}, "each of the 4 seats"),
        ({"bots": ["random"] * 4}, "Every seat"),
        ({"bots": [None, "gredy", None, None]}, "greedy"),
        ({"bots": [None, 3, None, None]}, "choose"),
        ({"nodes": 0}, "nodes must be"),
    ],
)
def test_a_wrong_argument_is_named(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        BatchEnv(**{"games": 2, **arguments})


def test_seeds_are_checked_and_a_reset_comes_first():
    env = BatchEnv(2)
    for call in (env.sample, lambda: env.step([0, 0]), lambda: env.game(0)):
        with pytest.raises(ValueError, match="reset"):
            call()
    for seed in ([1], [1, 2, 3], -1, 0.5, "ab", [1, 2**63]):
        with pytest.raises(ValueError, match="seed"):
            env.reset(seed)
    assert not same(env.reset(), env.reset())
    assert same(env.reset(np.int32(5)), env.reset(5))


def test_games_share_no_generator():
    """A game goes the same way alone, and neighbouring seeds give different batches."""
    bots = [None, "random", "random"]
    crowd, alone = BatchEnv(8, 3, bots=bots), BatchEnv(1, 3, bots=bots)
    assert len({row.tobytes() for seed in (1, 2) for row in crowd.reset(seed).observations}) == 16
    alone.reset(crowd.seeds[5:6])
    for _ in range(400):
        steps = crowd.sample()
        assert same([array[5:6] for array in crowd.step(steps)], alone.step(steps[5:6]))


@pytest.mark.parametrize("name", ["random", "greedy", "easy", "master"])
def test_a_bot_in_any_seat_plays_as_it_does_outside(name):
    env = BatchEnv(2, 2, bots=[None, name], rotate=True, nodes=4)
    batch = env.reset([11, 12])
    for _ in range(40):
        assert batch.acting.tolist() == [0, 1]
        batch = env.step(env.sample())
    for index, seed in enumerate((11, 12)):
        game, bot = env.game(index), make_bot(name, seed, nodes=4)
        turns = [turn for turn in game.history() if turn.seat != index + 1]
        assert len(turns) >= 8
        for turn in turns:
            assert bot.choose(game.at(turn.number - 1)) == turn.turn


class Peeker:
    """Notes the draw that its copy of the game would bring."""

    def __init__(self):
        self.streams = set()

    def choose(self, game):
        self.streams.add(game._stream)
        return make_bot("random", 1).choose(game)


def test_a_bot_of_ones_own_finishes_games_and_is_not_told_the_draws():
    bot = Peeker()
    env = BatchEnv(1, 2, bots=[bot, None])
    batch = env.reset([4])
    while not batch.done[0]:
        batch = env.step(env.sample())
    assert batch.rewards.sum() == 1
    assert batch.acting[0] == 1
    assert len(bot.streams) > 10
    assert Game(2, 4)._stream not in bot.streams


class Quitter:
    def choose(self, game):
        raise RuntimeError("no turn")


def test_after_a_bot_raises_its_seat_is_not_handed_to_the_caller():
    env = BatchEnv(1, 2, bots=[None, Quitter()])
    env.reset(1)
    with pytest.raises(RuntimeError, match="no turn"):
        while True:
            env.step(env.sample())
    with pytest.raises(ValueError, match="reset"):
        env.step([54])


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_made_mid_turn_plays_on_alike_and_apart(clone):
    env = BatchEnv(4, bots=[None, "random", None, None])
    env.reset(1)
    for _ in range(31):
        env.step(env.sample())
    assert any(env.game(index).draft for index in range(4))
    twin, other = clone(env), clone(env)
    other.reset(2)
    ahead = [twin.step(twin.sample()) for _ in range(500)]
    assert any(batch.done.any() for batch in ahead)
    assert all(same(env.step(env.sample()), batch) for batch in ahead)


def test_another_set_is_played_with_its_own_numbers():
    data = standard().model_dump()
    data["start"]["yen"] = 99_999
    batch = BatchEnv(1, 2, components=components_of(data)).reset(1)
    assert decode_observation(batch.observations)["companies.yen"].tolist() == [
        [99_999] * 2 + [0] * 2
    ]
