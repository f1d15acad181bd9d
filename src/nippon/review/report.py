"""A whole game's verdicts, and what they add up to."""

from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import TYPE_CHECKING

from nippon.review.grades import INACCURACY, MISTAKE, grade_of

if TYPE_CHECKING:
    from nippon.game import Game
    from nippon.review.verdicts import Verdict

DECISIVE = 5


@dataclass(frozen=True, slots=True)
class Losses:
    """One seat's turns, and the points of lead that they lost in all."""

    seat: int
    turns: int
    loss: float
    inaccuracies: int
    mistakes: int
    blunders: int


def review_game(game: "Game", seed: int = 0, threads: int = 1) -> Iterator["Verdict"]:
    """Each turn's verdict, in order. The number of threads changes none of them."""
    from nippon.review.verdicts import verdict_on

    pool = ThreadPoolExecutor(threads)
    try:
        yield from pool.map(
            lambda p: verdict_on(game.at(p.number - 1), p.turn, seed), game.history()
        )
    finally:
        pool.shutdown(cancel_futures=True)


def losses_by_seat(verdicts: Sequence["Verdict"], players: int) -> list[Losses]:
    found = []
    for seat in range(1, players + 1):
        losses = [verdict.loss for verdict in verdicts if verdict.seat == seat]
        grades = Counter(map(grade_of, losses))
        counts = grades["inaccuracy"], grades["mistake"], grades["blunder"]
        found.append(Losses(seat, len(losses), round(sum(losses), 1), *counts))
    return found


def costliest_first(verdicts: Sequence["Verdict"]) -> list["Verdict"]:
    """The faulted turns, mistakes before inaccuracies, by the chance of winning that they cost."""
    faulted = (verdict for verdict in verdicts if verdict.loss >= INACCURACY)
    return sorted(faulted, key=lambda v: (v.loss < MISTAKE, -round(v.swing, 2), -v.loss))
