"""What a turn is worth when games are played to their end after it: slow, but no estimate."""

import functools
import math
from statistics import fmean

from nippon.bots.eval import weights
from nippon.bots.search.candidates import generate
from nippon.bots.search.positions import after_turn
from nippon.bots.search.trials import play_turn, ranked
from nippon.bots.search.workspace import Workspace, workspace_in
from nippon.bots.search.workspaces import Workspaces
from nippon.engine import phases
from nippon.engine.chance import Rng, mix, scratch_rng, seed_rng, settle_chance, uniform
from nippon.engine.compiling import compiled, entry
from nippon.engine.state import scratch_state, state_in
from nippon.engine.structs import Bytes, overwrite
from nippon.engine.tables import tables_in
from nippon.game import Game, Turn

_WIDTH, _TURNS, _MARGIN = 2, 4, 4.0
_NOISE = 1.0


@compiled
def _noisy_best(workspace: Workspace, rng: Rng, noise: float) -> int:
    best, best_score = 0, -1e9
    for rank in range(workspace.finalists.count):
        score = ranked(workspace.finalists, rank).value - noise * math.log(-math.log(uniform(rng)))
        if score > best_score:
            best, best_score = rank, score
    return best


@entry
def _leads(
    buffer: Bytes, packed: Bytes, workspaces: Bytes, seat: int, seed: int, games: int, noise: float
) -> list[float]:
    tables, workspace = tables_in(packed, 0), workspace_in(workspaces, 0)
    state, rng, noise_rng = scratch_state(), scratch_rng(), scratch_rng()
    leads = []
    for game in range(games):
        overwrite(state, state_in(buffer, 0))
        seed_rng(rng, mix(seed, game))
        seed_rng(noise_rng, ~mix(seed, game))
        while state.phase != phases.OVER:
            settle_chance(state, tables, rng)
            generate(state, tables, workspace, _WIDTH, _TURNS, _MARGIN)
            trial = ranked(workspace.finalists, _noisy_best(workspace, noise_rng, noise))
            play_turn(state, tables, trial.turn)
        rivals = 0.0
        for other in range(state.seats):
            if other != seat:
                rivals += state.players[other].points / (state.seats - 1)
        leads.append(state.players[seat].points - rivals)
    return leads


@functools.cache
def _workspaces() -> Workspaces:
    return Workspaces(weights.load(weights.SHIPPED))


def played_out(game: Game, turn: Turn, games: int, seed: int, noise: float = 0.0) -> float:
    """The mover's mean final points less its rivals', with `network` in every seat.

    With no `noise`, in points, every play-out is the same line until the next draw from the bag.
    """
    after = after_turn(game, game.steps_of(turn))
    with _workspaces().lend(game._packed) as workspace:
        return fmean(_leads(after, game._packed, workspace, game._state.seat, seed, games, noise))


def cost_of(game: Game, turn: Turn, sound: Turn, games: int, seed: int) -> float:
    """What `turn` gives up against `sound`."""
    return worth_of(game, sound, games, seed) - worth_of(game, turn, games, seed)


def worth_of(game: Game, turn: Turn, games: int, seed: int) -> float:
    """With noise, or one later slip that all play-outs share would be charged to this turn."""
    return played_out(game, turn, games, seed, _NOISE)
