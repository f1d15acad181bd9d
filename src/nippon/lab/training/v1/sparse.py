"""The first layer's sums and their gradient, compiled, as its input is sparse.

Training holds one row for each step from a feature's value to the next. A value's weights are the
sum of the steps up to it, so that neighbouring values start alike and share what they learn.
"""

import numpy as np
from numpy.typing import NDArray

from nippon.bots.baselines.features import FEATURES, FIRST_ROW, WEIGHT_ROWS
from nippon.bots.baselines.network import WIDE
from nippon.engine.compiling import entry

Floats = NDArray[np.float32]


@entry
def rows_of(steps: Floats) -> Floats:
    rows = np.zeros((WEIGHT_ROWS, WIDE), np.float32)
    for feature in range(FEATURES):
        for row in range(FIRST_ROW[feature] + 1, FIRST_ROW[feature + 1]):
            for cell in range(WIDE):
                rows[row, cell] = rows[row - 1, cell] + steps[row, cell]
    return rows


@entry
def sum_rows(rows: Floats, inputs: NDArray[np.int8]) -> Floats:
    sums = np.zeros((len(inputs), WIDE), np.float32)
    for sample in range(len(inputs)):
        for feature in range(FEATURES):
            if inputs[sample, feature]:
                row = np.uint32(FIRST_ROW[feature] + inputs[sample, feature])
                for cell in range(WIDE):
                    sums[sample, cell] += rows[row, cell]
    return sums


@entry
def step_gradient(gradient: Floats, inputs: NDArray[np.int8]) -> Floats:
    steps = np.zeros((WEIGHT_ROWS, WIDE), np.float32)
    for sample in range(len(inputs)):
        for feature in range(FEATURES):
            if inputs[sample, feature]:
                row = np.uint32(FIRST_ROW[feature] + inputs[sample, feature])
                for cell in range(WIDE):
                    steps[row, cell] += gradient[sample, cell]
    for feature in range(FEATURES):
        for lower in range(FIRST_ROW[feature + 1] - 2, FIRST_ROW[feature], -1):
            for cell in range(WIDE):
                steps[lower, cell] += steps[lower + 1, cell]
    return steps
