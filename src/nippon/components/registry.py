"""The sets that come with Nippon. A released one never changes."""

import tomllib
from functools import cache
from pathlib import Path

from nippon.components.errors import ComponentError
from nippon.components.model import ComponentSet
from nippon.components.typed_text import suggesting
from nippon.locales import Message, excerpt, listed

# The set of a game, or of a record, that names none.
STANDARD_ID = "standard-1"
# What people are offered first.
NEWEST_ID = "standard-2"
# Each is the file ID.toml beside this module.
SHIPPED_IDS = ("standard-1", "standard-2")


def shipped_text(id: str) -> str:
    """A shipped set's TOML, whose comments explain every key."""
    if id not in SHIPPED_IDS:
        found = excerpt(str(id))
        unknown = Message("set-not-shipped", {"found": found, "allowed": listed(SHIPPED_IDS)})
        raise ComponentError(suggesting(unknown, found, SHIPPED_IDS))
    return Path(__file__).with_name(f"{id}.toml").read_text(encoding="utf-8")


@cache
def _parsed(id: str) -> ComponentSet:
    return ComponentSet.model_validate(tomllib.loads(shipped_text(id)))


def shipped(id: str) -> ComponentSet:
    """The shipped set with this id. Raises `ComponentError`."""
    return _parsed(str(id))


def standard() -> ComponentSet:
    """The default set of programs, `standard-1`."""
    return _parsed(STANDARD_ID)


def is_shipped(components: ComponentSet) -> bool:
    """Compared whole, not by id, so that an edited set is never taken for a shipped one."""
    return components.id in SHIPPED_IDS and components == shipped(components.id)
