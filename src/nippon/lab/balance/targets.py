"""What `--tune` takes for a good game: a range for each of some figures of the report."""

from collections.abc import Iterator
from typing import NamedTuple

from nippon.components import ComponentSet, words
from nippon.lab.balance.figures import Key
from nippon.lab.balance.findings import OPENING_ABOVE

_FAR = 1e9


class Target(NamedTuple):
    """A figure `unit` outside its range counts as one miss. `piece` has most say in it."""

    key: Key
    low: float
    high: float
    unit: float
    piece: tuple[str, str] | None = None


def targets_of(components: ComponentSet, players: int, forced: bool) -> Iterator[Target]:
    even, leeway = 1 / players, 0.05 if players == 4 else 0.08
    for seat in range(1, players + 1):
        yield Target(Key("seats", str(seat), "win"), even - leeway, even + leeway, 0.03)
    yield Target(Key("actions", "ships", "used"), 0.5, _FAR, 0.05)
    yield Target(Key("totals", "contracts", "mean"), 2, 4, 0.2)
    for factory in components.factories.entries:
        piece = ("factories", factory)
        yield Target(Key("openings", factory, "first-1"), -_FAR, OPENING_ABOVE, 0.08, piece)
        yield Target(Key(*piece, "used"), 0.15, _FAR, 0.06, piece)
        if forced:
            yield Target(Key(*piece, "lead-effect"), -3, 3, 1, piece)
    for contract in components.contracts.entries:
        yield Target(Key("contracts", contract, "used"), 0.1, _FAR, 0.04, ("contracts", contract))
    for title in words.ACHIEVEMENTS:
        yield Target(Key("achievements", title, "used"), 0.15, 0.85, 0.05, ("achievements", title))
