"""`exec:` bots: a program reads a line of JSON for each of its turns, and answers with one."""

import json
from dataclasses import replace

from nippon.bots import candidate_turns
from nippon.bots.external.faults import BotError
from nippon.bots.external.process import (
    MAX_LINE_BYTES,
    MAX_UNREAD_LINES,
    FloodError,
    Program,
    ProgramEndedError,
)
from nippon.game import Game, NipponError, Turn
from nippon.locales import Message, excerpt, printable

DEFAULT_SECONDS = 1.0
START_UP_SECONDS = 10.0
# For the pipe and the system's scheduler, so that a program may use all of its time.
SLACK_SECONDS = 0.1
# How long an overdue answer is waited for, before the program is taken to hang.
PATIENCE_SECONDS = 3.0
# These two bound what a broken program can cost in one game.
MAX_RESTARTS = 2
MAX_LATE_IN_A_ROW = 5
_OFFERED_TURNS = 50
_SETTLE_SECONDS = 0.02


class ProgramBot:
    """`choose` gives a legal turn or raises `BotError`. The program stays until `close`."""

    def __init__(self, command: str, seconds: float | None = None) -> None:
        self._command = command
        self._seconds = DEFAULT_SECONDS if seconds is None else seconds
        self._program: Program | None = None
        self._closed = False
        self._overdue = False
        self._garbled = False
        self.new_game()

    def new_game(self) -> None:
        """Give a program that was dropped from the last game another chance."""
        self._stops = 0
        self._late_in_a_row = 0

    def close(self) -> None:
        self._closed = True
        self._stop()

    def choose(self, game: Game) -> Turn:
        if self._closed or self._stops > MAX_RESTARTS or self._late_in_a_row >= MAX_LATE_IN_A_ROW:
            raise BotError("dropped")
        try:
            answer = self._ask(request(game, self._seconds))
        except FloodError:
            self._stop()
            raise BotError("flood", size=MAX_LINE_BYTES, lines=MAX_UNREAD_LINES) from None
        except ProgramEndedError:
            self._stop()
            raise BotError("dead", cause=Message("bot-program-ended")) from None
        except (OSError, ValueError) as error:
            self._stop()
            raise BotError("dead", cause=printable(str(error))) from None
        text = _turn_in(answer)
        self._garbled = text is None
        if text is None:
            raise BotError("unreadable", answer=excerpt(answer.decode(errors="replace").strip()))
        return legal_turn(game, text)

    def _ask(self, line: bytes) -> bytes:
        self._catch_up()
        starting = self._program is None
        program = self._program = self._program or Program(self._command)
        program.send(line)
        allowed = self._seconds + (START_UP_SECONDS if starting else 0)
        answer = program.receive(allowed + SLACK_SECONDS)
        if answer is None:
            self._overdue = True
            # One that does not even start would cost as long again at every turn.
            self._late_in_a_row += MAX_LATE_IN_A_ROW if starting else 1
            raise BotError("late", seconds=f"{allowed:g}")
        self._late_in_a_row = 0
        return answer

    def _catch_up(self) -> None:
        """Throw away what belongs to earlier turns, lest it be taken for the next answer."""
        program = self._program
        if program is None:
            return
        if self._overdue and program.receive(PATIENCE_SECONDS) is None:
            self._stop()
            return
        self._overdue = False
        # A stray print may have the real answer close behind it.
        for _ in range(MAX_UNREAD_LINES):
            if program.receive(_SETTLE_SECONDS if self._garbled else 0) is None:
                return
        raise FloodError

    def _stop(self) -> None:
        program, self._program = self._program, None
        self._stops += 1
        self._overdue = self._garbled = False
        if program is not None:
            program.close()


def request(game: Game, seconds: float) -> bytes:
    """The line that a program reads. It is ASCII, so that no console's code page matters."""
    turns = [str(replace(turn, seat=None)) for turn in candidate_turns(game, _OFFERED_TURNS)]
    fields = {"record": game.record(), "seat": game.to_move, "seconds": seconds}
    return json.dumps({**fields, "summary": game.summary(), "turns": turns}).encode("ascii")


def _turn_in(answer: bytes) -> str | None:
    for encoding in ("utf-8-sig", "cp949"):
        try:
            fields = json.loads(answer.decode(encoding))
        except (ValueError, RecursionError):
            continue
        turn = fields.get("turn") if isinstance(fields, dict) else None
        return turn if isinstance(turn, str) else None
    return None


def legal_turn(game: Game, turn: str | Turn) -> Turn:
    """The turn in its full form, if the rules allow it here."""
    try:
        return game.turn_of(game.steps_of(turn))
    except NipponError as error:
        raise illegal(turn, error) from None


def illegal(answer: object, error: NipponError) -> BotError:
    return BotError("illegal", answer=excerpt(str(answer), 80), rule=error.rule, why=error.message)
