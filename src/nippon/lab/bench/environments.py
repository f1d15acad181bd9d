"""The research environments beside PettingZoo's Connect Four, all under random legal play.

Every step fetches an observation and a mask. Resets and the choice of a step are timed too.
"""

import itertools
import random
from importlib.util import find_spec
from typing import Any

import numpy as np

from nippon.envs import BatchEnv
from nippon.lab.bench.timing import Workload

_GAMES = 1024


def workloads() -> dict[str, Workload]:
    timed = {"batch": _batched()}
    if find_spec("pettingzoo") is not None:
        from nippon.envs.pettingzoo import env

        timed["pettingzoo"] = _agent_by_agent(env(players=4))
        if find_spec("pygame") is not None:
            from pettingzoo.classic.connect_four import connect_four

            timed["connect-four"] = _agent_by_agent(connect_four.env())
    return timed


def _batched() -> Workload:
    env = BatchEnv(_GAMES, players=4)
    env.reset(1)
    # Games that began together would all be in their cheap first round.
    for _ in range(1000):
        env.step(env.sample())

    def step() -> int:
        env.step(env.sample())
        return _GAMES

    return step


def _agent_by_agent(env: Any) -> Workload:
    seeds, choose = itertools.count(1), random.Random(1).choice

    def play() -> int:
        env.reset(seed=next(seeds))
        steps = 0
        for _ in env.agent_iter():
            observation, _, terminated, _, _ = env.last()
            env.step(None if terminated else choose(np.flatnonzero(observation["action_mask"])))
            steps += not terminated
        return steps

    return play
