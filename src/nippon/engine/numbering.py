"""The number of every step. It is public and never changes; new steps are appended."""

import itertools
from typing import Literal, get_args

Kind = Literal[
    "take",
    "consolidate",
    "advance",
    "end",
    "factory",
    "run",
    "space",
    "tile",
    "bump",
    "machine",
    "climb",
    "build",
    "contract",
    "pay",
    "reward",
    "achievement",
    "draw",
    "city_tile",
    "remove",
    "free",
]
KINDS: tuple[Kind, ...] = get_args(Kind)

# Literal sizes, so that no new word or capacity moves a step. A new kind goes last.
_NOTHING = range(1)
RANGES = (
    (range(9), range(6)),  # take: action, colour
    (_NOTHING, _NOTHING),  # consolidate
    (range(3), _NOTHING),  # advance: track
    (_NOTHING, _NOTHING),  # end
    (range(36), _NOTHING),  # factory
    (range(6), _NOTHING),  # run: good
    (range(8), range(6)),  # space: city, good
    (range(1, 4), range(1, 13)),  # tile: goods spent, value
    (range(6), _NOTHING),  # bump: good
    (range(7), _NOTHING),  # machine: good, or spare
    (range(1, 4), _NOTHING),  # climb: steps
    (range(4), _NOTHING),  # build: region
    (range(12), _NOTHING),  # contract
    (range(6), _NOTHING),  # pay: good
    (range(2, 6), range(4)),  # reward: multiplier, and bonus or extra
    (range(9), _NOTHING),  # achievement
    (range(6), _NOTHING),  # draw: colour
    (range(16), range(4)),  # city_tile: tile, rotation
    (range(2, 6), range(3)),  # remove: multiplier, bonus
    (range(2), range(4)),  # free: trains or ships, region
)

PARTS = tuple(
    (kind, a, b) for kind, ranges in enumerate(RANGES) for a, b in itertools.product(*ranges)
)
NUMBERS = {parts: step for step, parts in enumerate(PARTS)}
STEPS = len(PARTS)
CHANCE_STEPS = range(248, 330)  # every other step, before or after these, is a player's
