"""Mistakes of known kinds, planted in fresh games on fresh sets, to check what reasons name.

A plant is a sound turn with one thing spoilt, which play-outs confirm to cost points: an extra
colour, for one, is free if a later worker would have added it. The review has no say in them.
"""

import random
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice

from nippon.bots import candidate_turns, make_bot
from nippon.components.words import ACHIEVEMENTS, CITIES, COLOURS, REGIONS
from nippon.game import Game, NipponError, RegionsScored, Turn, turns
from nippon.lab.plausible import plausible_set
from nippon.lab.seeds import derive_seed
from nippon.lab.study.games import PLAYER_COUNTS, self_play
from nippon.lab.study.playouts import cost_of
from nippon.review import Theme, drafted, verdict_on

Spoiler = Callable[[Game, Turn], Iterator[Turn]]
_SOUND_NODES = 2000
_POINTS = 6  # the least that a plant plainly costs
_PLAYOUTS, _LEAST_COST = 60, 3
_UNTRAINED = 10**12  # sets of these seeds are far from any that training draws


def _with(turn: Turn, old: turns.Clause, new: turns.Clause) -> Turn:
    return Turn(tuple(new if clause is old else clause for clause in turn.clauses))


def _legal(game: Game, candidates: Iterator[Turn]) -> Iterator[tuple[Turn, Game]]:
    for turn in candidates:
        try:
            yield turn, drafted(game, game.steps_of(turn))
        except NipponError:
            continue


def _made(game: Game, turn: Turn) -> Game:
    return drafted(game, game.steps_of(turn))


def _region_points(game: Game) -> int:
    ranks = (rank for standing in game.standings() for rank in standing.ranks)
    return sum(rank.points + rank.ship_points for rank in ranks if rank.seat == game.to_move)


def _elsewhere(game: Game, sound: Turn) -> Iterator[Turn]:
    """The same pieces, in a place where they win less."""

    def moved() -> Iterator[Turn]:
        for clause in sound.clauses:
            if isinstance(clause, turns.Transport):
                for region in REGIONS:
                    yield _with(sound, clause, replace(clause, regions=(region,)))
            elif isinstance(clause, turns.Market):
                for city in CITIES:
                    for each in clause.placements:
                        placed = (replace(each, city=city, bump=None),)
                        yield _with(sound, clause, replace(clause, placements=placed))

    most = _region_points(_made(game, sound)) - _POINTS
    return (turn for turn, made in _legal(game, moved()) if _region_points(made) <= most)


def _is_last_before_scoring(game: Game) -> bool:
    position = game.position()
    is_last_round = position.round == len(position.rounds) and not position.last_turns
    return is_last_round and (position.turns_left or 99) <= game.players


def _is_scored_within(game: Game, count: int) -> bool:
    ahead = game.for_bot()
    played = (ahead.play(make_bot("hard", 0).choose(ahead)) for _ in range(count))
    return any(isinstance(event, RegionsScored) for each in played for event in each.events)


def _is_scoring_round(game: Game) -> bool:
    position = game.position()
    return bool(position.rounds[position.round - 1].scoring) and not position.last_turns


def _region(game: Game, sound: Turn) -> Iterator[Turn]:
    if _is_scoring_round(game) and not _is_scored_within(game, game.players + 1):
        yield from _elsewhere(game, sound)


def _ignoring_scorings(game: Game, sound: Turn) -> Iterator[Turn]:
    """Just before any scoring, the best of the turns that win plainly less in it."""
    if _is_scoring_round(game) and _is_scored_within(game, game.players):
        most = _region_points(_made(game, sound)) - _POINTS
        others = _legal(game, iter(candidate_turns(game, 40)))
        yield from islice((turn for turn, made in others if _region_points(made) <= most), 1)


def _scoring(game: Game, sound: Turn) -> Iterator[Turn]:
    return _elsewhere(game, sound) if _is_last_before_scoring(game) else iter(())


def _wages(game: Game, sound: Turn) -> Iterator[Turn]:
    works = (clause for clause in sound.clauses if isinstance(clause, turns.Work))
    others = (_with(sound, work, replace(work, worker=c)) for work in works for c in COLOURS)
    least = _made(game, sound).consolidation().colours
    return (turn for turn, made in _legal(game, others) if made.consolidation().colours > least)


def _achievement(game: Game, sound: Turn) -> Iterator[Turn]:
    def points(made: Game) -> int:
        progress = made.position().companies[(game.to_move or 1) - 1].achievements
        return sum(each.points for name, each in progress.items() if name != "yen")

    own = (c for c in sound.clauses if isinstance(c, turns.Consolidate) and c.achievement)
    others = (_with(sound, c, replace(c, achievement=name)) for c in own for name in ACHIEVEMENTS)
    most = points(_made(game, sound)) - _POINTS
    return (turn for turn, made in _legal(game, others) if points(made) <= most)


def _waste(game: Game, sound: Turn) -> Iterator[Turn]:
    """Consolidating with a full purse."""
    outlook, prices = game.consolidation(), game.components.prices
    if outlook.yen_discarded >= prices.factory + prices.machine and not outlook.rewards:
        yield from (turn for turn, _ in _legal(game, iter([Turn((turns.Consolidate(),))])))


def _production(game: Game, sound: Turn) -> Iterator[Turn]:
    """Leaving a factory idle."""
    runs = (c for c in sound.clauses if isinstance(c, turns.Produce) and len(c.goods) > 1)
    return (
        turn
        for turn, _ in _legal(game, (_with(sound, c, replace(c, goods=c.goods[:1])) for c in runs))
    )


def _export(game: Game, sound: Turn) -> Iterator[Turn]:
    """Leaving a contract unfulfilled."""
    many = (c for c in sound.clauses if isinstance(c, turns.Export) and len(c.shipments) > 1)
    fewer = (_with(sound, c, replace(c, shipments=c.shipments[:1])) for c in many)
    return (turn for turn, _ in _legal(game, fewer))


SPOILERS: dict[Theme, Spoiler] = {
    "region": _region,
    "scoring": _scoring,
    "wages": _wages,
    "achievement": _achievement,
    "waste": _waste,
    "production": _production,
    "export": _export,
}
# For whole games. `_scoring` applies in about one game in three, which is too seldom for a habit.
WEAKNESSES: dict[Theme, Spoiler] = {**SPOILERS, "scoring": _ignoring_scorings}


def planted(theme: Theme, rng: random.Random) -> tuple[Game, Turn]:
    while True:
        components = plausible_set(_UNTRAINED + rng.getrandbits(32))
        game = self_play(
            ["hard"] * rng.choice(PLAYER_COUNTS), rng.getrandbits(62), components=components
        )
        for played in rng.sample(history := game.history(), len(history)):
            position = game.at(played.number - 1)
            if next(SPOILERS[theme](position, Turn(played.turn.clauses)), None):
                sound = make_bot("master", rng.getrandbits(62), nodes=_SOUND_NODES).choose(position)
                if spoilt := list(SPOILERS[theme](position, sound)):
                    turn, seed = rng.choice(spoilt), rng.getrandbits(62)
                    if cost_of(position, turn, sound, _PLAYOUTS, seed) >= _LEAST_COST:
                        return position, turn


def first_reason(theme: Theme, number: int, seed: int) -> Theme | None:
    """The theme that the review names for one plant, or None if it finds no fault to explain."""
    verdict = verdict_on(*planted(theme, random.Random(derive_seed("plant", seed, theme, number))))
    return next((cause.theme for cause in verdict.contrast.causes), None)
