"""One typed line as words, numbers and marks, read from the left."""

import re
from collections.abc import Callable, Container, Iterable, Sequence
from contextlib import suppress
from typing import TypeVar

from nippon.components import ComponentSet, plain, suggesting
from nippon.game.errors import UnreadableError
from nippon.game.record.terms import PHRASES, T, Terms
from nippon.locales import Message, excerpt, listed

MAX_LINE_LENGTH = 2_000
_MAX_DIGITS = 4

R = TypeVar("R")
# A set's display names, each as its tokens from the last to the first, with its id.
Aliases = Sequence[tuple[list[str], str]]

_PHRASE = re.compile("|".join(PHRASES))
# "1.5" stays whole, so that it is refused rather than read as 1. "3x엔" is three tokens.
_TOKEN = re.compile(r"(?<=\d)x|[^\W\d_]+|\d+(?:\.\d+)?|\S")


def tidy(line: str) -> str:
    """A line without its comment, in lower case, with plain characters and single spaces."""
    text = " ".join(re.split("[#\uff03]", line, maxsplit=1)[0].split())
    if len(text) > MAX_LINE_LENGTH:
        raise UnreadableError(Message("line-too-long", {"limit": MAX_LINE_LENGTH}))
    return " ".join(plain(text).lower().split())


class Tokens:
    """Colons and commas only help the eye, so a typist may leave them out or add them."""

    def __init__(self, line: str, names: Aliases = ()) -> None:
        self._names = names
        text = _PHRASE.sub(lambda phrase: phrase[0].replace(" ", ""), tidy(line)).rstrip(".")
        self._left = [token for token in reversed(_TOKEN.findall(text)) if token not in ":,"]

    def peek(self, ahead: int = 0) -> str:
        """A coming token, or "" past the end."""
        return self._left[-1 - ahead] if ahead < len(self._left) else ""

    def in_clause(self) -> bool:
        return self.peek() not in ("", ";")

    def accept(self, *forms: str) -> bool:
        """Pass over the next token if it is one of these."""
        found = self.peek() in forms
        if found:
            self._left.pop()
        return found

    def named(self, ids: Container[str]) -> str | None:
        """Pass over the longest of the set's own names for one of these, and give its id."""
        fitting = [
            (len(name), id)
            for name, id in self._names
            if id in ids and self._left[-len(name) :] == name
        ]
        if not fitting:
            return None
        length = max(fitting)[0]
        meant = sorted({id for size, id in fitting if size == length})
        if len(meant) > 1:
            found = excerpt(" ".join(reversed(self._left[-length:])))
            raise UnreadableError(
                Message("notation-ambiguous", {"found": found, "ids": listed(meant, "or")})
            )
        del self._left[-length:]
        return meant[0]

    def word(self, terms: Terms[T], *, hints: Iterable[str] = ()) -> T:
        if id := self.named(terms.forms):
            return terms.forms[id]
        if self.peek() not in terms.forms:
            raise self.fault(terms.wanted, [*terms.forms, *hints])
        return terms.forms[self._left.pop()]

    def words(self, terms: Terms[T]) -> tuple[T, ...]:
        """Words of one kind, to the end of the clause."""
        found = []
        while self.in_clause():
            found.append(self.word(terms))
        return tuple(found)

    def number(self, wanted: str, digits: int = _MAX_DIGITS) -> int:
        if not self.peek().isdecimal() or len(self.peek()) > digits:
            raise self.fault(wanted)
        return int(self._left.pop())

    def fault(self, wanted: str, hints: Iterable[str] = ()) -> UnreadableError:
        """The refusal of the next token, with the nearest of `hints`."""
        kind = Message(f"wanted-{wanted}")
        if not self.in_clause():
            return UnreadableError(Message("notation-ends", {"wanted": kind}))
        found = self.peek() + (self.peek(1) if self.peek() in "+-" else "")
        message = Message("notation-found", {"wanted": kind, "found": excerpt(found)})
        return UnreadableError(suggesting(message, found, hints))


def aliases_of(components: ComponentSet) -> Aliases:
    names = [
        (Tokens(text)._left, id)
        for id, name in components.names.items()
        for text in (name.en, name.ko)
    ]
    return [(tokens, id) for tokens, id in names if tokens]


def read_line(line: str, components: ComponentSet | None, read: Callable[[Tokens], R]) -> R:
    """By the ids, which a written record has, or else by the set's names.

    Those come before our Korean terms, since a box may have another city where we have 도쿄.
    """
    if not components or not components.names:
        return read(Tokens(line))
    if tidy(line).isascii():
        with suppress(UnreadableError):
            return read(Tokens(line))
    return read(Tokens(line, aliases_of(components)))
