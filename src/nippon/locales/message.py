"""A message that is put into words only when its reader's language is known."""

import sys
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from nippon.locales.language import current_language, language_of

Argument: TypeAlias = "int | float | str | Message"

# There the page puts messages into words, and Fluent is left out for its size.
_IN_BROWSER = sys.platform == "emscripten"
# Marks that reorder or hide the text around them.
_DECEPTIVE = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\ufeff")
# A component set's own names, by the key of the word that each replaces.
_words: Mapping[str, Callable[[str], str]] = {}


def use_words(words: Mapping[str, Callable[[str], str]]) -> None:
    """For a process that shows one game. Each gives its text for a language."""
    global _words
    _words = words


@dataclass(frozen=True, slots=True)
class Message:
    """A Fluent key and its arguments: numbers, plain text or other messages."""

    key: str
    args: Mapping[str, Argument] = field(default_factory=dict, hash=False)

    def text(self, lang: str | None = None) -> str:
        if _IN_BROWSER:
            return self.key
        from nippon.locales.catalogue import catalogue

        lang = (language_of(lang) or "en") if lang else current_language()
        # Factories share one default name, which takes the piece's `id`.
        key = f"factory-{self.args.get('id')}" if self.key == "factory" else self.key
        if key in _words:
            return _words[key](lang)
        args = {
            name: value.text(lang) if isinstance(value, Message) else value
            for name, value in self.args.items()
        }
        text = catalogue(lang).format(self.key, args)
        return self.key if text is None else text

    def __str__(self) -> str:
        return self.text()

    def to_json(self) -> dict[str, Any]:
        args = {
            name: value.to_json() if isinstance(value, Message) else value
            for name, value in self.args.items()
        }
        return {"key": self.key, "args": args}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Message":
        args = {
            name: cls.from_json(value) if isinstance(value, Mapping) else value
            for name, value in data.get("args", {}).items()
        }
        return cls(data["key"], args)


def word(kind: str, name: str) -> Message:
    """One of the game's words: `word("good", "silk")`."""
    return Message(f"{kind}-{name.replace('_', '-')}")


def listed(items: Iterable[Argument], last: Literal["comma", "and", "or"] = "comma") -> Message:
    """ "a, b, c", "a, b and c" or "a, b or c"."""
    parts = list(items)
    if not parts:
        return Message("list-none")
    if len(parts) == 1:
        return Message("list-one", {"item": parts[0]})
    head = parts[0] if len(parts) == 2 else listed(parts[:-1])
    return Message(f"list-{last}", {"head": head, "tail": parts[-1]})


def printable(text: str) -> str:
    """The text with whatever could steer a terminal or break a line replaced by `?`."""
    return "".join(
        "?" if c in _DECEPTIVE or unicodedata.category(c) in ("Cc", "Cs", "Zl", "Zp") else c
        for c in text
    )


def excerpt(text: str, limit: int = 40) -> str:
    """A user's text, made fit to quote in a message."""
    return printable(text if len(text) <= limit else text[:limit] + "...")
