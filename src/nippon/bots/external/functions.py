"""`py:` bots: a Python callable that takes a Game, and gives a Turn, a turn's text or one step."""

import importlib
import operator
import sys
import traceback
from collections.abc import Callable
from typing import Any

from nippon.bots.external.faults import BotError
from nippon.bots.external.programs import illegal, legal_turn
from nippon.game import Game, NipponError, Turn
from nippon.locales import excerpt

Policy = Callable[[Game], Turn | str | int]

_FRAMES, _LINES, _LINE_LENGTH = 30, 200, 500
_CALLERS = ("nippon.", "importlib")


def load_policy(module: str, name: str, folder: str) -> Policy:
    """Import a callable, looking in `folder` too. Raises whatever the import raises."""
    if folder not in sys.path:
        sys.path.append(folder)
    policy: Policy = operator.attrgetter(name)(importlib.import_module(module))
    if not callable(policy):
        raise TypeError(f"{name} is not callable")
    return policy


def describe(error: BaseException) -> str:
    return excerpt(f"{type(error).__name__}: {error}", 200)


def traceback_of(error: BaseException) -> str:
    """As Python prints it, from the policy's own first frame. Empty if none of its code ran."""
    frames = error.__traceback__
    while frames and frames.tb_frame.f_globals.get("__name__", "").startswith(_CALLERS):
        frames = frames.tb_next
    if frames is None and not isinstance(error, SyntaxError):
        return ""
    text = "".join(traceback.format_exception(type(error), error, frames, -_FRAMES))
    return "\n".join(excerpt(line, _LINE_LENGTH) for line in text.splitlines()[-_LINES:])


class PolicyBot:
    """A policy that gives steps is called until they make a whole turn."""

    def __init__(self, policy: Policy) -> None:
        self._policy = policy

    def choose(self, game: Game) -> Turn:
        draft = game.copy()
        steps: list[int] = []
        while draft.turns == game.turns:
            answer = self._ask(draft)
            if isinstance(answer, Turn | str):
                return legal_turn(game, answer)
            steps.append(answer)
            try:
                draft.step(answer)
            except NipponError as error:
                raise illegal(answer, error) from None
        return game.turn_of(steps)

    def _ask(self, draft: Game) -> Turn | str | int:
        try:
            # A copy, so that the policy may try things out on it.
            answer: Any = self._policy(draft.copy())
        except (Exception, SystemExit) as error:
            raise BotError("raised", traceback_of(error), error=describe(error)) from error
        if isinstance(answer, Turn | str):
            return answer
        try:
            return operator.index(answer)
        except TypeError:
            wrong = TypeError(f"returned {answer!r}, not a Turn, a str or an int")
            raise BotError("raised", error=describe(wrong)) from None
