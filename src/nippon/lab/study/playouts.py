"""What a turn is worth when games are played to their end after it: slow, but no estimate."""

import math
from statistics import fmean

from nippon.bots.candidates import Mind, generate, mind_in
from nippon.bots.lines import play_spelling, ranked
from nippon.bots.minds import minds_for
from nippon.engine import entries, phases
from nippon.engine.chance import Dice, mix, scratch_dice, seed_dice, settle_chance, uniform
from nippon.engine.compiling import compiled, entry
from nippon.engine.state import scratch_state, state_in
from nippon.engine.structs import Bytes, overwrite
from nippon.engine.tables import tables_in
from nippon.game import Game, Turn

_WIDTH, _TURNS = 2, 4


@compiled
def _felt_best(mind: Mind, dice: Dice, blur: float) -> int:
    best, best_feeling = 0, -1e9
    for rank in range(mind.finalists.count):
        feeling = ranked(mind.finalists, rank).worth - blur * math.log(-math.log(uniform(dice)))
        if feeling > best_feeling:
            best, best_feeling = rank, feeling
    return best


@entry
def _leads(
    buffer: Bytes, packed: Bytes, minds: Bytes, seat: int, seed: int, games: int, blur: float
) -> list[float]:
    tables, mind = tables_in(packed, 0), mind_in(minds, 0)
    state, dice, whims = scratch_state(), scratch_dice(), scratch_dice()
    leads = []
    for game in range(games):
        overwrite(state, state_in(buffer, 0))
        seed_dice(dice, mix(seed, game))
        seed_dice(whims, ~mix(seed, game))
        while state.phase != phases.OVER:
            settle_chance(state, tables, dice)
            generate(state, tables, mind, _WIDTH, _TURNS)
            line = ranked(mind.finalists, _felt_best(mind, whims, blur))
            play_spelling(state, tables, line.spelling)
        rivals = 0.0
        for other in range(state.seats):
            if other != seat:
                rivals += state.players[other].points / (state.seats - 1)
        leads.append(state.players[seat].points - rivals)
    return leads


def played_out(game: Game, turn: Turn, games: int, seed: int, blur: float = 0.0) -> float:
    """The mover's mean final points less its rivals', with `network` in every seat.

    With no `blur`, in points, every play-out is the same line until the next draw from the bag.
    """
    after = game._buffer.copy()
    for step in game.steps_of(turn):
        entries.try_step(after, game._packed, step, False)
    with minds_for(game).lend() as mind:
        return fmean(_leads(after, game._packed, mind, game._state.seat, seed, games, blur))
