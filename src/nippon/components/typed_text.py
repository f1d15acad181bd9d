"""Text as people really save and type it. Component sets and records are both read through here."""

import difflib
import unicodedata
from collections.abc import Iterable
from os import PathLike
from typing import NamedTuple

from nippon.components.decoding import Decoded, decode
from nippon.files import reason_of, typed_path
from nippon.locales import Message

# What word processors and input methods put in place of plain characters, and NFKC leaves.
_PLAIN = {
    **dict.fromkeys(map(ord, "\u2010\u2011\u2012\u2013\u2014\u2015\u2212"), "-"),
    **dict.fromkeys(map(ord, "\u201c\u201d\u201e"), '"'),
    **dict.fromkeys(map(ord, "\u2018\u2019"), "'"),
    **dict.fromkeys(map(ord, "\u00d7\u2715\u2716"), "x"),
    **dict.fromkeys(map(ord, "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"), ""),
    0x3001: ",",
    0x3002: ".",
}


class TextError(ValueError):
    """A file that gives no text at all."""

    def __init__(self, message: Message, line: int | None = None) -> None:
        super().__init__(message, line)
        self.message = message
        self.line = line


class Text(NamedTuple):
    text: str
    warnings: tuple[Message, ...]


def read_bytes(path: str | PathLike[str], limit: int) -> bytes:
    """At most one byte past the limit, which is enough for `text_of` to refuse the file."""
    try:
        with typed_path(path).open("rb") as file:
            return file.read(limit + 1)
    except (FileNotFoundError, ValueError) as error:
        raise TextError(Message("file-missing")) from error
    except OSError as error:
        if typed_path(path).is_dir():
            raise TextError(Message("file-is-folder")) from error
        raise TextError(Message("file-unopenable", {"reason": reason_of(error)})) from error


def text_of(source: str | bytes, limit: int) -> Text:
    """Decoded text with plain line ends, and a warning if its encoding is a guess."""
    if isinstance(source, str) and len(source) <= limit:
        size = len(source.encode("utf-8", "replace"))
    else:
        size = len(source)
    if size > limit:
        raise TextError(Message("file-too-large", {"limit": limit}))
    text, guessed = Decoded(source) if isinstance(source, str) else _decoded(source)
    text = "\n".join(text.replace("\r\r\n", "\n").lstrip("\ufeff").rstrip("\x1a\x00").splitlines())
    return Text(text, (Message("file-not-unicode", {"encoding": guessed}),) if guessed else ())


def _decoded(data: bytes) -> Decoded:
    if decoded := decode(data):
        return decoded
    readable = data.decode("utf-8", "replace").partition("\ufffd")[0]
    raise TextError(Message("file-encoding"), readable.count("\n") + 1)


def plain(text: str) -> str:
    """The text with full-width and typographic characters in their plain forms."""
    return text if text.isascii() else unicodedata.normalize("NFKC", text).translate(_PLAIN)


def nearest(typed: str, words: Iterable[str]) -> str | None:
    """The word that was probably meant. Hangul is compared letter by letter, not by syllable."""
    spelt = {unicodedata.normalize("NFD", word): word for word in words}
    close = difflib.get_close_matches(unicodedata.normalize("NFD", typed[:40].lower()), spelt, 1)
    return spelt[close[0]] if close else None


def suggesting(message: Message, typed: str, words: Iterable[str]) -> Message:
    """The message, followed by the nearest word if there is one."""
    meant = nearest(typed, words)
    return Message("did-you-mean", {"fault": message, "word": meant}) if meant else message
