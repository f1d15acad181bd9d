"""Measuring where `master`'s points come from."""

from collections.abc import Callable
from itertools import product
from statistics import fmean
from typing import Any

from nippon.components import ComponentSet
from nippon.components.words import SOURCES
from nippon.game import OPTIONS, Options, Score
from nippon.lab.seeds import derive_seed
from nippon.lab.study.games import self_play
from nippon.lab.workers import Workers
from nippon.review import Average, Averages

_CHOICES: list[Any] = [option.values for option in OPTIONS]
VARIANTS = [(players, Options(*values)) for players, *values in product((2, 3, 4), *_CHOICES)]


def _scores(job: tuple[int, Options, int, int, ComponentSet]) -> tuple[Score, ...]:
    players, options, seed, nodes, components = job
    return self_play(["master"] * players, seed, nodes, options, components).scores()


def measure(
    workers: Workers,
    games: int,
    nodes: int,
    seed: int,
    advance: Callable[[int], None],
    components: ComponentSet,
) -> Averages:
    """`games` for each number of players and choice of options, which share their deals."""
    jobs = (
        (
            (index, number),
            (players, options, derive_seed("averages", seed, players, number), nodes, components),
        )
        for index, (players, options) in enumerate(VARIANTS)
        for number in range(games)
    )
    scores: list[list[Score]] = [[] for _ in VARIANTS]
    for (index, _), result in workers.run(_scores, jobs):
        scores[index] += result
        advance(1)
    tables = [
        Average(
            players=players,
            options=options,
            games=games,
            nodes=nodes,
            sources={s: round(fmean(each.sources[s] for each in found), 1) for s in SOURCES},
        )
        for (players, options), found in zip(VARIANTS, scores, strict=True)
    ]
    return Averages(seed=seed, tables=tables)
