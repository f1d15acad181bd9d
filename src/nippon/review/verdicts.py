"""What one turn lost against the best that a search finds."""

from dataclasses import dataclass

from nippon.bots import Candidate, Chosen, evaluate
from nippon.game import Game, Turn
from nippon.review.causes import Contrast
from nippon.review.comparison import TurnComparison, ranked, share_kept
from nippon.review.contrasts import WORTH_EXPLAINING, contrast, lines_alone
from nippon.review.grades import INACCURACY, VISITS

# Each stage's visits, and how many rivals of the played turn go on from it.
_STAGES = ((20, 4), (120, 2), (400, 1), (VISITS, 1))
_IDEAS = 6
# A turn that keeps this near the best, once past the first stage, is searched no further.
_NEAR = 0.75 * INACCURACY


@dataclass(frozen=True, slots=True)
class Verdict:
    """`loss` is in expected points of lead, and `swing` is the chance of winning given up."""

    number: int
    seat: int
    best: Turn
    loss: float
    swing: float
    contrast: Contrast = Contrast()  # noqa: RUF009


def verdict_on(game: Game, turn: Turn, seed: int = 0, network: Chosen = None) -> Verdict:
    """The verdict on playing this turn here. It depends on nothing that happened later."""
    comparison = TurnComparison(game, seed, network)
    played = comparison.add(turn)
    rivals = [form for forms in comparison.ideas(_IDEAS) for form in forms]
    for stage, (visits, going_on) in enumerate(_STAGES):
        order = ranked([played, *rivals], visits)
        rivals = [each for each in order if each is not played][:going_on]
        if stage and order[0].value - played.value < _NEAR:
            break
    return _verdict(comparison, played, order[0])


def verdict_against(
    game: Game, turn: Turn, best: Turn, seed: int = 0, network: Chosen = None
) -> Verdict:
    """Against a known answer. A turn that `verdict_on` faulted gets the very same figure again."""
    comparison = TurnComparison(game, seed, network)
    played = comparison.add(turn)
    return _verdict(comparison, played, ranked([played, comparison.add(best)], VISITS)[0])


def _verdict(comparison: TurnComparison, played: Candidate, best: Candidate) -> Verdict:
    game, network = comparison.game, comparison.network
    seat, loss = game.to_move or 1, round(best.value - played.value, 1)
    had = evaluate(game, network=network).chances[seat - 1]
    lines = [[each.steps, *each.line()] for each in (best, played)]
    return Verdict(
        number=game.turns + 1,
        seat=seat,
        best=comparison.turn_of(best),
        loss=loss,
        swing=int(1000 * had * (1 - share_kept(played, best, seat))) / 1000,
        contrast=contrast(game, lines[0], lines[1], loss, network)
        if loss >= WORTH_EXPLAINING
        else lines_alone(game, lines[0], lines[1], network),
    )
