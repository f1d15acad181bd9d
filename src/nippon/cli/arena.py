"""`nippon arena`: play many games between bots, and compare them."""

import secrets
import signal
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING, Annotated

import typer

from nippon.cli.console import CommandError, err, say
from nippon.cli.options import Chosen, with_option_flags
from nippon.cli.usage import MISUSED
from nippon.locales import Message, printable

if TYPE_CHECKING:
    from nippon.lab.arena.folder import MatchFolder
    from nippon.lab.arena.match import Match

_INTERRUPTED = 130


@with_option_flags
def arena(
    bots: Annotated[list[str], typer.Argument(metavar="BOT", help="help-arena-bots")],
    games: Annotated[
        int, typer.Option(min=1, max=10**6, metavar="N", help="help-arena-games")
    ] = 100,
    seed: Annotated[int | None, typer.Option(metavar="S", help="help-arena-seed")] = None,
    seconds: Annotated[float | None, typer.Option(metavar="T", help="help-arena-seconds")] = None,
    nodes: Annotated[
        int | None, typer.Option(min=1, max=10**9, metavar="N", help="help-arena-nodes")
    ] = None,
    threads: Annotated[
        int, typer.Option(min=1, max=64, metavar="N", help="help-arena-threads")
    ] = 1,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="help-arena-out")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="help-arena-json")] = False,
    components: Annotated[
        str | None, typer.Option(metavar="ID|FILE", help="help-arena-components")
    ] = None,
    *,
    options: Chosen,
    workers: Annotated[
        int | None, typer.Option(min=1, max=1024, metavar="N", help="help-arena-workers")
    ] = None,
    cluster: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="help-arena-cluster")
    ] = None,
) -> None:
    from nippon.components import find_components, standard
    from nippon.game import Options
    from nippon.lab.arena.entrants import MAX_SECONDS, check_present, is_seconds, read_entrant
    from nippon.lab.arena.folder import MatchFolder
    from nippon.lab.arena.match import Match
    from nippon.lab.pool import cores

    if not 2 <= len(bots) <= 4:
        raise CommandError(Message("arena-bot-count", {"count": len(bots)}), MISUSED)
    if seconds is not None and not is_seconds(seconds):
        raise CommandError(Message("arena-bad-seconds", {"limit": MAX_SECONDS}), MISUSED)
    if cluster is not None and workers is not None:
        raise CommandError(Message("arena-workers-or-cluster"), MISUSED)
    for entrant in [read_entrant(bot) for bot in bots]:
        if cluster is None:
            check_present(entrant, str(Path.cwd()))

    folder = None if out is None else MatchFolder(out)
    if seed is None and folder is not None:
        seed = folder.stored_seed()
    match = Match(
        bots=tuple(bots),
        seed=secrets.randbelow(10**9) if seed is None else seed,
        components=standard() if components is None else find_components(components),
        options=Options(**options),
        seconds=seconds,
        nodes=nodes,
        threads=threads,
    )
    # With more threads than cores, a bot on a clock would get less thinking than it is due.
    workers = workers or max(cores() // threads, 1)
    with folder.removed_if_unused() if folder else nullcontext():
        _hold(match, games, folder, workers, cluster, as_json)


def _hold(
    match: "Match",
    games: int,
    folder: "MatchFolder | None",
    workers: int,
    cluster: str | None,
    as_json: bool,
) -> None:
    from nippon.cli.arena_report import FaultLog, print_json, print_table, progress
    from nippon.cli.compiling import compile_with_progress
    from nippon.lab.arena.running import play_games

    stored = {} if folder is None else folder.open(match)
    outcomes = {number: stored[number] for number in range(1, games + 1) if number in stored}
    if outcomes:
        err().print(say("arena-resuming", done=len(outcomes), games=games))
    if numbers := [number for number in range(1, games + 1) if number not in outcomes]:
        if cluster is None:
            compile_with_progress()
        faults = FaultLog(match)
        with stop_on_signal() as stop, progress(len(outcomes), games) as advance:
            for outcome in play_games(
                match, numbers, folder, workers=workers, cluster=cluster, stop=stop
            ):
                outcomes[outcome.number] = outcome
                faults.report(outcome)
                advance(1)

    if outcomes:
        (print_json if as_json else print_table)(match, list(outcomes.values()))
    if len(outcomes) < games:
        stopped = say("arena-stopped", done=len(outcomes), games=games)
        advice = (
            say("arena-stopped-unsaved")
            if folder is None
            else say("arena-stopped-saved", folder=printable(str(folder.path)))
        )
        err().print(f"{stopped} {advice}", soft_wrap=True)
        raise typer.Exit(_INTERRUPTED)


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
