"""Layout 2: layout 1 and then what abilities add, in 1,021 numbers, with all 338 steps.

As in layout 1, every size and list is literal and none ever changes.
"""

from typing import Annotated

import numpy as np

from nippon.engine import names, steps
from nippon.engine.compiling import compiled, entry
from nippon.engine.legality import list_legal
from nippon.engine.state import State, state_in
from nippon.engine.structs import I32, Bytes, Struct, clear, scratch, struct, word_of
from nippon.engine.tables import tables_in
from nippon.envs import layout_1
from nippon.envs.layout_1 import observe_state, place_from, scratch_observation
from nippon.envs.loops import Flags, Floats, Integers, game_in

_FIRST, _ADDED = 955, 66
SIZE = _FIRST + _ADDED
# A mask spans the steps of chance, 248 to 329, which are never open to a player.
PLAYER_STEPS = STEPS = 338
GAINS = (*layout_1.GAINS, "trains", "ships")
_KEPT = ("keep_yen", "keep_coal")
PERKS = (*layout_1.PERKS, *_KEPT)
TRIGGERS = (
    *("invest", "produce", "market", "machinery", "knowledge", "mine", "trains", "ships", "export"),
    *("consolidate", "contract", "tile", "run", "machine"),
)
_PERK_NUMBERS = np.array([names.PERK_NAMES.index(perk) for perk in _KEPT])


@struct
class Abilities(Struct):
    keeps: Annotated[list[I32], 2]
    triggers: Annotated[list[I32], 14]


@struct
class Added(Struct):
    abilities: Annotated[list[Abilities], 4]
    free_pieces: Annotated[list[I32], 2]


scratch_added = scratch(Added)

PLACES = layout_1.PLACES | dict(
    layout_1.fields_of(np.arange(_FIRST, SIZE, dtype=np.int32).view(np.dtype(Added)))
)
SCALES = np.concatenate([layout_1.SCALES, np.ones(_ADDED, np.float32)])
SCALES[PLACES["abilities.keeps"]] /= [4096, 2]
HIGHEST = SCALES * layout_1.LARGEST
LOWEST = np.concatenate([layout_1.LOWEST, np.zeros(_ADDED, np.float32)])


@compiled
def _write_observation(state: State, viewer: int, observations: Floats, game: int) -> None:
    first, added = scratch_observation(), scratch_added()
    observe_state(state, viewer, first)
    clear(added)
    for seat in range(state.seats):
        player, seen = state.players[seat], added.abilities[place_from(viewer, seat, state.seats)]
        for perk in range(2):
            seen.keeps[perk] = player.perks[_PERK_NUMBERS[perk]]
        for trigger in range(14):
            seen.triggers[trigger] = player.triggers >> trigger & 1
    for fleet in range(2):
        added.free_pieces[fleet] = state.pending.free[fleet]
    for index in range(SIZE):
        value = word_of(first, index) if index < _FIRST else word_of(added, index - _FIRST)
        observations[game, index] = np.float32(value) * SCALES[index]


@entry
def observe_one(buffer: Bytes, seat: int, observations: Floats) -> None:
    _write_observation(state_in(buffer, 0), seat, observations, 0)


@entry
def observe_all(
    buffer: Bytes, packed: Bytes, observations: Floats, masks: Flags, acting: Integers
) -> None:
    """`masks` must come cleared."""
    tables, legal = tables_in(packed, 0), steps.scratch_list()
    for game in range(len(acting)):
        state = game_in(buffer, game).state
        acting[game] = state.seat
        _write_observation(state, state.seat, observations, game)
        list_legal(state, tables, legal)
        for index in range(legal.count):
            masks[game, legal.steps[index]] = True
