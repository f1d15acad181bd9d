"""A match's games, spread over the workers."""

import uuid
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from threading import Event

from nippon.lab.arena.folder import MatchFolder
from nippon.lab.arena.match import Match, Outcome
from nippon.lab.arena.playing import Fixture, close_programs, play_fixture
from nippon.lab.workers import open_workers


def play_games(
    match: Match,
    numbers: Iterable[int],
    folder: MatchFolder | None = None,
    *,
    workers: int | None = None,
    cluster: str | None = None,
    stop: Event | None = None,
) -> Iterator[Outcome]:
    """Yield each game as it ends, once it is stored. Setting `stop` abandons the unfinished."""
    run, here = uuid.uuid4().hex, str(Path.cwd())
    fixtures = ((number, Fixture(match, number, run, here)) for number in numbers)
    with open_workers(workers, cluster, partial(close_programs, run)) as pool:
        for _, (outcome, record) in pool.run(play_fixture, fixtures, stop):
            if folder is not None:
                folder.store(outcome, record)
            yield outcome
