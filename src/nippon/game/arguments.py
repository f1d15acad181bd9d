"""Checks of a caller's arguments, with refusals in words."""

from collections.abc import Sequence

from nippon.game.errors import UnreadableError
from nippon.locales import Argument, Message, excerpt, listed


def check_choice(key: str, value: object, allowed: Sequence[object]) -> None:
    if value not in allowed:
        args: dict[str, Argument] = {
            "key": key,
            "found": excerpt(repr(value)),
            "allowed": listed(map(repr, allowed), "or"),
        }
        raise UnreadableError(Message("record-option", args))


def check_type(name: str, value: object, *kinds: type) -> None:
    if not isinstance(value, kinds):
        wanted = listed((kind.__name__ for kind in kinds), "or")
        args: dict[str, Argument] = {"name": name, "wanted": wanted, "found": type(value).__name__}
        raise TypeError(Message("wrong-type", args).text())
