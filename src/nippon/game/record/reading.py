"""Reading a record. Whether its turns are legal is for `Game` to say."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from os import PathLike, fspath

from nippon.components import ComponentSet, TextError, plain, read_bytes, text_of
from nippon.game.errors import UnreadableError
from nippon.game.record import terms
from nippon.game.record.header import MAX_WARNINGS, VERSION, Header, HeaderReader, begins_entry
from nippon.game.record.notation import read_entry
from nippon.game.record.pasting import Line, lines_of, version_in
from nippon.game.turns import Entry
from nippon.locales import Message, excerpt

MAX_RECORD_BYTES = 1_000_000
_MAX_TITLE_LINES = 20


@dataclass(frozen=True, slots=True)
class Record:
    header: Header
    warnings: tuple[Message, ...]
    file: str | None
    _body: list[Line] = field(repr=False)

    def entries(self) -> Iterator[tuple[int, Entry]]:
        """Each entry with its line. Lazy, so that the first fault of any kind counts."""
        for number, line, _ in self._body:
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
    lines = lines_of(text, _MAX_TITLE_LINES)
    number = 1
    reader = HeaderReader(line.text for line in lines)
    try:
        index = _version_index(lines) + 1
        number = lines[index - 1].number
        while index < len(lines):
            number = lines[index].number
            if not reader.take(number, lines[index].text, may_be_remark=lines[index].is_outside):
                break
            index += 1
        header = reader.finish(number)
    except UnreadableError as error:
        raise error.at(file, error.line or number) from None
    body, skipped = _without_remarks(lines[index:], header.components)
    return Record(header, (*warnings, *reader.warnings, *skipped), file, body)


def _without_remarks(
    lines: list[Line], components: ComponentSet
) -> tuple[list[Line], list[Message]]:
    """Outside the pasted text only what reads as a turn counts. A near miss gets a warning.

    A mistyped turn that others follow is kept, so that the refusal names it and not the next.
    """
    body: list[Line] = []
    skipped: list[Message] = []
    for line in reversed(lines):
        if not line.is_outside or _is_entry(line.text, components):
            body.append(line)
            continue
        start = plain(line.text.strip()[:200])
        has_seat = re.match(r"[Pp] ?\d", start)
        has_colour = not terms.COLOURS.forms.keys().isdisjoint(re.findall(r"\w+", start.lower()))
        if body and has_seat and has_colour:
            body.append(line)
        elif has_seat or begins_entry(start):
            place = {"line": str(line.number), "found": excerpt(start)}
            skipped.append(Message("record-skipped-line", place))
    return body[::-1], skipped[::-1][:MAX_WARNINGS]


def _is_entry(line: str, components: ComponentSet) -> bool:
    try:
        read_entry(line, components)
    except UnreadableError:
        return False
    return True


def _version_index(lines: list[Line]) -> int:
    """Where `nippon 1` stands. A title above it may look like one: "Nippon 2015"."""
    if not lines:
        raise UnreadableError(Message("record-empty"))
    versions: dict[int, int] = {}
    for index, line in enumerate(lines[: _MAX_TITLE_LINES + 1]):
        if (version := version_in(line.text)) is not None:
            versions[index] = version
        elif versions and re.match(r"p\s*\d\s*:|city\b", plain(line.text.strip()[:200]).lower()):
            break
    if not versions:
        raise UnreadableError(Message("record-not-one")).at(None, lines[0].number)
    index, found = versions.popitem()
    if found != VERSION:
        error = UnreadableError(Message("record-version", {"found": str(found)}))
        raise error.at(None, lines[index].number)
    return index
