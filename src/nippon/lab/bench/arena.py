"""What the arena itself costs: games of four `random`, which hardly think."""

import itertools
import tempfile
import time
from pathlib import Path

from nippon.components import standard
from nippon.lab.arena import Match, MatchFolder, job_for, play_game, play_games
from nippon.lab.bench.timing import Workload


def _match() -> Match:
    return Match(("random",) * 4, 4, 1, (standard(),))


def games() -> Workload:
    """As a worker plays them, with the record written out as text."""
    match, numbers = _match(), itertools.count(1)

    def play() -> int:
        play_game(job_for(match, next(numbers)))
        return 1

    return play


def seconds_a_saved_game(count: int) -> float:
    """By the wall clock, on one worker, once that has started."""
    match = _match()
    with tempfile.TemporaryDirectory() as path:
        folder = MatchFolder(Path(path))
        folder.open(match)
        played = play_games(match, range(1, count + 2), folder, workers=1)
        ends = [time.perf_counter() for _ in played]
    return (ends[-1] - ends[0]) / count
