"""Keys for caching what is derived from a part of the state."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import lru_cache
from operator import itemgetter
from typing import Any, TypeVar

from nippon.engine.state import Player, State
from nippon.engine.structs import Bytes, Struct, size_of
from nippon.engine.tables import Tables, tables_in

S = TypeVar("S", bound=Struct)
T = TypeVar("T")
# A step changes one company and little else, so the rest is cached by its bytes. Only what
# cannot be changed is shared: every dict that the API hands out is new.
CACHED = 8192
CACHED_SETS = 64


class Memo(dict[Hashable, T]):
    """For a value that is made from more than its key: `memo.get(key) or memo.keep(key, ...)`."""

    def __init__(self, room: int) -> None:
        self._room = room

    def keep(self, key: Hashable, value: T) -> T:
        if len(self) >= self._room:
            self.clear()
        self[key] = value
        return value


def place_of(kind: type[Struct], first: str, last: str | None = None) -> slice:
    """Where a field lies among a record's bytes, or the fields from `first` to `last`."""
    start, end = getattr(kind, first), getattr(kind, last or first)
    return slice(start.offset, end.offset + end.size)


_PLAYERS, _PLAYER = place_of(State, "players").start, size_of(Player)
_SEATS = [
    slice(at, at + _PLAYER) for at in range(_PLAYERS, place_of(State, "players").stop, _PLAYER)
]


def players_bytes(state: State) -> list[bytes]:
    data = bytes_of(state)
    return [data[seat] for seat in _SEATS[: state.seats]]


# A player's bytes without money, coal, blueprints, points and workers: all that most steps change.
pieces_of: Callable[[bytes], Hashable] = itemgetter(
    place_of(Player, "triggers", "perks"),
    place_of(Player, "steps"),
    place_of(Player, "hand", "ships"),
)


bytes_of: Callable[[Any], bytes] = bytes


def struct_of(kind: type[S], data: bytes) -> S:
    return kind.from_buffer_copy(data)  # type: ignore[attr-defined,no-any-return]


@dataclass(frozen=True, slots=True, eq=False)
class TablesKey:
    """A set's tables as a cheap key: equal tables give the same object."""

    tables: Tables


@lru_cache(maxsize=CACHED_SETS)
def _key_of(data: bytes) -> TablesKey:
    return TablesKey(struct_of(Tables, data))


# Tables never change, so these go by identity. Each holds its object, lest another take the id.
_VIEWS: Memo[tuple[Bytes, Tables]] = Memo(CACHED_SETS)
_KEYS: Memo[tuple[Tables, TablesKey]] = Memo(CACHED_SETS)


def tables_for(packed: Bytes) -> Tables:
    """The same view each time, whose key is then found at once."""
    return (_VIEWS.get(id(packed)) or _VIEWS.keep(id(packed), (packed, tables_in(packed, 0))))[1]


def key_of(tables: Tables) -> TablesKey:
    known = _KEYS.get(id(tables)) or _KEYS.keep(id(tables), (tables, _key_of(bytes_of(tables))))
    return known[1]
