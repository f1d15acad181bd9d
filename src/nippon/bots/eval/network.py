"""The network's compiled inference (NNUE): a seat's points still to come, and its likely action.

The first layer is a sum of one row of weights for each feature. Neighbouring positions share most
features, so only the rows that changed are swapped. Its cells are gated units, relu(a) times b.
Each region and each good has cells of its own, which the company's cells modulate and which are
then summed. The wide layers are integers, so every processor gives the same answer.
"""

from collections.abc import Callable
from typing import Annotated, cast

import numpy as np

from nippon.bots.eval.features.layout import COMPANY, FIRST_ROW, GOOD, REGION, WORDS, Features
from nippon.bots.eval.vectors import add_scaled, dot
from nippon.engine import names
from nippon.engine.compiling import compiled
from nippon.engine.structs import F32, I16, I32, Struct, overwrite, scratch, struct, word_of

GATED, POOLED, NARROW = 192, 64, 32
WIDE = 2 * GATED + 2 * POOLED  # the gates, what they gate, and what modulates regions and goods
HIDDEN = GATED + 2 * POOLED
CHOICES = names.ACTIONS + 1  # of the policy: each action, and consolidating
CLOCK_STAGES = 42  # of the seats' mean turns left, and one more for the last consolidations

# Where the binary point is. The first layer's sums may wrap on the way, as long as the total fits.
ROW_BITS, HIDDEN_BITS, WEIGHT_BITS = 10, 9, 11
_SHIFT = 2 * ROW_BITS - HIDDEN_BITS
_HALF = 1 << _SHIFT - 1
_UNIT = 1 / (1 << HIDDEN_BITS + WEIGHT_BITS)

_PARTS = names.REGIONS + names.GOODS
_FIRST_OF_PARTS, _FIRST_OF_GOODS, _REGION_ROWS = REGION.start, GOOD.start, REGION.rows
_PART_OF = np.concatenate(
    [
        np.zeros(COMPANY.end, np.int64),
        np.repeat(np.arange(names.REGIONS), len(REGION.highest)),
        np.repeat(np.arange(names.REGIONS, _PARTS), len(GOOD.highest)),
    ]
)
_ROW_OF = FIRST_ROW + _REGION_ROWS * (np.arange(len(FIRST_ROW)) >= _FIRST_OF_GOODS)


@struct
class Row(Struct):
    cells: Annotated[list[I16], WIDE]


@struct
class PartRow(Struct):
    cells: Annotated[list[I16], 2 * POOLED]


@struct
class Hidden(Struct):
    cells: Annotated[list[I16], HIDDEN]


@struct
class Narrow(Struct):
    cells: Annotated[list[F32], NARROW]


@struct
class Network(Struct):
    rows: Annotated[list[Row], COMPANY.rows]  # with the layer's bias in the first feature's
    part_rows: Annotated[list[PartRow], REGION.rows + GOOD.rows]
    second: Annotated[list[Hidden], 2 * NARROW]  # the value's, then the policy's
    second_bias: Annotated[list[Narrow], 2]
    third: Annotated[list[Narrow], NARROW]  # by input
    third_bias: Narrow
    last: Narrow
    skip: Narrow
    policy: Annotated[list[Narrow], NARROW]  # by input; the first CHOICES cells count
    policy_bias: Narrow
    last_bias: Annotated[list[F32], 2]  # two, so that what follows a network stays aligned
    # How strongly a lead in expected points tells, by number of players and stage of the game.
    inverse_temperatures: Annotated[list[F32], (names.SEATS - 1) * CLOCK_STAGES]


@struct
class Accumulator(Struct):
    """One seat's last features, and their first layer's sums."""

    sums: Row
    parts: Annotated[list[PartRow], _PARTS]
    last: Features
    padding: Annotated[list[I32], -WORDS % 16]  # rows are quickest on whole cache lines


@struct
class _Changes(Struct):
    words: Annotated[list[I32], WORDS + 1]
    features: Annotated[list[I32], 4 * WORDS + 1]


@struct
class _Pool(Struct):
    cells: Annotated[list[I32], POOLED]


_short = cast(Callable[[int], int], np.int16)
_int = cast(Callable[[int], int], np.int32)
_single = cast(Callable[[float], float], np.float32)
scratch_hidden, scratch_narrow = scratch(Hidden), scratch(Narrow)
_scratch_changes, _scratch_pool = scratch(_Changes), scratch(_Pool)


