import copy
import pickle
import random
import subprocess
import sys

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

from nippon import Game, IllegalError
from nippon.envs import PLAYER_STEPS, BatchEnv
from nippon.envs.pettingzoo import env as make
from tests.envs.test_batch import Quitter

# Its tests warn of any dictionary observation but those of its own games.
pytestmark = pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent)")


@pytest.fixture(autouse=True)
def english(monkeypatch):
    monkeypatch.setenv("NIPPON_LANG", "en")


def play(env, seed, steps=2**63):
    """What the agents saw and got, step by step."""
    dice, seen = random.Random(seed), []
    for agent in env.agent_iter(steps):
        observation, reward, terminated, _, _ = env.last()
        seen.append((agent, observation["observation"].tobytes(), reward, terminated))
        env.step(None if terminated else dice.choice(np.flatnonzero(observation["action_mask"])))
    return seen


@pytest.mark.parametrize(
    "arguments",
    [
        {"players": 2, "reward": "points"},
        {"players": 3},
        {"players": 4},
        {"players": 4, "bots": ["greedy", None, "random", None], "reward": "points"},
    ],
)
def test_pettingzoos_own_tests_pass(arguments):
    api_test(make(**arguments), num_cycles=300)
    seed_test(lambda: make(**arguments), num_cycles=50)


def test_pettingzoos_own_render_test_passes():
    render_test(make)


@pytest.mark.parametrize("reward", ["win", "points"])
def test_the_rewards_add_up_to_the_result(reward):
    env = make(players=3, reward=reward)
    env.reset(seed=4)
    seen, game = play(env, 1), env.game
    totals = [sum(r for agent, _, r, _ in seen if agent == f"player_{n}") for n in range(3)]
    if reward == "points":
        assert totals == [score.total for score in game.scores()]
    else:
        assert totals == [(n + 1 in game.winners) / len(game.winners) for n in range(3)]
    assert Game.from_record(game.record()).is_over
    with pytest.raises(ValueError, match="reset"):
        env.step(None)


def test_a_seed_decides_its_game_and_those_that_follow():
    def deals(seed):
        env = make()
        return [env.reset(each) or env.game.record() for each in (seed, None, None)]

    assert deals(3) == deals(3)
    assert deals(3)[0] == Game(4, seed=3).record()
    assert len({*deals(3), *deals(4)}) == 6


def test_it_agrees_with_the_batched_environment():
    arguments = {"players": 3, "bots": ["random", None, "greedy"], "reward": "points"}
    env, batched = make(**arguments), BatchEnv(1, **arguments)
    env.reset(seed=9)
    batch = batched.reset([9])
    assert env.possible_agents == ["player_1"]
    while not batch.done[0]:
        observation = env.observe("player_1")
        assert np.array_equal(observation["observation"], batch.observations[0])
        assert np.array_equal(observation["action_mask"], batch.masks[0])
        steps = batched.sample()
        env.step(steps[0])
        batch = batched.step(steps)
        assert env.rewards["player_1"] == batch.rewards[0, 1]
    assert env.last()[2:] == (True, False, {"points": batch.points[0, 1]})
    env.reset()
    assert np.array_equal(env.last()[0]["observation"], batch.observations[0])


def test_every_allowed_step_applies_and_every_other_raises():
    env, phases, dice = make(), set(), random.Random(2)
    env.reset(seed=2)
    while not (game := env.game).is_over:
        masks = {agent: env.observe(agent)["action_mask"] for agent in env.agents}
        mask = masks.pop(env.agent_selection)
        assert not np.any(list(masks.values()))
        if game.phase not in phases:
            phases.add(game.phase)
            for step in range(PLAYER_STEPS):
                if mask[step]:
                    copy.deepcopy(env).step(step)
                else:
                    with pytest.raises(IllegalError):
                        env.step(step)
            assert env.game.position() == game.position()
        env.step(dice.choice(np.flatnonzero(mask)))
    assert len(phases) >= 12


@pytest.mark.parametrize("action", [None, -1, PLAYER_STEPS, 1.5, "end", np.array([1, 2])])
def test_what_is_not_a_step_is_refused(action):
    env = make()
    for call in (env.agent_iter, env.last, env.render, lambda: env.step(54)):
        with pytest.raises(ValueError, match="reset"):
            call()
    env.reset(seed=1)
    with pytest.raises(ValueError, match="action must be a whole number from 0 to 247"):
        env.step(action)


def test_a_bot_that_raises_leaves_the_game_as_it_was():
    env = make(players=2, bots=[None, Quitter()])
    env.reset(seed=1)
    env.step(54)
    with pytest.raises(RuntimeError, match="no turn"):
        env.step(58)
    assert (env.game.turns, env.game.draft) == (0, (54,))


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_made_mid_turn_plays_on_alike_and_apart(clone):
    env = make(reward="points", bots=[None, None, "random", None])
    env.reset(seed=1)
    play(env, 1, steps=100)
    while not env.game.draft:
        play(env, 1, steps=1)
    twin, other = clone(env), clone(env)
    apart, alike = play(other, 3), play(twin, 2)
    assert play(env, 2) == alike != apart


def test_the_table_is_rendered_as_text_in_the_users_language(capsys, monkeypatch):
    env = make(players=2, render_mode="ansi")
    env.reset(seed=1)
    env.step(54)
    text = env.render()
    assert text.startswith("round 1, turn 1: P1 to move\nthis turn: consolidate\n")
    assert "P2: 11 points, 12,000 yen, 2 coal, 1 blueprint" in text
    monkeypatch.setenv("NIPPON_LANG", "ko")
    play(env, 1)
    assert env.render().startswith("게임 종료")
    assert "env-" not in env.render()
    assert capsys.readouterr().out == ""
    make(render_mode="human").reset(seed=1)
    assert "삿포로" in capsys.readouterr().out


def test_without_the_extra_the_import_says_how_to_get_it():
    code = "import sys; sys.modules['gymnasium'] = None; import nippon.envs.pettingzoo"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert 'pip install ".[research]"' in done.stderr.splitlines()[-1]


def test_the_state_lies_in_its_declared_space():
    table = make(players=2)
    table.reset(seed=1)
    assert table.state_space.contains(table.state())
