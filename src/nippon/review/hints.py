"""The best three turns of a position."""

from dataclasses import dataclass

from nippon.bots import Chosen
from nippon.game import Game, Turn
from nippon.review.comparison import TurnComparison, ranked

HINTS = 3
VISITS = 1200
_IDEAS = 6


@dataclass(frozen=True, slots=True)
class Hint:
    """A turn, and what the mover may expect at the end: points, lead over rivals, and chance."""

    turn: Turn
    points: float
    lead: float
    chance: float


def hints_for(
    game: Game, visits: int = VISITS, seed: int = 0, network: Chosen = None
) -> list[Hint]:
    """Best first. They are different ideas, and forms of one idea only where ideas run out."""
    comparison = TurnComparison(game, seed, network)
    ideas = [ranked(forms, visits // 12) for forms in comparison.ideas(_IDEAS)]
    heads = ranked((forms[0] for forms in ideas), visits // 4)
    finalists = [*heads, *(form for forms in ideas for form in forms[1:])][:HINTS]
    mover = (comparison.game.to_move or 1) - 1
    return [
        Hint(comparison.turn_of(each), each.points[mover], each.value, each.chances[mover])
        for each in ranked(finalists, visits)
    ]
