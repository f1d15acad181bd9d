"""The value network's compiled inference (NNUE): the points that a seat has still to make.

The first layer is a sum of one row of weights for each feature. Neighbouring positions share most
features, so only the rows that changed are swapped. Those sums are integers, so they never drift.
"""

from collections.abc import Callable
from typing import Annotated, cast

import numpy as np

from nippon.bots.baselines.features import FEATURES, FIRST_ROW, WEIGHT_ROWS, Features
from nippon.engine import names
from nippon.engine.compiling import compiled
from nippon.engine.structs import F32, I16, Struct, overwrite, scratch, struct, word_of

WIDE, NARROW = 256, 32
FIXED_POINT = 1024  # the first layer's 1.0. Its sums may wrap on the way, as long as the total fits
CLOCK_STAGES = 42  # of the seats' mean turns left, and one more for the last consolidations


@struct
class Row(Struct):
    cells: Annotated[list[I16], WIDE]


@struct
class Wide(Struct):
    cells: Annotated[list[F32], WIDE]


@struct
class Narrow(Struct):
    cells: Annotated[list[F32], NARROW]


@struct
class Network(Struct):
    rows: Annotated[list[Row], WEIGHT_ROWS]  # the row of a feature's 0 is all zero
    first_bias: Row
    second: Annotated[list[Wide], NARROW]
    second_bias: Narrow
    third: Annotated[list[Narrow], NARROW]
    third_bias: Narrow
    last: Narrow
    last_bias: F32
    # How strongly a lead in expected points tells, by number of players and stage of the game.
    inverse_temperatures: Annotated[list[F32], (names.SEATS - 1) * CLOCK_STAGES]


@struct
class Accumulator(Struct):
    """One seat's last features, and their first layer's sums without their bias."""

    sums: Row
    last: Features


_short, _single = cast(Callable[[int], int], np.int16), cast(Callable[[int], float], np.float32)
_scratch_wide, _scratch_narrow = scratch(Wide), scratch(Narrow)


@compiled
def _update(network: Network, accumulator: Accumulator, features: Features) -> None:
    sums = accumulator.sums.cells
    for word in range((FEATURES + 3) // 4):
        if word_of(features, word) == word_of(accumulator.last, word):
            continue
        for feature in range(4 * word, 4 * word + 4):
            old, new = accumulator.last.values[feature], features.values[feature]
            if old != new:
                gone = network.rows[FIRST_ROW[feature] + old].cells
                come = network.rows[FIRST_ROW[feature] + new].cells
                for cell in range(WIDE):
                    sums[cell] += come[cell] - gone[cell]
    overwrite(accumulator.last, features)


@compiled(fastmath=True)
def points_to_come(network: Network, accumulator: Accumulator, features: Features) -> float:
    _update(network, accumulator, features)
    first, second = _scratch_wide(), _scratch_narrow()
    for cell in range(WIDE):
        first.cells[cell] = max(
            _short(0), _short(accumulator.sums.cells[cell] + network.first_bias.cells[cell])
        )
    zero = _single(0)
    # Four cells at a time, so that each input is loaded once for them all.
    for cell in range(0, NARROW, 4):
        a = b = c = d = zero
        for source in range(WIDE):
            value = first.cells[source]
            a += value * network.second[cell].cells[source]
            b += value * network.second[cell + 1].cells[source]
            c += value * network.second[cell + 2].cells[source]
            d += value * network.second[cell + 3].cells[source]
        second.cells[cell], second.cells[cell + 1] = a, b
        second.cells[cell + 2], second.cells[cell + 3] = c, d
    for cell in range(NARROW):
        second.cells[cell] = max(zero, second.cells[cell] + network.second_bias.cells[cell])
    points = network.last_bias
    for cell in range(NARROW):
        total = network.third_bias.cells[cell]
        for source in range(NARROW):
            total += second.cells[source] * network.third[cell].cells[source]
        points += max(zero, total) * network.last.cells[cell]
    return points
