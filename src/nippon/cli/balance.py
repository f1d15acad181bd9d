"""`nippon balance`: let a bot play itself, and report what wins."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING, Annotated

import typer

from nippon.cli.console import CommandError, err, out, say
from nippon.cli.options import Chosen, with_option_flags
from nippon.cli.progress import progress, stop_on_signal
from nippon.cli.usage import MISUSED
from nippon.locales import Message, printable

if TYPE_CHECKING:
    from nippon.lab.balance import BalanceFolder, Deal, Experiment, PlayDeals, Tuning

_INTERRUPTED = 130
_MOST_MINUTES = 10**6


@with_option_flags
def balance(
    folder: Annotated[Path, typer.Option("--out", metavar="DIR", help="help-balance-out")] = Path(
        "balance"
    ),
    players: Annotated[
        int, typer.Option(min=2, max=4, metavar="N", help="help-balance-players")
    ] = 4,
    games: Annotated[
        int, typer.Option(min=1, max=50_000, metavar="N", help="help-balance-games")
    ] = 2000,
    minutes: Annotated[float, typer.Option(metavar="M", help="help-balance-minutes")] = 60,
    seed: Annotated[int | None, typer.Option(metavar="S", help="help-arena-seed")] = None,
    bot: Annotated[str, typer.Option(metavar="NAME", help="help-balance-bot")] = "master",
    nodes: Annotated[
        int, typer.Option(min=1, max=10**6, metavar="N", help="help-balance-nodes")
    ] = 30,
    no_forced: Annotated[bool, typer.Option("--no-forced", help="help-balance-no-forced")] = False,
    components: Annotated[
        str | None, typer.Option(metavar="ID|FILE", help="help-arena-components")
    ] = None,
    *,
    options: Chosen,
    versus_components: Annotated[
        str | None, typer.Option(metavar="ID|FILE", help="help-balance-versus-components")
    ] = None,
    versus_options: Chosen,
    tune: Annotated[bool, typer.Option("--tune", help="help-balance-tune")] = False,
    batch: Annotated[
        int, typer.Option(min=1, max=10_000, metavar="N", help="help-balance-batch")
    ] = 40,
    workers: Annotated[
        int | None, typer.Option(min=1, max=1024, metavar="N", help="help-arena-workers")
    ] = None,
    cluster: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="help-arena-cluster")
    ] = None,
) -> None:
    from nippon.bots import make_bot
    from nippon.components import find_components, standard
    from nippon.game import Options
    from nippon.lab.balance import BalanceFolder, Experiment, Tuning, Variant

    if not 0 < minutes <= _MOST_MINUTES:
        raise CommandError(Message("balance-bad-minutes", {"limit": _MOST_MINUTES}), MISUSED)
    if cluster is not None and workers is not None:
        raise CommandError(Message("arena-workers-or-cluster"), MISUSED)
    if tune and (versus_components or versus_options):
        raise CommandError(Message("balance-tune-versus"), MISUSED)
    if tune and games < batch:
        raise CommandError(Message("balance-tune-too-few", {"batch": batch}), MISUSED)
    bot = bot.strip().lower()
    make_bot(bot)

    first = standard() if components is None else find_components(components)
    variants = [Variant(first, Options(**options))]
    if versus_components or versus_options:
        second = first if versus_components is None else find_components(versus_components)
        variants.append(Variant(second, Options(**options | versus_options)))
        if variants[0] == variants[1]:
            raise CommandError(Message("balance-same-variants"), MISUSED)

    store = BalanceFolder(folder)
    seed = store.stored_seed() if seed is None else seed
    seed = secrets.randbelow(10**9) if seed is None else seed
    network = store.stored_network()
    experiment = Experiment(tuple(variants), players, seed, bot, nodes, not no_forced, network)
    tuning = Tuning(experiment, batch) if tune else None
    games -= games % batch if tuning else 0
    with store.in_use():
        stored = store.open(experiment, batch if tuning else None)
        deals = {number: deal for number, deal in stored.items() if number <= games}
        with _playing(deals, games, 60 * minutes, store, workers, cluster) as (play, stop):
            if tuning:
                tuning.run(games, store, play)
            else:
                play(experiment, games)
    was_stopped = stop.is_set()
    if tuning:
        _report_changes(tuning, store)
    elif deals:
        _report(experiment, [deals[number] for number in sorted(deals)], store)
    if len(deals) < games:
        key = "balance-stopped" if was_stopped else "balance-out-of-time"
        err().print(say(key, done=len(deals), games=games), soft_wrap=True)
        if was_stopped:
            raise typer.Exit(_INTERRUPTED)


@contextmanager
def _playing(
    deals: dict[int, "Deal"],
    count: int,
    seconds: float,
    folder: "BalanceFolder",
    workers: int | None,
    cluster: str | None,
) -> Iterator[tuple["PlayDeals", Event]]:
    """A way to add to `deals`, with progress, and the event that Ctrl-C sets."""
    from nippon.cli.compiling import compile_with_progress
    from nippon.lab import open_workers
    from nippon.lab.balance import play_deals

    if deals:
        err().print(say("arena-resuming", done=len(deals), games=count))
    if len(deals) == count:
        yield lambda *_: deals, Event()
        return
    if cluster is None:
        compile_with_progress()
    with (
        open_workers(workers, cluster) as pool,
        stop_on_signal() as stop,
        progress(len(deals), count) as advance,
    ):

        def play(experiment: "Experiment", last: int) -> dict[int, "Deal"]:
            for deal in play_deals(experiment, last, seconds, dict(deals), pool, stop):
                folder.store(deal)
                deals[deal.number] = deal
                advance(1)
            return deals

        yield play, stop


def _report_changes(tuning: "Tuning", folder: "BalanceFolder") -> None:
    from nippon.lab.balance import TUNED

    if not tuning.generations:
        return
    console, changes = out(), list(tuning.changes())
    for name, was, now in changes:
        console.print(f"{name}: {was:,} -> {now:,}", soft_wrap=True)
    file, generations = printable(str(folder.path / TUNED)), tuning.generations
    written = say("balance-tuned", generations=generations, changes=len(changes), file=file)
    console.print(written, soft_wrap=True)


def _report(experiment: "Experiment", deals: list["Deal"], folder: "BalanceFolder") -> None:
    from nippon.lab.balance import REPORT, csv_files, figures_of, findings_text, report_page

    figures = figures_of(experiment, deals)
    folder.write(
        {REPORT: report_page(experiment, deals, figures), **csv_files(experiment, deals, figures)}
    )
    console, found = out(), findings_text(figures, experiment.players)
    for rule, cases in found:
        console.print(rule, style="bold", soft_wrap=True)
        for what, how in cases:
            console.print(f"  {what} {how}".replace("−", "-"), soft_wrap=True)
    if not found:
        console.print(say("balance-found-nothing"))
    written = say("balance-written", file=printable(str(folder.path / REPORT)), games=len(deals))
    console.print(f"\n{written}", soft_wrap=True)
