"""Where each number stands in an observation, and by what it is divided.

A change to this layout, or to the step numbers, needs a new VERSION beside the old one.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from nippon.components import words
from nippon.envs.errors import EnvError
from nippon.envs.sight import Sight

VERSION = 1

Floats = NDArray[np.float32]
Integers = NDArray[np.int64]

# Powers of two, so that decoding is exact. They bring the standard set's numbers near 0 to 1.
_YEN_PERKS = ("budget_yen", "machine_discount", "transport_discount", "export_yen")
_DIVISORS: dict[str, int | list[int]] = {
    "companies.seat": 4,
    "companies.points": 128,
    "companies.yen": 16384,
    "companies.coal": 8,
    "companies.blueprints": 4,
    "companies.spare_machines": 4,
    "companies.worker_count": 4,
    "companies.workers": 2,
    "companies.steps": 8,
    "companies.goods": 4,
    "companies.machines": 2,
    "companies.perks": [2048 if perk in _YEN_PERKS else 1 for perk in words.PERKS],
    "companies.hand": 2,
    "companies.tiles": 4,
    "companies.placed": 8,
    "companies.trains": 2,
    "companies.ships": 2,
    "companies.multipliers": 4,
    "companies.earned": 64,
    "cities.places": 4,
    "cities.tile_count": 4,
    "slots.colours": 2,
    "slots.count": 4,
    "slots.wanted": 4,
    "rows.colours": 2,
    "rows.count": 4,
    "rows.wanted": 4,
    "bag.colours": 8,
    "bag.count": 32,
    "turn.times": 2,
    "turn.tile": 8,
    "turn.paid": 4,
    "turn.multiplier": 4,
    "rewards": 2,
    "extra_rewards": 4,
    "players": 4,
    "round": 8,
    "turns": 128,
    "turns_left": 4,
    "scorings": 2,
    "cities_laid": 8,
}


def _fields(records: NDArray[Any], prefix: str = "") -> Iterator[tuple[str, Integers]]:
    for name in records.dtype.names or ():
        if records[name].dtype.names:
            yield from _fields(records[name], f"{prefix}{name}.")
        else:
            yield prefix + name, records[name][0].astype(np.int64)


OBSERVATION_SIZE = np.dtype(Sight).itemsize // 4
# Each field's places in the observation, in the field's own shape.
PLACES = dict(_fields(np.arange(OBSERVATION_SIZE, dtype=np.int32).view(np.dtype(Sight))))
PLACES["companies.tiles"] = PLACES["companies.tiles"].reshape(-1, *PLACES["cities.places"].shape)
PLACES["rewards"] = PLACES["rewards"].reshape(-1, len(words.BONUSES))
SCALES = np.ones(OBSERVATION_SIZE, np.float32)
for _name, _divisor in _DIVISORS.items():
    SCALES[PLACES[_name]] /= _divisor

# No accepted component set reaches this, and up to it a float32 holds every whole number.
_LARGEST = 2**24
HIGHEST = SCALES * _LARGEST
LOWEST = np.zeros(OBSERVATION_SIZE, np.float32)
for _name in ("companies.points", "companies.earned"):
    LOWEST[PLACES[_name]] = -HIGHEST[PLACES[_name]]


def decode_observation(observation: ArrayLike) -> dict[str, Integers]:
    """The whole numbers behind an observation, by field. A batch keeps its leading axes."""
    values = np.asarray(observation)
    if values.shape[-1:] != (OBSERVATION_SIZE,) or values.dtype.kind != "f":
        found = f"{values.dtype}{list(values.shape)}"
        raise EnvError("env-not-an-observation", size=OBSERVATION_SIZE, found=found)
    counts = np.rint(values / SCALES).astype(np.int64)
    return {name: counts[..., places] for name, places in PLACES.items()}
