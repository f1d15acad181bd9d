"""What `master` makes of a position: for hints, reviews and reports."""

import time
from dataclasses import dataclass

from nippon.bots import entries
from nippon.bots.candidates import mind_in
from nippon.bots.judge import chances_of, scratch_forecast, sharpness_of
from nippon.bots.minds import at_turn_start, minds_for
from nippon.bots.search import Budget, Candidate, Settings, room_for, search, shortlist
from nippon.game import Game, Turn, stream_of


@dataclass(frozen=True, slots=True)
class Prospects:
    """Each seat's expected final points and chance of winning."""

    points: tuple[float, ...]
    chances: tuple[float, ...]


@dataclass(frozen=True, slots=True)
class Assessment:
    """A turn, searched. `merit` is the mover's expected lead over its rivals, in points."""

    turn: Turn
    steps: tuple[int, ...]
    merit: float
    prospects: Prospects
    nodes: int


def prospects(game: Game) -> Prospects:
    """At a glance, with no search. A draft is left out, and a draw that is due is not made."""
    game = game.copy()
    game.cancel()
    forecast = scratch_forecast()
    with minds_for(game).lend() as mind:
        points = entries.expected(game._buffer, game._packed, mind)
        sharpness = sharpness_of(game._state, mind_in(mind, 0).judge)
    forecast.points[: len(points)] = points
    return Prospects(tuple(points), chances_of(game._state, forecast, sharpness))


def assess(
    game: Game,
    budget: Budget,
    seed: int = 0,
    *,
    finalists: int = 3,
    including: Turn | None = None,
    settings: Settings | None = None,
) -> list[Assessment]:
    """The candidate turns. The first `finalists`, and `including`, have the same, longest search.

    They come best first, and the turns that were dropped earlier follow.
    """
    started, settings = time.monotonic(), settings or Settings()
    game = at_turn_start(game)
    minds, stream, room = minds_for(game), stream_of(f"analysis {seed}"), room_for(budget)
    found = shortlist(game, minds, settings.root_width, settings.root_turns)
    turns = [
        steps
        for rank, (steps, merit) in enumerate(found)
        if rank < finalists or merit > found[0][1] - settings.margin
    ]
    if including is not None:
        # The same outcome may be spelt in another order.
        given = game.steps_of(including)
        outcome = game._after(including)._buffer.tobytes()
        turns = [t for t in turns if game._after(game.turn_of(t))._buffer.tobytes() != outcome]
        turns.append(given)
    planted = [Candidate(game, steps, minds, stream, settings, room) for steps in turns]
    keep = None if including is None else planted[-1]
    return [
        Assessment(
            game.turn_of(each.steps),
            tuple(each.steps),
            each.merit,
            Prospects(each.points, each.chances),
            each.nodes,
        )
        for each in search(planted, budget, started, finalists=finalists, keep=keep)
    ]
