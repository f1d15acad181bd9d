"""`nippon play`: a game in the terminal."""

import re
from pathlib import Path
from typing import Annotated

import typer

from nippon.cli.compiling import compile_with_progress
from nippon.cli.console import CommandError
from nippon.cli.options import Chosen, with_option_flags
from nippon.files import typed_path
from nippon.locales import Argument, Message, printable


def _misuse(key: str, /, **args: Argument) -> CommandError:
    return CommandError(Message(key, args), 2)


@with_option_flags
def play(
    seats: Annotated[
        list[str] | None, typer.Argument(metavar="[RECORD] [SEAT...]", help="help-play-seats")
    ] = None,
    players: Annotated[
        int | None, typer.Option(min=2, max=4, metavar="N", help="help-play-players")
    ] = None,
    resume: Annotated[bool, typer.Option("--resume", help="help-play-resume")] = False,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="help-play-save")] = None,
    seed: Annotated[int | None, typer.Option(min=0, metavar="S", help="help-play-seed")] = None,
    seconds: Annotated[
        float | None, typer.Option(min=0.01, max=3600, metavar="T", help="help-play-seconds")
    ] = None,
    components: Annotated[
        str | None, typer.Option(metavar="ID|FILE", help="help-play-components")
    ] = None,
    *,
    options: Chosen,
) -> None:
    from nippon.cli.terminal import saves, start
    from nippon.cli.terminal.pieces import screen
    from nippon.cli.terminal.seats import read_seats
    from nippon.components import NEWEST_ID, find_components, shipped
    from nippon.game import Options

    words = list(seats or [])
    record = typed_path(words.pop(0)) if words and _is_record(words[0]) else None
    shapes_a_new_game = bool(players or components or options)
    if record and save:
        raise _misuse("play-two-files")
    if save and save.exists():
        if not resume and (shapes_a_new_game or words or seed is not None):
            raise _misuse("play-file-exists", file=printable(str(save)))
        record = save
    if resume and not record:
        record = save or next((path for path, _ in saves.unfinished()), None)
        if record is None:
            raise CommandError(Message("play-nothing-saved"))
    if record and shapes_a_new_game:
        raise _misuse("play-settled")

    seated = read_seats(words)
    if not record and (players or seated):
        count = players or (4 if len(seated) == 1 else len(seated))
        if not len(seated) <= count <= 4:
            raise _misuse("play-too-many", given=len(seated), players=min(count, 4))
        seated += start.against_bots(count)[len(seated) :]
    own_set = find_components(components) if components else shipped(NEWEST_ID)

    console = screen()
    start.welcome(console)
    if not record and not seated:
        is_new = shapes_a_new_game or save is not None or seed is not None
        try:
            wish = start.ask_what_to_play(console, may_resume=not is_new)
        except EOFError:
            return
        record, seated = (wish, []) if isinstance(wish, Path) else (None, wish)
    compile_with_progress()
    if record:
        game, saved = start.resume(record, seated, seed)
    else:
        game, saved = start.deal(seated, save, seed, Options(**options), own_set)
    saved.notes.seconds = seconds or saved.notes.seconds
    raise typer.Exit(start.run_session(console, game, saved))


def _is_record(word: str) -> bool:
    if word.startswith("exec:"):
        return False
    # A misspelt file must not become a person's name.
    looks_like_one = re.search(r"[/\\]|\.(txt|nip\w*)$", word.lower()) and ":" not in word[2:]
    return bool(looks_like_one) or ("." in word and Path(word).is_file())