@compiled
def reset(network: Network, accumulator: Accumulator) -> None:
    """Give an accumulator that is all zero the sums of features that are all zero."""
    for feature in range(len(_ROW_OF)):
        if feature < _FIRST_OF_PARTS:
            for cell in range(WIDE):
                accumulator.sums.cells[cell] += network.rows[_ROW_OF[feature]].cells[cell]
        else:
            part = accumulator.parts[_PART_OF[feature]].cells
            for cell in range(2 * POOLED):
                part[cell] += network.part_rows[_ROW_OF[feature]].cells[cell]


@compiled
def _list_changes(old: Features, new: Features, changes: _Changes) -> int:
    # Written either way and kept by the count, since a branch here is often mispredicted.
    words = count = 0
    for word in range(WORDS):
        changes.words[words] = word
        words += word_of(old, word) != word_of(new, word)
    for index in range(words):
        for offset in range(4):
            feature = 4 * changes.words[index] + offset
            changes.features[count] = feature
            count += old.values[feature] != new.values[feature]
    return count


@compiled
def _update(network: Network, accumulator: Accumulator, features: Features) -> None:
    changes = _scratch_changes()
    for index in range(_list_changes(accumulator.last, features, changes)):
        feature = changes.features[index]
        old = _ROW_OF[feature] + accumulator.last.values[feature]
        new = _ROW_OF[feature] + features.values[feature]
        if feature < _FIRST_OF_PARTS:
            sums, gone, come = accumulator.sums, network.rows[old], network.rows[new]
            for cell in range(WIDE):
                sums.cells[cell] += come.cells[cell] - gone.cells[cell]
        else:
            part = accumulator.parts[_PART_OF[feature]]
            left, right = network.part_rows[old], network.part_rows[new]
            for cell in range(2 * POOLED):
                part.cells[cell] += right.cells[cell] - left.cells[cell]
    overwrite(accumulator.last, features)


@compiled(inline=True)
def _saturated(product: int) -> int:
    return max(_int(-32767), min(_int(32767), _int(_int(product + _HALF) >> _SHIFT)))


@compiled
def activate(network: Network, accumulator: Accumulator, features: Features, out: Hidden) -> None:
    _update(network, accumulator, features)
    sums, pool, zero = accumulator.sums.cells, _scratch_pool(), _short(0)
    for cell in range(GATED):
        out.cells[cell] = _saturated(_int(max(zero, sums[cell]) * sums[GATED + cell]))
    for kind in range(2):
        for cell in range(POOLED):
            pool.cells[cell] = 0
        for index in range(kind * names.REGIONS, _PARTS if kind else names.REGIONS):
            part = accumulator.parts[index].cells
            for cell in range(POOLED):
                gated = _short(part[POOLED + cell] + sums[2 * GATED + kind * POOLED + cell])
                pool.cells[cell] += max(zero, part[cell]) * gated
        for cell in range(POOLED):
            out.cells[GATED + kind * POOLED + cell] = _saturated(pool.cells[cell])


@compiled
def _second_layer(network: Network, hidden: Hidden, head: int, out: Narrow) -> None:
    for cell in range(NARROW):
        total = _single(dot(hidden, network.second[head * NARROW + cell]))
        out.cells[cell] = total * _single(_UNIT) + network.second_bias[head].cells[cell]


@compiled
def points_to_come(network: Network, hidden: Hidden) -> float:
    second, third, zero = scratch_narrow(), scratch_narrow(), _single(0)
    _second_layer(network, hidden, 0, second)
    overwrite(third, network.third_bias)
    for source in range(NARROW):
        add_scaled(third, network.third[source], max(zero, second.cells[source]))
    for cell in range(NARROW):
        skipped = second.cells[cell] * network.skip.cells[cell]
        third.cells[cell] = max(zero, third.cells[cell]) * network.last.cells[cell] + skipped
    points = network.last_bias[0]
    for cell in range(NARROW):
        points += third.cells[cell]
    return float(points)


@compiled
def policy_logits(network: Network, hidden: Hidden, logits: Narrow) -> None:
    second, zero = scratch_narrow(), _single(0)
    _second_layer(network, hidden, 1, second)
    overwrite(logits, network.policy_bias)
    for source in range(NARROW):
        add_scaled(logits, network.policy[source], max(zero, second.cells[source]))
