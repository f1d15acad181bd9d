import numpy as np
import pyspiel
import pytest
from pettingzoo.test import api_test

import nippon.envs.openspiel  # noqa: F401
from nippon import Game, Step
from nippon.components import write_components
from nippon.envs import BatchEnv, action_mask, decode_observation, observe, pettingzoo
from tests.named_set import named_set


def test_it_begins_with_layout_1_and_has_its_literal_sizes():
    game = Game(3, 5)
    assert (observe(game, layout=2)[:955] == observe(game)).all()
    assert (observe(game, layout=2).shape, action_mask(game, layout=2).shape) == ((1021,), (338,))


def test_a_batch_plays_abilities_and_shows_the_free_pieces_that_are_due():
    env = BatchEnv(32, components=named_set(), layout=2)
    batch, offered = env.reset(1), 0
    for _ in range(400):
        due = decode_observation(batch.observations, layout=2)["free_pieces"].any(axis=1)
        free = batch.masks[:, 330:].any(axis=1)
        assert (due | ~free).all()
        for index in np.flatnonzero(free)[:1]:
            game = env.game(int(index))
            assert list(np.flatnonzero(batch.masks[index])) == game.legal_steps()
            assert Step.of(game.legal_steps()[-1]).kind == "free"
            offered += 1
        batch = env.step(env.sample())
    assert offered


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_pettingzoo_and_openspiel_accept_it(tmp_path):
    api_test(pettingzoo.env(players=2, components=named_set(), layout=2), num_cycles=150)
    (file := tmp_path / "box.toml").write_text(write_components(named_set()), "utf-8")
    game = pyspiel.load_game("nippon", {"players": 2, "components": str(file), "layout": 2})
    pyspiel.random_sim_test(game, num_sims=1, serialize=False, verbose=False)
