"""The first layer's sums and their gradient, compiled, as its input is sparse.

Training holds one row for each step away from a feature's usual value. A value's weights are the
sum of the steps that lead to it, so that neighbouring values start alike and share what they learn.
Rows are kept in slabs of a few cells, each small enough for a processor's cache.
"""

from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from nippon.bots.eval.features.layout import Group
from nippon.engine.compiling import compiled, entry
from nippon.engine.structs import F32, Bytes, Struct, clear, overwrite, scratch, struct, viewer

Floats = NDArray[np.float32]
Numbers = NDArray[np.int64]

SLAB = 64


@struct
class _Cells(Struct):
    of: Annotated[list[F32], SLAB]


_cells_in, _scratch_cells = viewer(_Cells), scratch(_Cells)


@compiled(inline=True)
def _add(target: _Cells, source: _Cells, times: float) -> None:
    for cell in range(SLAB):
        target.of[cell] += np.float32(times) * source.of[cell]  # type: ignore[call-overload]


@entry
def _list_rows(
    values: NDArray[np.int8],
    first: Numbers,
    usual: Numbers,
    rows: NDArray[np.uint16],
    ends: Numbers,
) -> None:
    count = 0
    for item in range(len(values)):
        for feature in range(len(first)):
            rows[count] = first[feature] + values[item, feature]
            count += values[item, feature] != usual[feature]
        ends[item + 1] = count


@entry
def _accumulate(
    steps: Bytes, rows: Bytes, slabs: int, order: Numbers, inner: Numbers, scale: Floats
) -> None:
    total = _scratch_cells()
    for slab in range(slabs):
        base = slab * len(inner)
        for row in order:
            overwrite(total, _cells_in(rows, base + inner[row]))
            _add(total, _cells_in(steps, base + row), scale[row])
            overwrite(_cells_in(rows, base + row), total)


@entry
def _spread(gradient: Bytes, slabs: int, order: Numbers, inner: Numbers, scale: Floats) -> None:
    total = _scratch_cells()
    for slab in range(slabs):
        base = slab * len(inner)
        for row in order[::-1]:
            overwrite(total, _cells_in(gradient, base + row))
            if inner[inner[row]] != inner[row]:
                _add(_cells_in(gradient, base + inner[row]), total, 1.0)
            clear(_cells_in(gradient, base + row))
            _add(_cells_in(gradient, base + row), total, scale[row])


@entry
def _gather(
    rows: Bytes, slabs: int, height: int, active: NDArray[np.uint16], ends: Numbers, sums: Bytes
) -> None:
    total = _scratch_cells()
    for slab in range(slabs):
        for item in range(len(ends) - 1):
            clear(total)
            for row in active[ends[item] : ends[item + 1]]:
                _add(total, _cells_in(rows, slab * height + row), 1.0)
            overwrite(_cells_in(sums, item * slabs + slab), total)


@entry
def _scatter(
    rows: Bytes, slabs: int, height: int, active: NDArray[np.uint16], ends: Numbers, sums: Bytes
) -> None:
    given = _scratch_cells()
    for slab in range(slabs):
        for item in range(len(ends) - 1):
            overwrite(given, _cells_in(sums, item * slabs + slab))
            for row in active[ends[item] : ends[item + 1]]:
                _add(_cells_in(rows, slab * height + row), given, 1.0)


def _bytes(array: Floats) -> Bytes:
    return array.reshape(-1).view(np.uint8)


class SparseLayer:
    """One group's rows. Steps and rows both have the shape (slab, row, cell)."""

    def __init__(self, group: Group, cells: int) -> None:
        self.group, self.shape = group, (cells // SLAB, group.rows, SLAB)
        self.feature_of = np.repeat(np.arange(len(group.highest)), group.highest + 1)
        rows = np.arange(group.rows)
        self.away = rows - (group.first_rows + group.usual)[self.feature_of]
        self._inner = rows - np.sign(self.away)
        self._order = np.argsort(np.abs(self.away), kind="stable")[len(group.highest) :].copy()
        # Many small steps or a few large ones: each feature moves the sums about alike.
        self.scale = (0.3 / np.sqrt(group.highest + 1)).astype(np.float32)[self.feature_of]
        self._rows, self._gradient = np.zeros((2, *self.shape), np.float32)

    def rows_of(self, steps: Floats) -> Floats:
        _accumulate(
            _bytes(steps), _bytes(self._rows), len(steps), self._order, self._inner, self.scale
        )
        return self._rows

    def steps_of(self, rows: Floats) -> Floats:
        return np.ascontiguousarray((rows - rows[:, self._inner]) / self.scale[:, None])

    def forward(self, steps: Floats, features: NDArray[np.int8]) -> Floats:
        """The sums of each sample's copies of the group, one below the other."""
        group = self.group
        values = features[:, group.start : group.end].copy().reshape(-1, len(group.highest))
        self._active = np.empty(values.size + 1, np.uint16)
        self._ends = np.zeros(len(values) + 1, np.int64)
        _list_rows(values, group.first_rows, group.usual, self._active, self._ends)
        sums, rows = np.empty((len(values), len(steps) * SLAB), np.float32), self.rows_of(steps)
        _gather(_bytes(rows), len(steps), group.rows, self._active, self._ends, _bytes(sums))
        return sums

    def backward(self, gradient: Floats) -> Floats:
        """For the last `forward`. The next call overwrites the result."""
        self._gradient.fill(0)
        found, (slabs, height, _) = _bytes(self._gradient), self.shape
        _scatter(found, slabs, height, self._active, self._ends, _bytes(gradient))
        _spread(found, slabs, self._order, self._inner, self.scale)
        return self._gradient
