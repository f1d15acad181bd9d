"""Nippon behind the interfaces of reinforcement learning. The adapters hold no rules.

`nippon.envs.pettingzoo` and `nippon.envs.openspiel` need the `research` extra; this does not.
"""

from nippon.envs.batch import Batch, BatchEnv
from nippon.envs.layouts import OBSERVATION_SIZE, PLAYER_STEPS, VERSION
from nippon.envs.observations import action_mask, decode_observation, observe

__all__ = [
    "OBSERVATION_SIZE",
    "PLAYER_STEPS",
    "VERSION",
    "Batch",
    "BatchEnv",
    "action_mask",
    "decode_observation",
    "observe",
]
