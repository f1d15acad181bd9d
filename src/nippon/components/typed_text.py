"""Text as people really save and type it. Component sets and records are both read through here."""

import codecs
import difflib
import re
import unicodedata
from collections.abc import Iterable
from os import PathLike
from pathlib import Path

from nippon.locales import Message

_MARKS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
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


def read_bytes(path: str | PathLike[str], limit: int) -> bytes:
    """At most one byte past the limit, which is enough for `text_of` to refuse the file."""
    try:
        with Path(path).open("rb") as file:
            return file.read(limit + 1)
    except (FileNotFoundError, ValueError) as error:
        raise TextError(Message("file-missing")) from error
    except OSError as error:
        if Path(path).is_dir():
            raise TextError(Message("file-is-folder")) from error
        raise TextError(Message("file-unopenable", {"reason": error.strerror or ""})) from error


def text_of(source: str | bytes, limit: int) -> str:
    """Decoded text with plain line ends."""
    if isinstance(source, str) and len(source) <= limit:
        size = len(source.encode("utf-8", "replace"))
    else:
        size = len(source)
    if size > limit:
        raise TextError(Message("file-too-large", {"limit": limit}))
    text = source if isinstance(source, str) else _decode(source)
    text = re.sub(r"\r\r\n|\r\n?", "\n", text).lstrip("\ufeff").rstrip("\x1a\x00")
    return re.sub(r"(?m)^```\w* *$", "", text)  # the fences of text pasted from a chat


def _decode(data: bytes) -> str:
    for encoding in _likely_encodings(data):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    readable = data.decode("utf-8", "replace").partition("\ufffd")[0]
    raise TextError(Message("file-encoding"), readable.count("\n") + 1)


def _likely_encodings(data: bytes) -> list[str]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return [encoding]
    even, odd = data[0:400:2].count(0), data[1:400:2].count(0)
    if max(even, odd) > len(data[:400]) // 8:
        return ["utf-16-be" if even > odd else "utf-16-le"]
    # Almost any bytes are valid CP1252, so damaged UTF-8 must not get that far.
    western = data.decode("utf-8", "ignore").isascii()
    return ["utf-8", "cp949", "cp1252"] if western else ["utf-8", "cp949"]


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
