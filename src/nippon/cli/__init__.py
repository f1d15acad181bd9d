"""The `nippon` command line: one small module a command."""

from collections.abc import Sequence

# Each name leads to a Typer command function, or to a `typer.Typer` of subcommands. A module is
# imported only when its command is used, and the command's summary is the message `help-NAME`.
COMMANDS = {
    "serve": "nippon.cli.serve:serve",
    "play": "nippon.cli.play:play",
    "replay": "nippon.cli.replay:replay",
    "review": "nippon.cli.review:review",
    "arena": "nippon.cli.arena:arena",
    "balance": "nippon.cli.balance:balance",
    "train": "nippon.cli.train:train",
    "bench": "nippon.cli.bench:bench",
    "study": "nippon.cli.study:app",
    "site": "nippon.cli.site:site",
    "components": "nippon.cli.components:app",
    "recover": "nippon.cli.recover:recover",
    "backup": "nippon.cli.backup:backup",
    "restore": "nippon.cli.backup:restore",
}


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command line and return its exit code."""
    from nippon.cli.app import run

    return run(COMMANDS, arguments)
