"""A bot from outside may fail. The game goes on."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from nippon.bots.levels import Bot, make_bot
from nippon.game import Game, Turn
from nippon.locales import Argument, Message

FaultKind = Literal["late", "illegal", "unreadable", "flood", "dead", "raised", "dropped"]


class BotError(Exception):
    """A bot gave no legal turn."""

    def __init__(self, kind: FaultKind, traceback: str = "", **details: Argument) -> None:
        super().__init__(kind)
        self.kind = kind
        self.traceback = traceback
        self.message = Message(f"bot-fault-{kind}", details)


@dataclass(frozen=True, slots=True)
class Fault:
    """Why a turn was replaced. Turns count from 1."""

    turn: int
    kind: FaultKind
    message: Message
    traceback: str = ""  # of a Python function's exception, the first time in a game


class Refereed:
    """Reports a bot's faults and plays at random in its place, so that failing never pays."""

    def __init__(self, bot: Bot, report: Callable[[Fault], None], seed: int | None = None) -> None:
        self._bot = bot
        self._report = report
        self._substitute = make_bot("random", seed=seed)
        self._tracebacks: set[str] = set()

    def choose(self, game: Game) -> Turn:
        try:
            return self._bot.choose(game)
        except BotError as error:
            traceback = "" if error.traceback in self._tracebacks else error.traceback
            self._tracebacks.add(traceback)
            self._report(Fault(game.turns + 1, error.kind, error.message, traceback))
            return self._substitute.choose(game)
