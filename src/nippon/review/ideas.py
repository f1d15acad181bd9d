"""Turns that differ only in detail are one idea, so that hints and rivals are really different."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from nippon.components.words import REGIONS
from nippon.game import Turn, turns

if TYPE_CHECKING:
    from nippon.game import Game

Idea = tuple[str, str]


def drafted(game: Game, steps: Sequence[int]) -> Game:
    """A copy with a whole turn's steps made but for `end`, which would score and draw."""
    after = game.copy()
    for step in steps[:-1]:
        after.step(step)
    return after


def idea_of(game: Game, steps: Sequence[int]) -> Idea:
    """What a player would call the turn: its action, with a market's region or a factory's good."""
    match main_clause_of(drafted(game, steps).draft_turn()):
        case turns.Consolidate():
            return "consolidate", ""
        case turns.Invest(factory=factory):
            return "invest", factory.partition("-")[0]
        case turns.Market(placements=placements):
            city, regions = placements[0].city, game.components.regions
            return "market", next(each for each in REGIONS if city in getattr(regions, each).cities)
        case work:
            return work.action, ""


def main_clause_of(turn: Turn) -> turns.Work | turns.Consolidate:
    return next(each for each in turn.clauses if isinstance(each, turns.Work | turns.Consolidate))
