"""Getting a game under way: a new one or a saved one, and the words before and after it."""

import os
import secrets
from contextlib import suppress
from pathlib import Path

from rich.console import Console
from rich.text import Text

from nippon import bots
from nippon.cli.console import CommandError, say, warn
from nippon.cli.terminal import saves
from nippon.cli.terminal.keyboard import pick, read_line
from nippon.cli.terminal.pieces import ACCENT, faint, heading, joined, player
from nippon.cli.terminal.saves import Notes, Save
from nippon.cli.terminal.seats import PROGRAM, Opponents, Seat, bot_named, person, read_seats
from nippon.cli.terminal.session import Session
from nippon.components import ComponentSet
from nippon.game import Game, NipponError, Options, check_name
from nippon.locales import Message, listed, printable


def welcome(console: Console) -> None:
    console.print(heading(Text(say("play-title"), f"bold {ACCENT}")), faint(say("play-notice")))


def against_bots(players: int) -> list[Seat]:
    return [person(), *read_seats([bots.DEFAULT_BOT] * (players - 1))]


def ask_what_to_play(console: Console, *, may_resume: bool) -> Path | list[Seat]:
    latest = next(saves.unfinished(), None) if may_resume else None
    rows: list[tuple[str, Text | str]] = []
    if latest:
        about = say("start-saved", file=printable(latest[0].stem), turns=latest[1].turns)
        rows.append((say("start-resume"), faint(about)))
    rows += [(say("start-bots", count=count), faint(bots.DEFAULT_BOT)) for count in (3, 2, 1)]
    rows.append((say("start-custom"), faint(say("start-custom-about"))))
    picked = pick(console, say("start-question"), rows) - bool(latest)
    if latest and picked < 0:
        return latest[0]
    return against_bots(4 - picked) if picked < 3 else _ask_seats(console)


def _ask_seats(console: Console) -> list[Seat]:
    counts = [(say("start-players", count=count), "") for count in (2, 3, 4)]
    kinds = [(say("start-person"), ""), *((name, say("start-bot")) for name in bots.LADDER)]
    seats = []
    for number in range(1, pick(console, say("start-how-many"), counts) + 3):
        kind = pick(console, say("start-who", seat=f"P{number}"), kinds)
        seats += read_seats([bots.LADDER[kind - 1]]) if kind else [_ask_name(console, number)]
    return seats


def _ask_name(console: Console, number: int) -> Seat:
    default = say("seat-player", number=number)
    console.print(say("start-name", name=default))
    while True:
        try:
            return Seat(check_name(read_line() or default))
        except NipponError as error:
            console.print(Text(error.message.text(), "yellow"))


def deal(
    seats: list[Seat],
    path: Path | None,
    seed: int | None,
    options: Options,
    components: ComponentSet | None,
) -> tuple[Game, Save]:
    seed = secrets.randbits(63) if seed is None else seed
    names = [seat.name for seat in seats]
    game = Game(len(seats), seed, names=names, options=options, components=components)
    return game, Save(path or saves.new_path(), Notes(seed=seed, bots=[s.bot for s in seats]))


def resume(path: Path, seats: list[Seat], seed: int | None) -> tuple[Game, Save]:
    """`seats` and `seed`, if given, replace the saved ones."""
    saved = saves.read_notes(path)
    if seed is None:
        seed = saved.seed if saved else secrets.randbits(63)
    game = Game.load(path, seed=seed)
    for warning in game.warnings:
        warn(warning.text())
    if seats and len(seats) != game.players:
        args = {"players": game.players, "given": len(seats)}
        raise CommandError(Message("play-seat-count", args), 2)
    notes = Notes(seed=seed, bots=[bot_named(name) for name in game.names])
    if saved and len(saved.bots) != game.players:
        saved = None
    if seats:
        notes.bots = [seat.bot for seat in seats]
    elif saved:
        notes.bots = [_trusted(seat, bot) for seat, bot in enumerate(saved.bots, 1)]
    save = Save(path, notes, game)
    if saved:
        notes.seconds = saved.seconds
        is_person = game.to_move is not None and notes.bots[game.to_move - 1] is None
        if is_person and saved.turns == game.turns:
            _restore_draft(game, saved.draft)
    return game, save


def _trusted(seat: int, bot: str | None) -> str | None:
    """A file may come from anybody, so only the command line may name a program to run."""
    if bot is None or bot in bots.BOT_NAMES:
        return bot
    key = "play-program-replaced" if bot.startswith(PROGRAM) else "play-bot-replaced"
    warn(say(key, seat=f"P{seat}", bot=bots.DEFAULT_BOT))
    return bots.DEFAULT_BOT


def _restore_draft(game: Game, steps: list[int]) -> None:
    turns = game.turns
    with suppress(NipponError):
        for step in steps:
            game.step(step)
            if game.turns != turns:
                game.undo()
                return


def run_session(console: Console, game: Game, save: Save) -> int:
    """Play until the game ends or the user leaves, and return the exit code."""
    if game.is_over:
        Session(console, game, save, Opponents([], 0, None)).play()
        return 0
    save.write_or_raise(game)
    _introduce(console, game, save)
    opponents = Opponents(save.notes.bots, save.notes.seed, save.notes.seconds)
    code = 0
    try:
        Session(console, game, save, opponents).play()
    except EOFError:
        pass
    except KeyboardInterrupt:
        # Every choice is on disk already, whereas the game may be half way through a change.
        code = 130
    finally:
        opponents.close()
    if save.failed:
        console.print(Text("\n" + say("play-unsaved"), "yellow"), game.record(), soft_wrap=True)
        return 1
    key = "play-goodbye-over" if save.notes.over else "play-goodbye"
    command = os.environ.get("NIPPON_COMMAND", "nippon")  # the launcher gives its own name
    goodbye = say(key, file=printable(str(save.path)), command=command)
    console.print("\n" + goodbye, soft_wrap=True)
    return code


def _introduce(console: Console, game: Game, save: Save) -> None:
    position = game.position()
    sources = game.components.sources()
    if made_up := [table for table, source in sources.items() if source == "stand-in"]:
        tables = listed(say(f"play-table-{table.replace('_', '-')}") for table in made_up)
        console.print(faint(say("play-stand-ins", id=game.components.id, tables=tables)))
    if bots.unusual_tables(game.components):
        console.print(faint(say("play-unusual")))
    if any(save.notes.bots) and (network := bots.other_network()):
        console.print(faint(say("lab-network", network=network)))
    seats = (
        Text.assemble(player(position, seat), faint(f" ({say('start-bot')})" if bot else ""))
        for seat, bot in enumerate(save.notes.bots, 1)
    )
    console.print("", joined(seats), sep="\n")
    console.print(faint(say("play-saving", file=printable(str(save.path)))), soft_wrap=True)
