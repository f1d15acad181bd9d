"""The observation and the mask of one `Game`, as every environment gives them."""

import numpy as np

from nippon.engine.numbering import PLAYER_STEPS
from nippon.envs import loops
from nippon.envs.layout import OBSERVATION_SIZE, Floats
from nippon.game import Game


def observe(game: Game, seat: int | None = None) -> Floats:
    """The position as a seat (from 1) sees it. By default that is the mover."""
    game._deal()
    index = game._state.seat if seat is None else game._index_of(seat)
    observation = np.empty((1, OBSERVATION_SIZE), np.float32)
    loops.observe_one(game._buffer, index, observation)
    return observation.reshape(OBSERVATION_SIZE)


def action_mask(game: Game) -> loops.Flags:
    """True at each step that the mover may make. At a chance step and at the end there is none."""
    mask, legal = np.zeros(PLAYER_STEPS, np.bool_), game.legal_steps()
    if not game.is_chance:
        mask[legal] = True
    return mask
