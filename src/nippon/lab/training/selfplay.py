"""One compiled game between one-turn players, and what it teaches.

The value is learned by TD(lambda) on final points. The policy is learned from the turns at which
every choice was tried.
"""

import math
from typing import Annotated

from nippon.bots.eval.evaluator import lead_scale_of
from nippon.bots.eval.features.extraction import extract
from nippon.bots.eval.features.layout import Features
from nippon.bots.eval.forecast import Forecast, scratch_forecast
from nippon.bots.eval.horizon import is_finished
from nippon.bots.eval.network import CHOICES
from nippon.bots.search.candidates import CLOSED, EVERY_CHOICE, forecast_fully, generate
from nippon.bots.search.trials import SHORTLIST, play_turn, ranked
from nippon.bots.search.workspace import Workspace, workspace_in
from nippon.engine import names, phases
from nippon.engine.chance import Rng, roll, scratch_rng, seed_rng, settle_chance, uniform
from nippon.engine.compiling import compiled, entry
from nippon.engine.numbering import STEPS
from nippon.engine.setup import begin
from nippon.engine.state import RuleOptions, State, scratch_state
from nippon.engine.structs import F32, F64, I16, I64, Bytes, Struct, overwrite, struct, viewer
from nippon.engine.tables import Tables, tables_in

LONGEST_GAME = 512  # turns; three for each worker taken, at the very most
MOST_SAMPLES = LONGEST_GAME * (names.SEATS + 1)
_MARGIN = 3.5  # of logits, at a turn that teaches the policy nothing
_EVERY_CHOICE_TRIED = 0.2
_WILD = 0.1  # of those turns are any candidate at all, so that bad positions are learned too
_ONLOOKERS = 0.25  # how often a seat that did not move gives a sample


@struct
class Style(Struct):
    """How one seat plays. Biases and noise are in points."""

    width: I64
    noise: F64
    biases: Annotated[list[F32], STEPS]


@struct
class Sample(Struct):
    features: Features
    target: F32  # the points that came, beyond those that were plain to see
    choices: Annotated[list[F32], CHOICES]  # the best lead of each, or CLOSED
    turn: I16  # how many had been played
    seat: I16


@struct
class Ply(Struct):
    chosen: Forecast
    best: Forecast  # had the best turn been played


@struct
class SelfPlayGame(Struct):
    styles: Annotated[list[Style], names.SEATS]
    seed: I64
    seats: I64
    options: RuleOptions
    decay: F64  # lambda, for each turn of any seat
    count: I64  # of samples
    points: F64  # the seats' mean, at the end
    plies: Annotated[list[Ply], LONGEST_GAME]


game_in, sample_in = viewer(SelfPlayGame), viewer(Sample)


@compiled
def _choose(workspace: Workspace, style: Style, rng: Rng) -> int:
    best, best_score = 0, -1e9
    for rank in range(workspace.finalists.count):
        trial = ranked(workspace.finalists, rank)
        score = trial.value - style.noise * math.log(-math.log(uniform(rng)))
        for index in range(trial.turn.length):
            score += style.biases[trial.turn.steps[index]]
        if score > best_score:
            best, best_score = rank, score
    return best


@compiled
def _note(
    state: State,
    tables: Tables,
    workspace: Workspace,
    game: SelfPlayGame,
    samples: Bytes,
    seat: int,
) -> None:
    if not is_finished(state, seat):
        sample = sample_in(samples, game.count)
        game.count += 1
        sample.target = -extract(state, tables, workspace.evaluator.facts, seat, sample.features)
        sample.turn, sample.seat = state.turns, seat
        for choice in range(CHOICES):
            sample.choices[choice] = CLOSED


@compiled
def _play_turn(
    state: State, tables: Tables, workspace: Workspace, game: SelfPlayGame, samples: Bytes, rng: Rng
) -> None:
    mover, style, ply = state.seat, game.styles[state.seat], game.plies[state.turns]
    tries_all = uniform(rng) < _EVERY_CHOICE_TRIED
    generate(
        state, tables, workspace, style.width, SHORTLIST, EVERY_CHOICE if tries_all else _MARGIN
    )
    if tries_all:
        _note(state, tables, workspace, game, samples, mover)
        for choice in range(CHOICES):
            sample_in(samples, game.count - 1).choices[choice] = workspace.best_of[choice]
    is_wild = tries_all and uniform(rng) < _WILD
    rank = roll(rng, workspace.finalists.count) if is_wild else _choose(workspace, style, rng)
    trial = ranked(workspace.finalists, rank)
    if rank > 0:
        forecast_fully(trial, tables, workspace, lead_scale_of(state, workspace.evaluator))
    overwrite(ply.chosen, trial.forecast)
    overwrite(ply.best, ranked(workspace.finalists, 0).forecast)
    play_turn(state, tables, trial.turn)
    for seat in range(state.seats if state.phase != phases.OVER else 0):
        if seat == mover or uniform(rng) < _ONLOOKERS:
            _note(state, tables, workspace, game, samples, seat)


@compiled
def _add_returns(state: State, game: SelfPlayGame, samples: Bytes) -> None:
    """Each return starts from the best turn's forecast, so that exploring does not bias it."""
    returns, index = scratch_forecast(), game.count - 1
    for seat in range(names.SEATS):
        returns.points[seat] = state.players[seat].points
    for turn in range(state.turns - 1, -1, -1):
        ply = game.plies[turn]
        for seat in range(state.seats):
            surprise = returns.points[seat] - ply.chosen.points[seat]
            returns.points[seat] = ply.best.points[seat] + game.decay * surprise
        while index >= 0 and sample_in(samples, index).turn == turn:
            sample = sample_in(samples, index)
            sample.target += returns.points[sample.seat]
            index -= 1


@entry
def play(packed: Bytes, workspaces: Bytes, games: Bytes, samples: Bytes) -> None:
    tables, game = tables_in(packed, 0), game_in(games, 0)
    state, bag, rng = scratch_state(), scratch_rng(), scratch_rng()
    seed_rng(bag, game.seed)
    seed_rng(rng, ~game.seed)
    begin(state, tables, game.seats, game.options)
    game.count, game.points = 0, 0.0
    while state.phase != phases.OVER:
        settle_chance(state, tables, bag)
        _play_turn(state, tables, workspace_in(workspaces, 0), game, samples, rng)
    for seat in range(state.seats):
        game.points += state.players[seat].points / state.seats
    _add_returns(state, game, samples)
