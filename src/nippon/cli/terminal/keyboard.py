"""Reading what the user types."""

import importlib
import sys
from collections.abc import Sequence
from contextlib import suppress

from rich.console import Console
from rich.text import Text

from nippon.cli.console import say
from nippon.cli.terminal.pieces import grid
from nippon.components import plain
from nippon.locales import excerpt


def read_line() -> str:
    """Raises `EOFError` at the end of input."""
    interactive = sys.stdin.isatty()
    if interactive:
        with suppress(ImportError):
            importlib.import_module("readline")  # gives input() editing keys and a history
    line = input("> ")
    if not interactive:
        print(excerpt(line, 200))
    return line.strip()


def number_in(typed: str) -> int | None:
    digits = plain(typed[:20]).strip().rstrip(".)")
    return int(digits) if digits.isdecimal() else None


def show_numbered(console: Console, rows: Sequence[tuple[Text | str, Text | str]]) -> None:
    table = grid("r", "l", "l")
    table.columns[0].min_width = 3
    table.columns[1].no_wrap = True
    for number, row in enumerate(rows, 1):
        table.add_row(Text(str(number), "bold cyan"), *row)
    console.print(table)


def pick(console: Console, question: str, rows: Sequence[tuple[str, Text | str]]) -> int:
    """The index of the row that the user picks. Enter picks the first."""
    console.print(Text("\n" + question, "bold"))
    show_numbered(console, rows)
    while True:
        typed = read_line()
        if typed.lower() in ("q", "quit", "exit", "종료"):
            raise EOFError
        number = number_in(typed) if typed else 1
        if number is not None and 1 <= number <= len(rows):
            return number - 1
        console.print(Text(say("play-no-number", count=len(rows)), "yellow"))
