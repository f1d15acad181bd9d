"""Nippon behind the interfaces of reinforcement learning. The adapters hold no rules.

`nippon.envs.pettingzoo` and `nippon.envs.openspiel` need the `research` extra; this does not.
"""

from nippon.engine.numbering import PLAYER_STEPS
from nippon.envs.batch import Batch, BatchEnv
from nippon.envs.layout import OBSERVATION_SIZE, VERSION, decode_observation
from nippon.envs.observations import action_mask, observe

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
