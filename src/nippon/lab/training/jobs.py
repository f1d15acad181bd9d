"""Batches of games for a worker. A job's result depends on the job alone."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from nippon.bots.minds import new_mind
from nippon.bots.weights import Weights
from nippon.components import standard
from nippon.engine.packing import pack
from nippon.engine.structs import allocate
from nippon.lab.seeds import derive_seed
from nippon.lab.training import selfplay, styles
from nippon.lab.training.selfplay import LEARNER, Sitting
from nippon.lab.workers import Workers

Result = TypeVar("Result")

JOB_GAMES = 100  # a multiple of four, so that a challenger sits in every seat alike
DECAY = 0.85  # lambda, for each turn of any seat


@dataclass(frozen=True)
class Job:
    """Without a `network`, the learner judges by hand; so does the rival without one."""

    seed: int
    games: int
    network: Weights | None
    rival: Weights | None = None
    obsession: str | None = None


@dataclass(frozen=True)
class Lessons:
    sights: NDArray[np.int8]
    targets: NDArray[np.float32]


@dataclass(frozen=True)
class Forecasts:
    """For each position its stage, every seat's expected points, and who went on to win."""

    stages: NDArray[np.int16]
    points: NDArray[np.float64]
    wins: NDArray[np.float64]


class _Table:
    def __init__(self, job: Job) -> None:
        self.dice = np.random.default_rng(job.seed)
        self._minds = np.concatenate([new_mind(job.network), new_mind(None), new_mind(job.rival)])
        self._buffer = allocate(Sitting)
        self._packed = pack(standard())
        self.sitting = selfplay.sitting_in(self._buffer, 0)
        self.sitting.decay, self.sitting.imitate = DECAY, job.network is None
        self.sitting.seats, self.sitting.final_reward = 4, True

    def vary_rules(self) -> None:
        self.sitting.seats = int(self.dice.choice([2, 3, 4], p=[0.25, 0.25, 0.5]))
        self.sitting.late_restock = int(self.dice.random() < 0.2)
        self.sitting.final_reward = int(self.dice.random() < 0.8)

    def play(self) -> NDArray[Any]:
        """The game's moments. The next game overwrites them."""
        self.sitting.seed = int(self.dice.integers(1 << 62))
        selfplay.play(self._packed, self._minds, self._buffer)
        return self._buffer.view(_SITTING)["moments"][0, : self.sitting.turns]

    def result(self) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """Each seat's points, and its share of the win."""
        points = np.array(self.sitting.result.points)
        points[self.sitting.seats :] = -np.inf
        return points, (points == points.max()) / (points == points.max()).sum()


_SITTING = np.dtype(Sitting)


def _each_game(job: Job) -> Iterator[_Table]:
    table = _Table(job)
    return (table for _ in range(job.games))


def gather_lessons(job: Job) -> Lessons:
    sights, targets = [], []
    for table in _each_game(job):
        table.vary_rules()
        for style in table.sitting.styles:
            styles.exploring(style, table.dice)
        lessons = table.play()["lessons"]
        usable = lessons["usable"] != 0
        sights.append(lessons["sight"]["values"][usable])
        targets.append(lessons["target"][usable])
    return Lessons(np.concatenate(sights), np.concatenate(targets))


def gather_forecasts(job: Job) -> Forecasts:
    """From games in which every seat plays its best."""
    stages, points, wins = [], [], []
    for table in _each_game(job):
        table.vary_rules()
        for style in table.sitting.styles:
            styles.plain(style, LEARNER)
        moments = table.play()[:-1]
        stages.append(moments["stage"].copy())
        points.append(moments["forecast"]["points"].copy())
        points[-1][:, table.sitting.seats :] = -np.inf
        wins.append(np.tile(table.result()[1], (len(moments), 1)))
    return Forecasts(np.concatenate(stages), np.concatenate(points), np.concatenate(wins))


def challenge(job: Job) -> list[tuple[float, float]]:
    """The learner's share of the win and its points, against three rivals, its seat rotating."""
    outcomes = []
    for number, table in enumerate(_each_game(job)):
        for style in table.sitting.styles:
            mind = styles.BY_HAND if job.rival is None else styles.RIVAL
            if job.obsession is None:
                styles.plain(style, mind)
            else:
                styles.obsessed(style, mind, job.obsession)
        styles.plain(table.sitting.styles[number % 4], LEARNER)
        table.play()
        points, wins = table.result()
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


def lessons_from(workers: Workers, job: Job) -> Lessons:
    parts = _share_out(workers, gather_lessons, job)
    return Lessons(
        np.concatenate([part.sights for part in parts]),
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
