"""`nippon review`: what each turn of a record lost, and what decided the game."""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated

import typer
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from nippon.cli.compiling import compile_with_progress
from nippon.cli.console import err, say, warn
from nippon.locales import printable, use_words


def review(
    file: Annotated[str, typer.Argument(metavar="FILE", help="help-review-file")],
    as_json: Annotated[bool, typer.Option("--json", help="help-review-json")] = False,
    turns: Annotated[bool, typer.Option("--turns", help="help-review-turns")] = False,
    seed: Annotated[int, typer.Option(metavar="S", help="help-review-seed")] = 0,
    threads: Annotated[
        int | None, typer.Option(min=1, max=64, metavar="N", help="help-review-threads")
    ] = None,
) -> None:
    from nippon.game import NipponError, read_record, read_record_bytes

    data = read_record_bytes(file)  # once, since it may be a pipe
    try:
        read_record(data)  # what is no record is refused without waiting for the engine
        compile_with_progress()
        from nippon.game import Game

        game = Game.from_record(data, chance="manual")
    except NipponError as error:
        raise error.at(file, error.line) from None
    for warning in game.warnings:
        warn(f"{printable(file)}: {warning}")

    from nippon.cli import review_report
    from nippon.components import words_of
    from nippon.review import review_game

    use_words(words_of(game.components.names))
    for after, adjustment in game.adjustments:
        warn(say("adjusted-after", turn=after, line=str(adjustment)))
    verdicts = []
    with counting("review-judging", game.turns) as advance:
        for verdict in review_game(game, seed, threads or min(8, os.cpu_count() or 1)):
            verdicts.append(verdict)
            advance(1)
    if as_json:
        print(json.dumps(review_report.as_json(game, verdicts, seed)))
    else:
        review_report.show(game, verdicts, every_turn=turns)


@contextmanager
def counting(key: str, total: int) -> Iterator[Callable[[int], None]]:
    """A bar on standard error, if that is a terminal."""
    console = err()
    columns = (say(key), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    with Progress(
        *columns,
        console=console,
        transient=True,
        refresh_per_second=2,
        disable=not console.is_terminal,
    ) as bar:
        task = bar.add_task("", total=total)
        yield lambda more: bar.advance(task, more)
