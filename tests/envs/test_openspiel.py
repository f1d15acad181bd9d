import copy
import pickle
import random
from pathlib import Path

import numpy as np
import pyspiel
import pytest
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import mcts

import nippon.envs.openspiel  # noqa: F401
from nippon import Game, IllegalError, Options, Step
from nippon.components import components_of, standard, write_components
from nippon.envs import OBSERVATION_SIZE, PLAYER_STEPS, lengths, observe
from tests.envs.playing import stalling_step


def play(state, seed, steps=-1):
    dice = random.Random(seed)
    while not state.is_terminal() and steps:
        state.apply_action(dice.choice(state.legal_actions()))
        steps -= 1
    return state


def mid_turn(game):
    state = play(game.new_initial_state(), 1, steps=150)
    while not state.game.draft:
        play(state, 1, steps=1)
    return state


@pytest.mark.parametrize(
    ("name", "serialize"),
    [
        ("nippon(players=2,round_end=empty-slot,final_reward=False)", True),
        ("nippon(players=4)", False),
        pytest.param("nippon(players=3)", True, marks=pytest.mark.full),
        pytest.param("nippon", True, marks=pytest.mark.full),
    ],
)
def test_openspiels_own_test_passes(name, serialize):
    pyspiel.random_sim_test(pyspiel.load_game(name), 1, serialize, verbose=False)


def test_chance_is_explicit_and_follows_the_bag():
    state = pyspiel.load_game("nippon(players=4)").new_initial_state()
    assert state.is_chance_node()
    assert [chance for _, chance in state.chance_outcomes()] == [1 / 36] * 36
    play(state, 1, steps=8)
    first = state.chance_outcomes()[0][0]
    assert state.action_to_string(first) == "draw black"
    state.apply_action(first)
    assert [chance for _, chance in state.chance_outcomes()] == [7 / 47] + [8 / 47] * 5


def test_a_finished_state_is_a_legal_record_with_the_same_winners():
    game = pyspiel.load_game("nippon(players=3,round_end=empty-slot)")
    state = play(game.new_initial_state(), 2)
    replayed = Game.from_record(state.game.record())
    assert replayed.options == Options(round_end="empty-slot")
    assert [n + 1 for n, share in enumerate(state.returns()) if share] == list(replayed.winners)
    assert game.observation_tensor_shape() == [OBSERVATION_SIZE]
    assert state.observation_tensor(2) == observe(replayed, 3).tolist()


def test_every_allowed_step_applies_and_every_other_raises():
    game = pyspiel.load_game("nippon")
    state, phases = game.new_initial_state(), set()
    while not state.is_terminal():
        if state.game.phase not in phases:
            phases.add(state.game.phase)
            legal, history = state.legal_actions(), state.history()
            for step in range(game.max_chance_outcomes()):
                if step in legal:
                    assert state.child(step).history() == [*history, step]
                else:
                    with pytest.raises(IllegalError):
                        state.apply_action(step)
            assert state.history() == history
        play(state, len(state.history()), steps=1)
    assert len(phases) >= 14


def through_text(state):
    text = pyspiel.serialize_game_and_state(state.get_game(), state)
    return pyspiel.deserialize_game_and_state(text)[1]


@pytest.mark.parametrize(
    "clone",
    [lambda s: s.clone(), copy.deepcopy, lambda s: pickle.loads(pickle.dumps(s)), through_text],
)
def test_a_copy_made_mid_turn_plays_on_alike_and_apart(clone):
    state = mid_turn(pyspiel.load_game("nippon(players=3)"))
    apart, alike = play(clone(state), 3), play(clone(state), 2)
    play(state, 2)
    assert state.history() == alike.history() != apart.history()
    assert state.observation_tensor(0) == alike.observation_tensor(0)
    assert play(clone(state).clone(), 1).returns() == state.returns()


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_the_game_itself_can_be_copied(clone):
    game = clone(pyspiel.load_game("nippon(players=2,final_reward=False)"))
    position = game.new_initial_state().game
    assert (position.players, position.options) == (2, Options(final_reward=False))


