"""The compiled loops of the environments. Each goes once over every game of a batch."""

from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from nippon.engine import names, phases, steps
from nippon.engine.chance import Rng, is_chance, mix, pick_chance, scratch_rng, seed_rng
from nippon.engine.compiling import compiled, entry
from nippon.engine.legality import check, list_legal
from nippon.engine.moves import apply
from nippon.engine.numbering import PLAYER_STEPS
from nippon.engine.playout import random_step
from nippon.engine.rounds import win_share
from nippon.engine.state import State, state_in
from nippon.engine.structs import I8, I32, I64, Bytes, Struct, overwrite, struct, viewer, word_of
from nippon.engine.tables import Tables, tables_in
from nippon.envs.layout import OBSERVATION_SIZE, SCALES, Floats, Integers
from nippon.envs.sight import scratch_sight, see

Flags = NDArray[np.bool_]
History = NDArray[np.int16]

# Who plays a seat. `random` is the one bot that is played in here, as Python would cost it most.
CALLER, RANDOM, OTHER_BOT = range(3)


@struct
class Sitting(Struct):
    """One game of a batch."""

    state: State
    length: I32  # of its history
    paid: Annotated[list[I32], names.SEATS]  # the points that rewards have told of
    played_by: Annotated[list[I8], names.SEATS]
    bag: Rng
    box: Rng  # for the set-up
    bot_seed: I64


sitting_in = viewer(Sitting)


@compiled
def _write_observation(state: State, seat: int, observations: Floats, game: int) -> None:
    sight = scratch_sight()
    see(state, seat, sight)
    for index in range(OBSERVATION_SIZE):
        observations[game, index] = np.float32(word_of(sight, index)) * SCALES[index]


@entry
def observe_one(buffer: Bytes, seat: int, observations: Floats) -> None:
    _write_observation(state_in(buffer, 0), seat, observations, 0)


@entry
def observe_all(
    sittings: Bytes, packed: Bytes, observations: Floats, masks: Flags, acting: Integers
) -> None:
    """`masks` must come cleared."""
    tables, legal = tables_in(packed, 0), steps.scratch_list()
    for game in range(len(acting)):
        state = sitting_in(sittings, game).state
        acting[game] = state.seat
        _write_observation(state, state.seat, observations, game)
        list_legal(state, tables, legal)
        for index in range(legal.count):
            masks[game, legal.steps[index]] = True


@compiled(inline=True)
def _make(sitting: Sitting, tables: Tables, step: int, history: History, game: int) -> None:
    apply(sitting.state, tables, step)
    history[game, sitting.length] = step
    sitting.length += 1


@compiled
def _play_on(sitting: Sitting, tables: Tables, history: History, game: int) -> None:
    """Make the steps of chance and of `random`, with the very dice that `Game` and it would use."""
    state, rng = sitting.state, scratch_rng()
    while state.phase != phases.OVER:
        if is_chance(state):
            luck = sitting.bag if state.phase == phases.DRAW else sitting.box
            _make(sitting, tables, pick_chance(state, tables, luck), history, game)
        elif sitting.played_by[state.seat] == RANDOM:
            turn = state.turns
            seed_rng(rng, mix(sitting.bot_seed, turn))
            while state.turns == turn:
                _make(sitting, tables, random_step(state, tables, rng), history, game)
        else:
            return


@entry
def restart(
    sittings: Bytes,
    packed: Bytes,
    history: History,
    game: int,
    origin: Bytes,
    seed: int,
    bot_seed: int,
) -> None:
    sitting = sitting_in(sittings, game)
    overwrite(sitting.state, state_in(origin, 0))
    sitting.length = 0
    for seat in range(names.SEATS):
        sitting.paid[seat] = 0
    seed_rng(sitting.bag, seed)
    seed_rng(sitting.box, ~seed)
    sitting.bot_seed = bot_seed
    _play_on(sitting, tables_in(packed, 0), history, game)


@entry
def first_refused(sittings: Bytes, packed: Bytes, chosen: Integers) -> int:
    """The first game whose step is not legal, or NONE."""
    tables = tables_in(packed, 0)
    for game in range(len(chosen)):
        if not 0 <= chosen[game] < PLAYER_STEPS:
            return game
        kind, a, b = steps.decode(chosen[game])
        if check(sitting_in(sittings, game).state, tables, kind, a, b, True)[0] != 0:
            return game
    return names.NONE


@entry
def make_steps(
    sittings: Bytes, packed: Bytes, history: History, games: Integers, chosen: Integers
) -> None:
    """Make each legal step in the game that stands beside it."""
    tables = tables_in(packed, 0)
    for index in range(len(chosen)):
        sitting = sitting_in(sittings, games[index])
        _make(sitting, tables, chosen[index], history, games[index])
        _play_on(sitting, tables, history, games[index])


@entry
def find_waiting(sittings: Bytes, waiting: Flags) -> None:
    """Mark the games in which a bot outside these loops is to move."""
    for game in range(len(waiting)):
        sitting = sitting_in(sittings, game)
        state = sitting.state
        waiting[game] = state.phase != phases.OVER and sitting.played_by[state.seat] == OTHER_BOT


@entry
def pay(sittings: Bytes, for_wins: bool, rewards: Floats, points: Integers, done: Flags) -> None:
    for game in range(len(done)):
        sitting = sitting_in(sittings, game)
        state = sitting.state
        done[game] = state.phase == phases.OVER
        for seat in range(state.seats):
            points[game, seat] = state.players[seat].points
            if for_wins:
                rewards[game, seat] = win_share(state, seat) if done[game] else 0.0
            else:
                rewards[game, seat] = points[game, seat] - sitting.paid[seat]
            sitting.paid[seat] = points[game, seat]


@entry
def pick_steps(sittings: Bytes, packed: Bytes, seed: int, chosen: Integers) -> None:
    tables, rng = tables_in(packed, 0), scratch_rng()
    seed_rng(rng, seed)
    for game in range(len(chosen)):
        chosen[game] = random_step(sitting_in(sittings, game).state, tables, rng)
