"""The number of every step. It is public and never changes; new steps could only be appended."""

import itertools
from typing import Literal, get_args

from nippon.components import capacities
from nippon.engine import names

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
]
KINDS: tuple[Kind, ...] = get_args(Kind)

_NOTHING = range(1)
_MULTIPLIERS = range(names.LOWEST_MULTIPLIER, names.HIGHEST_MULTIPLIER + 1)
RANGES = (
    (range(names.ACTIONS), range(names.COLOURS)),  # take
    (_NOTHING, _NOTHING),  # consolidate
    (range(names.TRACKS), _NOTHING),  # advance
    (_NOTHING, _NOTHING),  # end
    (range(len(capacities.FACTORY_IDS)), _NOTHING),  # factory
    (range(names.GOODS), _NOTHING),  # run
    (range(names.CITIES), range(names.GOODS)),  # space
    (range(1, names.MOST_GOODS_SPENT + 1), range(1, capacities.MAX_TILE_VALUE + 1)),  # tile
    (range(names.GOODS), _NOTHING),  # bump
    (range(names.SPARE + 1), _NOTHING),  # machine
    (range(1, names.MOST_TIMES + 1), _NOTHING),  # climb
    (range(names.REGIONS), _NOTHING),  # build
    (range(capacities.MAX_CONTRACTS), _NOTHING),  # contract
    (range(names.GOODS), _NOTHING),  # pay
    (_MULTIPLIERS, range(names.EXTRA + 1)),  # reward
    (range(names.ACHIEVEMENTS), _NOTHING),  # achievement
    (range(names.COLOURS), _NOTHING),  # draw
    (range(capacities.MAX_CITY_TILES), range(names.CITY_SPACES)),  # city_tile
    (_MULTIPLIERS, range(names.BONUSES)),  # remove
)

PARTS = tuple(
    (kind, a, b) for kind, ranges in enumerate(RANGES) for a, b in itertools.product(*ranges)
)
NUMBERS = {parts: step for step, parts in enumerate(PARTS)}
STEPS = len(PARTS)
PLAYER_STEPS = NUMBERS[KINDS.index("draw"), 0, 0]  # the steps from here on are chance's
