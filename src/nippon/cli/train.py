"""`nippon train`: make a network by self-play, go on from one, or fine-tune one for a set."""

from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from nippon.cli.console import CommandError, err, out, say
from nippon.cli.usage import MISUSED
from nippon.files import check_writable
from nippon.locales import Message, printable

if TYPE_CHECKING:
    from nippon.lab import Workers
    from nippon.lab.training.gates import Gate
    from nippon.lab.training.requests import AnyCheckpoint

_Count = int | None


def train(
    folder: Annotated[Path, typer.Option("--out", metavar="DIR", help="help-train-out")] = Path(
        "nippon-training"
    ),
    games: Annotated[
        _Count, typer.Option(min=8, max=10**9, metavar="N", help="help-train-games")
    ] = None,
    start: Annotated[
        Path | None, typer.Option("--from", metavar="FILE", help="help-train-from")
    ] = None,
    components: Annotated[
        str | None, typer.Option(metavar="ID|FILE", help="help-train-components")
    ] = None,
    minutes: Annotated[
        float | None, typer.Option(min=0.1, max=100_000, metavar="M", help="help-train-minutes")
    ] = None,
    seed: Annotated[_Count, typer.Option(metavar="S", help="help-train-seed")] = None,
    rate: Annotated[
        float | None, typer.Option(min=1e-6, max=0.01, metavar="R", help="help-train-rate")
    ] = None,
    shards: Annotated[
        _Count, typer.Option(min=1, max=1024, metavar="N", help="help-train-shards")
    ] = None,
    workers: Annotated[
        _Count, typer.Option(min=1, max=1024, metavar="N", help="help-arena-workers")
    ] = None,
    cluster: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="help-arena-cluster")
    ] = None,
) -> None:
    if not all(map(find_spec, ("torch", "matplotlib"))):
        raise CommandError(Message("train-needs-extra"))
    if cluster is not None and workers is not None:
        raise CommandError(Message("arena-workers-or-cluster"), MISUSED)
    if minutes is not None and components is None:
        raise CommandError(Message("train-minutes-alone"), MISUSED)

    from nippon.components import find_components
    from nippon.lab import locked, open_workers
    from nippon.lab.training import checkpoint
    from nippon.lab.training.requests import Request, begin_or_resume

    box = None if components is None else find_components(components)
    request = Request(games, seed, shards, rate, start, box, minutes)
    check_writable(folder / checkpoint.BEST)
    with locked(folder), open_workers(workers, cluster) as pool:
        state = begin_or_resume(folder, request, pool.count())
        _run(folder, state, pool)
    _conclude(folder, state)


def _run(folder: Path, state: "AnyCheckpoint", pool: "Workers") -> None:
    from nippon.cli.progress import progress
    from nippon.lab.training.requests import expected_games, generations

    if state.games:
        err().print(say("train-resuming", done=state.games, games=expected_games(state)))
    else:
        err().print(say("train-starting"), soft_wrap=True)
    reported, played = len(state.gates), state.games
    with progress(played, expected_games(state)) as advance:
        for _ in generations(folder, state, pool):
            advance(state.games - played, expected_games(state))
            for gate in state.gates[reported:]:
                _report(gate, state.plan.gate_games)
            reported, played = len(state.gates), state.games


def _conclude(folder: Path, state: "AnyCheckpoint") -> None:
    from nippon.lab.training import checkpoint

    network, plot = (printable(str(folder / name)) for name in (checkpoint.BEST, checkpoint.PLOT))
    if not any(gate.passed for gate in state.gates):
        done = say("train-no-better")
    elif isinstance(state, checkpoint.Checkpoint) and state.plan.components:
        done = say("train-tuned", network=network)
    else:
        done = say("train-done", network=network, plot=plot)
    out().print(done, soft_wrap=True)


def _report(gate: "Gate", games: int) -> None:
    line = say(
        "train-gate",
        done=gate.games,
        games=games,
        greedy=f"{gate.wins_against_greedy / games:.1%}",
        points=f"{gate.points_against_greedy:.1f}",
        best=f"{gate.wins_against_best / games:.1%}",
        passed="yes" if gate.passed else "no",
    )
    err().print(line, soft_wrap=True)
