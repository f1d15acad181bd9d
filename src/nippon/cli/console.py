"""Output that survives any console, and errors for the user."""

import codecs
import io
import sys

from rich.console import Console
from rich.text import Text

from nippon.locales import Argument, Message

# What stands in for our own symbols on a console that lacks them.
_ASCII = {"·": "-", "→": ">", "×": "x", "…": ".", "─": "-", "━": "=", "│": "|", "¥": "Y", "±": "~"}


class CommandError(Exception):
    """Ends the command with a message and no traceback."""

    def __init__(self, message: Message, code: int = 1) -> None:
        super().__init__(message, code)
        self.message = message
        self.code = code

    def __str__(self) -> str:
        return self.message.text()


def say(key: str, /, **args: Argument) -> str:
    """A message in the user's language."""
    return Message(key, args).text()


def out() -> Console:
    """Standard output. Markup is off, so that a user's text stays text: style with `Text`."""
    return Console(markup=False, emoji=False, highlight=False)


def err() -> Console:
    return Console(markup=False, emoji=False, highlight=False, stderr=True)


def warn(text: str) -> None:
    err().print(Text(text, "yellow"), soft_wrap=True)


def complain(text: str) -> None:
    err().print(Text(text, "red"), soft_wrap=True)


def can_show(text: str) -> bool:
    try:
        text.encode(getattr(sys.stdout, "encoding", None) or "utf-8")
    except UnicodeEncodeError:
        return False
    return True


def harden_streams() -> None:
    """Let no character that a console cannot encode or decode end the program."""
    codecs.register_error("nippon", _substitute)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="nippon")
    if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.errors != "replace":
        sys.stdin.reconfigure(errors="replace")


def _substitute(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return "".join(_ASCII.get(c, "?") for c in error.object[error.start : error.end]), error.end
