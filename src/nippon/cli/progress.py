"""A long run of games: its progress, and stopping it."""

import signal
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event

from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from nippon.cli.console import err, say

_LOG_SECONDS = 15


@contextmanager
def progress(done: int, games: int) -> Iterator[Callable[..., None]]:
    """A bar in a terminal, and a line now and then in a log."""
    console = err()
    columns = (say("arena-games"), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    bar = Progress(
        *columns,
        console=console,
        transient=True,
        refresh_per_second=2,
        speed_estimate_period=600,
        disable=not console.is_terminal,
    )
    task = bar.add_task("", total=games, completed=done)
    next_line = time.monotonic()

    def advance(more: int, total: int = games) -> None:
        nonlocal done, next_line
        done += more
        bar.update(task, advance=more, total=total)
        if bar.disable and (done == total or time.monotonic() >= next_line):
            console.print(say("arena-progress", done=done, games=total))
            next_line = time.monotonic() + _LOG_SECONDS

    with bar:
        yield advance


@contextmanager
def stop_on_signal() -> Iterator[Event]:
    """Turn Ctrl-C into a request, so that it cannot fall between a game's end and its saving."""
    stop = Event()

    def request(*_: object) -> None:
        if stop.is_set():
            raise KeyboardInterrupt
        stop.set()

    before = {number: signal.signal(number, request) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield stop
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
