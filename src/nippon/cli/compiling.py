"""The wait for the first compile, shown as a progress bar."""

from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

from nippon.cli.console import err, say


def compile_with_progress() -> None:
    """Compile the engine and the bots unless they are cached. Standard output stays clean."""
    from nippon import bots

    if bots.is_compiled():
        return
    console = err()
    console.print(say("cli-compiling"))
    label = TextColumn(say("cli-compiling-bar"), markup=False)
    columns = (label, BarColumn(), TaskProgressColumn(), TimeElapsedColumn())
    with Progress(*columns, console=console, transient=True, refresh_per_second=2) as bar:
        task = bar.add_task("", total=None)
        bots.warm_up(lambda done, total: bar.update(task, completed=done, total=total))
