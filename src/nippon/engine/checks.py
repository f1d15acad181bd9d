"""What a check answers: ALLOWED, or a reason's code and the three numbers that explain it."""

import zlib
from typing import NamedTuple

CheckResult = tuple[int, int, int, int]

ALLOWED: CheckResult = (0, 0, 0, 0)
OF_THE_ACTION = "A"  # stands for the rule of whichever action is being done
ACTION_RULES = ("A1", "A2", "A3", "A4", "A5", "A5", "A6", "A6", "A7")


class Reason(NamedTuple):
    rule: str
    key: str
    numbers: tuple[str, ...]


REASONS: dict[int, Reason] = {}


def reason(rule: str, key: str, *numbers: str) -> int:
    """Declare a reason to refuse: its rule, its message's key and its numbers' names."""
    # From the key and not a counter, as cached code must not depend on the order of imports.
    code = zlib.crc32(key.encode())
    REASONS[code] = Reason(rule, key, numbers)
    return code


TOO_OFTEN = reason(OF_THE_ACTION, "too-often")
TOO_DEAR = reason(OF_THE_ACTION, "too-dear", "price", "yen")
NO_FACTORY = reason(OF_THE_ACTION, "no-factory")
NO_GOODS = reason(OF_THE_ACTION, "no-goods")
