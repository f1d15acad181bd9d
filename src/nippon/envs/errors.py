"""Misuse of an environment. A step that the rules forbid raises `IllegalError` instead."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from nippon.locales import Argument, Message


class EnvError(ValueError):
    def __init__(self, key: str, /, **args: Argument) -> None:
        super().__init__(key)
        self.message = Message(key, args)

    def __str__(self) -> str:
        return self.message.text()

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self.args, self.__dict__


@contextmanager
def needing_the_extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        advice = Message("env-needs-extra", {"module": error.name or ""}).text()
        raise ModuleNotFoundError(advice, name=error.name) from error
