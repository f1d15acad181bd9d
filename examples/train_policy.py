"""Train a masked policy against three `random`, by PPO on the batched environment.

    python examples/train_policy.py [SECONDS]

It needs the `train` extra, and writes policy.safetensors and progress.png.
Then, from the same folder:

    PYTHONPATH=examples nippon arena py:train_policy:choose random random random
"""

import functools
import sys
import time
from collections.abc import Sequence

import numpy as np
import torch
from matplotlib.figure import Figure
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from nippon import Game
from nippon.envs import OBSERVATION_SIZE, PLAYER_STEPS, Batch, BatchEnv, action_mask, observe

GAMES, HORIZON, MINIBATCHES, CHECKS = 256, 32, 8, 6
DECAY, CLIP, ENTROPY, POINTS_A_UNIT = 0.9, 0.2, 0.05, 30

torch.set_num_threads(1)


class Policy(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        hidden = (nn.Linear(OBSERVATION_SIZE, 128), nn.ReLU(), nn.Linear(128, 128), nn.ReLU())
        self.layers = nn.Sequential(*hidden, nn.Linear(128, PLAYER_STEPS + 1))

    def forward(self, observations: Tensor, masks: Tensor) -> tuple[Tensor, Tensor]:
        """The log of each step's chance, which is nil for an illegal one, and the value."""
        out = self.layers(observations)
        return out[..., :-1].masked_fill(~masks, -1e9).log_softmax(-1), out[..., -1]


def tensors(batch: Batch) -> tuple[Tensor, Tensor]:
    return torch.from_numpy(batch.observations), torch.from_numpy(batch.masks)


@torch.no_grad()
def collect(policy: Policy, env: BatchEnv, batch: Batch) -> tuple[list[Tensor], Batch]:
    """Play on for HORIZON steps. Give what was seen and done, with its advantage and return."""
    played, outcomes = [], []
    for _ in range(HORIZON):
        seen, seat = tensors(batch), batch.acting
        logs, value = policy(*seen)
        step = logs.exp().multinomial(1)
        batch = env.step(step[:, 0].numpy())
        played.append((*seen, step, logs.gather(1, step), value))
        reward = torch.from_numpy(batch.rewards[np.arange(GAMES), seat]) / POINTS_A_UNIT
        outcomes.append((reward, torch.from_numpy(~batch.done)))
    *columns, values = map(torch.stack, zip(*played, strict=True))
    returns, onward = torch.empty_like(values), policy(*tensors(batch))[1]
    for moment, (reward, goes_on) in reversed(list(enumerate(outcomes))):
        returns[moment] = reward + goes_on * onward
        onward = torch.lerp(values[moment], returns[moment], DECAY)
    return [column.flatten(0, 1) for column in (*columns, returns - values, returns)], batch


def learn(policy: Policy, optimiser: torch.optim.Optimizer, columns: list[Tensor]) -> None:
    for rows in torch.randperm(GAMES * HORIZON).chunk(MINIBATCHES):
        observations, masks, step, old, advantage, target = (column[rows] for column in columns)
        logs, value = policy(observations, masks)
        ratio = (logs.gather(1, step) - old).exp()[:, 0]
        advantage = (advantage - advantage.mean()) / advantage.std()
        gain = torch.minimum(ratio * advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * advantage)
        loss = (value - target).square() - gain + ENTROPY * (logs.exp() * logs).sum(1)
        optimiser.zero_grad()
        torch.autograd.backward(loss.mean())
        optimiser.step()


@torch.no_grad()
def judge(policy: Policy, rival: str, games: int, seed: int) -> tuple[float, float, float]:
    """The win rate, mean points and rivals' mean points, against three of a bot on fresh deals."""
    env = BatchEnv(games, bots=[None, rival, rival, rival], rotate=True)
    batch = env.reset(seed)
    ours = np.arange(4) == batch.acting[:, None]
    wins, points, going = np.zeros(ours.shape), np.zeros(ours.shape), np.ones(games, bool)
    while going.any():
        batch = env.step(policy(*tensors(batch))[0].argmax(-1).numpy())
        ended = going & batch.done  # only each one's first game, or short games would count more
        wins[ended], points[ended], going[ended] = batch.rewards[ended], batch.points[ended], False
    return wins[ours].mean(), points[ours].mean(), points[~ours].mean()


def plot(progress: Sequence[tuple[float, ...]]) -> None:
    seconds, over_random, over_greedy, ours, theirs = np.array(progress).T
    figure = Figure((9, 3.2), layout="constrained")
    wins, points = figure.subplots(1, 2)
    wins.plot(seconds, 100 * over_random, "o-", label="against three random")
    wins.plot(seconds, 100 * over_greedy, "s-", label="against three greedy")
    points.plot(seconds, ours, "o-", label="the policy")
    points.plot(seconds, theirs, "s-", label="greedy")
    for axes, label in ((wins, "wins, %"), (points, "points against three greedy")):
        axes.set(xlabel="CPU seconds of training", ylabel=label)
        axes.legend()
    figure.savefig("progress.png")


def train(seconds: float) -> None:
    torch.manual_seed(1)
    policy, progress, spent = Policy(), [], 0.0
    optimiser = torch.optim.Adam(policy.parameters(), 1.5e-3)
    env = BatchEnv(GAMES, reward="points", bots=[None, "random", "random", "random"], rotate=True)
    batch = env.reset(seed=1)
    for check in range(CHECKS + 1):
        while spent < seconds * check / CHECKS:
            started = time.process_time()
            columns, batch = collect(policy, env, batch)
            learn(policy, optimiser, columns)
            spent += time.process_time() - started
        wins = judge(policy, "random", 400, seed=2)[0]
        progress.append((spent, wins, *judge(policy, "greedy", 40, seed=3)))
        ours, theirs = progress[-1][-2:]
        print(f"{spent:4.0f} s: wins {wins:.0%} against random; {ours:.0f}:{theirs:.0f} to greedy")
    save_file(policy.state_dict(), "policy.safetensors")
    plot(progress)
    print(f"Wins {judge(policy, 'random', 2000, seed=4)[0]:.1%} of 2,000 new games against random.")


@functools.cache
def trained() -> Policy:
    policy = Policy()
    policy.load_state_dict(load_file("policy.safetensors"))
    return policy


def choose(game: Game) -> int:
    """The trained policy as a bot for the arena."""
    logs, _ = trained()(torch.from_numpy(observe(game)), torch.from_numpy(action_mask(game)))
    return int(logs.argmax())


if __name__ == "__main__":
    train(float(sys.argv[1]) if len(sys.argv) > 1 else 120)
