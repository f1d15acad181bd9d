"""One compiled game between one-turn players, and what it teaches: TD(lambda) on final points."""

import math
from typing import Annotated

from nippon.bots.baselines import features
from nippon.bots.baselines.candidates import Workspace, generate, workspace_in
from nippon.bots.baselines.evaluator import forecast_all, stage_of
from nippon.bots.eval.forecast import Forecast, scratch_forecast
from nippon.bots.eval.horizon import is_finished
from nippon.bots.search.trials import Trial, play_turn, ranked
from nippon.engine import names, phases
from nippon.engine.chance import Rng, scratch_rng, seed_rng, settle_chance, uniform
from nippon.engine.compiling import compiled, entry
from nippon.engine.numbering import STEPS
from nippon.engine.rounds import takes_to_restock
from nippon.engine.setup import begin
from nippon.engine.state import RuleOptions, State, scratch_state
from nippon.engine.structs import F32, F64, I8, I16, I64, Bytes, Struct, overwrite, struct, viewer
from nippon.engine.tables import Tables, tables_in

LONGEST_GAME = 512  # turns; three for each worker taken, at the very most
LEARNER = 0  # the workspace whose seats are learned from


@struct
class Style(Struct):
    """How one seat plays. Biases and noise are in points."""

    workspace: I64
    width: I64
    turns: I64
    noise: F64
    haste: F64  # for each worker by which a turn brings the round's end nearer
    biases: Annotated[list[F32], STEPS]


@struct
class Sample(Struct):
    features: features.Features
    target: F32  # the points that came, beyond those that were plain to see
    usable: I8


@struct
class Ply(Struct):
    """The position after a turn."""

    samples: Annotated[list[Sample], names.SEATS]
    forecast: Forecast
    best: Forecast  # had the best turn been played
    stage: I16


@struct
class SelfPlayGame(Struct):
    styles: Annotated[list[Style], names.SEATS]
    seed: I64
    seats: I64
    options: RuleOptions
    imitate: I64  # learn from every seat, and from the outcome alone
    decay: F64  # lambda
    turns: I64
    result: Forecast
    plies: Annotated[list[Ply], LONGEST_GAME]


game_in = viewer(SelfPlayGame)


@compiled
def _choose(workspace: Workspace, style: Style, rng: Rng) -> Trial:
    best, best_score = 0, -1e9
    for rank in range(workspace.finalists.count):
        trial = ranked(workspace.finalists, rank)
        score = trial.value - style.noise * math.log(-math.log(uniform(rng)))
        score -= style.haste * takes_to_restock(trial.state)
        for index in range(trial.turn.length):
            score += style.biases[trial.turn.steps[index]]
        if score > best_score:
            best, best_score = rank, score
    return ranked(workspace.finalists, best)


@compiled
def _note(state: State, tables: Tables, game: SelfPlayGame, ply: Ply) -> None:
    ply.stage = stage_of(state)
    for seat in range(names.SEATS):
        sample = ply.samples[seat]
        sample.usable = (
            seat < state.seats
            and not is_finished(state, seat)
            and (game.imitate != 0 or game.styles[seat].workspace == LEARNER)
        )
        if sample.usable:
            sample.target = -features.extract(state, tables, seat, sample.features)


@compiled
def _add_returns(game: SelfPlayGame) -> None:
    """Each return starts from the best turn's forecast, so that exploring does not bias it."""
    returns = scratch_forecast()
    overwrite(returns, game.result)
    for turn in range(game.turns - 1, -1, -1):
        ply = game.plies[turn]
        for seat in range(names.SEATS):
            ply.samples[seat].target += returns.points[seat]
            if not game.imitate:
                surprise = returns.points[seat] - ply.forecast.points[seat]
                returns.points[seat] = ply.best.points[seat] + game.decay * surprise


@entry
def play(packed: Bytes, workspaces: Bytes, games: Bytes) -> None:
    tables, game = tables_in(packed, 0), game_in(games, 0)
    state, bag, rng = scratch_state(), scratch_rng(), scratch_rng()
    seed_rng(bag, game.seed)
    seed_rng(rng, ~game.seed)
    begin(state, tables, game.seats, game.options)
    while state.phase != phases.OVER:
        settle_chance(state, tables, bag)
        style, ply = game.styles[state.seat], game.plies[state.turns]
        workspace = workspace_in(workspaces, style.workspace)
        generate(state, tables, workspace, style.width, style.turns)
        trial = _choose(workspace, style, rng)
        play_turn(state, tables, trial.turn)
        if style.workspace == LEARNER:
            overwrite(ply.forecast, trial.forecast)
            overwrite(ply.best, ranked(workspace.finalists, 0).forecast)
        else:
            forecast_all(state, tables, workspace_in(workspaces, LEARNER).evaluator, ply.forecast)
            overwrite(ply.best, ply.forecast)
        _note(state, tables, game, ply)
    game.turns = state.turns
    for seat in range(names.SEATS):
        game.result.points[seat] = state.players[seat].points
    _add_returns(game)
