"""One position of the analysis board. Nothing is stored, and no game is touched."""

from __future__ import annotations

import secrets
from functools import lru_cache
from typing import TYPE_CHECKING

from nippon.app.errors import RefusalError
from nippon.app.schemas.studies import Made, Path, PathDraw, PathTurn, PathView
from nippon.app.studies.files import random_draw
from nippon.app.tables import drafts, views
from nippon.app.tables.play import decoded
from nippon.game import Draw

if TYPE_CHECKING:
    from nippon.bots import Network
    from nippon.game import Game

_LOGGED = 24


@lru_cache(maxsize=16)
def _replayed(record: str) -> Game:
    from nippon.game import Game

    return Game.from_record(record, chance="manual")


def game_at(path: Path) -> Game:
    """Its own copy."""
    return _replayed("\n".join([path.opening, *path.lines])).copy()


def at_turn(path: Path) -> Game:
    if (game := game_at(path)).is_chance:
        raise RefusalError(409, "draw-due")
    return game


def view(path: Path, game: Game, network: Network) -> PathView:
    from nippon.bots import evaluate

    draft = drafts.draft_apart(game, [])
    return PathView(
        scene=draft.scene,
        draft=draft,
        log=[views.log_entry(turn, 0) for turn in game.history(game.turns - _LOGGED)],
        names=list(game.names),
        options=game.options,
        chances=[round(chance, 4) for chance in evaluate(game, network=network).chances],
        components=None if path.lines else game.components,
    )


def draft(ask: Path, steps: list[int]) -> str:
    return drafts.draft_apart(at_turn(ask), steps).model_dump_json()


def turn(ask: PathTurn) -> Made:
    from nippon.review import drafted, lines_of

    game = at_turn(ask)
    if not ask.steps or decoded(ask.steps[-1]).number != drafts.END:
        raise RefusalError(422, "turn-unfinished")
    made = game.turn_of([decoded(step).number for step in ask.steps])
    outcome = drafted(game, game.steps_of(made)).summary()
    others = [drafted(game, game.steps_of(each)).summary() for each in ask.among]
    return Made(
        lines=lines_of(game.for_bot(secrets.randbits(62)).play(made)),
        same_as=others.index(outcome) if outcome in others else None,
    )


def draw(ask: PathDraw) -> Made:
    game = game_at(ask)
    if ask.workers is None and game.is_chance:
        return Made(lines=[random_draw(game)])
    game.draw(ask.workers or ())
    return Made(lines=[str(Draw(tuple(ask.workers or ())))])
