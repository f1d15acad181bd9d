"""Refusals: text that cannot be read, and moves that the rules forbid."""

from os import PathLike, fspath
from typing import Any, Self

from nippon.locales import Message, printable


class NipponError(ValueError):
    """A refusal, with its rule id, its message, and its place in a record if it has one."""

    def __init__(self, rule: str, message: Message) -> None:
        super().__init__(rule, message)
        self.rule = rule
        self.message = message
        self.file: str | None = None
        self.line: int | None = None

    def at(self, file: str | PathLike[str] | None, line: int | None) -> Self:
        """This same error, placed."""
        self.file = None if file is None else fspath(file)
        self.line = line
        return self

    def text(self, lang: str | None = None) -> str:
        """`game.nippon:57: A1: lens-2 needs ...`"""
        if self.file:
            place = printable(self.file) + (f":{self.line}" if self.line else "")
        else:
            place = Message("at-line", {"line": str(self.line)}).text(lang) if self.line else ""
        return ": ".join(part for part in (place, self.rule, self.message.text(lang)) if part)

    def __str__(self) -> str:
        return self.text()


class IllegalError(NipponError):
    """A move that was understood, and that a rule forbids."""


class UnreadableError(NipponError):
    """Text that is not a turn or a record. Its rule is `record`."""

    def __init__(self, message: Message) -> None:
        super().__init__("record", message)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.message,), self.__dict__
