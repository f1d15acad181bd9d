"""Random play, uniform over the legal steps."""

from nippon.engine import phases, steps
from nippon.engine.chance import Rng, roll, scratch_rng, seed_rng, settle_chance
from nippon.engine.compiling import compiled, entry
from nippon.engine.legality import list_legal
from nippon.engine.moves import apply
from nippon.engine.setup import begin
from nippon.engine.state import State, scratch_options, scratch_state
from nippon.engine.structs import Bytes, clear
from nippon.engine.tables import Tables, tables_in


@compiled
def random_step(state: State, tables: Tables, rng: Rng) -> int:
    legal = steps.scratch_list()
    list_legal(state, tables, legal)
    return legal.steps[roll(rng, legal.count)]


@compiled
def play_out(state: State, tables: Tables, rng: Rng) -> int:
    """Play to the end, and tell how many steps the players chose."""
    chosen = 0
    while state.phase != phases.OVER:
        if state.phase < phases.DRAW:
            apply(state, tables, random_step(state, tables, rng))
            chosen += 1
        else:
            settle_chance(state, tables, rng)
    return chosen


@entry
def random_games(packed: Bytes, players: int, games: int, seed: int) -> int:
    """Play whole games from the set-up on. Tell how many steps the players chose, not chance."""
    state, tables, rng = scratch_state(), tables_in(packed, 0), scratch_rng()
    seed_rng(rng, seed)
    options = scratch_options()
    clear(options)
    chosen = 0
    for _ in range(games):
        begin(state, tables, players, options)
        chosen += play_out(state, tables, rng)
    return chosen
