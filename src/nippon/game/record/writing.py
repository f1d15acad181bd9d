"""Writing a record."""

from collections.abc import Iterable

from nippon.game.record.header import Header, write_header
from nippon.game.turns import Entry


def write_record(header: Header, entries: Iterable[Entry]) -> str:
    return "\n".join([*write_header(header), "", *map(str, entries)]) + "\n"
