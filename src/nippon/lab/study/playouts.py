"""What a turn is worth when games are played to their end after it: slow, but no estimate."""

from statistics import fmean

from nippon.bots.candidates import generate, mind_in
from nippon.bots.lines import play_spelling, ranked
from nippon.bots.minds import minds_for
from nippon.engine import entries, phases
from nippon.engine.chance import mix, scratch_dice, seed_dice, settle_chance
from nippon.engine.compiling import entry
from nippon.engine.state import scratch_state, state_in
from nippon.engine.structs import Bytes, overwrite
from nippon.engine.tables import tables_in
from nippon.game.game import Game
from nippon.game.turns import Turn

_WIDTH, _TURNS = 2, 4


@entry
def _leads(
    buffer: Bytes, packed: Bytes, minds: Bytes, seat: int, seed: int, games: int
) -> list[float]:
    tables, mind = tables_in(packed, 0), mind_in(minds, 0)
    state, dice = scratch_state(), scratch_dice()
    leads = []
    for game in range(games):
        overwrite(state, state_in(buffer, 0))
        seed_dice(dice, mix(seed, game))
        while state.phase != phases.OVER:
            settle_chance(state, tables, dice)
            generate(state, tables, mind, _WIDTH, _TURNS)
            play_spelling(state, tables, ranked(mind.finalists, 0).spelling)
        rivals = 0.0
        for other in range(state.seats):
            if other != seat:
                rivals += state.players[other].points / (state.seats - 1)
        leads.append(state.players[seat].points - rivals)
    return leads


def played_out(game: Game, turn: Turn, games: int, seed: int) -> float:
    """The mover's mean final points less its rivals', with `network` in every seat."""
    after = game._buffer.copy()
    for step in game.steps_of(turn):
        entries.try_step(after, game._packed, step, False)
    with minds_for(game).lend() as mind:
        return fmean(_leads(after, game._packed, mind, game._state.seat, seed, games))
