"""Batches of games for a worker. A job's result depends on the job alone."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from nippon.bots.baselines.weights import Weights
from nippon.bots.baselines.workspaces import new_workspace
from nippon.components import shipped
from nippon.engine.packing import pack
from nippon.engine.structs import allocate
from nippon.lab.seeds import derive_seed
from nippon.lab.training.calibration import Forecasts
from nippon.lab.training.v1 import selfplay, styles
from nippon.lab.training.v1.selfplay import LEARNER, SelfPlayGame
from nippon.lab.workers import Workers

Result = TypeVar("Result")

JOB_GAMES = 100  # a multiple of four, so that a challenger sits in every seat alike
DECAY = 0.85  # lambda, for each turn of any seat


@dataclass(frozen=True)
class Job:
    """Without a `network`, the learner has the hand-written evaluation; likewise the `rival`."""

    seed: int
    games: int
    network: Weights | None
    rival: Weights | None = None
    bias: str | None = None


@dataclass(frozen=True)
class Samples:
    features: NDArray[np.int8]
    targets: NDArray[np.float32]


class _Runner:
    def __init__(self, job: Job) -> None:
        self.rng = np.random.default_rng(job.seed)
        self._pool = np.concatenate(
            [new_workspace(job.network), new_workspace(None), new_workspace(job.rival)]
        )
        self._buffer = allocate(SelfPlayGame)
        self._packed = pack(shipped("standard-1"))
        self.game = selfplay.game_in(self._buffer, 0)
        self.game.decay, self.game.imitate = DECAY, job.network is None
        self.game.seats = 4

    def vary_rules(self) -> None:
        self.game.seats = int(self.rng.choice([2, 3, 4], p=[0.25, 0.25, 0.5]))
        self.game.options.late_restock = int(self.rng.random() < 0.2)
        self.game.options.no_final_reward = int(self.rng.random() >= 0.8)

    def play(self) -> NDArray[Any]:
        """The game's plies. The next game overwrites them."""
        self.game.seed = int(self.rng.integers(1 << 62))
        selfplay.play(self._packed, self._pool, self._buffer)
        return self._buffer.view(_GAME)["plies"][0, : self.game.turns]

    def result(self) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """Each seat's points, and its share of the win."""
        points = np.array(self.game.result.points)
        points[self.game.seats :] = -np.inf
        return points, (points == points.max()) / (points == points.max()).sum()


_GAME = np.dtype(SelfPlayGame)


def _each_game(job: Job) -> Iterator[_Runner]:
    runner = _Runner(job)
    return (runner for _ in range(job.games))


def gather_samples(job: Job) -> Samples:
    features, targets = [], []
    for runner in _each_game(job):
        runner.vary_rules()
        for style in runner.game.styles:
            styles.exploring(style, runner.rng)
        samples = runner.play()["samples"]
        usable = samples["usable"] != 0
        features.append(samples["features"]["values"][usable])
        targets.append(samples["target"][usable])
    return Samples(np.concatenate(features), np.concatenate(targets))


def gather_forecasts(job: Job) -> Forecasts:
    """From games in which every seat plays its best."""
    stages, points, wins = [], [], []
    for runner in _each_game(job):
        runner.vary_rules()
        for style in runner.game.styles:
            styles.plain(style, LEARNER)
        plies = runner.play()[:-1]
        stages.append(plies["stage"].copy())
        points.append(plies["forecast"]["points"].copy())
        points[-1][:, runner.game.seats :] = -np.inf
        wins.append(np.tile(runner.result()[1], (len(plies), 1)))
    return Forecasts(np.concatenate(stages), np.concatenate(points), np.concatenate(wins))


def challenge(job: Job) -> list[tuple[float, float]]:
    """The learner's share of the win and its points, against three rivals, its seat rotating."""
    outcomes = []
    for number, runner in enumerate(_each_game(job)):
        for style in runner.game.styles:
            workspace = styles.HEURISTIC if job.rival is None else styles.RIVAL
            if job.bias is None:
                styles.plain(style, workspace)
            else:
                styles.biased(style, workspace, job.bias)
        styles.plain(runner.game.styles[number % 4], LEARNER)
        runner.play()
        points, wins = runner.result()
        outcomes.append((float(wins[number % 4]), float(points[number % 4])))
    return outcomes


def _share_out(workers: Workers, function: Callable[[Job], Result], whole: Job) -> list[Result]:
    parts = (
        (start, replace(whole, seed=derive_seed(whole.seed, start), games=games))
        for start in range(0, whole.games, JOB_GAMES)
        for games in [min(JOB_GAMES, whole.games - start)]
    )
    results = dict(workers.run(function, parts))
    return [results[start] for start in sorted(results)]


def samples_from(workers: Workers, job: Job) -> Samples:
    parts = _share_out(workers, gather_samples, job)
    return Samples(
        np.concatenate([part.features for part in parts]),
        np.concatenate([part.targets for part in parts]),
    )


def forecasts_from(workers: Workers, job: Job) -> Forecasts:
    parts = _share_out(workers, gather_forecasts, job)
    return Forecasts(
        np.concatenate([part.stages for part in parts]),
        np.concatenate([part.points for part in parts]),
        np.concatenate([part.wins for part in parts]),
    )


def score_from(workers: Workers, job: Job) -> tuple[float, float]:
    """The challenger's wins in all, and its mean points."""
    outcomes = np.concatenate(_share_out(workers, challenge, job))
    return float(outcomes[:, 0].sum()), float(outcomes[:, 1].mean())
