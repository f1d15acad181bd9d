"""The players' names."""

from collections.abc import Sequence

from nippon.engine.names import SEATS
from nippon.game.arguments import check_type
from nippon.game.errors import IllegalError, UnreadableError
from nippon.locales import Message, excerpt, printable

PLAYER_COUNTS = range(2, SEATS + 1)
MAX_NAME_LENGTH = 100


def check_name(name: str) -> str:
    """The name as a record keeps it: without outer spaces. Raises `UnreadableError`."""
    name = name.strip()
    if not name:
        raise UnreadableError(Message("name-empty"))
    if len(name) > MAX_NAME_LENGTH:
        raise UnreadableError(Message("name-too-long", {"limit": MAX_NAME_LENGTH}))
    if printable(name) != name:
        raise UnreadableError(Message("name-control"))
    return name


def seat_names(players: int | None, names: Sequence[str] | None) -> tuple[str, ...]:
    if players is None:
        players = SEATS if names is None else len(names)
    if players not in PLAYER_COUNTS:
        raise IllegalError("S1", Message("refusal-players", {"found": excerpt(repr(players))}))
    if names is None:
        return tuple(f"P{seat + 1}" for seat in range(int(players)))
    if isinstance(names, str) or len(names) != players:
        raise IllegalError("S1", Message("refusal-names", {"players": players}))
    for name in names:
        check_type("names[]", name, str)
    return tuple(map(check_name, names))
