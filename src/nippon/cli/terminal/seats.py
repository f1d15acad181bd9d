"""Who sits where: a person at this keyboard, a built-in bot, or another program."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass

from nippon import bots
from nippon.bots import BotError, ProgramBot
from nippon.cli.console import CommandError, say, warn
from nippon.components import nearest
from nippon.game import Game, Turn, check_name
from nippon.locales import Message, excerpt

PROGRAM = "exec:"
_PERSON = ("human", "person", "me", "you", "사람", "나")


@dataclass(frozen=True)
class Seat:
    """With no `bot`, a person."""

    name: str
    bot: str | None = None


def person() -> Seat:
    return Seat(say("seat-you"))


def read_seats(words: Sequence[str]) -> list[Seat]:
    seats = [_read_seat(word) for word in words]
    if sum(seat.bot is None for seat in seats) > 1:
        seats = [
            Seat(say("seat-player", number=number)) if seat == person() else seat
            for number, seat in enumerate(seats, 1)
        ]
    return seats


def _read_seat(word: str) -> Seat:
    kind, _, name = word.partition(":")
    if word.startswith(PROGRAM):
        return Seat(say("seat-program"), word)
    if word.lower() in bots.BOT_NAMES:
        return Seat(word.lower(), word.lower())
    if kind.lower() in _PERSON:
        return Seat(check_name(name)) if name else person()
    # "Hardy" is somebody's name, but "gredy" is a slip that would seat a person by surprise.
    meant = nearest(word, bots.BOT_NAMES)
    if meant and word.islower() and abs(len(meant) - len(word)) <= 1:
        raise CommandError(Message("seat-misspelt", {"found": excerpt(word), "bot": meant}), 2)
    return Seat(check_name(word))


def bot_named(name: str) -> str | None:
    """The bot that a record's player probably was: "greedy", "Greedy 2"."""
    bare = re.sub(r"[ #-]*\d*$", "", name).lower()
    return bare if bare in bots.BOT_NAMES else None


class Opponents:
    """The bots of one game."""

    def __init__(self, seats: Sequence[str | None], seed: int, seconds: float | None) -> None:
        self._seats, self._seed, self._seconds = seats, seed, seconds
        self._programs = {
            seat: ProgramBot(bot.removeprefix(PROGRAM), seconds)
            for seat, bot in enumerate(seats, 1)
            if bot and bot.startswith(PROGRAM)
        }

    def choose(self, game: Game, seat: int) -> Turn:
        name = self._seats[seat - 1] or bots.DEFAULT_BOT
        if program := self._programs.get(seat):
            try:
                return program.choose(game.for_bot())
            except BotError as fault:
                warn(say("play-bot-failed", seat=f"P{seat}", fault=fault.message))
                name = "random"
        # Seeded by the turn, a bot answers alike after an undo. The hash hides the bag's seed.
        digest = hashlib.sha256(f"bot {self._seed} {game.turns}".encode()).digest()
        bot = bots.make_bot(name, seed=int.from_bytes(digest[:4]), seconds=self._seconds)
        return bot.choose(game.for_bot())

    def close(self) -> None:
        for program in self._programs.values():
            program.close()
