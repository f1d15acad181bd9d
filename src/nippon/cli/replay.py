"""`nippon replay`: check records against the rules, and show where each ends."""

import json
from typing import TYPE_CHECKING, Annotated

import typer

from nippon.cli.compiling import progress_if_slow
from nippon.cli.console import complain, say, warn
from nippon.cli.files import expanded
from nippon.locales import printable, use_words

if TYPE_CHECKING:
    from nippon.game import Game


def replay(
    files: Annotated[list[str], typer.Argument(metavar="FILE", help="help-replay-files")],
    as_json: Annotated[bool, typer.Option("--json", help="help-replay-json")] = False,
    turns: Annotated[bool, typer.Option("--turns", help="help-replay-turns")] = False,
) -> None:
    from nippon.game import NipponError

    files, refused = expanded(files), False
    for file in files:
        try:
            game = _load(file)
        except NipponError as error:
            refused = True
            if as_json:
                fault = {"line": error.line or 1, "rule": error.rule}
                print(json.dumps({"error": {**fault, "message": error.message.text()}}))
            else:
                complain(error.text())
            continue
        for warning in game.warnings:
            warn(f"{printable(file)}: {warning}")
        if as_json:
            print(json.dumps(game.summary()))
        else:
            _show(file, game, turns=turns, whole=len(files) == 1)
    if refused:
        raise typer.Exit(1)


def _load(file: str) -> "Game":
    from nippon.game import NipponError, read_record, read_record_bytes

    data = read_record_bytes(file)  # once, since it may be a pipe
    try:
        read_record(data)  # what is no record is refused without waiting for the engine
        with progress_if_slow():
            from nippon.game import Game

            return Game.from_record(data, chance="manual")
    except NipponError as error:
        raise error.at(file, error.line) from None


def _show(file: str, game: "Game", *, turns: bool, whole: bool) -> None:
    from rich.text import Text

    from nippon.cli.terminal import scores
    from nippon.cli.terminal.board import board
    from nippon.cli.terminal.narration import tell
    from nippon.cli.terminal.pieces import joined, player, screen
    from nippon.components import words_of

    use_words(words_of(game.components.names))
    console, position = screen(), game.position()
    for before, adjustment in game.adjustments if turns else ():
        if not before:
            console.print(Text(str(adjustment)))
    for played in game.history() if turns else ():
        console.print(tell(position, played))
    if whole:
        console.print(board(game))
        if game.is_over:
            console.print(scores.result(position, game.scores()))
        console.print()
    console.print(say("replay-legal", file=printable(file), turns=game.turns), soft_wrap=True)
    points = [Text.assemble(player(position, c.seat), f" {c.points}") for c in position.companies]
    if game.is_over:
        state = say("board-over")
    else:
        key = "replay-draw-due" if game.is_chance else "replay-to-move"
        state = say(key, round=game.round, seat=f"P{game.to_move}")
    console.print(Text.assemble("  ", joined([state, *points])), soft_wrap=True)
