"""Compiled games between one-turn players: for gates, and for fitting the chances of winning."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Annotated, Any

import numpy as np
from numpy.typing import NDArray

from nippon.bots.baselines import candidates as baseline
from nippon.bots.baselines import workspaces as baselines
from nippon.bots.baselines.players import GREEDY_TURNS, GREEDY_WIDTH
from nippon.bots.eval.evaluator import spread_of, stage_of
from nippon.bots.eval.forecast import Forecast
from nippon.bots.eval.weights import Weights
from nippon.bots.search.candidates import generate
from nippon.bots.search.entries import prepare
from nippon.bots.search.trials import play_turn, ranked
from nippon.bots.search.workspace import workspace_in
from nippon.bots.search.workspaces import new_workspace
from nippon.components import ComponentSet
from nippon.engine import names, phases
from nippon.engine.chance import scratch_rng, seed_rng, settle_chance
from nippon.engine.compiling import entry
from nippon.engine.packing import pack
from nippon.engine.setup import begin
from nippon.engine.state import RuleOptions, scratch_state
from nippon.engine.structs import F64, I64, Bytes, Struct, allocate, overwrite, struct, viewer
from nippon.engine.tables import tables_in
from nippon.lab.seeds import derive_seed
from nippon.lab.training import deals
from nippon.lab.training.calibration import Forecasts
from nippon.lab.training.selfplay import LONGEST_GAME
from nippon.lab.workers import Workers

_JOB_GAMES = 100  # a multiple of four, so that a challenger sits in every seat alike
_WIDTH, _MARGIN = 3, 4.0


@struct
class _Moment(Struct):
    forecast: Forecast
    spread: F64
    stage: I64


@struct
class _Game(Struct):
    seed: I64
    seats: I64
    options: RuleOptions
    challenger: I64
    against_greedy: I64
    turns: I64
    result: Forecast
    moments: Annotated[list[_Moment], LONGEST_GAME]  # after each turn of a network


_game_in = viewer(_Game)


@entry
def _play(packed: Bytes, own: Bytes, rival: Bytes, greedy: Bytes, games: Bytes) -> None:
    tables, game, state, bag = (
        tables_in(packed, 0),
        _game_in(games, 0),
        scratch_state(),
        scratch_rng(),
    )
    seed_rng(bag, game.seed)
    begin(state, tables, game.seats, game.options)
    while state.phase != phases.OVER:
        settle_chance(state, tables, bag)
        if game.against_greedy and state.seat != game.challenger:
            by_hand = baseline.workspace_in(greedy, 0)
            baseline.generate(state, tables, by_hand, GREEDY_WIDTH, GREEDY_TURNS)
            play_turn(state, tables, ranked(by_hand.finalists, 0).turn)
            continue
        workspace = workspace_in(own if state.seat == game.challenger else rival, 0)
        generate(state, tables, workspace, _WIDTH, 1, _MARGIN)
        moment, trial = game.moments[state.turns], ranked(workspace.finalists, 0)
        play_turn(state, tables, trial.turn)
        overwrite(moment.forecast, trial.forecast)
        moment.spread, moment.stage = spread_of(trial.forecast, state.seats), stage_of(state)
    game.turns = state.turns
    for seat in range(names.SEATS):
        game.result.points[seat] = state.players[seat].points if seat < state.seats else -np.inf


@dataclass(frozen=True)
class Match:
    """With no `rival` the others are `greedy`. With no `components` each deal has its own set."""

    seed: int
    games: int
    network: Weights
    rival: Weights | None = None
    components: ComponentSet | None = None


@dataclass(frozen=True)
class Score:
    """The challenger's wins in all, its mean points, and its mean lead over the mean rival."""

    wins: float
    points: float
    lead: float


def _games(match: Match, *, four_players: bool) -> Iterator[tuple[Any, NDArray[np.float64]]]:
    """Each game's record, which the next overwrites, and each seat's share of the win."""
    rng, buffer = np.random.default_rng(match.seed), allocate(_Game)
    own, rival = new_workspace(match.network), new_workspace(match.rival or match.network)
    greedy, game = baselines.new_workspace(None), _game_in(buffer, 0)
    game.against_greedy = match.rival is None
    for number in range(match.games):
        game.challenger = number % names.SEATS
        if game.challenger == 0 or not four_players:
            packed = pack(match.components or deals.draw_set(rng))
            prepare(own, packed)
            prepare(rival, packed)
            game.seats = names.SEATS if four_players else deals.draw_table(rng, game.options)
            game.seed = int(rng.integers(1 << 62))
        _play(packed, own, rival, greedy, buffer)
        points = np.array(game.result.points)
        yield (
            buffer.view(np.dtype(_Game))[0],
            (points == points.max()) / sum(points == points.max()),
        )


def _challenge(match: Match) -> NDArray[np.float64]:
    outcomes = []
    for game, wins in _games(match, four_players=True):
        points, seat = game["result"]["points"], game["challenger"]
        lead = points[seat] - np.delete(points, seat).mean()
        outcomes.append((wins[seat], points[seat], lead))
    return np.array(outcomes)


def _forecasts(match: Match) -> NDArray[np.float64]:
    rows = []
    for game, wins in _games(replace(match, rival=match.network), four_players=False):
        moments = game["moments"][: game["turns"] - 1]
        points = moments["forecast"]["points"] / moments["spread"][:, None]
        points[:, game["seats"] :] = -np.inf
        rows.append(np.column_stack([moments["stage"], points, np.tile(wins, (len(points), 1))]))
    return np.concatenate(rows)


def _shared_out(workers: Workers, function: Any, whole: Match) -> NDArray[np.float64]:
    parts = (
        (start, replace(whole, seed=derive_seed(whole.seed, start), games=games))
        for start in range(0, whole.games, _JOB_GAMES)
        for games in [min(_JOB_GAMES, whole.games - start)]
    )
    results: dict[int, NDArray[np.float64]] = dict(workers.run(function, parts))
    return np.concatenate([results[start] for start in sorted(results)])


def score(workers: Workers, match: Match) -> Score:
    """Against three rivals, with the challenger in each seat of each deal."""
    outcomes = _shared_out(workers, _challenge, match)
    return Score(float(outcomes[:, 0].sum()), *map(float, outcomes[:, 1:].mean(0)))


def forecasts(workers: Workers, match: Match) -> Forecasts:
    """From self-play. The points are divided by their spread."""
    rows = _shared_out(workers, _forecasts, match)
    stages, points, wins = np.split(rows, [1, 1 + names.SEATS], 1)
    return Forecasts(stages[:, 0].astype(np.int16), points, wins)
