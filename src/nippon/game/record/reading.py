"""Reading a record. Whether their turns are legal is for `Game` to say."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from os import PathLike, fspath

from nippon.components.typed_text import TextError, plain, read_bytes, text_of
from nippon.game.errors import UnreadableError
from nippon.game.record.header import VERSION, Header, HeaderReader
from nippon.game.record.notation import read_entry
from nippon.game.turns import Draw, Turn
from nippon.locales import Message

MAX_RECORD_BYTES = 1_000_000
_MAX_TITLE_LINES = 20

_Lines = list[tuple[int, str]]


@dataclass(frozen=True, slots=True)
class Record:
    header: Header
    warnings: tuple[Message, ...]
    file: str | None
    _body: _Lines = field(repr=False)

    def entries(self) -> Iterator[tuple[int, Turn | Draw]]:
        """Each turn and draw with its line. Lazy, so that the first fault of any kind counts."""
        for number, line in self._body:
            try:
                entry = read_entry(line, self.header.components)
            except UnreadableError as error:
                raise error.at(self.file, number) from None
            yield number, entry


def read_record_bytes(path: str | PathLike[str]) -> bytes:
    """No more of a file than `read_record` needs to read or refuse it."""
    try:
        return read_bytes(path, MAX_RECORD_BYTES)
    except TextError as error:
        raise UnreadableError(error.message).at(path, None) from error


def read_record_file(path: str | PathLike[str]) -> Record:
    return read_record(read_record_bytes(path), fspath(path))


def read_record(source: str | bytes, file: str | None = None) -> Record:
    """Read the header now, and the rest through `entries()`. Raises `UnreadableError`."""
    try:
        text, warnings = text_of(source, MAX_RECORD_BYTES)
    except TextError as error:
        raise UnreadableError(error.message).at(file, error.line) from error
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if _has_text(line)]
    number = 1
    reader = HeaderReader()
    try:
        index = _version_index(lines) + 1
        number = lines[index - 1][0]
        while index < len(lines):
            number, line = lines[index]
            if not reader.take(number, line):
                break
            index += 1
        header = reader.finish(number)
    except UnreadableError as error:
        raise error.at(file, error.line or number) from None
    return Record(header, (*warnings, *reader.warnings), file, lines[index:])


def _has_text(line: str) -> bool:
    return plain(line.strip()[:20]).strip()[:1] not in ("", "#")


def _version_index(lines: _Lines) -> int:
    """Where `nippon 1` stands. A title above it may look like one: "Nippon 2015"."""
    if not lines:
        raise UnreadableError(Message("record-empty"))
    versions: dict[int, int] = {}
    for index, (_, line) in enumerate(lines[: _MAX_TITLE_LINES + 1]):
        text = plain(line.partition("#")[0].strip()[:200]).lower().strip()
        if version := re.fullmatch(r"nippon[\s:]*v?(\d{1,9})\s*(#.*)?", text):
            versions[index] = int(version[1])
        elif versions and re.match(r"p\s*\d\s*:|city\b", text):
            break
    if not versions:
        raise UnreadableError(Message("record-not-one")).at(None, lines[0][0])
    index, found = versions.popitem()
    if found != VERSION:
        error = UnreadableError(Message("record-version", {"found": str(found)}))
        raise error.at(None, lines[index][0])
    return index
