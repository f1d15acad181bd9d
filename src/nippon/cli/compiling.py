"""The wait for the first compile, shown as a progress bar. Standard output stays clean."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

from nippon.cli.console import err, say

_PATIENCE_SECONDS = 3.0


def _bar() -> Progress:
    label = TextColumn(say("cli-compiling-bar"), markup=False)
    columns = (label, BarColumn(), TaskProgressColumn(), TimeElapsedColumn())
    return Progress(*columns, console=err(), transient=True, refresh_per_second=2)


def _start(bar: Progress) -> None:
    bar.console.print(say("cli-compiling"), soft_wrap=True)
    bar.start()


def compile_with_progress() -> None:
    """Compile the engine and the bots unless they are cached."""
    from nippon import bots

    if bots.is_compiled():
        return
    bar = _bar()
    task = bar.add_task("", total=None)
    _start(bar)
    try:
        bots.warm_up(lambda done, total: bar.update(task, completed=done, total=total))
    finally:
        bar.stop()


@contextmanager
def progress_if_slow() -> Iterator[None]:
    """For work that compiles only the little it needs, which may be cached already."""
    from nippon import bots

    if bots.is_compiled():
        yield
        return
    bar = _bar()
    bar.add_task("", total=None)
    timer = threading.Timer(_PATIENCE_SECONDS, _start, [bar])
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
        timer.join()
        if bar.live.is_started:
            bar.stop()
