"""`nippon arena`: play many games between bots, and compare them."""

import re
import secrets
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from nippon.cli.console import CommandError, err, say
from nippon.cli.files import expanded
from nippon.cli.options import Chosen, with_option_flags
from nippon.cli.progress import progress, stop_on_signal
from nippon.cli.usage import MISUSED
from nippon.locales import Message, printable

if TYPE_CHECKING:
    from nippon.components import ComponentSet
    from nippon.lab.arena import GameResult, Match, MatchFolder

_INTERRUPTED = 130
_MOST_SEATS = 4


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
        list[str] | None, typer.Option(metavar="ID|FILE|DIR", help="help-arena-sets")
    ] = None,
    *,
    options: Chosen,
    workers: Annotated[
        int | None, typer.Option(min=1, max=1024, metavar="N", help="help-arena-workers")
    ] = None,
    cluster: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="help-arena-cluster")
    ] = None,
    players: Annotated[
        int | None, typer.Option(min=2, max=_MOST_SEATS, metavar="N", help="help-arena-players")
    ] = None,
) -> None:
    from nippon.cli.arena_report import print_json, print_tables
    from nippon.game import Options
    from nippon.lab import cores
    from nippon.lab.arena import (
        MAX_BOTS,
        MAX_SECONDS,
        Match,
        MatchFolder,
        check_present,
        is_seconds,
        read_entrant,
    )

    if not 2 <= len(bots) <= MAX_BOTS:
        args = {"count": len(bots), "limit": MAX_BOTS}
        raise CommandError(Message("arena-bot-count", args), MISUSED)
    players = players or min(len(bots), _MOST_SEATS)
    if len(bots) < players:
        args = {"count": len(bots), "players": players}
        raise CommandError(Message("arena-too-few-bots", args), MISUSED)
    if seconds is not None and not is_seconds(seconds):
        raise CommandError(Message("arena-bad-seconds", {"limit": MAX_SECONDS}), MISUSED)
    if cluster is not None and workers is not None:
        raise CommandError(Message("arena-workers-or-cluster"), MISUSED)
    for entrant in [read_entrant(bot) for bot in bots]:
        if cluster is None:
            check_present(entrant, str(Path.cwd()))

    set_names, sets = _read_sets(components)
    folder = None if out is None else MatchFolder(out)
    if seed is None and folder is not None:
        seed = folder.stored_seed()
    match = Match(
        bots=tuple(bots),
        players=players,
        seed=secrets.randbelow(10**9) if seed is None else seed,
        sets=sets,
        options=Options(**options),
        seconds=seconds,
        nodes=nodes,
        threads=threads,
        network=folder.stored_network() if folder else None,
    )
    # With more threads than cores, a bot on a clock would get less thinking than it is due.
    workers = workers or max(cores() // threads, 1)
    with folder.in_use() if folder else nullcontext():
        results = _play(match, games, folder, workers, cluster)
    if results:
        (print_json if as_json else print_tables)(match, results, set_names)
    if len(results) < games:
        stopped = say("arena-stopped", done=len(results), games=games)
        advice = (
            say("arena-stopped-unsaved")
            if folder is None
            else say("arena-stopped-saved", folder=printable(str(folder.path)))
        )
        err().print(f"{stopped} {advice}", soft_wrap=True)
        raise typer.Exit(_INTERRUPTED)


def _read_sets(typed: list[str] | None) -> tuple[list[str], tuple["ComponentSet", ...]]:
    """Each set's id or path, and the sets."""
    from nippon.components import STANDARD_ID, standard
    from nippon.lab.arena import MAX_SETS

    if not typed:
        return [STANDARD_ID], (standard(),)
    names = [name for each in expanded(typed) for name in _sets_named(each)]
    if len(names) > MAX_SETS:
        raise CommandError(Message("arena-too-many-sets", {"limit": MAX_SETS}), MISUSED)
    return names, tuple(map(_set_called, names))


def _set_called(name: str) -> "ComponentSet":
    from nippon.components import find_components
    from nippon.lab import plausible_set

    if generated := re.fullmatch(r"plausible:#([0-9]+)", name):
        return plausible_set(seed := int(generated[1]), abilities=seed % 2 == 0)
    return find_components(name)


def _sets_named(name: str) -> list[str]:
    from nippon.components import names_shipped

    if count := re.fullmatch(r"plausible:([1-9][0-9]{0,3})", name):
        return [f"plausible:#{seed}" for seed in range(1, int(count[1]) + 1)]
    if not name or names_shipped(name) or not Path(name).is_dir():
        return [name]
    # Hidden files are not sets: macOS leaves a `._NAME` beside each file on a foreign disk.
    files = [each for each in Path(name).iterdir() if not each.name.startswith(".")]
    if sets := sorted(str(each) for each in files if each.suffix.lower() == ".toml"):
        return sets
    raise CommandError(Message("arena-no-sets", {"folder": printable(name)}))


def _play(
    match: "Match", games: int, folder: "MatchFolder | None", workers: int, cluster: str | None
) -> list["GameResult"]:
    from nippon.cli.arena_report import FaultLog
    from nippon.cli.compiling import compile_with_progress
    from nippon.lab.arena import play_games

    stored = {} if folder is None else folder.open(match)
    results = {number: stored[number] for number in range(1, games + 1) if number in stored}
    if results:
        err().print(say("arena-resuming", done=len(results), games=games))
    if numbers := [number for number in range(1, games + 1) if number not in results]:
        if cluster is None:
            compile_with_progress()
        faults = FaultLog(match)
        with stop_on_signal() as stop, progress(len(results), games) as advance:
            for result in play_games(
                match, numbers, folder, workers=workers, cluster=cluster, stop=stop
            ):
                results[result.number] = result
                faults.report(result)
                advance(1)
    return list(results.values())
