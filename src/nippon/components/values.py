"""The kinds of value in a component set. Their bounds keep the engine's integers in range."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Annotated

from annotated_types import GroupedMetadata, Interval, Len
from pydantic import AfterValidator, BeforeValidator

from nippon.components.capacities import MAX_TILE_VALUE
from nippon.components.errors import ComponentError
from nippon.components.typed_text import suggesting
from nippon.locales import Argument, Message, excerpt, listed

MAX_YEN = 100_000
MAX_COUNT = 20
MAX_POINTS = 100
MAX_STORAGE = 12


def fault(key: str, /, *path: str | int, **args: Argument) -> ComponentError:
    """A fault in the value being checked, or at `path` below it."""
    return ComponentError(Message(f"set-{key}", args), path)


def shown(value: object) -> str:
    if isinstance(value, Mapping):
        return "{...}"
    if isinstance(value, list | tuple):
        return "[...]"
    return excerpt(f'"{value}"' if isinstance(value, str) else str(value).lower())


@dataclass(frozen=True)
class Whole(GroupedMetadata):
    """A whole number between two bounds."""

    low: int
    high: int

    def __iter__(self) -> Iterator[object]:
        yield from Interval(ge=self.low, le=self.high)
        yield BeforeValidator(self._check)

    def _check(self, value: object) -> int:
        if isinstance(value, str) and re.fullmatch(r"[0-9]{1,9}", value.strip()):
            value = int(value)
        if isinstance(value, int | float) and not isinstance(value, bool):
            whole = self.low <= value <= self.high and value == int(value)
            if whole:
                return int(value)
        raise fault("whole", low=self.low, high=self.high, found=shown(value))


@dataclass(frozen=True)
class Items(GroupedMetadata):
    """A list whose length is between two bounds."""

    low: int
    high: int

    def __iter__(self) -> Iterator[object]:
        yield from Len(self.low, self.high)
        yield BeforeValidator(self._check)

    def _check(self, value: object) -> object:
        if not isinstance(value, list | tuple):
            raise fault("list", found=shown(value))
        if not self.low <= len(value) <= self.high:
            key = "length" if self.low == self.high else "length-between"
            raise fault(key, low=self.low, high=self.high, found=len(value))
        return value


def one_of(words: Sequence[str]) -> BeforeValidator:
    def check(value: object) -> str:
        typed = value.strip().lower() if isinstance(value, str) else ""
        if typed not in words:
            wrong = Message("set-word", {"allowed": listed(words, "or"), "found": shown(value)})
            raise ComponentError(suggesting(wrong, typed, words))
        return typed

    return BeforeValidator(check)


def _never_falling(values: tuple[int, ...]) -> tuple[int, ...]:
    for index, (before, after) in enumerate(pairwise(values), 1):
        if after < before:
            raise fault("falls", index, before=before, after=after)
    return values


def _rising(values: tuple[int, ...]) -> tuple[int, ...]:
    for before, after in pairwise(values):
        if after <= before:
            raise fault("not-rising", before=before, after=after)
    return values


def _different(values: tuple[str, ...]) -> tuple[str, ...]:
    for value in values:
        if values.count(value) > 1:
            raise fault("repeated", word=value)
    return values


NEVER_FALLING = AfterValidator(_never_falling)
RISING = AfterValidator(_rising)
DIFFERENT = AfterValidator(_different)

Yen = Annotated[int, Whole(0, MAX_YEN)]
Count = Annotated[int, Whole(0, MAX_COUNT)]
Points = Annotated[int, Whole(0, MAX_POINTS)]
TileValue = Annotated[int, Whole(1, MAX_TILE_VALUE)]
