"""A match's games, spread over the workers."""

import uuid
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from threading import Event

from nippon.lab.arena.folder import MatchFolder
from nippon.lab.arena.match import GameResult, Match
from nippon.lab.arena.playing import close_programs, job_for, play_game
from nippon.lab.workers import open_workers


def play_games(
    match: Match,
    numbers: Iterable[int],
    folder: MatchFolder | None = None,
    *,
    workers: int | None = None,
    cluster: str | None = None,
    stop: Event | None = None,
) -> Iterator[GameResult]:
    """Yield each game as it ends, once it is stored. Setting `stop` abandons the unfinished."""
    run, here = uuid.uuid4().hex, str(Path.cwd())
    recorded = folder is not None
    jobs = ((number, job_for(match, number, run, here, recorded=recorded)) for number in numbers)
    with open_workers(workers, cluster, partial(close_programs, run)) as pool:
        for _, (result, record) in pool.run(play_game, jobs, stop):
            if folder is not None:
                folder.store(result, record)
            yield result
