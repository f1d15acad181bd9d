"""Keys for caching what is derived from a part of the state."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any, TypeVar

from nippon.engine.structs import Struct
from nippon.engine.tables import Tables

S = TypeVar("S", bound=Struct)
# A step changes one company and little else, so the rest is cached by its bytes. Only what
# cannot be changed is shared: every dict that the API hands out is new.
CACHED = 8192
CACHED_SETS = 64


def bytes_of(record: Any) -> bytes:
    return bytes(record)


def struct_of(kind: type[S], data: bytes) -> S:
    return kind.from_buffer_copy(data)  # type: ignore[attr-defined,no-any-return]


@dataclass(frozen=True, slots=True, eq=False)
class TablesKey:
    """A set's tables as a cheap key: equal tables give the same object."""

    tables: Tables


@lru_cache(maxsize=CACHED_SETS)
def _key_of(data: bytes) -> TablesKey:
    return TablesKey(struct_of(Tables, data))


def key_of(tables: Tables) -> TablesKey:
    return _key_of(bytes_of(tables))
