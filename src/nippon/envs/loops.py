"""The compiled loops of the environments. Each goes once over every game of a batch."""

from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from nippon.engine import names, phases, steps
from nippon.engine.chance import Rng, is_chance, mix, pick_chance, scratch_rng, seed_rng
from nippon.engine.compiling import compiled, entry
from nippon.engine.legality import check
from nippon.engine.moves import apply
from nippon.engine.playout import random_step
from nippon.engine.rounds import win_share
from nippon.engine.state import State, state_in
from nippon.engine.structs import I8, I32, I64, Bytes, Struct, overwrite, struct, viewer
from nippon.engine.tables import Tables, tables_in

Floats = NDArray[np.float32]
Integers = NDArray[np.int64]
Flags = NDArray[np.bool_]
History = NDArray[np.int16]

# Who plays a seat. `random` is the one bot that is played in here, as Python would cost it most.
CALLER, RANDOM, OTHER_BOT = range(3)


@struct
class BatchGame(Struct):
    """One game of a batch."""

    state: State
    length: I32  # of its history
    paid: Annotated[list[I32], names.SEATS]  # the points that rewards have told of
    played_by: Annotated[list[I8], names.SEATS]
    bag: Rng
    box: Rng  # for the set-up
    bot_seed: I64


game_in = viewer(BatchGame)


@compiled(inline=True)
def _make(played: BatchGame, tables: Tables, step: int, history: History, game: int) -> None:
    apply(played.state, tables, step)
    history[game, played.length] = step
    played.length += 1


@compiled
def _play_on(played: BatchGame, tables: Tables, history: History, game: int) -> None:
    """Make the steps of chance and of `random`, drawing as `Game` and that bot would."""
    state, rng = played.state, scratch_rng()
    while state.phase != phases.OVER:
        if is_chance(state):
            luck = played.bag if state.phase == phases.DRAW else played.box
            _make(played, tables, pick_chance(state, tables, luck), history, game)
        elif played.played_by[state.seat] == RANDOM:
            turn = state.turns
            seed_rng(rng, mix(played.bot_seed, turn))
            while state.turns == turn:
                _make(played, tables, random_step(state, tables, rng), history, game)
        else:
            return


@entry
def restart(
    buffer: Bytes,
    packed: Bytes,
    history: History,
    game: int,
    origin: Bytes,
    seed: int,
    bot_seed: int,
) -> None:
    played = game_in(buffer, game)
    overwrite(played.state, state_in(origin, 0))
    played.length = 0
    for seat in range(names.SEATS):
        played.paid[seat] = 0
    seed_rng(played.bag, seed)
    seed_rng(played.box, ~seed)
    played.bot_seed = bot_seed
    _play_on(played, tables_in(packed, 0), history, game)


@entry
def first_refused(buffer: Bytes, packed: Bytes, chosen: Integers, player_steps: int) -> int:
    """The first game whose step is not legal, or NONE."""
    tables = tables_in(packed, 0)
    for game in range(len(chosen)):
        if not 0 <= chosen[game] < player_steps:
            return game
        kind, a, b = steps.decode(chosen[game])
        if check(game_in(buffer, game).state, tables, kind, a, b, True)[0] != 0:
            return game
    return names.NONE


@entry
def make_steps(
    buffer: Bytes, packed: Bytes, history: History, games: Integers, chosen: Integers
) -> None:
    """Make each legal step in the game that stands beside it."""
    tables = tables_in(packed, 0)
    for index in range(len(chosen)):
        played = game_in(buffer, games[index])
        _make(played, tables, chosen[index], history, games[index])
        _play_on(played, tables, history, games[index])


@entry
def find_waiting(buffer: Bytes, waiting: Flags) -> None:
    """Mark the games in which a bot outside these loops is to move."""
    for game in range(len(waiting)):
        played = game_in(buffer, game)
        state = played.state
        waiting[game] = state.phase != phases.OVER and played.played_by[state.seat] == OTHER_BOT


@entry
def pay(buffer: Bytes, for_wins: bool, rewards: Floats, points: Integers, done: Flags) -> None:
    for game in range(len(done)):
        played = game_in(buffer, game)
        state = played.state
        done[game] = state.phase == phases.OVER
        for seat in range(state.seats):
            points[game, seat] = state.players[seat].points
            if for_wins:
                rewards[game, seat] = win_share(state, seat) if done[game] else 0.0
            else:
                rewards[game, seat] = points[game, seat] - played.paid[seat]
            played.paid[seat] = points[game, seat]


@entry
def pick_steps(buffer: Bytes, packed: Bytes, seed: int, chosen: Integers) -> None:
    tables, rng = tables_in(packed, 0), scratch_rng()
    seed_rng(rng, seed)
    for game in range(len(chosen)):
        chosen[game] = random_step(game_in(buffer, game).state, tables, rng)
