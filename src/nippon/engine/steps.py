"""The small steps that every turn and every chance event is made of: a kind and two numbers."""

from typing import Annotated

import numpy as np

from nippon.components import capacities
from nippon.engine import names
from nippon.engine.compiling import compiled
from nippon.engine.numbering import KINDS, NUMBERS, PARTS, RANGES
from nippon.engine.structs import I16, I64, Struct, scratch, struct

(
    TAKE,
    CONSOLIDATE,
    ADVANCE,
    END,
    FACTORY,
    RUN,
    SPACE,
    TILE,
    BUMP,
    MACHINE,
    CLIMB,
    BUILD,
    CONTRACT,
    PAY,
    REWARD,
    ACHIEVEMENT,
    DRAW,
    CITY_TILE,
    REMOVE,
    FREE,
) = range(len(KINDS))

END_STEP = NUMBERS[END, 0, 0]
LONGEST_LIST = capacities.MAX_CITY_TILES * names.CITY_SPACES

_PARTS = np.array(PARTS, np.int64)
_STRIDE = np.array([len(b) for _, b in RANGES], np.int64)
_ORIGIN = np.array(
    [NUMBERS[kind, a[0], b[0]] - a[0] * len(b) - b[0] for kind, (a, b) in enumerate(RANGES)],
    np.int64,
)


@compiled(inline=True)
def encode(kind: int, a: int, b: int) -> int:
    return int(_ORIGIN[kind] + a * _STRIDE[kind] + b)


@compiled(inline=True)
def decode(step: int) -> tuple[int, int, int]:
    return int(_PARTS[step, 0]), int(_PARTS[step, 1]), int(_PARTS[step, 2])


@struct
class StepList(Struct):
    count: I64
    steps: Annotated[list[I16], LONGEST_LIST]


scratch_list = scratch(StepList)
