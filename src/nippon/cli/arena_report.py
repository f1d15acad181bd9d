"""What `nippon arena` shows: progress and faults on standard error, results on standard output."""

import json
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich import box
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn
from rich.table import Table

from nippon.cli.console import err, out, say, warn
from nippon.lab.arena.match import Match, Outcome
from nippon.lab.arena.standings import standings
from nippon.lab.intervals import Interval
from nippon.locales import excerpt

_LOG_SECONDS = 15
_FAULTS_SHOWN_OF_A_KIND = 3


@contextmanager
def progress(done: int, games: int) -> Iterator[Callable[[int], None]]:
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

    def advance(more: int) -> None:
        nonlocal done, next_line
        done += more
        bar.advance(task, more)
        if bar.disable and (done == games or time.monotonic() >= next_line):
            console.print(say("arena-progress", done=done, games=games))
            next_line = time.monotonic() + _LOG_SECONDS

    with bar:
        yield advance


class FaultLog:
    """Shows a bot's first few faults of each kind. The results count them all."""

    def __init__(self, match: Match) -> None:
        self._bots = match.bots
        self._seen: Counter[tuple[int, str]] = Counter()

    def report(self, outcome: Outcome) -> None:
        for index, showing in enumerate(outcome.bots):
            for fault in showing.faults:
                self._seen[index, fault.kind] += 1
                if self._seen[index, fault.kind] <= _FAULTS_SHOWN_OF_A_KIND:
                    place = {"game": outcome.number, "turn": fault.turn, "seat": showing.seat}
                    bot = excerpt(self._bots[index], 60)
                    warn(say("arena-fault", bot=bot, fault=fault.message, **place))


def print_json(match: Match, outcomes: list[Outcome]) -> None:
    bots = [standing.to_json() for standing in standings(match, outcomes)]
    print(json.dumps({"games": len(outcomes), "seed": match.seed, "bots": bots}))


def print_table(match: Match, outcomes: list[Outcome]) -> None:
    results = standings(match, outcomes)
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    table.add_column(say("arena-bot"), overflow="fold")
    for heading in ("win-rate", "interval", "points", "interval", "time"):
        style = "dim" if heading in ("interval", "time") else "bold"
        table.add_column(say(f"arena-{heading}"), justify="right", no_wrap=True, style=style)
    for result in results:
        table.add_row(
            excerpt(result.name, 60),
            f"{result.win_rate:.1%}",
            _span(result.win_rate_interval, ".1%"),
            f"{result.mean_points:.1f}",
            _span(result.mean_points_interval, ".1f"),
            f"{result.seconds_a_turn * 1000:.1f}",
        )
    console = out()
    share = f"{1 / len(results):.0%}"
    console.print(say("arena-title", games=len(outcomes), seed=str(match.seed), share=share))
    console.print()
    console.print(table)
    for result in results:
        if replaced := sum(result.faults.values()):
            bot = excerpt(result.name, 60)
            console.print(say("arena-replaced", bot=bot, count=replaced), style="yellow")


def _span(interval: Interval | None, form: str) -> str:
    return "-" if interval is None else " - ".join(format(end, form) for end in interval)
