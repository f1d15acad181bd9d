"""The observation and the mask of one `Game`, as every environment gives them."""

import numpy as np
from numpy.typing import ArrayLike

from nippon.envs.errors import EnvError
from nippon.envs.layouts import layout_for, layout_of
from nippon.envs.loops import Flags, Floats, Integers
from nippon.game import Game


def observe(game: Game, seat: int | None = None, *, layout: int = 1) -> Floats:
    """The position as a seat (from 1) sees it. By default that is the mover."""
    chosen = layout_for(game, layout)
    game._deal()
    index = game._state.seat if seat is None else game._index_of(seat)
    observation = np.empty((1, chosen.size), np.float32)
    chosen.observe_one(game._buffer, index, observation)
    return observation.reshape(chosen.size)


def action_mask(game: Game, *, layout: int = 1) -> Flags:
    """True at each step that the mover may make. At a chance step and at the end there is none."""
    mask, legal = np.zeros(layout_for(game, layout).player_steps, np.bool_), game.legal_steps()
    if not game.is_chance:
        mask[legal] = True
    return mask


def decode_observation(observation: ArrayLike, *, layout: int = 1) -> dict[str, Integers]:
    """The whole numbers behind an observation, by field. A batch keeps its leading axes."""
    chosen, values = layout_of(layout), np.asarray(observation)
    if values.shape[-1:] != (chosen.size,) or values.dtype.kind != "f":
        found = f"{values.dtype}{list(values.shape)}"
        raise EnvError("env-not-an-observation", size=chosen.size, found=found)
    counts = np.rint(values / chosen.scales).astype(np.int64)
    return {name: counts[..., places] for name, places in chosen.places.items()}
