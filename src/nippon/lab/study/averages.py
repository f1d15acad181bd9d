"""Measuring where `master`'s points come from."""

from collections.abc import Callable
from statistics import fmean

from nippon.components.words import SOURCES
from nippon.game.reports import Score
from nippon.lab.seeds import derive_seed
from nippon.lab.study.games import self_play
from nippon.lab.workers import Workers
from nippon.review.averages import Average, Averages

PLAYERS = (2, 3, 4)


def _scores(job: tuple[int, int, int]) -> tuple[Score, ...]:
    players, seed, nodes = job
    return self_play(["master"] * players, seed, nodes).scores()


def measure(
    workers: Workers, games: int, nodes: int, seed: int, advance: Callable[[int], None]
) -> Averages:
    """`games` for each number of players."""
    jobs = (
        ((players, number), (players, derive_seed("averages", seed, players, number), nodes))
        for players in PLAYERS
        for number in range(games)
    )
    scores: dict[int, list[Score]] = {players: [] for players in PLAYERS}
    for (players, _), result in workers.run(_scores, jobs):
        scores[players] += result
        advance(1)
    by_players = {
        players: Average(
            games=games,
            nodes=nodes,
            sources={s: round(fmean(each.sources[s] for each in found), 1) for s in SOURCES},
        )
        for players, found in scores.items()
    }
    return Averages(seed=seed, by_players=by_players)
