"""The numbers of a set that tuning may change: single amounts, in tables that are stand-ins.

What a piece does stays as designed. No amount appears or falls to nothing, and tracks, city tiles
and the goods that contracts need are left alone.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from operator import getitem
from typing import Any, NamedTuple

from nippon.components import ComponentError, ComponentSet, components_of

Place = tuple[str, ...]

_YEN = 1000


class Amount(NamedTuple):
    """`start` and `most` count in units, so that yen stay round."""

    place: Place
    unit: int
    start: int
    most: int

    @property
    def name(self) -> str:
        """As a key of the set's file."""
        return ".".join(key for key in self.place if key != "entries")

    @property
    def piece(self) -> tuple[str, ...]:
        return tuple(self.name.split(".")[:2])


def amounts_of(components: ComponentSet) -> list[Amount]:
    data, amounts = components.model_dump(), []
    for table, source in components.sources().items():
        for place, value in _numbers(data[table], (table,)) if source == "stand-in" else ():
            unit = _YEN if value % _YEN == 0 else 1
            amount = Amount(place, unit, value // unit, 2 * value // unit + 1)
            while not _allows(components, amount):
                amount = amount._replace(most=(amount.most + amount.start) // 2)
            if amount.most > 1:
                amounts.append(amount)
    return amounts


def with_amounts(
    components: ComponentSet, amounts: Sequence[Amount], counts: Sequence[int]
) -> ComponentSet:
    data = components.model_dump()
    for amount, count in zip(amounts, counts, strict=True):
        *way, last = amount.place
        reduce(getitem, way, data)[last] = amount.unit * count
    return components_of(data)


def _numbers(table: Mapping[str, Any], place: Place) -> Iterator[tuple[Place, int]]:
    for key, value in table.items():
        if isinstance(value, Mapping):
            yield from _numbers(value, (*place, key))
        elif isinstance(value, int) and value > 0:
            yield (*place, key), value


def _allows(components: ComponentSet, amount: Amount) -> bool:
    try:
        with_amounts(components, [amount], [amount.most])
    except ComponentError:
        return False
    return True
