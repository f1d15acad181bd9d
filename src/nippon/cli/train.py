"""`nippon train`: make the value network from nothing, by self-play."""

from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from nippon.cli.console import CommandError, err, out, say
from nippon.cli.usage import MISUSED
from nippon.files import check_writable
from nippon.locales import Message, printable

if TYPE_CHECKING:
    from nippon.lab.training.checkpoint import Checkpoint, Gate

SHIPPED_GAMES = 150_000


def train(
    folder: Annotated[Path, typer.Option("--out", metavar="DIR", help="help-train-out")] = Path(
        "nippon-training"
    ),
    games: Annotated[
        int | None, typer.Option(min=8, max=10**9, metavar="N", help="help-train-games")
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="S", help="help-train-seed")] = None,
    workers: Annotated[
        int | None, typer.Option(min=1, max=1024, metavar="N", help="help-arena-workers")
    ] = None,
    cluster: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="help-arena-cluster")
    ] = None,
) -> None:
    if not all(map(find_spec, ("torch", "matplotlib"))):
        raise CommandError(Message("train-needs-extra"))
    if cluster is not None and workers is not None:
        raise CommandError(Message("arena-workers-or-cluster"), MISUSED)

    from nippon.cli.compiling import compile_with_progress
    from nippon.cli.progress import progress
    from nippon.lab import open_workers
    from nippon.lab.training import checkpoint, run

    state = _begin_or_resume(folder, games, seed)
    check_writable(folder / checkpoint.BEST)
    compile_with_progress()
    reported, played = len(state.gates), state.games
    with open_workers(workers, cluster) as pool, progress(played, state.plan.games) as advance:
        for _ in run.train(folder, state, pool):
            advance(state.games - played)
            for gate in state.gates[reported:]:
                _report(gate, state.plan.gate_games)
            reported, played = len(state.gates), state.games
    files = {name: printable(str(folder / name)) for name in (checkpoint.BEST, checkpoint.PLOT)}
    done = say("train-done", network=files[checkpoint.BEST], plot=files[checkpoint.PLOT])
    out().print(done, soft_wrap=True)


def _begin_or_resume(folder: Path, games: int | None, seed: int | None) -> "Checkpoint":
    from nippon.lab.training.checkpoint import Checkpoint, Plan, fetch

    state = fetch(folder)
    if state is None:
        return Checkpoint(Plan.of(games or SHIPPED_GAMES, seed or 0))
    plan = state.plan
    if games not in (None, plan.games) or seed not in (None, plan.seed):
        args = {"folder": printable(str(folder)), "games": str(plan.games), "seed": str(plan.seed)}
        raise CommandError(Message("train-other-plan", args))
    err().print(say("train-resuming", done=state.games, games=plan.games))
    return state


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