def test_a_state_that_the_first_release_serialised_still_opens():
    text = Path(__file__).with_name("state-1.txt").read_text(encoding="utf-8")
    game, state = pyspiel.deserialize_game_and_state(text)
    assert game.num_players() == 3
    assert state.history() == mid_turn(game).history()
    assert str(state) == str(mid_turn(game))


def test_a_set_is_loaded_from_a_file_and_travels_with_a_state(tmp_path):
    data = standard().model_dump()
    data["start"]["yen"] = 31_000
    components, path = components_of(data), tmp_path / "내 상자.toml"
    path.write_text(write_components(components), encoding="utf-8")
    game = pyspiel.load_game("nippon", {"players": 2, "components": str(path)})
    text = mid_turn(game).serialize()
    path.unlink()
    assert game.deserialize_state(text).game.components == components


@pytest.mark.parametrize(
    ("name", "cause"), [("nippon(players=5)", "S1"), ("nippon(round_end=never)", "last-row")]
)
def test_a_wrong_parameter_is_named(name, cause):
    with pytest.raises(ValueError, match=cause):
        pyspiel.load_game(name)


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("round_end", ["last-row", "empty-slot"])
def test_the_most_stalling_players_stay_within_the_declared_length(players, round_end):
    game = pyspiel.load_game("nippon", {"players": players, "round_end": round_end})
    state, dice = game.new_initial_state(), random.Random(players)
    while not state.is_terminal():
        is_chance = state.is_chance_node()
        step = dice.choice(state.legal_actions()) if is_chance else stalling_step(state.game, dice)
        state.apply_action(step)
    chosen = sum(step < PLAYER_STEPS for step in state.history())
    assert chosen <= game.max_game_length()
    assert len(state.history()) - chosen <= game.max_chance_nodes_in_history()
    assert len(state.history()) <= game.max_history_length()
    assert 0.5 < state.game.turns / lengths.most_turns(players) <= 1


def python_mcts(game, simulations):
    dice = np.random.RandomState(1)
    evaluator = mcts.RandomRolloutEvaluator(1, dice)
    return mcts.MCTSBot(game, 1.0, simulations, evaluator, random_state=dice).step


def compiled_mcts(game, simulations):
    evaluator = pyspiel.RandomRolloutEvaluator(1, 1)
    bot = pyspiel.MCTSBot(game, evaluator, 1.0, simulations, 100, True, 1, False)
    # Its `step` crashes on any game that is written in Python, OpenSpiel's own too.
    return lambda state: bot.step_with_policy(state)[1]


@pytest.mark.parametrize("make", [python_mcts, compiled_mcts])
@pytest.mark.parametrize(
    ("players", "start"), [(2, 200), pytest.param(4, 0, marks=pytest.mark.full)]
)
def test_openspiels_own_mcts_plays_to_the_end(make, players, start):
    game = pyspiel.load_game("nippon", {"players": players})
    state, choose, kinds = play(game.new_initial_state(), 1, start), make(game, 3), set()
    while not state.is_terminal():
        if state.current_player() == 0:
            step = choose(state)
            kinds.add(Step.of(step).kind)
            state.apply_action(step)
        else:
            play(state, len(state.history()), steps=1)
    assert {"take", "consolidate", "end"} <= kinds
    assert sum(state.returns()) == 1


def test_openspiels_learning_environment_takes_it():
    env = rl_environment.Environment("nippon", players=2)
    moment = env.reset()
    while not moment.last():
        seat = moment.observations["current_player"]
        assert len(moment.observations["info_state"][seat]) == OBSERVATION_SIZE
        moment = env.step([moment.observations["legal_actions"][seat][0]])
    assert sum(moment.rewards) == 1
