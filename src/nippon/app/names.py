"""When a name can be seen, and when two names are the same."""

import unicodedata
from collections.abc import Sequence
from itertools import count

from precis_i18n.unicode import UnicodeData

from nippon.app.limits import NAME_LENGTH

_is_ignorable = UnicodeData().default_ignorable
# Unicode files these as symbols, and fonts draw nothing: the Braille blank and the null notehead.
_BLANK_SYMBOLS = {0x2800: " ", 0x1D159: " "}


def name_key(name: str) -> str:
    """Equal for names that differ only in case, width, composition or what is not drawn.

    This is Unicode's NFKC_Casefold, with runs of white space made one.
    """
    drawn = "".join(char for char in name if not _is_ignorable(ord(char)))
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", drawn).casefold())
    return " ".join(folded.translate(_BLANK_SYMBOLS).split())


def is_visible(name: str) -> bool:
    """Whether it has a letter, digit, sign or symbol. An old Python has no new emoji."""
    categories = map(unicodedata.category, name_key(name))
    return any(category[0] in "LNPS" or category == "Cn" for category in categories)


def free_name(name: str, taken: Sequence[str]) -> str:
    """`name`, or the first of "name 2", "name 3"... that is not taken."""
    keys = set(map(name_key, taken))
    if name_key(name) not in keys:
        return name
    numbered = (f"{name[: NAME_LENGTH - 2].rstrip()} {number}" for number in count(2))
    return next(other for other in numbered if name_key(other) not in keys)


def distinct(names: Sequence[str]) -> list[str]:
    """A table's names, all visible and different. Of two that are the same, the first stays."""
    found: list[str] = []
    for number, name in enumerate(names, 1):
        if not is_visible(name):
            name = free_name(f"P{number}", [*found, *names])
        elif free_name(name, found) != name:
            name = free_name(name, [*found, *names])
        found.append(name)
    return found
