"""The best three turns of a position."""

from dataclasses import dataclass

from nippon.bots import Chosen, evaluate
from nippon.game import Game, Turn
from nippon.review.causes import Contrast
from nippon.review.comparison import TurnComparison, ranked, share_kept
from nippon.review.contrasts import WORTH_EXPLAINING, contrast, lines_alone
from nippon.review.grades import VISITS

HINTS = 3
_IDEAS = 6


@dataclass(frozen=True, slots=True)
class Hint:
    """A turn, and what the mover may expect at the end: points, lead over rivals, and chance."""

    turn: Turn
    points: float
    lead: float
    chance: float
    contrast: Contrast  # with the first hint


def hints_for(
    game: Game, visits: int = VISITS, seed: int = 0, network: Chosen = None
) -> list[Hint]:
    """Best first. They are different ideas, and forms of one idea only where ideas run out."""
    comparison = TurnComparison(game, seed, network)
    ideas = [ranked(forms, visits // 12) for forms in comparison.ideas(_IDEAS)]
    heads = ranked((forms[0] for forms in ideas), visits // 4)
    finalists = [*heads, *(form for forms in ideas for form in forms[1:])][:HINTS]
    game, network, seat = comparison.game, comparison.network, comparison.game.to_move or 1
    order = ranked(finalists, visits)
    had, best = evaluate(game, network=network).chances[seat - 1], order[0]
    hints = []
    for each in order:
        first, own = ([turn.steps, *turn.line()] for turn in (best, each))
        if (loss := best.value - each.value) >= WORTH_EXPLAINING:
            found = contrast(game, first, own, loss, network)
        else:
            found = lines_alone(game, own, own, network)
        chance = had * share_kept(each, best, seat)
        hints.append(
            Hint(comparison.turn_of(each), each.points[seat - 1], each.value, chance, found)
        )
    return hints
